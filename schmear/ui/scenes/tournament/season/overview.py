"""An open season: its standings, its nights and its roster."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from schmear.tournament import round_progress, wording
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Refused, Tournament
from schmear.tournament.night import playoff
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.season import league
from schmear.tournament.season import wording as season_wording
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import NightReader, next_day, with_night
from schmear.tournament.season.standings import SeasonTotals
from schmear.tournament.season.stored import seasons_in
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.deleting import ask_to_delete
from schmear.ui.scenes.tournament.game_boxes import pager
from schmear.ui.scenes.tournament.listing import open_stored
from schmear.ui.scenes.tournament.night.big_screen import BigScreen
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.page import OrganiserPage, refuse
from schmear.ui.scenes.tournament.night.playoff import PlayoffScene
from schmear.ui.scenes.tournament.printing import season_print_dialog
from schmear.ui.scenes.tournament.season.attendance import AttendanceScene
from schmear.ui.scenes.tournament.season.night_rows import NightRows
from schmear.ui.scenes.tournament.season.roster import RosterList
from schmear.ui.scenes.tournament.season.settings import SeasonSettingsScene
from schmear.ui.scenes.tournament.standings import sheet_view
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Row,
    Scroll,
    Segmented,
    Widget,
    note,
    spacer,
)

_VIEWS = {"roster": "Roster", "nights": "Nights", "standings": "Standings"}


class SeasonScene(OrganiserPage[Season]):
    def __init__(self, app: App, season: Season, reader: NightReader) -> None:
        super().__init__(app, Organiser(seasons_in(app.store), season))
        self._reader, self._roster = reader, RosterList(self)
        self._rows = NightRows(self, self.open)
        self._after: int | None = None  # so many nights, once the organiser has turned back
        self.changed()
        self._view = "standings" if self.totals.nights else "nights" if self.nights else "roster"
        self.first_focus = "Onward" if self.totals.roster.members else "Name"

    def changed(self) -> None:
        season = self.document
        self.nights, self._playoffs = self._reader.read(season.nights), self._reader.read(season.playoffs)
        self.title, self.totals = season.title, SeasonTotals(season, self.nights)
        self._roster.roster = self.totals.roster
        super().changed()

    def behind(self) -> bool:
        keys, shown = (*self.document.nights, *self.document.playoffs), (*self.nights, *self._playoffs)
        stored = {(night.id, night.updated) for night in self._reader.read(keys)}
        return super().behind() or stored != {(night.id, night.updated) for night in shown}

    def resumed(self) -> None:
        if self.behind():
            self.changed()
        super().resumed()

    @property
    def count(self) -> int:
        """Of the nights in the standings in sight."""
        return min(self._after or len(self.totals.nights), len(self.totals.nights))

    def receive(self, content: bytes, name: str) -> None:
        self._show("roster")
        self._roster.names.receive(content, name)

    def tools(self) -> list[Widget]:
        return [*super().tools(), *self.hall_tools(self._print, self._big_screen, self._settings)]

    def body(self) -> Widget:
        beside, count, metrics = None, self.count, self.app.metrics
        if self._view == "roster":
            shown = self._roster.build()
        elif self._view == "nights":
            shown = Scroll(self._rows.build(self.nights, self._playoffs), key="nights")
        else:
            counts = range(1, len(self.totals.nights) + 1)
            beside = pager(f"After night {count}", "night", counts, count, self._turn_to) if count else None
            playoffs = [f"Playoff: {wording.progress(one)}" for one in self._playoffs[-1:]]
            news = "\n".join([*playoffs, *season_wording.high_games(self.totals.nights[:count])])
            table = sheet_view(season_wording.season_sheet(self.totals, count), metrics)
            shown = Scroll(Column(Label(news, colour=theme.GOLD), table, gap=2), key="standings")
        tabs = Segmented("Show", _VIEWS, self._view, self._show)
        return Column(Row(tabs, spacer(), beside, gap=4), shown.growing(), gap=6)

    def buttons(self) -> list[Widget]:
        """The last is the way onward."""
        season, ways = self.document, list[tuple[str, Callable[[], object], str]]()
        if self._view == "nights" and not season.league:
            ways.append(("Put a night in", self._rows.put_in, "list-plus"))
        elif self.count and playoff.sizes(season.first_night, len(self.totals.roster.members)):
            ways.append(("Playoff", self._playoff, "network"))
        fixtures = league.fixtures(season, self.nights) if season.league else []
        if not fixtures or not all(one.night for one in fixtures):
            label = "Next week" if season.days_apart == 7 else "Next night"
            ways.append((label if self.nights else "First night", self._next_night, "calendar-plus"))
        if unfinished := [
            one for one in (*self.nights[-1:], *self._playoffs) if not round_progress.is_over(one)
        ]:
            ways.append(("Carry on", partial(self.open, unfinished[-1].id), "play"))
        buttons = [Button(label, act, icon=icon, compact=self.crowded) for label, act, icon in ways[:-1]]
        for label, act, icon in ways[-1:]:
            buttons.append(Button(label, act, Emphasis.PRIMARY, icon=icon, key="Onward"))
        return [note(season_wording.facts(season)).growing(least=150), *buttons]

    def _show(self, view: str) -> None:
        self._view, self._after = view, None
        self.refresh()

    def _turn_to(self, count: int) -> None:
        self._after = count
        self.refresh()

    def open(self, key: str) -> None:
        open_stored(
            self.app, key, lambda night: self.app.push(DeskScene(self.app, night, self.totals.roster))
        )

    def _next_night(self) -> None:
        season = self.document  # whose roster takes in last week's newcomers
        season = season if season.league else replace(season, roster=(*self.totals.roster.members,))
        try:
            self.app.push(AttendanceScene(self.app, season, self.nights, self._begin))
        except Refused as refusal:
            refuse(self.app, refusal)

    def _begin(self, season: Season, night: Tournament) -> None:
        self._show("standings")
        self.enter(f"putting in {night.title}", season)
        if self.app.scene is self:  # and not a refusal, because another window has started it
            documents_in(self.app.store).put(night.id, night)
            self.open(night.id)

    def _playoff(self) -> None:
        def begin(night: Tournament) -> None:
            self._begin(with_night(self.document, night), night)

        after = replace(self.nights[-1], title=self.title, day=next_day(self.document, self.nights))
        self.app.push(
            PlayoffScene(self.app, after, season_wording.season_sheet(self.totals, self.count), begin)
        )

    def _print(self) -> None:
        self.app.push(season_print_dialog(self.app, self.totals, self.nights, self.count))

    def _big_screen(self) -> None:
        self.app.push(BigScreen(self.app, season_wording.season_sheet(self.totals, self.count)))

    def _settings(self) -> None:
        def delete() -> None:
            self.app.pop_to(self)
            self.app.pop()
            seasons_in(self.app.store).delete(self.document.id)

        words = "Its roster and standings will go. Its nights stay, among the card nights."
        ask = partial(ask_to_delete, self.app, "Delete", f"“{self.title}”", words, delete)
        self.app.push(
            SeasonSettingsScene(self.app, self.document, partial(self.enter, "the change of settings"), ask)
        )
