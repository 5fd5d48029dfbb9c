"""A card night's name, form and rules: when it is set up, and whenever they need changing."""

from collections.abc import Callable
from dataclasses import replace

from schmear.rulebook.chosen import chosen_name
from schmear.storage.files.text import clean_name
from schmear.tournament import schedule, wording
from schmear.tournament.model import ROUND_COUNTS, Ranking, System, Tournament
from schmear.tournament.night import changes
from schmear.ui.scenes.tournament.planning import PlanningPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Scroll,
    Segmented,
    Stepper,
    TextField,
    Toggle,
    Widget,
    setting,
)

_SYSTEMS = (System.SWISS, System.MIXER, System.ROUND_ROBIN, System.KNOCKOUT)
_RANKINGS = {Ranking.WINS: "Games won", Ranking.POINTS: "Points scored"}


class SettingsScene(PlanningPage[Tournament]):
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
        return (
            "Your changes to the settings are not saved."
            if self._delete and self.plan != self._before
            else ""
        )

    def body(self) -> Widget:
        plan, drawn = self.plan, len(self.plan.rounds)
        name = TextField("Title", plan.title, self.sets("title"), placeholder=self._before.title)
        rows: list[Widget] = [setting("Its name", name.growing(2, least=200))]
        if plan.system in (System.SWISS, System.MIXER):
            rounds = Stepper("Rounds", plan.length, ROUND_COUNTS[max(drawn, 1) - 1 :], self.sets("length"))
            rows.append(setting("Rounds", rounds, "On the night you can stop sooner, or play on."))
        if not plan.knockout:
            ranking = Segmented("Placed by", _RANKINGS, plan.ranking, self.sets("ranking"))
            rows.append(setting("Placed by", ranking, "Points suit games of a set number of hands."))
        elif not any(table.consolation for table in schedule.played(plan)):
            consolation = Toggle("Consolation", plan.consolation, self.sets("consolation"))
            rows.append(
                setting("Consolation", consolation, "A second bracket, for all who lose their first game.")
            )
        rules = setting(wording.rules_name(plan), Button("Change the rules", self._choose_rules))
        rows += [self.rules_row() if self._choosing_rules else rules, self.length_row()]
        return Scroll(Column(None if drawn else self.system_row(_SYSTEMS, 4), Columns(*rows), gap=8))

    def change(self, **values: object) -> None:
        system = values.get("system")
        if isinstance(system, System):
            self.plan = changes.in_form(self.plan, system)
        super().change(**values)

    def _choose_rules(self) -> None:
        self._choosing_rules = True
        self.change(rules=self.app.preferences.rules, rules_name=chosen_name(self.app.store))

    def buttons(self) -> list[Widget]:
        if self._delete is None:
            return self.refusal() or [
                Button("Next: the entrants", self._save, Emphasis.PRIMARY, icon="users")
            ]
        delete = Button("Delete this card night", self._delete, Emphasis.QUIET, icon="trash-2")
        return self.refusal() or [delete, Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        self.app.pop()  # first, so that a half-typed number counts
        self._accept(
            schedule.seated(replace(self.plan, title=clean_name(self.plan.title) or self._before.title))
        )
