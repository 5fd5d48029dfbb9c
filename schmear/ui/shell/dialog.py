"""A panel over the scene below, and the usual kinds of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import (
    Button,
    Centred,
    Column,
    Emphasis,
    Label,
    Panel,
    Row,
    Scroll,
    TextField,
    Widget,
    keys,
)


class Dialog(Scene):
    covers = False
    title = ""
    width = 460.0
    BINDINGS: Bindings = (
        Binding(keys.ENTER, lambda scene: scene.back(), when=lambda scene: scene._only_reading()),
        *Scene.BINDINGS,
    )

    def body(self) -> Widget:
        """Scrolls if the window is too small for it."""
        raise NotImplementedError

    def buttons(self) -> list[Widget]:
        """At the bottom right, the main one last."""
        return [Button("Close", self.back, Emphasis.PRIMARY)]

    def header(self) -> Widget:
        return Label(self.title, theme.TITLE)

    def build(self) -> Widget:
        buttons = self.buttons()
        column = Column(
            self.header(), Scroll(self.body()), Row(*buttons, justify="end") if buttons else None, gap=8
        )
        panel = Panel(column, fill=theme.PANEL, edge=theme.EDGE, pad=(22, 16), radius=16, floating=True)
        return Panel(Centred(panel, self.width), fill=None, pad=12)

    def _only_reading(self) -> bool:
        """Words that need scrolling have the focus, but Enter still closes them."""
        return isinstance(self.form.focus, Scroll) and "Close" in self.form.controls


class Answer(NamedTuple):
    label: str
    action: Callable[[], object] = lambda: None  # done after the dialog has closed
    kind: Emphasis = Emphasis.PLAIN


class Question(Dialog):
    """The last answer that destroys nothing has the focus. Esc closes it without any."""

    def __init__(self, app: App, title: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.words, self.answers = title, words, answers
        self.first_focus = next(
            (answer.label for answer in reversed(answers) if answer.kind is not Emphasis.DANGER), ""
        )

    def body(self) -> Widget:
        return Label(self.words)

    def buttons(self) -> list[Widget]:
        return [Button(answer.label, partial(self._give, answer), answer.kind) for answer in self.answers]

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        answer.action()


def show_message(app: App, title: str, words: str) -> None:
    app.push(Question(app, title, words, [Answer("OK", kind=Emphasis.PRIMARY)]))


class NameDialog(Dialog):
    """Asks for a line of text. `fault` gives the reason why a name will not do, if there is one."""

    first_focus = "Name"

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        accept: Callable[[str], object],
        fault: Callable[[str], str | None] = lambda name: None,
    ) -> None:
        super().__init__(app)
        self.title, self.name, self.accept, self.fault = title, name, accept, fault
        self._refusal: str | None = None

    def body(self) -> Widget:
        field = TextField("Name", self.name, self._edited, submit=self._save)
        return Column(field, Label(self._refusal, colour=theme.WARNING) if self._refusal else None)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back), Button("Save", self._save, Emphasis.PRIMARY)]

    def _edited(self, name: str) -> None:
        self.name = name

    def _save(self) -> None:
        name = self.name.strip()
        self._refusal = self.fault(name) if name else "Type a name first."
        if self._refusal:
            self.refresh()
        else:
            self.app.pop()
            self.accept(name)
