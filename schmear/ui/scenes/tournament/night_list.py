"""The card nights and seasons, and the ways to start one."""

from functools import partial

from schmear.rulebook.chosen import chosen_name
from schmear.tournament import collection, wording
from schmear.tournament.model import Tournament
from schmear.tournament.night.changes import new_night
from schmear.tournament.standings import champion
from schmear.tournament.stored import documents_in
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.listing import list_row, open_stored, section
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.settings import SettingsScene
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Emphasis, Scroll, Widget
from schmear.ui.widgets.message import message

_WELCOME = "For people at real tables. Make the draw, take the results, and show the standings."


class NightsScene(Page):
    title = "Card nights"
    _stored: collection.Collection | None = None  # read when it is first shown

    def resumed(self) -> None:
        self._stored = None
        super().resumed()

    def body(self) -> Widget:
        stored = self._stored = self._stored or collection.collection(self.app.store)
        under_way = [one for one in stored.under_way if not one.cup]
        self.first_focus = under_way[0].id if under_way else "New card night"
        parts = [
            *section("Under way", [*map(self._row, under_way)]),
            *section("Past card nights", [*map(self._row, stored.past_nights)]),
        ]
        welcome = message("clipboard-list", "Run a card night", _WELCOME)
        return Scroll(Column(*parts, gap=8) if parts else welcome)

    def buttons(self) -> list[Widget]:
        return [Button("New card night", self._new_night, Emphasis.PRIMARY, icon="clipboard-list")]

    def _row(self, night: Tournament) -> Widget:
        sign = Canvas(partial(paint_cup, won=champion(night) is not None, icon="clipboard-list"), 42, 42)
        lines = night.title, wording.progress(night), wording.facts(night)
        return list_row(night.id, sign, lines, partial(open_stored, self.app, night.id, self._show))

    def _show(self, night: Tournament) -> None:
        self.app.push(DeskScene(self.app, night))

    def _new_night(self) -> None:
        def begin(night: Tournament) -> None:
            documents_in(self.app.store).put(night.id, night)
            self._show(night)

        plan = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SettingsScene(self.app, plan, begin))
