"""The Aces' centrepieces: one large pip, and the ornamented Ace of spades."""

from lettering import letter
from motifs import DOT, DROP, LEAF, LILY, LOZENGE, QUATREFOIL, motif, pip
from palette import BLACK_INK, DEEP_GOLD, GOLD, IVORY, PALE_GOLD, SCARLET
from pen import (
    along,
    bearing,
    both_sides,
    circle,
    group,
    line,
    paired,
    points,
    polar,
    shape,
    spline,
    symmetric,
)


def _sprig(route: str, pairs: int, size: float, colour: str) -> str:
    knots = points(route)
    leaves = ""
    for i in range(1, pairs + 1):
        at = along(knots, i / pairs)
        way = bearing(at - along(knots, i / pairs - 0.01))
        for turn in (-42, 0, 42) if i == pairs else (-42, 42):
            leaves += motif(LEAF, at + polar(size / 2, way + turn), size, way + turn)
    return line(spline(knots), colour, 1.3) + shape(leaves, colour)


def _spades() -> str:
    art = pip("S", -6j, 168)
    inlay = symmetric("M0 -75C22 -42 66.5 -22 66.5 13C66.5 30 55 42 40.5 42C22 42 10 29 0 10")
    art += line(inlay, GOLD, 1.8)
    scroll = "M0 6C8 -10 30 -22 47 -8C62 6 56 32 39 32C24 32 20 12 33 8C42 6 46 16 40 20"
    scroll += "M2 -22C6 -36 22 -40 25 -30C26 -24 18 -22 17 -27"
    leaves = motif(LEAF, 22 + 1j, 17, 62) + motif(LEAF, 34 - 22j, 13, 100) + motif(LEAF, 17 + 17j, 14, 150)
    art += line(paired(scroll), PALE_GOLD, 1.9) + shape(paired(leaves), GOLD)
    art += shape(paired(motif(QUATREFOIL, 36 + 19j, 13)) + motif(LILY, -46j, 27), IVORY)
    art += shape(motif(LOZENGE, -10j, 30), SCARLET, GOLD, 1.8) + shape(motif(DROP, 62j, 15), GOLD)
    crown = symmetric("M0 -24C2 -17 4 -11 8 -10C12 -11 17 -16 21 -20C19 -13 17 -6 16 0C10 -1 5 -1 0 -1")
    crown += "M-16 2Q0 0 16 2L15 6Q0 4 -15 6Z" + motif(DOT, -27j, 6) + paired(motif(DOT, 22 - 23j, 5))
    art += group(shape(crown, DEEP_GOLD), -104j)
    art += both_sides(_sprig("62 -36 54 -62 36 -84", 5, 12, DEEP_GOLD))
    art += "".join(
        letter(name, x + 102j, 16, BLACK_INK)
        for name, x in zip("SCHMEAR", (-52, -36.5, -20, -0.5, 19, 35, 52), strict=True)
    )
    return art + both_sides(_sprig("0 126 20 124 40 124", 4, 10, DEEP_GOLD)) + circle(126j, 3, SCARLET)


def ace(suit: str) -> str:
    return _spades() if suit == "S" else pip(suit, 0, 118)
