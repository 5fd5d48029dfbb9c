"""A season's name, its first night, and how its nights are added up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from schmear.storage.files.text import clean_name
from schmear.tournament.model import System, Tournament
from schmear.tournament.season.model import CYCLES, DAYS_APART, NIGHT_COUNTS, Counting, Season
from schmear.ui.scenes.tournament.night import settings as night
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Columns, Emphasis, Scroll, Segmented, Stepper, Widget, setting

_COUNTINGS = {
    Counting.TOTAL: ("Total", "Every night is added up.", ""),
    Counting.AVERAGE: ("Average", "By the game played, with no bye or forfeit.", "Fewest nights for a place"),
    Counting.BEST: ("Best nights", "Each one's worst nights are left out.", "Nights that count"),
}


class SeasonSettingsScene(SetupPage[Tournament]):
    first_focus = "Title"

    def __init__(
        self,
        app: App,
        season: Season,
        accept: Callable[[Season], object],
        delete: Callable[[], object] | None = None,
    ) -> None:
        """With no way to `delete` it, it is a new one."""
        super().__init__(app, season.first_night)
        self._season, self._before, self._accept, self._delete = season, season, accept, delete
        self.title = "The season's settings" if delete else "New season"

    def unsaved(self) -> str:
        changed = replace(self._season, first_night=self.plan) != self._before
        return "Your changes to the settings are not saved." * bool(self._delete and changed)

    def body(self) -> Widget:
        season = self._season
        (_, words, nights), labels = (
            _COUNTINGS[season.counting],
            {key: one[0] for key, one in _COUNTINGS.items()},
        )
        counting = Segmented("Standings by", labels, season.counting, partial(self._set, "counting"))
        rows = [
            night.name_row(self, self._before.title),
            self._number("Times round", "cycles", CYCLES) if self.plan.system is System.LEAGUE else None,
            None if season.nights and not season.league else night.form_row(self),
            night.ranking_row(self),
            setting("Standings by", counting, words),
            self._number(nights, "nights_counted", NIGHT_COUNTS) if nights else None,
            night.level_row(self),
            self._number("Days between nights", "days_apart", DAYS_APART),
        ]
        if season.nights:  # from then on, each night follows the one before
            return Scroll(Columns(*rows))
        rows += [
            night.day_row("First night", self.plan.day, self.sets("day")),
            self.rules_row(),
            self.length_row(),
        ]
        forms = self.system_row((*night.FORMS, System.LEAGUE), 3, partial(night.set_form, self))
        return Scroll(Column(forms, Columns(*rows), gap=8))

    def _number(self, label: str, name: str, numbers: range) -> Widget:
        return setting(label, Stepper(label, getattr(self._season, name), numbers, partial(self._set, name)))

    def _set(self, name: str, value: Any) -> None:
        self._season = replace(self._season, **{name: value})
        self.refresh()

    def buttons(self) -> list[Widget]:
        if self._delete is None:
            return self.refusal() or [Button("Next: the roster", self._save, Emphasis.PRIMARY, icon="users")]
        delete = Button("Delete this season", self._delete, Emphasis.QUIET, icon="trash-2", destroys=True)
        return self.refusal() or [delete, Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        self.app.pop()  # first, so that a half-typed number counts
        first = replace(self.plan, title=clean_name(self.plan.title) or self._before.title)
        self._accept(replace(self._season, first_night=first))
