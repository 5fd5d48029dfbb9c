"""The card nights and seasons, and the ways to start one."""

from functools import partial

from schmear.core.words import counted
from schmear.rulebook.chosen import chosen_name
from schmear.storage.errors import StorageError
from schmear.tournament import collection
from schmear.tournament.model import Tournament
from schmear.tournament.night.changes import new_night
from schmear.tournament.season import wording as season_wording
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import new_season
from schmear.tournament.season.stored import seasons_in
from schmear.tournament.stored import documents_in
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.listing import CANNOT_OPEN, list_row, night_row, open_stored, section
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.settings import SettingsScene
from schmear.ui.scenes.tournament.season.overview import SeasonScene
from schmear.ui.scenes.tournament.season.settings import SeasonSettingsScene
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Emphasis, Scroll, Widget
from schmear.ui.widgets.message import message

_WELCOME = "For people at real tables. Make the draw, take the results, and show the standings."
_SEASONS = "A season adds up many nights, or runs a league."


class NightsScene(Page):
    title = "Card nights and seasons"
    _stored: collection.Collection | None = None  # read when it is first shown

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
        night = Button("New card night", self._new_night, Emphasis.PRIMARY, icon="clipboard-list")
        return [Button("New season", self._new_season, icon="calendar-days"), night]

    def _row(self, night: Tournament) -> Widget:
        return night_row(night, partial(open_stored, self.app, night.id, self._show))

    def _season_row(self, season: Season) -> Widget:
        sign = Canvas(partial(paint_cup, won=False, icon="calendar-days"), 42, 42)
        lines = season.title, counted(len(season.nights), "night"), season_wording.facts(season)
        return list_row(season.id, sign, lines, partial(self.open_season, season.id))

    def open_season(self, key: str) -> None:
        try:
            self.app.push(SeasonScene(self.app, collection.load_season(self.app.store, key)))
        except StorageError as error:
            show_message(self.app, CANNOT_OPEN, str(error))

    def _new_season(self) -> None:
        def begin(season: Season) -> None:
            seasons_in(self.app.store).put(season.id, season)
            self.open_season(season.id)

        first = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SeasonSettingsScene(self.app, new_season(first), begin))

    def _show(self, night: Tournament) -> None:
        self.app.push(DeskScene(self.app, night))

    def _new_night(self) -> None:
        def begin(night: Tournament) -> None:
            documents_in(self.app.store).put(night.id, night)
            self._show(night)

        plan = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SettingsScene(self.app, plan, begin))
