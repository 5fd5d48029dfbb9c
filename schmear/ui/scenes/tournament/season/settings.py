"""A season's name, its first night, and how its nights are added up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from schmear.storage.files.text import clean_name
from schmear.tournament.model import System, Tournament
from schmear.tournament.season.model import CYCLES, DAYS_APART, NIGHT_COUNTS, Counting, Season
from schmear.ui.scenes.tournament.night import setting_rows as shared
from schmear.ui.scenes.tournament.night.page import Action
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import Column, Columns, Scroll, Segmented, Stepper, Widget, setting

_COUNTINGS = {
    Counting.TOTAL: ("Total", "Every night is added up.", ""),
    Counting.AVERAGE: ("Average", "By the game played, with no bye or forfeit.", "Fewest nights for a place"),
    Counting.BEST: ("Best nights", "Each one's worst nights are left out.", "Nights that count"),
}


class SeasonSettingsScene(SetupPage[Tournament]):
    first_focus = "Title"

    def __init__(
        self, app: App, season: Season, accept: Callable[[Season], object], delete: Action | None = None
    ) -> None:
        """With no way to `delete` it, it is a new one."""
        super().__init__(app, season.first_night)
        self._season, self._before, self._accept, self._delete = season, season, accept, delete
        self.title = "The season's settings" if delete else "New season"

    def unsaved(self) -> str:
        changed = replace(self._season, first_night=self.plan) != self._before
        return shared.UNSAVED * bool(self._delete and changed)

    def body(self) -> Widget:
        season = self._season
        _, words, nights = _COUNTINGS[season.counting]
        labels = {key: one[0] for key, one in _COUNTINGS.items()}
        counting = Segmented("Standings by", labels, season.counting, partial(self._set, "counting"))
        rows = [
            shared.name_row(self, self._before.title),
            self._number("Times round", "cycles", CYCLES) if self.plan.system is System.LEAGUE else None,
            None if season.nights and not season.league else shared.form_row(self),
            shared.ranking_row(self),
            setting("Standings by", counting, words),
            self._number(nights, "nights_counted", NIGHT_COUNTS) if nights else None,
            shared.level_row(self),
            self._number("Days between nights", "days_apart", DAYS_APART),
        ]
        if season.nights:  # from then on, each night follows the one before
            return Scroll(Columns(*rows))
        rows += [
            shared.day_row("First night", self.plan.day, self.sets("day")),
            self.rules_row(),
            self.length_row(),
        ]
        forms = self.system_row((*shared.FORMS, System.LEAGUE), 3, partial(shared.set_form, self))
        return Scroll(Column(forms, Columns(*rows), gap=8))

    def _number(self, label: str, name: str, numbers: range) -> Widget:
        return setting(label, Stepper(label, getattr(self._season, name), numbers, partial(self._set, name)))

    def _set(self, name: str, value: Any) -> None:
        self._season = replace(self._season, **{name: value})
        self.refresh()

    def buttons(self) -> list[Widget]:
        return self.refusal() or shared.way_on(self._save, "the roster", self._delete, "season")

    def _save(self) -> None:
        self.app.pop()  # first, so that a half-typed number counts
        first = replace(self.plan, title=clean_name(self.plan.title) or self._before.title)
        self._accept(replace(self._season, first_night=first))
