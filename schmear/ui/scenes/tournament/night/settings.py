"""A card night's name, form and rules: when it is set up, and whenever they need changing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from schmear.rulebook.chosen import chosen_name
from schmear.storage.files.text import clean_name
from schmear.tournament import schedule, wording
from schmear.tournament.model import ROUND_COUNTS, YEARS, Ranking, SecondChance, System, Tournament
from schmear.tournament.night import changes
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Row,
    Scroll,
    Segmented,
    Stepper,
    TextField,
    Widget,
    setting,
)

FORMS = (System.SWISS, System.MIXER, System.PROGRESSIVE, System.ROUND_ROBIN, System.KNOCKOUT)
_RANKINGS = {Ranking.WINS: "Games won", Ranking.POINTS: "Points scored"}
_SECOND_CHANCES = {
    SecondChance.NONE: ("None", "Lose once, and you are out."),
    SecondChance.CONSOLATION: ("Consolation", "A second bracket, for all who lose their first game."),
    SecondChance.DOUBLE: ("Double", "Double elimination: out when you have lost twice."),
}
_DAY_STEPS = {
    "A week earlier": (-7, "chevrons-left"),
    "A day earlier": (-1, "chevron-left"),
    "A day later": (1, "chevron-right"),
    "A week later": (7, "chevrons-right"),
}


class SettingsScene(SetupPage[Tournament]):
    first_focus = "Title"

    def __init__(
        self,
        app: App,
        tournament: Tournament,
        accept: Callable[[Tournament], object],
        delete: Callable[[], object] | None = None,
    ) -> None:
        """With no way to `delete` it, it is a new one."""
        super().__init__(app, tournament)
        self._before, self._accept, self._delete = tournament, accept, delete
        self.title, self._choosing_rules = "Settings" if delete else "New card night", not delete

    def unsaved(self) -> str:
        return "Your changes to the settings are not saved." * bool(
            self._delete and self.plan != self._before
        )

    def body(self) -> Widget:
        plan = self.plan
        rules = setting(wording.rules_name(plan), Button("Change the rules", self._choose_rules))
        rows = [
            name_row(self, self._before.title),
            form_row(self),
            None if plan.knockout else ranking_row(self),
            self.rules_row() if self._choosing_rules else rules,
            self.length_row(),
            level_row(self),
            day_row("Date", plan.day, self.sets("day")),
        ]
        forms = None if plan.tables or plan.seeded else self.system_row(FORMS, 5, partial(set_form, self))
        return Scroll(Column(forms, Columns(*rows), gap=8))

    def _choose_rules(self) -> None:
        self._choosing_rules = True
        self.change(rules=self.app.preferences.rules, rules_name=chosen_name(self.app.store))

    def buttons(self) -> list[Widget]:
        if self._delete is None:
            return self.refusal() or [
                Button("Next: the entrants", self._save, Emphasis.PRIMARY, icon="users")
            ]
        delete = Button("Delete this card night", self._delete, Emphasis.QUIET, icon="trash-2", destroys=True)
        return self.refusal() or [delete, Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        self.app.pop()  # first, so that a half-typed number counts
        self._accept(
            schedule.seated(replace(self.plan, title=clean_name(self.plan.title) or self._before.title))
        )


def set_form(page: SetupPage[Tournament], system: System) -> None:
    page.plan = changes.in_form(page.plan, system)
    page.refresh()


def name_row(page: SetupPage[Tournament], usual: str) -> Widget:
    name = TextField("Title", page.plan.title, page.sets("title"), placeholder=usual)
    return setting("Its name", name.growing(2, least=200))


def form_row(page: SetupPage[Tournament]) -> Widget | None:
    """What the form leaves to be chosen, if anything."""
    plan = page.plan
    if plan.knockout:
        begun = any(table.second_bracket for table in schedule.played(plan))
        return None if begun else second_chance_row(plan.second_chance, page.sets("second_chance"))
    rounds = Stepper("Rounds", plan.length, ROUND_COUNTS[max(len(plan.rounds), 1) - 1 :], page.sets("length"))
    if plan.system is System.LEAGUE:
        return setting("Games at a meeting", rounds, "Two teams meet each night, and every game counts.")
    words = "On the night you can stop sooner, or play on."
    return None if plan.system is System.ROUND_ROBIN else setting("Rounds", rounds, words)


def second_chance_row(chance: SecondChance, change: Callable[[SecondChance], object]) -> Widget:
    labels = {value: label for value, (label, _) in _SECOND_CHANCES.items()}
    return setting(
        "Second chance", Segmented("Second chance", labels, chance, change), _SECOND_CHANCES[chance][1]
    )


def ranking_row(page: SetupPage[Tournament]) -> Widget:
    ranking = Segmented("Placed by", _RANKINGS, page.plan.ranking, page.sets("ranking"))
    return setting("Placed by", ranking, "Points suit games of a set number of hands.")


def level_row(page: SetupPage[Tournament]) -> Widget:
    ways = {False: "Draw lots", True: "Share the place"}
    control = Segmented("Still level", ways, page.plan.shares_places, page.sets("shares_places"))
    return setting("Still level", control, "When no tie-break parts them.")


def day_row(label: str, day: date, change: Callable[[date], object]) -> Widget:
    buttons = [
        Button(key, partial(change, other), icon=icon, compact=True, enabled=other.year in YEARS)
        for key, (days, icon) in _DAY_STEPS.items()
        for other in [day + timedelta(days)]
    ]
    return setting(f"{label}: {wording.day_in_words(day)}", Row(*buttons, gap=4))
