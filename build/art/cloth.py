"""Strips: the space between two curves, whose patterns follow the form and need no clipping."""

from collections.abc import Sequence
from dataclasses import dataclass

from motifs import motif
from palette import OUTLINE
from pen import along, bearing, line, points, polyline, shape, spline


def inked(outline: str, fill: str, width: float = 1.1) -> str:
    return shape(outline, fill, OUTLINE, width)


@dataclass(frozen=True)
class Strip:
    """Two edges with as many knots each. Places on it are shares of its length and of its width."""

    near: Sequence[complex]
    far: Sequence[complex]

    @staticmethod
    def between(near: str, far: str) -> "Strip":
        return Strip(points(near), points(far))

    def thread(self, across: float) -> list[complex]:
        return [a + (b - a) * across for a, b in zip(self.near, self.far, strict=True)]

    def at(self, length: float, across: float = 0.5) -> complex:
        return along(self.thread(across), length)

    def part(self, start: float, end: float) -> "Strip":
        return Strip(self.thread(start), self.thread(end))

    def outline(self) -> str:
        back = spline(self.far[::-1], "L")
        if self.near[-1] == self.far[-1]:
            back = back[back.index("C") :]
        return spline(self.near) + back + "Z"

    def fill(self, colour: str) -> str:
        return inked(self.outline(), colour)

    def tint(self, start: float, end: float, colour: str, opacity: float = 1) -> str:
        return shape(self.part(start, end).outline(), colour, opacity=opacity)

    def threads(self, places: Sequence[float], colour: str, width: float) -> str:
        return line("".join(spline(self.thread(across)) for across in places), colour, width)

    def rungs(self, count: int, colour: str, width: float) -> str:
        shares = [i / count for i in range(1, count)]
        return line("".join(polyline([self.at(s, 0), self.at(s, 1)]) for s in shares), colour, width)

    def zigzag(self, count: int, phase: int = 0) -> str:
        return polyline(self.at(i / count, (i + phase) % 2) for i in range(count + 1))

    def row(self, ornament: str, count: int, size: float, turn: float | None = None) -> str:
        """Ornaments down the middle: upright, or at an angle to the strip if one is given."""
        outline = ""
        for i in range(count):
            share = (i + 0.5) / count
            at = self.at(share)
            angle = 0 if turn is None else bearing(self.at(share + 0.01) - at) + turn
            outline += motif(ornament, at, size, angle)
        return outline
