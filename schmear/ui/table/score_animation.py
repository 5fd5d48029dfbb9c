"""At the end of a hand, points travel from the cards that won them to the score."""

from collections.abc import Callable, Sequence

from pygame import Rect

from schmear.core.seating import Scores
from schmear.core.words import signed
from schmear.play.points_taken import Payment
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Point, SizedFace

# At normal speed.
_FIRST_SECONDS = 0.25
_SPREAD_SECONDS = 0.55  # from the first to leave to the last
_FLIGHT_SECONDS = 0.6
_LAST_SECONDS = 0.3


class ScoreAnimation:
    def __init__(self, payments: Sequence[Payment], pace: float) -> None:
        self._payments, self._pace, self._elapsed = payments, pace, 0.0

    @property
    def done(self) -> bool:
        return self._elapsed >= _FIRST_SECONDS + _SPREAD_SECONDS + _FLIGHT_SECONDS + _LAST_SECONDS

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds / self._pace

    def _progress(self, number: int) -> float:
        leaves = _FIRST_SECONDS + _SPREAD_SECONDS * number / max(len(self._payments) - 1, 1)
        return min(max((self._elapsed - leaves) / _FLIGHT_SECONDS, 0), 1)

    def scores(self, final: Scores) -> Scores:
        """Without the points that are still on their way."""
        flying = [payment for number, payment in enumerate(self._payments) if self._progress(number) < 1]
        return tuple(
            score - sum(one.amount for one in flying if one.team == team) for team, score in enumerate(final)
        )

    def paint(self, painter: Painter, ends: Callable[[Payment], tuple[Point, Point]]) -> None:
        side = painter.metrics.px(34)
        for number, payment in reversed(list(enumerate(self._payments))):
            if (progress := self._progress(number)) == 1:
                continue
            (x, y), (to_x, to_y) = ends(payment)
            share = progress * progress * (3 - 2 * progress)
            coin = Rect(0, 0, side, side).move_to(
                center=(x + (to_x - x) * share**1.6, y + (to_y - y) * share)
            )
            painter.box(coin, theme.GOLD if payment.amount > 0 else theme.WARNING, 99, theme.WELL, 2)
            amount = f"{'+' * (payment.amount > 0)}{signed(payment.amount)}"
            painter.text(amount, SizedFace(Face.BOLD, side * 9 // 16), theme.INK, coin.inflate(-side // 6, 0))
