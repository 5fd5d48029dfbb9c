"""Choosing who goes into a playoff."""

from collections.abc import Callable

from schmear.tournament import wording
from schmear.tournament.model import Refused, SecondChance, Tournament
from schmear.tournament.night import playoff
from schmear.tournament.standings_sheet import StandingsSheet
from schmear.ui.scenes.tournament.night.name_checklist import NameChecklist
from schmear.ui.scenes.tournament.night.page import refuse
from schmear.ui.scenes.tournament.night.setting_rows import second_chance_row
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Columns, Emphasis, Scroll, Stepper, Widget, note, setting

_USUAL_TEAMS = 4


class PlayoffScene(Page):
    title = "Playoff"

    def __init__(
        self, app: App, after: Tournament, sheet: StandingsSheet, begin: Callable[[Tournament], object]
    ) -> None:
        """It takes its name and rules from the night that it comes `after`."""
        super().__init__(app)
        self._after, self._sheet, self._begin = after, sheet, begin
        self._ticks = NameChecklist(
            sheet.names, range(len(sheet.names))[: _USUAL_TEAMS * after.side_size], self.refresh
        )
        self._second_chance = SecondChance.NONE

    def body(self) -> Widget:
        ticks, rows = self._ticks, range(len(self._sheet.names))
        sizes = playoff.sizes(self._after, len(rows))
        top = Stepper("From the top", len(ticks.ticked), sizes, lambda count: ticks.set(rows[:count]))
        words = "The best partners the last, and so on. " * self._after.mixer + "Any byes go to the top."
        settings = Columns(
            setting("From the top", top, words), second_chance_row(self._second_chance, self._set_chance)
        )
        return Scroll(Column(settings, ticks.grid(rows, [*map(self._sheet.place, rows)]), gap=8))

    def _set_chance(self, chance: SecondChance) -> None:
        self._second_chance = chance
        self.refresh()

    def buttons(self) -> list[Widget]:
        count = wording.entrants_counted(self._after, len(self._ticks.ticked))
        words = note(f"{count}. Choose a name to put it in or leave it out.").growing(least=150)
        return [words, Button("Start the playoff", self._start, Emphasis.PRIMARY, icon="network")]

    def _start(self) -> None:
        try:
            night = playoff.playoff(self._after, self._ticks.chosen, self._second_chance)
        except Refused as refusal:
            refuse(self.app, refusal)
        else:
            self.app.pop()
            self._begin(night)
