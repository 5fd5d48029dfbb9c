"""Changing a round's pairings by hand."""

from functools import partial

from schmear.tournament import round_progress, wording
from schmear.tournament.model import Side, Table, Tournament
from schmear.tournament.night import changes, consequences, reseating
from schmear.tournament.night.organiser import Organiser
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.night.page import NightPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Panel, Scroll, Widget, note, spacer


class SeatsScene(NightPage):
    def __init__(self, app: App, organiser: Organiser[Tournament], number: int) -> None:
        super().__init__(app, organiser)
        self.title = f"{wording.round_title(self.document, number)}: change seats"
        self.number = number
        self._chosen: int | None = None

    def changed(self) -> None:
        self._chosen = None
        if self.number >= len(self.document.rounds) and self.app.scene is self:
            self.app.pop()
        super().changed()

    def resumed(self) -> None:
        self.changed()

    def body(self) -> Widget:
        tournament = self.document
        tables = [table for table in tournament.tables if table.round == self.number]
        if not tables:  # another window has taken the draw back
            return Widget()
        self._movable = reseating.movable(tournament, self.number)
        groups = [self._table(table) for table in tables if table.may_be_played]
        resting = [one for table in tables if not table.may_be_played for one in table.entrants]
        late = [one for one in self._movable if not any(one in table.entrants for table in tables)]
        for title, entrants in (("Sitting out", resting), ("Not in this round", late)):
            if entrants:
                groups.append(self._group(title, Grid(*map(self._seat, entrants), cell=140, most=2, gap=5)))
        words = "Choose two names, and they will change places."
        if self._chosen is not None:
            words = f"Who changes places with {tournament.entrants[self._chosen].name}?"
        return Column(
            Label(words, theme.STRONG, theme.GOLD, wrap=False), Scroll(Grid(*groups, cell=330, gap=8)), gap=4
        )

    def _table(self, table: Table) -> Widget:
        first, second = (self._side(side) for side in table.sides)
        state = ": finished" if table.result else ": being played" if table.kept_game else ""
        return self._group(
            wording.table_name(table) + state, Column(first, note("against", "centre"), second, gap=0)
        )

    def _side(self, side: Side) -> Widget:
        return (
            Grid(*map(self._seat, side), cell=60, most=len(side), gap=5)
            if side
            else note(wording.UNDECIDED, "centre")
        )

    def _group(self, title: str, seats: Widget) -> Widget:
        return Panel(
            Column(Label(title, theme.CAPTION, theme.MUTED), seats, gap=3), fill=theme.PANEL, pad=(10, 8)
        )

    def _seat(self, entrant: int) -> Widget:
        kind = Emphasis.PRIMARY if entrant == self._chosen else Emphasis.PLAIN
        name, free = self.document.entrants[entrant].name, entrant in self._movable
        return Button(name, partial(self._choose, entrant), kind, key=f"seat {name}", enabled=free, height=36)

    def buttons(self) -> list[Widget]:
        tournament, done = self.document, Button("Done", self.back, Emphasis.PRIMARY)
        latest = tournament.knockout or self.number == len(tournament.rounds) - 1
        if not latest or not changes.last_round_unplayed(tournament):
            return [done]
        undraw = partial(self.enter, "taking back the draw", changes.undrawn(tournament))
        return [Button("Take back this draw", undraw, icon="eraser", destroys=True), spacer(), done]

    def _choose(self, entrant: int) -> None:
        first, self._chosen = self._chosen, entrant if self._chosen is None else None
        self.refresh()
        if first is None or first == entrant:
            return
        before = self.document
        if after := self.tried(partial(reseating.swapped, number=self.number, first=first, second=entrant)):
            news, entry = consequences.of_seating(before, after), "the change of seats"
            if len(round_progress.played(after)) < len(round_progress.played(before)) or consequences.repeats(
                after
            ) > consequences.repeats(before):
                self.ask("Change these seats?", news, "Change them", entry, after)
            else:
                self.enter(entry, after)
