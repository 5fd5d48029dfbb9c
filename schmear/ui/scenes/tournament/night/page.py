"""What every page of a card night or a season can do: make an entry, ask about one first, and undo it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

import pygame

from schmear.tournament.model import Refused, Tournament
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.undo import Doc
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import COMMAND, Binding, Bindings
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Widget

Action = Callable[[], object]

_ROOMY, _WIDE = 760, 900
_BESIDE_TITLE, _LETTER = 580, 10


def refuse(app: App, refusal: object) -> None:
    show_message(app, "That cannot be done", str(refusal))


class News(Question):
    """What an entry would do: a line for each thing, many of them with names."""

    width = 640.0

    def body(self) -> Widget:
        return Column(*map(Label, self.words.splitlines()), gap=5)


class OrganiserPage(Page, Generic[Doc]):
    BINDINGS: Bindings = (
        Binding(pygame.K_z, lambda scene: scene.undo(), (f"{COMMAND}+Z", "Undo the last entry"), True, False),
        Binding((pygame.K_y, pygame.K_z), lambda scene: scene.redo(), (f"{COMMAND}+Y", "Do it again"), True),
        *Page.BINDINGS,
    )

    def __init__(self, app: App, organiser: Organiser[Doc]) -> None:
        super().__init__(app)
        self.organiser: Organiser[Doc] = organiser

    @property
    def document(self) -> Doc:
        return self.organiser.document

    @property
    def crowded(self) -> bool:
        return self.app.metrics.room < _ROOMY

    def update(self, seconds: float) -> None:
        if self.organiser.time_to_look(seconds) and self.behind():
            self.changed()

    def behind(self) -> bool:
        """Whether another window has changed what it shows."""
        return self.organiser.catch_up()

    def enter(self, entry: str, changed: Doc) -> None:
        """`entry` names it for Undo."""
        try:
            self.organiser.enter(entry, changed)
        except Refused as refusal:
            refuse(self.app, refusal)
        self.changed()

    def changed(self) -> None:
        self.refresh()

    def tried(self, change: Callable[[Doc], Doc]) -> Doc | None:
        """None if it is refused, and then the organiser has been told why."""
        try:
            return change(self.document)
        except Refused as refusal:
            refuse(self.app, refusal)
            return None

    def ask(self, title: str, news: Sequence[str], verb: str, entry: str, changed: Doc) -> None:
        answers = [Answer("Cancel"), Answer(verb, partial(self.enter, entry, changed), Emphasis.PRIMARY)]
        self.app.push(News(self.app, title, "\n".join(news), answers))

    def tools(self) -> list[Widget]:
        document, compact = self.document, self.app.metrics.room < _WIDE
        undo = Button(
            "Undo", self.undo, icon="undo-2", compact=compact, enabled=bool(document.undo), destroys=True
        )
        redo = Button("Redo", self.redo, icon="redo-2", compact=True, enabled=bool(document.redo))
        return [Row(undo, redo, gap=4)]

    def hall_tools(self, to_print: Action, big_screen: Action, settings: Action) -> list[Widget]:
        """Without their labels, if those would cut the title short."""
        compact = self.app.metrics.room < max(_ROOMY, _BESIDE_TITLE + _LETTER * len(self.title))
        return [
            Button("Print", to_print, icon="printer", compact=compact),
            Button("Big screen", big_screen, icon="monitor", compact=compact),
            Button("Settings", settings, icon="settings", compact=True),
        ]

    def undo(self) -> None:
        entry = self.organiser.undo()
        self.app.tell(f"Undone: {entry}." if entry else "There is nothing to undo.")
        self.changed()

    def redo(self) -> None:
        entry = self.organiser.redo()
        self.app.tell(f"Done again: {entry}." if entry else "There is nothing to redo.")
        self.changed()


NightPage = OrganiserPage[Tournament]
