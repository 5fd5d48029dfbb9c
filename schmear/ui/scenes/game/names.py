"""Renaming the seats of a game in progress."""

from functools import partial

from schmear.storage.files.text import LONGEST_PLAYER_NAME
from schmear.ui.scenes.game.speakers import seat_emblem
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Button, Emphasis, Grid, Row, TextField, Widget


class NamesDialog(Dialog):
    """A field that is left empty keeps its name."""

    title = "Names"

    def __init__(self, table: TableScene, seat: int | None = None) -> None:
        super().__init__(table.app)
        self.table, self.names = table, list(table.match.names)
        self.width = 400 if len(self.names) <= 4 else 620
        self.first_focus = self._key(table.board.view.seat if seat is None else seat)

    def _key(self, seat: int) -> str:
        return f"Name for {self.table.board.view.rules.seating.names[seat]}"

    def body(self) -> Widget:
        view = self.table.board.view
        return Grid(*map(self._field, view.rules.seating.clockwise_from(view.seat)), cell=220, most=2)

    def _field(self, seat: int) -> Widget:
        edited = partial(self.names.__setitem__, seat)
        field = TextField(
            self._key(seat), self.names[seat], edited, submit=self._save, longest=LONGEST_PLAYER_NAME
        )
        return Row(seat_emblem(self.table.board, seat, 44), field.growing(), gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back), Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        self.app.pop()
        self.table.rename(self.names)
