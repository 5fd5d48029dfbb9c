"""Who is playing a kept game, who deals first, and by which rules."""

from collections.abc import Callable
from functools import partial

from schmear.coach.rulebook.chosen import chosen_name
from schmear.core.rules import Rules
from schmear.core.seats import SEATS, TEAMS, team_of
from schmear.play.team_names import team_names
from schmear.scores.scorekeeper.keeping import Refused
from schmear.scores.sheet.wording import rules_line
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.rules.choice import rules_choice
from schmear.ui.scenes.sheets.pick import Pick
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    TextField,
    Widget,
    heading,
    note,
    setting,
)

_LONGEST_NAME = 20


class SetupScene(FormPage):
    """`rules` are those of a game that has begun. `accept` may raise Refused."""

    width = 780.0

    def __init__(
        self,
        app: App,
        names: tuple[str, ...],
        dealer: int,
        accept: Callable[[Rules, tuple[str, ...], int, str], object],
        rules: Rules | None = None,
        rules_name: str = "",
    ) -> None:
        super().__init__(app)
        self.names, self.dealer, self.accept, self.rules = list(names), dealer, accept, rules
        self.title, self._onward = ("Players and rules", "Save") if rules else ("Who is playing?", "Start")
        self.rules_name, self._refusal = rules_name, ""
        self._as_opened = (list(names), dealer, rules)

    def unsaved(self) -> str:
        changed = (self.names, self.dealer, self.rules) != self._as_opened
        return "What you entered about the players is not saved." if changed else ""

    def body(self) -> Widget:
        dealers = (
            Pick(f"dealer {seat}", self._name(seat), seat == self.dealer, partial(self._deal, seat))
            for seat in SEATS
        )
        rules = rules_choice(self.app)
        if self.rules:
            rules = setting(
                rules_line(self.rules, self.rules_name), Button("Change the rules", self._change_rules)
            )
        form = Column(
            note("Go round the table to the left, as the deal does. Partners sit opposite each other."),
            Grid(*map(self._seat, SEATS), cell=118, most=4, gap=8),
            self._teams(),
            heading("Who deals first?"),
            Row(*(pick.growing() for pick in dealers), gap=8),
            heading("Rules"),
            rules,
            gap=8,
        )
        refusal = Panel(Label(self._refusal), fill=theme.WARNING_PANEL, edge=theme.WARNING, pad=(14, 7))
        return Column(Scroll(form), refusal if self._refusal else None, gap=4)

    def buttons(self) -> list[Widget]:
        return [Button(self._onward, self._finish, Emphasis.PRIMARY, icon="check").at_least(120)]

    def _name(self, seat: int) -> str:
        return self.names[seat].strip() or f"Player {seat + 1}"

    def _seat(self, seat: int) -> Widget:
        field = TextField(
            f"Player {seat + 1}",
            self.names[seat],
            partial(self._rename, seat),
            placeholder="Name",
            longest=_LONGEST_NAME,
        )
        label = Label(f"Player {seat + 1}", theme.STRONG, theme.TEAM_COLOURS[team_of(seat)])
        return Column(label, field, gap=2)

    def _teams(self) -> Widget:
        names = [self._name(seat) for seat in SEATS]
        ours, theirs = (
            Label(team_names(names, team), theme.STRONG, theme.TEAM_COLOURS[team]) for team in TEAMS
        )
        return Panel(Row(ours, Label("against"), theirs, justify="centre", gap=8), pad=(14, 8))

    def _rename(self, seat: int, name: str) -> None:
        self.names[seat], self._refusal = name, ""
        self.refresh()

    def _deal(self, seat: int) -> None:
        self.dealer = seat
        self.refresh()

    def _change_rules(self) -> None:
        self.rules = None
        self.refresh()

    def _finish(self) -> None:
        name = self.rules_name if self.rules else chosen_name(self.app.store)
        try:
            self.accept(self.rules or self.app.preferences.rules, tuple(self.names), self.dealer, name)
        except Refused as refusal:
            self._refusal = str(refusal)
            self.refresh()
