"""Setting up a new tournament."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from schmear.coach.rulebook.chosen import chosen_name
from schmear.core.presets import rules_title
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import counted, listed
from schmear.players.levels import LEVELS
from schmear.scores.tournament.collection import begin
from schmear.scores.tournament.field import STRENGTHS, Plan
from schmear.scores.tournament.model import SIZES, System, round_count
from schmear.scores.tournament.two_teams import for_four, why_no_tournament
from schmear.scores.tournament.wording import SYSTEM_TITLES, game_length
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.choice import rules_choice
from schmear.ui.scenes.tournament.hall import HallScene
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
    Scroll,
    Segmented,
    Stepper,
    Tile,
    Toggle,
    Widget,
    note,
    setting,
)

_SYSTEMS = {
    System.KNOCKOUT: ("network", "Win and you go on. Lose and you are out."),
    System.ROUND_ROBIN: ("list-ordered", "Play every team once, win or lose."),
}
_USUAL_HANDS = 6


class SetupScene(Page):
    title = "New tournament"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._house_rules = app.preferences.rules
        self.plan = Plan(self._house_rules, app.preferences.partner)

    def make_current(self) -> None:
        """Takes up newly chosen house rules. A set number of hands that was chosen here outlasts them."""
        chosen, before = self.app.preferences.rules, self._house_rules
        if chosen != before:
            hands = self.plan.rules.hands if chosen.hands == before.hands else chosen.hands
            self._house_rules, self.plan = chosen, replace(self.plan, rules=chosen.changed(hands=hands))
        super().make_current()

    def body(self) -> Widget:
        plan = self.plan
        games = round_count(plan.system, plan.size)
        size = f"Counting yours. You play {'up to ' * (plan.system is System.KNOCKOUT)}{games} games."
        field = listed(
            f"{plan.levels.count(key)} {level.title}" for key, level in LEVELS.items() if key in plan.levels
        )
        partners = {key: level.title for key, level in LEVELS.items() if level.offered}
        strengths = {key: strength.title for key, strength in STRENGTHS.items()}
        duplicate = "Every table gets the same deals. Afterwards, see what the others made of your cards."
        rows = [
            Grid(*map(self._system, System), cell=200, most=2, gap=8),
            setting(
                "Teams", Segmented("Teams", {n: str(n) for n in SIZES}, plan.size, self._sets("size")), size
            ),
            setting("Duplicate", Toggle("Duplicate", plan.duplicate, self._sets("duplicate")), duplicate),
            self._rules(),
            self._length(plan.rules),
            setting(
                "The other teams",
                Segmented("Field", strengths, plan.strength, self._sets("strength")),
                f"{field}.",
            ),
        ]
        if (beside := plan.rules.players // 2 - 1) > 0:
            control = Segmented("Partner", partners, plan.partner, self._sets("partner"))
            rows.append(setting("Your partner" if beside == 1 else "Your partners", control))
        return Scroll(Column(*rows, gap=8))

    def _rules(self) -> Widget:
        changed = self.plan.rules.seating != self._house_rules.seating
        words = f"For this tournament, two teams of two play {rules_title(self.plan.rules)}."
        return Column(rules_choice(self.app), note(words) if changed else None, gap=2)

    def _system(self, system: System) -> Widget:
        (icon, words), title = _SYSTEMS[system], SYSTEM_TITLES[system]
        inside = Row(
            Icon(icon, 30, theme.GOLD), Column(Label(title, theme.HEADING), note(words), gap=0).growing()
        )
        return Tile(
            inside, partial(self._sets("system"), system), key=title, chosen=system is self.plan.system
        )

    def _length(self, rules: Rules) -> Widget:
        key = "hands" if rules.hands else "target"
        kinds = {"target": "To a target", "hands": "Number of hands"}
        numbers = OPTIONS[key].numbers[1:] if rules.hands else OPTIONS[key].numbers
        controls = Row(
            Segmented("Length", kinds, key, self._set_length_kind),
            Stepper(key, getattr(rules, key), numbers, lambda number: self._set_rules(**{key: number})),
        )
        words = (
            f"{counted(rules.hands, 'hand')}; the higher score wins."
            if rules.hands
            else f"To {rules.target} points."
        )
        if rules != self._house_rules:
            words = f"{game_length(rules)}, for this tournament."
        return setting("Each game", controls, words)

    def buttons(self) -> list[Widget]:
        if reason := why_no_tournament(self.plan.rules):
            four = partial(self._sets("rules"), for_four(self.plan.rules))
            words = Label(f"{reason} Choose another game, or:", theme.SMALL, theme.WARNING)
            return [
                words.growing(least=200),
                Button("Play it with four", four, Emphasis.PRIMARY, icon="users"),
            ]
        reminder = note("There are no hints or undo. It is saved as you play.").growing(least=150)
        return [reminder, Button("Make the draw", self._begin, Emphasis.PRIMARY, icon="trophy")]

    def _sets(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self.plan = replace(self.plan, **{name: value})
            self.refresh()

        return change

    def _set_rules(self, **values: int) -> None:
        self._sets("rules")(self.plan.rules.changed(**values))

    def _set_length_kind(self, kind: str) -> None:
        self._set_rules(hands=(self._house_rules.hands or _USUAL_HANDS) if kind == "hands" else 0)

    def _begin(self) -> None:
        as_chosen = self.plan.rules.seating == self._house_rules.seating
        plan = replace(self.plan, rules_name=chosen_name(self.app.store) if as_chosen else "")
        self.app.replace(HallScene(self.app, begin(self.app.store, plan)))
