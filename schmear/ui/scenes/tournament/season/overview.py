"""An open season: its standings, its nights and its roster."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from schmear.tournament import collection, schedule, wording
from schmear.tournament.model import Refused, Tournament
from schmear.tournament.night import playoff
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.season import league
from schmear.tournament.season import wording as season_wording
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import NightReader, with_night, without_night
from schmear.tournament.season.standings import SeasonTotals
from schmear.tournament.season.stored import seasons_in
from schmear.tournament.stored import documents_in
from schmear.ui.draw import theme
from schmear.ui.scenes.choice_dialog import ChoiceDialog
from schmear.ui.scenes.tournament.deleting import ask_to_delete
from schmear.ui.scenes.tournament.game_boxes import pager
from schmear.ui.scenes.tournament.listing import night_row, open_stored, section
from schmear.ui.scenes.tournament.night.big_screen import BigScreen
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.page import OrganiserPage, refuse
from schmear.ui.scenes.tournament.night.playoff import PlayoffScene
from schmear.ui.scenes.tournament.printing import season_print_dialog
from schmear.ui.scenes.tournament.season.attendance import AttendanceScene
from schmear.ui.scenes.tournament.season.roster import RosterList
from schmear.ui.scenes.tournament.season.settings import SeasonSettingsScene
from schmear.ui.scenes.tournament.standings import sheet_view
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Panel,
    Row,
    Scroll,
    Segmented,
    Widget,
    note,
    spacer,
)
from schmear.ui.widgets.message import message

_VIEWS = {"roster": "Roster", "nights": "Nights", "standings": "Standings"}
_MEETINGS_SHOWN = 6
_NO_NIGHTS = "Start the first one, or put in a card night that has been played already."


class SeasonScene(OrganiserPage[Season]):
    def __init__(self, app: App, season: Season, reader: NightReader) -> None:
        super().__init__(app, Organiser(seasons_in(app.store), season))
        self._reader, self._roster = reader, RosterList(self)
        self._progress: dict[tuple[str, float], str] = {}  # of each night, which takes its standings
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
        return super().behind() or self._reader.read(self.document.nights) != self.nights

    def resumed(self) -> None:
        if self.behind() or self._playoffs:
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
        return [
            *super().tools(),
            Button("Print", self._print, icon="printer", compact=self.needs_room),
            Button("Big screen", self._big_screen, icon="monitor", compact=self.needs_room),
            Button("Settings", self._settings, icon="settings", compact=True),
        ]

    def body(self) -> Widget:
        beside, count, metrics = None, self.count, self.app.metrics
        if self._view == "roster":
            shown = self._roster.build()
        elif self._view == "nights":
            shown = Scroll(self._night_rows(), key="nights")
        else:
            counts = range(1, len(self.totals.nights) + 1)
            beside = pager(f"After night {count}", "night", counts, count, self._turn_to) if count else None
            highs = (
                Label(line, colour=theme.GOLD)
                for line in season_wording.high_games(self.totals.nights[:count])
            )
            table = sheet_view(season_wording.season_sheet(self.totals, count), metrics)
            playoffs = (
                Label(f"Playoff: {wording.progress(one)}", theme.STRONG) for one in self._playoffs[-1:]
            )
            shown = Scroll(Column(*playoffs, *highs, table, gap=2), key="standings")
        tabs = Segmented("Show", _VIEWS, self._view, self._show)
        return Column(Row(tabs, spacer(), beside, gap=4), shown.growing(), gap=6)

    def _night_rows(self) -> Widget:
        season = self.document

        def row(night: Tournament) -> Widget:
            if (version := (night.id, night.updated)) not in self._progress:
                self._progress[version] = wording.progress(night)
            out = partial(self.enter, f"taking out {night.title}", without_night(season, night.id))
            button = Button("Take out", out, Emphasis.QUIET, key=f"Take out {night.id}", destroys=True)
            button.spoken = f"Take {night.title} out of the season"
            fixed = season.league and not night.seeded
            return Row(
                night_row(night, self._progress[version], partial(self.open, night.id)).growing(),
                None if fixed else button,
                gap=6,
            )

        def coming(fixture: league.Fixture) -> Widget:
            names = self.totals.roster.names
            day = Label(f"Night {fixture.number + 1}: {wording.day_in_words(fixture.day)}", theme.STRONG)
            games = " · ".join(
                f"{names[a]} against {names[b]}" for a, b in fixture.meetings[:_MEETINGS_SHOWN]
            )
            return Panel(Column(day, note(games + " …" * (len(fixture.meetings) > _MEETINGS_SHOWN)), gap=0))

        to_come = (
            [one for one in league.fixtures(season, self.nights) if not one.night] if season.league else []
        )
        parts = [
            *map(row, [*self.nights, *self._playoffs][::-1]),
            *section("To come", [*map(coming, to_come)]),
        ]
        return Column(*parts, gap=6) if parts else message("calendar-days", "No nights yet", _NO_NIGHTS)

    def buttons(self) -> list[Widget]:
        """The last is the way onward."""
        season, ways = self.document, list[tuple[str, Callable[[], object], str]]()
        if self._view == "nights" and not season.league:
            ways.append(("Put a night in", self._choose_night, "list-plus"))
        elif self.count and playoff.sizes(season.first_night, len(self.totals.roster.members)):
            ways.append(("Playoff", self._playoff, "network"))
        if not (season.league and self.nights) or not all(
            one.night for one in league.fixtures(season, self.nights)
        ):
            label = (
                "First night" if not self.nights else "Next week" if season.days_apart == 7 else "Next night"
            )
            ways.append((label, self._next_night, "calendar-plus"))
        if unfinished := [one for one in (*self.nights[-1:], *self._playoffs) if not schedule.is_over(one)]:
            ways.append(("Carry on", partial(self.open, unfinished[-1].id), "play"))
        buttons = [
            Button(label, action, icon=icon, compact=self.crowded) for label, action, icon in ways[:-1]
        ]
        buttons += [
            Button(label, act, Emphasis.PRIMARY, icon=icon, key="Onward") for label, act, icon in ways[-1:]
        ]
        return [note(season_wording.facts(season)).growing(least=150), *buttons]

    def _show(self, view: str) -> None:
        self._view, self._after = view, None
        self.refresh()

    def _turn_to(self, count: int) -> None:
        self._after = count
        self.refresh()

    def open(self, key: str) -> None:
        open_stored(self.app, key, lambda night: self.app.push(DeskScene(self.app, night, in_season=True)))

    def _next_night(self) -> None:
        season = replace(
            self.document,
            roster=self.document.roster if self.document.league else (*self.totals.roster.members,),
        )
        try:
            self.app.push(AttendanceScene(self.app, season, self.nights, self._begin))
        except Refused as refusal:
            refuse(self.app, refusal)

    def _begin(self, season: Season, night: Tournament) -> None:
        documents_in(self.app.store).put(night.id, night)
        self._show("standings")
        self.enter(f"putting in {night.title}", season)
        if self.app.scene is self:  # and not a refusal
            self.open(night.id)

    def _playoff(self) -> None:
        after = replace(
            self.nights[-1], title=self.title, day=self.nights[-1].day + timedelta(self.document.days_apart)
        )
        sheet = season_wording.season_sheet(self.totals, self.count)
        self.app.push(
            PlayoffScene(
                self.app, after, sheet, lambda night: self._begin(with_night(self.document, night), night)
            )
        )

    def _choose_night(self) -> None:
        stored = collection.collection(self.app.store)
        loose = {one.id: one for one in (*stored.under_way, *stored.past_nights) if not one.cup}

        def put_in(key: str) -> None:
            if season := self.tried(partial(with_night, night=loose[key])):
                self.enter(f"putting in {loose[key].title}", season)

        if loose:
            options = {key: (one.title, wording.day_in_words(one.day)) for key, one in loose.items()}
            self.app.push(ChoiceDialog(self.app, "Which card night?", options, "", put_in))
        else:
            show_message(self.app, "Nothing to put in", "There is no card night outside a season.")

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
