"""What is chosen alike for a cup and for a card night: the form, the rules and the games' length."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from schmear.core.presets import rules_title
from schmear.core.rules import OPTIONS
from schmear.core.words import counted
from schmear.rulebook.chosen import chosen_name
from schmear.tournament.allowed_rules import for_four, why_no_tournament
from schmear.tournament.cup.computer_teams import Plan
from schmear.tournament.model import System, Tournament
from schmear.tournament.wording import SYSTEM_TITLES, game_length
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import leave
from schmear.ui.scenes.rules.choice import rules_choice
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Icon,
    Label,
    Row,
    Segmented,
    Stepper,
    Tile,
    Widget,
    note,
    setting,
)

_Plan = TypeVar("_Plan", Plan, Tournament)

_SYSTEMS = {
    System.KNOCKOUT: ("network", "Win and you go on. Lose and you are out."),
    System.ROUND_ROBIN: ("refresh-cw", "Every team plays every other once."),
    System.SWISS: ("list-ordered", "So many rounds, paired by the standings."),
    System.MIXER: ("shuffle", "People come alone, and change partners."),
    System.PROGRESSIVE: ("chevrons-up", "Winners move up a table, and change partners."),
    System.LEAGUE: ("calendar-days", "Fixed teams, and the whole schedule at the start."),
}
_USUAL_HANDS = 6


class SetupPage(Page, Generic[_Plan]):
    def __init__(self, app: App, plan: _Plan) -> None:
        super().__init__(app)
        self.plan: _Plan = plan
        self._house_rules = app.preferences.rules

    def back(self) -> None:
        leave(self)

    def make_current(self) -> None:
        """Takes up newly chosen house rules. A set number of hands that was chosen here outlasts them."""
        chosen, before = self.app.preferences.rules, self._house_rules
        if chosen != before:
            hands = self.plan.rules.hands if chosen.hands == before.hands else chosen.hands
            self._house_rules = chosen
            self.change(rules=chosen.changed(hands=hands), rules_name=chosen_name(self.app.store))
        super().make_current()

    def change(self, **values: Any) -> None:
        self.plan = replace(self.plan, **values)
        self.refresh()

    def sets(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{name: value})

    def system_row(self, systems: Iterable[System], most: int, choose: Callable[[System], object]) -> Widget:
        return Grid(*(self._system(one, choose) for one in systems), cell=200, most=most, gap=8, even=True)

    def _system(self, system: System, choose: Callable[[System], object]) -> Widget:
        (icon, words), title = _SYSTEMS[system], SYSTEM_TITLES[system]
        inside = Row(
            Icon(icon, 30, theme.GOLD), Column(Label(title, theme.HEADING), note(words), gap=0).growing()
        )
        return Tile(inside, partial(choose, system), key=title, chosen=system is self.plan.system)

    def rules_row(self) -> Widget:
        changed = self.plan.rules.seating != self._house_rules.seating
        words = f"For this tournament, two teams of two play {rules_title(self.plan.rules)}."
        return Column(rules_choice(self.app), note(words) if changed else None, gap=2)

    def length_row(self) -> Widget:
        rules = self.plan.rules
        key = "hands" if rules.hands else "target"
        kinds = {"target": "To a target", "hands": "Number of hands"}
        numbers = OPTIONS[key].numbers[1:] if rules.hands else OPTIONS[key].numbers
        number = Stepper(key, getattr(rules, key), numbers, lambda number: self._set_rules(**{key: number}))
        controls = Row(Segmented("Length", kinds, key, self._set_length_kind), number.spoken_as(kinds[key]))
        words = (
            f"{counted(rules.hands, 'hand')}; the higher score wins."
            if rules.hands
            else f"To {rules.target} points."
        )
        if rules != self._house_rules:
            words = f"{game_length(rules)}, for this tournament."
        return setting("Each game", controls, words)

    def refusal(self) -> list[Widget]:
        """In place of the buttons, while the rules will not do."""
        reason = why_no_tournament(self.plan.rules, self.plan.system)
        if reason is None:
            return []
        four = partial(self.change, rules=for_four(self.plan.rules), rules_name="")
        words = Label(
            f"{reason} Choose another game, or play this one with four.", theme.SMALL, theme.WARNING
        )
        return [words.growing(least=200), Button("Play it with four", four, Emphasis.PRIMARY, icon="users")]

    def _set_rules(self, **values: int) -> None:
        self.change(rules=self.plan.rules.changed(**values))

    def _set_length_kind(self, kind: str) -> None:
        self._set_rules(hands=(self._house_rules.hands or _USUAL_HANDS) if kind == "hands" else 0)
