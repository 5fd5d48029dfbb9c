"""The card nights and seasons, and the ways to start one."""

from functools import partial

from schmear.core.words import counted
from schmear.rulebook.chosen import chosen_name
from schmear.storage.errors import StorageError
from schmear.tournament import collection, wording
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Tournament
from schmear.tournament.night.changes import new_night
from schmear.tournament.season import wording as season_wording
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import NightReader, new_season
from schmear.tournament.season.stored import seasons_in
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.listing import CANNOT_OPEN, list_row, night_row, open_stored, section
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.settings import SettingsScene
from schmear.ui.scenes.tournament.season.overview import SeasonScene
from schmear.ui.scenes.tournament.season.settings import SeasonSettingsScene
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Emphasis, Scroll, Widget
from schmear.ui.widgets.message import message

_WELCOME = "For people at real tables. Make the draw, take the results, and show the standings."
_ENTRANTS_TO_A_DEAL = 30  # take about as long to read
_SEASONS = "A season adds up many nights, or runs a league."


class NightsScene(Page):
    title = "Card nights and seasons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stored: collection.Collection | None = None  # read when it is first shown
        self._reader = NightReader(documents_in(app.store))
        self._to_read = [key for season in collection.seasons(app.store)[:1] for key in season.nights]

    def update(self, seconds: float) -> None:
        """A night of the latest season each frame, so that it opens at once."""
        if self._to_read:
            self._reader.read([self._to_read.pop()])

    def resumed(self) -> None:
        self._stored = None
        super().resumed()

    def body(self) -> Widget:
        stored = self._stored = self._stored or collection.collection(self.app.store)
        under_way = [one for one in stored.under_way if not one.cup]
        seasons = collection.seasons(self.app.store)
        self.first_focus = [*(one.id for one in under_way), *(one.id for one in seasons), "New card night"][0]
        parts = [
            *section("Under way", [*map(self._row, under_way)]),
            *section("Seasons", [*map(self._season_row, seasons)]),
            *section("Past card nights", [*map(self._row, stored.past_nights)]),
        ]
        welcome = message("clipboard-list", "Run a card night", _WELCOME, _SEASONS)
        return Scroll(Column(*parts, gap=8) if parts else welcome)

    def buttons(self) -> list[Widget]:
        night = Button("New card night", self.new_night, Emphasis.PRIMARY, icon="clipboard-list")
        return [Button("New season", self._new_season, icon="calendar-days"), night]

    def _row(self, night: Tournament) -> Widget:
        return night_row(night, wording.progress(night), partial(open_stored, self.app, night.id, self._show))

    def _season_row(self, season: Season) -> Widget:
        sign = Canvas(partial(paint_cup, won=False, icon="calendar-days"), 42, 42)
        lines = season.title, counted(len(season.nights), "night"), season_wording.facts(season)
        return list_row(season.id, sign, lines, partial(self.open_season, season.id))

    def open_season(self, key: str, night: str = "") -> None:
        """And over it that night, if one is given."""

        def show(season: Season, nights: object) -> None:
            self.app.push(scene := SeasonScene(self.app, season, self._reader))
            if night:
                scene.open(night)

        try:
            season = collection.load_season(self.app.store, key)
        except StorageError as error:
            show_message(self.app, CANNOT_OPEN, str(error))
            return
        size = len(self._reader.unread(season.nights)) * len(season.roster) // _ENTRANTS_TO_A_DEAL
        read = partial(self._reader.read, season.nights)
        run_with_wait(self.app, size, read, partial(show, season), "Its nights are being read.")

    def _new_season(self) -> None:
        def begin(season: Season) -> None:
            seasons_in(self.app.store).put(season.id, season)
            self.open_season(season.id)

        first = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SeasonSettingsScene(self.app, new_season(first), begin))

    def _show(self, night: Tournament) -> None:
        self.app.push(DeskScene(self.app, night))

    def new_night(self) -> None:
        def begin(night: Tournament) -> None:
            documents_in(self.app.store).put(night.id, night)
            self._show(night)

        plan = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SettingsScene(self.app, plan, begin))
