"""The pictures on the name plates: a portrait for one of the cast, and an initial for anybody else."""

from concurrent.futures import Future
from functools import partial

from pygame import Surface

from schmear.players.cast import CAST, Mood
from schmear.ui.draw.card_art import CardRenderer
from schmear.ui.draw.emblems import emblem, framed_portrait


def face(player: str, name: str, side_style: int, side: int, mood: Mood) -> Surface:
    return (
        framed_portrait(side_style, side, player, mood) if player in CAST else emblem(side_style, side, name)
    )


class Moods:
    """A face takes longer to draw than a frame may, so the calm one stands in until it is ready."""

    def __init__(self, renderer: CardRenderer) -> None:
        self._renderer = renderer
        self._ordered: dict[int, tuple[object, Future[Surface]]] = {}  # by seat, with what it is of

    def drawn(self, seat: int, player: str, side_style: int, side: int, mood: Mood) -> Mood | None:
        """None while it is being drawn."""
        if mood is Mood.CALM or player not in CAST:
            return Mood.CALM
        wanted = (side_style, side, player, mood)
        if self._ordered.get(seat, (None,))[0] != wanted:
            self._ordered[seat] = wanted, self._renderer.order(partial(framed_portrait, *wanted))
        return mood if self._ordered[seat][1].done() else None
