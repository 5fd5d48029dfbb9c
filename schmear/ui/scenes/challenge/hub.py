"""Today's deal with its calendar, and every other challenge."""

from datetime import date
from functools import partial

from schmear.challenge import comparing, wording
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import code_fault
from schmear.challenge.model import HANDS, NUMBERS, USUAL_HANDS, Challenge, random_number
from schmear.challenge.scorecard import Scorecard
from schmear.rulebook.chosen import chosen_set, title_of
from schmear.storage.typed.challenge_text import PREFIX, holds_challenge
from schmear.ui.draw import theme
from schmear.ui.scenes.challenge.month import month_panel
from schmear.ui.scenes.challenge.page import ChallengeScene, captioned, described
from schmear.ui.scenes.challenge.people import WhoDialog
from schmear.ui.scenes.challenge.running_scores import RunningScoresScene
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    TextField,
    Tile,
    Widget,
    clipboard,
    heading,
    note,
)

_AT_ONCE = 8  # challenges in the list
_NONE_YET = "None yet. Make one and send it, or paste one that was sent to you."


class ChallengesScene(Page):
    title = "Challenges"
    first_focus = "Today"
    width = 1100.0

    def __init__(self, app: App, ledger: Ledger) -> None:
        super().__init__(app)
        self.ledger, self._month, self._listed = ledger, date.today().replace(day=1), _AT_ONCE

    def tools(self) -> list[Widget]:
        who = f"Playing: {self.ledger.name_of(self.ledger.person)}"
        choose = partial(WhoDialog, self.app, self.ledger, self.refresh)
        return [Button(who, lambda: self.app.push(choose()), icon="user-round", key="Who is playing")]

    def body(self) -> Widget:
        days = self.ledger.days()
        results = {day: comparing.total(card, self.ledger.person) for day, card in days.items()}
        month = month_panel(self._month, results, self._turn_to, self._open_day)
        left, cards = Column(self._today(), month, gap=6), self.ledger.beyond_the_calendar()
        rows = [*map(self._row, cards[: self._listed])] or [note(_NONE_YET)]
        more = Button("More", self._list_more) if len(cards) > self._listed else None
        right = Column(heading("Your challenges"), *rows, more, gap=6)
        return Scroll(Row(left.growing(1.2, 340), right.growing(least=280), align="start"))

    def buttons(self) -> list[Widget]:
        app = self.app
        return [
            Button("Running scores", lambda: app.push(RunningScoresScene(app, self.ledger)), icon="users"),
            Button("Enter a code", self._paste, icon="clipboard-paste"),
            Button("New challenge", lambda: app.push(_NewChallenge(self)), icon="plus"),
        ]

    def _today(self) -> Widget:
        card = self.ledger.of_the_day(date.today())
        done, about = card.result(self.ledger.person), described(self.app, card.challenge)
        about = f"Scored {wording.points(done.total)}. Another tomorrow." if done else about
        label = "See it" if done else "Play on" if self.ledger.person in card.tries else "Play"
        play = partial(self.open, card.challenge, play=True)
        button = Button(label, play, Emphasis.PRIMARY, icon="play", key="Today")
        return Panel(captioned("Today’s deal", about, button, theme.HEADING), fill=theme.PANEL, pad=(14, 8))

    def _row(self, card: Scorecard) -> Widget:
        total = Label(comparing.total(card, self.ledger.person), theme.HEADING, theme.GOLD, wrap=False)
        row = captioned(wording.title(card.challenge), comparing.status(self.ledger, card), total)
        return Tile(row, partial(self.open, card.challenge), key=card.challenge.key, pad=(12, 6))

    def open(self, challenge: Challenge, play: bool = False) -> None:
        self.app.push(page := ChallengeScene(self.app, self.ledger, challenge))
        (page.play if play else page.resumed)()

    def _paste(self) -> None:
        take, pasted = self.app.routes.challenge_received, clipboard.pasted()
        if holds_challenge(pasted):
            take(pasted)
        else:
            self.app.push(NameDialog(self.app, "Type the code", f"{PREFIX}-", take, code_fault))

    def _open_day(self, day: date) -> None:
        self.open(self.ledger.of_the_day(day).challenge)

    def _turn_to(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _list_more(self) -> None:
        self._listed += 3 * _AT_ONCE
        self.refresh()


class _NewChallenge(Dialog):
    title = "New challenge"
    first_focus = "Make it"
    width = 520.0

    def __init__(self, hub: ChallengesScene) -> None:
        super().__init__(hub.app)
        self.hub, self.number, self.hands = hub, str(random_number()), USUAL_HANDS

    def body(self) -> Widget:
        rules = Button("Change the rules", self.app.routes.house_rules, icon="scroll-text")
        number = TextField("Number", self.number, partial(setattr, self, "number"), submit=self._make)
        rows = (
            ("Number", number),
            ("Hands", Stepper("Hands", self.hands, HANDS, partial(setattr, self, "hands"))),
            (title_of(self.app.store, chosen_set(self.app.store)), rules),
        )
        advice = note("The same number, hands and rules give the same cards on every computer.")
        return Column(*(Row(Label(name, theme.STRONG).growing(least=100), one) for name, one in rows), advice)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back), Button("Make it", self._make, Emphasis.PRIMARY)]

    def _make(self) -> None:
        digits = self.number.replace(",", "").replace(" ", "").removeprefix("#")
        if digits.isdecimal() and int(digits[:20]) in NUMBERS:
            self.app.pop()
            self.hub.open(Challenge(self.app.preferences.rules, int(digits), self.hands))
        else:
            self.app.tell(f"Type a whole number of at most {len(str(NUMBERS[-1]))} digits.")
