"""A card night's name, form and rules: when it is set up, and whenever they need changing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from schmear.rulebook.chosen import chosen_name
from schmear.storage.files.text import clean_name
from schmear.tournament import round_progress, wording
from schmear.tournament.model import MIXERS, Tournament
from schmear.ui.scenes.tournament.night import setting_rows as shared
from schmear.ui.scenes.tournament.night.page import Action
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Scroll,
    Widget,
    setting,
)


class SettingsScene(SetupPage[Tournament]):
    first_focus = "Title"

    def __init__(
        self,
        app: App,
        tournament: Tournament,
        accept: Callable[[Tournament], object],
        delete: Action | None = None,
        in_season: bool = False,
    ) -> None:
        """With no way to `delete` it, it is a new one."""
        super().__init__(app, tournament)
        self._before, self._accept, self._delete = tournament, accept, delete
        self.title, self._choosing_rules = "Settings" if delete else "New card night", not delete
        # A season's roster is of people or of teams, and cannot be the other for one night.
        self._forms = [one for one in shared.FORMS if not in_season or (one in MIXERS) == tournament.mixer]

    def unsaved(self) -> str:
        return shared.UNSAVED * bool(self._delete and self.plan != self._before)

    def body(self) -> Widget:
        plan = self.plan
        rules = setting(wording.rules_name(plan), Button("Change the rules", self._choose_rules))
        rows = [
            shared.name_row(self, self._before.title),
            shared.form_row(self),
            None if plan.knockout else shared.ranking_row(self),
            self.rules_row() if self._choosing_rules else rules,
            self.length_row(),
            shared.level_row(self),
            shared.day_row("Date", plan.day, self.sets("day")),
        ]
        forms = (
            None
            if plan.tables or plan.seeded
            else self.system_row(self._forms, 5, partial(shared.set_form, self))
        )
        return Scroll(Column(forms, Columns(*rows), gap=8))

    def _choose_rules(self) -> None:
        self._choosing_rules = True
        self.change(rules=self.app.preferences.rules, rules_name=chosen_name(self.app.store))

    def buttons(self) -> list[Widget]:
        return self.refusal() or shared.way_on(self._save, "the entrants", self._delete, "card night")

    def _save(self) -> None:
        self.app.pop()  # first, so that a half-typed number counts
        self._accept(
            round_progress.seated(replace(self.plan, title=clean_name(self.plan.title) or self._before.title))
        )
