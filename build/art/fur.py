"""Outlines for animals: smooth lines through knots, where a star after a knot makes it a corner."""

import re

from palette import OUTLINE
from pen import DISC, NUMBER, glow, line, mix, points, shape, warp, xy

Knot = tuple[complex, bool]
INK = 2.3  # the width of a figure's outline


def _knots(text: str) -> list[Knot]:
    found = re.findall(rf"({NUMBER}) ({NUMBER})(\*?)", text)
    return [(complex(float(x), float(y)), bool(star)) for x, y, star in found]


def _through(knots: list[Knot], closed: bool) -> str:
    def handle(place: int, toward: int) -> complex:
        (at, corner), other = knots[place % len(knots)], knots[(place + toward) % len(knots)][0]
        if corner or (not closed and place in (0, len(knots) - 1)):
            return at + (other - at) / 4
        way = other - knots[(place - toward) % len(knots)][0]
        return at + way / abs(way) * abs(other - at) * 0.36

    curves = (
        f"C{xy(handle(place, 1))} {xy(handle(place + 1, -1))} {xy(knots[(place + 1) % len(knots)][0])}"
        for place in range(len(knots) - (not closed))
    )
    return f"M{xy(knots[0][0])}{''.join(curves)}{'Z' * closed}"


def loop(text: str) -> str:
    return _through(_knots(text), closed=True)


def whole(half: str) -> str:
    """A loop from its right half, which starts and ends on x = 0."""
    right = _knots(half)
    return _through(right + [(-at.conjugate(), corner) for at, corner in right[-2:0:-1]], closed=True)


def strokes(*texts: str) -> str:
    return "".join(_through(_knots(text), closed=False) for text in texts)


def oval(at: complex, wide: float, tall: float) -> str:
    return warp(DISC.replace("1", "100").replace(".552", "55.2"), lambda p: at + _scaled(p, wide, tall))


def _scaled(point: complex, wide: float, tall: float) -> complex:
    return complex(point.real * wide, point.imag * tall) / 100


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#3a1c2a", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6e0", share)


def solid(outline: str, colour: str, width: float = INK) -> str:
    return shape(outline, colour) + ink(outline, width)


def ink(outline: str, width: float = INK, colour: str = OUTLINE, opacity: float = 1) -> str:
    return line(outline, colour, width, opacity)


def lit(outline: str, colour: str) -> str:
    """Filled as if round, and lit from the upper left."""
    knots = points(outline)
    xs, ys = [p.real for p in knots], [p.imag for p in knots]
    reach = max(max(xs) - min(xs), max(ys) - min(ys))
    at = complex(min(xs) * 0.58 + max(xs) * 0.42, min(ys) * 0.68 + max(ys) * 0.32)
    name = f"lit{colour[1:]}-{round(reach)}-{round(abs(at))}"
    light = glow(name, at, round(reach * 0.72), lighter(colour, 0.16), mix(colour, "#6b2f26", 0.2))
    return light + shape(outline, f"url(#{name})")


def marked(outline: str, colour: str, markings: str = "") -> str:
    """Lit, with the outline inked over its markings."""
    return lit(outline, colour) + markings + ink(outline)
