"""Who is playing at this computer, and the messages that go to and come from others."""

from collections.abc import Callable
from functools import partial

from schmear.challenge.ledger import Ledger
from schmear.challenge.message import write_message
from schmear.challenge.model import Challenge
from schmear.storage.files.text import clean_name
from schmear.storage.preferences import DEFAULT_NAME
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.seat_choice import player_name_fault
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.widgets import Button, Column, Grid, Label, Panel, Widget, clipboard


def ask_name(app: App, title: str, then: Callable[[str], object]) -> None:
    def fault(name: str) -> str | None:
        unknown = clean_name(name).casefold() == DEFAULT_NAME.casefold()
        return "Type a name that others will know." if unknown else player_name_fault(name)

    app.push(NameDialog(app, title, "", lambda name: then(clean_name(name)), fault))


class WhoDialog(Dialog):
    title = "Who is playing?"

    def __init__(self, app: App, ledger: Ledger, then: Callable[[], object]) -> None:
        super().__init__(app)
        self.ledger, self.then, self.first_focus = ledger, then, ledger.name_of(ledger.person)

    def body(self) -> Widget:
        names = map(self.ledger.name_of, self.ledger.people())
        people = (Button(name, partial(self._choose, name), icon="user-round") for name in names)
        return Column(Label("Each person has their own tries, calendar and scores."), Grid(*people, cell=180))

    def buttons(self) -> list[Widget]:
        other = partial(ask_name, self.app, "Your name", self._choose)
        return [Button("Somebody else", other, icon="user-round-plus"), Button("Cancel", self.back)]

    def _choose(self, name: str) -> None:
        self.ledger.person = self.ledger.person_named(name)
        self.app.pop()
        self.then()


def send(app: App, ledger: Ledger, challenge: Challenge) -> None:
    def named(name: str) -> None:
        app.set_preferences(name=name)
        send(app, ledger, challenge)

    card, name = ledger.card(challenge), ledger.name_of(ledger.person)
    if name == DEFAULT_NAME:
        ask_name(app, "Your name, for the message", named)
        return
    ledger.note_sent(challenge)
    message = write_message(challenge, name, card.result(ledger.person), card.owes_answer(ledger.person))
    app.push(_Sent(app, message))


class _Sent(Dialog):
    """It shows the message too, for reading out or where there is no clipboard."""

    width = 640.0

    def __init__(self, app: App, message: str) -> None:
        super().__init__(app)
        self.message, self.copied = message, clipboard.copy(message)
        self.title = "Copied" if self.copied else "The clipboard could not be used"

    def body(self) -> Widget:
        advice = "Paste it into an e-mail or a chat." if self.copied else "The code alone is enough to send."
        *words, code = self.message.splitlines()
        shown = Column(Label("\n".join(words)), Label(code, theme.STRONG, theme.GOLD, wrap=False), gap=4)
        return Column(Label(f"{advice} It gives away no card."), Panel(shown))
