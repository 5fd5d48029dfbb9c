"""Starting a season's next night: its date, and who came."""

from collections.abc import Callable
from datetime import date

from schmear.tournament import wording
from schmear.tournament.lists.names import same_name
from schmear.tournament.model import Refused, Tournament
from schmear.tournament.season import league
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import Nights, following, next_day, with_night
from schmear.tournament.season.roster import Roster, with_fixed_seats
from schmear.ui.scenes.tournament.night.name_checklist import NameChecklist
from schmear.ui.scenes.tournament.night.page import refuse
from schmear.ui.scenes.tournament.night.setting_rows import day_row
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Columns, Emphasis, Scroll, Segmented, Widget, note, setting


class AttendanceScene(Page):
    first_focus = "Start the night"

    def __init__(
        self, app: App, season: Season, nights: Nights, begin: Callable[[Season, Tournament], object]
    ) -> None:
        """Raises Refused."""
        super().__init__(app)
        self._season, self._nights, self._begin, self._roster = season, nights, begin, Roster(season, nights)
        self._fixture = fixture = league.next_fixture(season, nights) if season.league else None
        self._number, self._day = (
            (fixture.number, fixture.day) if fixture else (len(nights), next_day(season, nights))
        )
        names = [member.name for member in season.roster] if fixture else self._roster.names
        came = self._roster.at(nights[-1]) if nights and not fixture else range(len(names))
        self._ticks, self._make_up = NameChecklist(names, came, self.refresh), False
        self.title = f"Night {self._number + 1}: who came?"

    def tools(self) -> list[Widget]:
        ticks = self._ticks
        return [
            Button("All", lambda: ticks.set(range(len(ticks.names)))),
            Button("None", lambda: ticks.set(())),
        ]

    def body(self) -> Widget:
        names, ways = self._ticks.names, {False: "Forfeit", True: "Make it up later"}
        absence = setting("Games of the absent", Segmented("Absent", ways, self._make_up, self._set_make_up))
        settings = Columns(day_row("Date", self._day, self._set_day), absence if self._fixture else None)
        by_name = sorted(range(len(names)), key=lambda number: same_name(names[number]))
        return Scroll(Column(settings, self._ticks.grid(by_name), gap=8))

    def _set_day(self, day: date) -> None:
        self._day = day
        self.refresh()

    def _set_make_up(self, make_up: bool) -> None:
        self._make_up = make_up
        self.refresh()

    def buttons(self) -> list[Widget]:
        count = wording.entrants_counted(self._season.first_night, len(self._ticks.ticked))
        later = "Substitutes" if self._fixture else "Newcomers and substitutes"
        words = note(f"{count}. {later} are named next, under Entrants: tick whoever a substitute plays for.")
        return [
            words.growing(least=200),
            Button("Start the night", self._start, Emphasis.PRIMARY, icon="play"),
        ]

    def _start(self) -> None:
        season, nights, ticks = self._season, self._nights, self._ticks
        try:
            if self._fixture:
                absent = set(range(len(ticks.names))) - ticks.ticked
                fixture = self._fixture._replace(day=self._day)
                season, night = league.started(season, nights, fixture, absent, self._make_up)
            else:
                night = following(season, nights, self._number, self._day, ticks.chosen)
                season, night = with_night(season, night), with_fixed_seats(night, self._roster, nights)
        except Refused as refusal:
            refuse(self.app, refusal)
        else:
            self.app.pop()
            self._begin(season, night)
