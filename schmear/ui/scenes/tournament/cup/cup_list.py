"""The tournaments against the computer: those under way, and the trophies."""

from datetime import date
from functools import partial

from schmear.tournament import collection, wording
from schmear.tournament.cup import wording as cup_wording
from schmear.tournament.cup_progress import our_next
from schmear.tournament.model import OURS, Tournament
from schmear.tournament.standings import champion
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.cup.hall import HallScene
from schmear.ui.scenes.tournament.cup.setup import CupSetupScene
from schmear.ui.scenes.tournament.listing import list_row, open_stored, section
from schmear.ui.scenes.tournament.teams import Emblem
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Emphasis, Grid, Label, Scroll, Tile, Widget, note
from schmear.ui.widgets.message import message

_WELCOME = "You and your partner take on the computer's teams. Stop and carry on whenever you like."


class CupsScene(Page):
    title = "Tournaments against the computer"
    _stored: collection.Collection | None = None  # read when it is first shown

    def resumed(self) -> None:
        self._stored = None
        super().resumed()

    def body(self) -> Widget:
        stored = self._stored = self._stored or collection.collection(self.app.store)
        under_way = [one for one in stored.under_way if one.cup]
        self.first_focus = under_way[0].id if under_way else "New tournament"
        trophies = [Grid(*map(self._trophy, stored.trophies), cell=170, gap=8)] if stored.trophies else []
        parts = [
            *section("Under way", [*map(self._row, under_way)]),
            *section("Your trophies", trophies),
            *section("Won by other teams", [*map(self._row, stored.won_by_others)]),
        ]
        return Scroll(Column(*parts, gap=8) if parts else message("trophy", "Play for a cup", _WELCOME))

    def buttons(self) -> list[Widget]:
        label = "New tournament against the computer"
        return [Button(label, self._new, Emphasis.PRIMARY, icon="trophy", key="New tournament")]

    def _row(self, tournament: Tournament) -> Widget:
        winner, facts = champion(tournament), wording.facts(tournament)
        if winner is None:
            table, state = our_next(tournament), cup_wording.status(tournament)
            sign = Emblem(tournament, table.entrants[1] if table else OURS)
        else:
            state = f"Won by {cup_wording.the_team(tournament, winner)}. {cup_wording.our_finish(tournament)}"
            sign, facts = Emblem(tournament, winner), f"{_last_played(tournament)} · {facts}"
        lines = tournament.title, state, facts
        return list_row(tournament.id, sign, lines, partial(self._open, tournament.id))

    def _trophy(self, tournament: Tournament) -> Widget:
        kind = f"{wording.SYSTEM_TITLES[tournament.system]}, {len(tournament.entrants)} teams"
        inside = Column(
            Canvas(paint_cup, 64, 64),
            Label(tournament.title, theme.HEADING, theme.GOLD, wrap=False),
            Label(tournament.entrants[OURS].name, wrap=False),
            note(f"{kind}\n{_last_played(tournament)}", "centre"),
            align="centre",
            gap=2,
        )
        return Tile(inside, partial(self._open, tournament.id), key=tournament.id, pad=(8, 12))

    def _open(self, key: str) -> None:
        open_stored(self.app, key, lambda cup: self.app.push(HallScene(self.app, cup)))

    def _new(self) -> None:
        self.app.push(CupSetupScene(self.app))


def _last_played(cup: Tournament) -> str:
    day = date.fromtimestamp(cup.updated)
    return f"{day.day} {day:%B %Y}"
