"""What the table is being used for: a game, a lesson or a puzzle."""

from typing import Protocol

from schmear.core.actions import Action
from schmear.play.live import SeenEvent
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Bindings
from schmear.ui.table.board import Board
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.widgets import Widget
from schmear.ui.widgets.accessible import Accessible


class Table(Protocol):
    """A mode that needs more than this declares its `table` a TableScene."""

    app: App
    board: Board

    def commit(self, action: Action) -> None: ...
    def deal_next(self) -> None: ...


class Mode:
    """The table calls these. It makes its mode first, so `__init__` finds only its app and its match."""

    BINDINGS: Bindings = ()  # tried before the table's own
    board_kind: type[Board] = Board

    def __init__(self, table: Table) -> None:
        self.table, self.app = table, table.app

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        """Those to the left of the score, and those to the right."""
        return [], []

    def pins(self) -> Pins:
        """Further widgets, and their places."""
        return []

    def opening_focus(self) -> Widget | None:
        return None

    def shown(self, seen: SeenEvent) -> None:
        """An event has just been put on the board."""

    def turn_began(self) -> None:
        pass

    def turn_ended(self) -> None:
        """Also when the table closes in the middle of one."""

    def chosen(self, action: Action) -> None:
        """The person has chosen a legal action."""
        self.table.commit(action)

    def refused(self, action: Action, why: str) -> None:
        self.remark(why)

    def remark(self, words: str) -> None:
        self.table.board.remark = words

    def hand_over(self) -> None:
        """The last trick is gathered, and the score is ready to be shown."""

    def thrown_in(self) -> None:
        self.table.deal_next()

    def game_over(self) -> None:
        """The table calls it for a game that was conceded."""

    def update(self, seconds: float) -> None:
        pass

    def plate_clicked(self, seat: int) -> None:
        pass

    def back(self) -> None:
        self.app.pop()

    def paint_under_cards(self, painter: Painter) -> None:
        pass

    def paint_over_cards(self, painter: Painter) -> None:
        pass

    def accessible(self) -> list[Accessible]:
        """Whatever it paints without a widget."""
        return []
