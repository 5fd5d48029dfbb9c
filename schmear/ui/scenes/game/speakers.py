"""The people of the table, in its dialogs."""

from pygame import Rect

from schmear.players.cast import Mood
from schmear.talk.banter import Reaction
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.table.board import Board
from schmear.ui.widgets import Canvas, Label, Panel, Row, Widget

_SHORT_LINE = 50  # letters; a longer one wraps beside its speaker


def seat_emblem(board: Board, seat: int, side: float, mood: Mood = Mood.CALM) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        painter.centred(board.emblem(seat, painter.metrics.px(side), mood), rect.center)

    return Canvas(paint, side, side)


def last_word(board: Board, said: Reaction | None, justify: Align = "start") -> Widget | None:
    """What one of the cast has just said, which the dialog would otherwise cover."""
    return speech(board, *said, justify) if said and said.line else None


def speech(board: Board, seat: int, mood: Mood, line: str, justify: Align = "start") -> Widget:
    bubble = Panel(Label(line, theme.CAPTION, theme.INK), fill=theme.PAPER, pad=(10, 4), radius=10)
    said = bubble.growing() if len(line) > _SHORT_LINE else bubble
    row = Row(seat_emblem(board, seat, 40, mood), said, gap=6, justify=justify)
    return row.spoken_as(f"{board.names[seat]} says: {line}")
