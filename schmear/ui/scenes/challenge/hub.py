"""Today's deal with its calendar, and every other challenge."""

from datetime import date
from functools import partial

from schmear.challenge import comparing, wording
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import code_fault
from schmear.challenge.model import HANDS, NUMBERS, USUAL_HANDS, Challenge, daily, random_number
from schmear.challenge.scorecard import Scorecard
from schmear.core.presets import rules_title
from schmear.core.words import capitalised, counted
from schmear.storage.typed.challenge_text import PREFIX, holds_challenge
from schmear.ui.draw import theme
from schmear.ui.scenes.challenge.month import month_panel
from schmear.ui.scenes.challenge.page import ChallengeScene
from schmear.ui.scenes.challenge.people import WhoDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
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
from schmear.ui.widgets.message import message

_AT_ONCE = 8  # challenges in the list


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
        # A daily deal stays in the calendar, unless somebody else has played it too.
        cards = [
            one
            for one in self.ledger.cards
            if self.ledger.rivals(one) or days.get(one.challenge.day or date.min) is not one
        ]
        none = (
            note("None yet. Make one and send it, or paste one that was sent to you.") if not cards else None
        )
        more = Button("More", self._list_more) if len(cards) > self._listed else None
        others = Column(heading("Your challenges"), *map(self._row, cards[: self._listed]), none, more, gap=6)
        left = Column(
            self._today(days.get(date.today())),
            month_panel(self._month, results, self._turn_to, self._open_day),
            gap=6,
        )
        return Scroll(Row(left.growing(1.2, 340), others.growing(least=280), align="start"))

    def buttons(self) -> list[Widget]:
        app = self.app
        return [
            Button("Running scores", lambda: app.push(RunningScoresScene(app, self.ledger)), icon="users"),
            Button("Enter a code", self._paste, icon="clipboard-paste"),
            Button("New challenge", lambda: app.push(_NewChallenge(self)), icon="plus"),
        ]

    def _today(self, card: Scorecard | None) -> Widget:
        card = card or self.ledger.card(daily(self.app.preferences.rules, date.today()))
        done = card.result(self.ledger.person)
        about = (
            f"Scored {wording.points(done.total)}. Another tomorrow."
            if done
            else wording.about(card.challenge)
        )
        label = "See it" if done else "Play on" if self.ledger.person in card.tries else "Play"
        button = Button(
            label, partial(self.open, card.challenge, play=True), Emphasis.PRIMARY, icon="play", key="Today"
        )
        words = Column(Label("Today’s deal", theme.HEADING, theme.GOLD), note(about), gap=0)
        return Panel(Row(words.growing(least=120), button), fill=theme.PANEL, pad=(14, 8))

    def _row(self, card: Scorecard) -> Widget:
        challenge, total = card.challenge, comparing.total(card, self.ledger.person)
        words = Column(
            Label(wording.title(challenge), theme.STRONG, wrap=False),
            note(comparing.status(self.ledger, card)),
            gap=0,
        )
        row = Row(words.growing(least=100), Label(total, theme.HEADING, theme.GOLD, wrap=False))
        return Tile(row, partial(self.open, challenge), key=challenge.key, pad=(12, 6))

    def open(self, challenge: Challenge, play: bool = False) -> None:
        self.app.push(page := ChallengeScene(self.app, self.ledger, challenge))
        (page.play if play else page.resumed)()

    def _paste(self) -> None:
        if holds_challenge(pasted := clipboard.pasted()):
            self.app.routes.challenge_received(pasted)
        else:
            self.app.push(
                NameDialog(
                    self.app, "Type the code", f"{PREFIX}-", self.app.routes.challenge_received, code_fault
                )
            )

    def _open_day(self, day: date) -> None:
        first = self.ledger.days().get(day)
        self.open(first.challenge if first else daily(self.app.preferences.rules, day))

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
        rows = (
            (
                "Number",
                TextField(
                    "Number", self.number, partial(setattr, self, "number"), submit=self._make
                ).at_least(190),
            ),
            ("Hands", Stepper("Hands", self.hands, HANDS, partial(setattr, self, "hands"))),
            (rules_title(self.app.preferences.rules), rules),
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


class RunningScoresScene(Page):
    title = "Running scores"
    width = 1100.0

    def __init__(self, app: App, ledger: Ledger) -> None:
        super().__init__(app)
        self.ledger = ledger

    def body(self) -> Widget:
        rows = []
        for rivalry in self.ledger.rivalries():
            (won, lost, drawn), name, margins = rivalry.tally, rivalry.name, rivalry.margins
            lead = f"{counted(len(margins), 'challenge')}: {won} won, {lost} lost, {drawn} drawn."
            lead += f" In points, {comparing.against(sum(margins), name)}."
            words = Column(
                Label(name, theme.HEADING),
                note(capitalised(lead) if margins else "None that you have both played yet."),
                gap=0,
            )
            score = Label(
                f"{won} to {lost}", theme.TITLE, theme.GOOD if won > lost else theme.CREAM, wrap=False
            )
            rows.append(Panel(Row(words.growing(least=200), score)))
        if not rows:
            return message(
                "users",
                "Nobody yet",
                "Send a challenge. When you paste the answer, your score with that person begins here.",
            )
        return Scroll(
            Column(
                Columns(*rows), note("Your wins come first. A hand that was played with help does not count.")
            )
        )
