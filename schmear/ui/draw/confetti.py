"""Suit signs fluttering down, for a win."""

import math
from random import Random

from schmear.core.cards import SUITS
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter

SECONDS = 7.0

_PIECES = 90
_COLOURS = (theme.GOLD, theme.CREAM, (236, 84, 84), theme.TEAM_COLOURS[0], theme.GOLD)


def paint_confetti(painter: Painter, elapsed: float) -> None:
    (wide, high), dice = painter.metrics.size, Random(1)
    for _ in range(_PIECES):
        start, fall = dice.uniform(-1, SECONDS - 4), dice.uniform(2.4, 4)
        x, sway, side = (
            dice.random() * wide,
            dice.uniform(1.5, 3),
            painter.metrics.px(dice.choice((16, 22, 30))),
        )
        sign = shapes.suit_sign(dice.choice(SUITS), side, dice.choice(_COLOURS))
        y = (elapsed - start) / fall * (high + 2 * side) - side
        painter.centred(sign, (x + 1.5 * side * math.sin(sway * elapsed + x), y))
