"""The courts' clothes. Here y runs from 0 at the top of the frame to 160 at the middle of the card."""

from dataclasses import dataclass

from cloth import Strip, inked
from hats import jewel
from motifs import DOT, DROP, ERMINE_TAIL, LEAF, LILY, LOZENGE, QUATREFOIL, motif
from palette import DEEP_GOLD, GOLD, IVORY, OUTLINE, PALE_GOLD
from pen import along, both_sides, circle, line, mix, paired, points, shape

HALF_WIDTH = 70
SLOPE = 0.2  # of the sash, which hides the seam between the two halves


@dataclass(frozen=True)
class Dress:
    mantle: str
    tunic: str
    trim: str
    ornament: str
    festive: bool = False  # the red suits wear another cut: a fur cape, a lace collar, a ruff


def _seam(x: float) -> complex:
    return complex(x, 160 + SLOPE * x)


def _side(knots: str, side: int) -> list[complex]:
    return [complex(side * p.real, p.imag) for p in points(knots)]


def _hanging(near: str, far: str, side: int) -> Strip:
    """A strip on one side of the body that falls to the seam."""
    edges = [_side(knots, side) for knots in (near, far)]
    return Strip(*([*edge, _seam(edge[-1].real)] for edge in edges))


def _shoulder(side: int, drop: float = 0) -> Strip:
    top = [p + drop * 1j for p in _side(f"12 90 36 95 57 103 {HALF_WIDTH} 117", side)]
    return Strip(top, [_seam(p.real) for p in top])


def _mantle(dress: Dress, drop: float = 0) -> str:
    """Cloth sown with the dress's ornament."""
    art = ""
    for side in (-1, 1):
        cloth = _shoulder(side, drop)
        art += cloth.fill(dress.mantle) + cloth.tint(0.02, 0.12, IVORY, 0.16)
    spots = [
        complex(64 - 9 * column, 104 + 9 * row)
        for column in range(4)
        for row in range(8)
        if (column + row) % 2
    ]
    shown = [p for p in spots if 72 + drop + 0.72 * p.real < p.imag < _seam(p.real).imag - 3]
    sown = "".join(motif(dress.ornament, p, 10) for p in shown)
    sown += "".join(motif(dress.ornament, -p.conjugate(), 10) for p in shown if p.imag < 140)
    return art + shape(sown, PALE_GOLD)


def _tunic(colour: str, top: float) -> str:
    corners = f"M-34 {top}L34 {top}L34 {_seam(34).imag:g}L-34 {_seam(-34).imag:g}Z"
    return shape(corners, colour)


def _placket(dress: Dress, top: float, count: int) -> str:
    strip = Strip.between(f"-6 {top} -6 158", f"6 {top} 6 160")
    return strip.fill(GOLD) + inked(strip.row(LOZENGE, count, 10), dress.trim, 0.6)


def _chain(route: str, links: int, size: float, colour: str) -> str:
    knots = points(route)
    return inked("".join(motif(DOT, along(knots, i / (links - 1)), size) for i in range(links)), colour, 0.6)


def _ermine(fur: Strip, tails: int) -> str:
    art = fur.fill("#ffffff") + fur.tint(0.04, 0.2, "#dedbe6")
    return art + shape(fur.row(ERMINE_TAIL, tails, 9.5), OUTLINE)


def king(dress: Dress) -> str:
    art = _mantle(dress) + _tunic(dress.tunic, 96) + inked("M-14 76L18 76L20 102L-17 102Z", dress.tunic)
    art += line(paired("M6 120L26 108M6 130L26 118M6 140L26 128M6 150L26 138M6 160L26 148"), GOLD, 1.5)
    art += _placket(dress, 100, 5)
    for side in (-1, 1):
        near, far = (
            ("24 100 25 120 22 140", "35 100 35 120 31 140")
            if dress.festive
            else ("36 95 40 116 35 138", "45 98 48 117 42 139")
        )
        braid = _hanging(near, far, side)
        art += braid.fill(GOLD) + line(braid.zigzag(14), dress.trim, 1.3)
        if not dress.festive:
            art += _ermine(_hanging("10 80 20 108 19 138", "35 93 42 112 35 138", side), 5)
    if dress.festive:
        art += _ermine(
            Strip.between("-17 84 -12 96 0 100 14 96 20 84", "-54 100 -38 120 0 130 38 120 55 100"), 1
        )
        art += shape(
            paired("".join(motif(ERMINE_TAIL, p, 9.5) for p in points("42 104 32 115 29 100"))), OUTLINE
        )
    art += _chain("-22 96 -17 118 0 129 17 118 23 96", 15, 6, GOLD)
    return art + inked(motif(QUATREFOIL, 135j, 22), PALE_GOLD, 0.8) + jewel(135j, 4.2, dress.trim)


def queen(dress: Dress, skin: str) -> str:
    art = _mantle(dress, 5) + _tunic(dress.tunic, 110)
    bodice = _hanging("-19 118 -12 140", "19 118 12 140", 1)
    if dress.festive:
        art += bodice.fill(IVORY) + line(bodice.zigzag(6) + bodice.zigzag(6, 1), dress.trim, 1.2)
    else:
        art += bodice.fill(PALE_GOLD) + shape(motif(LILY, 137j, 19), dress.mantle)
    for side in (-1, 1):
        braid = _hanging("17 116 12 140", "24 114 18 140", side)
        edge = _hanging("29 98 32 118 29 140", "39 101 41 120 37 140", side)
        art += braid.fill(GOLD) + edge.fill(dress.trim) + edge.threads((0.1, 0.9), GOLD, 1.1)
        art += shape(edge.row(DOT, 9, 3.6), IVORY)
    art += inked("M-8 76C-7 92 -12 95 -27 99C-24 128 24 128 28 99C14 95 10 92 12 74Z", skin)
    art += shape("M-7.4 78L11.4 74L11.2 83Q2 93 -7.6 89Z", mix(skin, "#b8603e", 0.3))
    neckline = Strip.between("-26 98 -19 112 0 118 19 112 27 98", "-33 100 -24 118 0 126 24 118 34 100")
    art += neckline.fill(GOLD) + inked(neckline.row(LOZENGE, 9, 7, 0), dress.mantle, 0.4)
    art += _chain("-10 95 -6 101 1 103 9 100 14 94", 9, 3.8, "#ffffff")
    return art + inked(motif(DROP, 1 + 109j, 10), dress.trim, 0.7) + circle(110j, 0.9, "#ffffff")


def standing_collar(colour: str) -> str:
    """The lace fan behind a queen's head."""
    lace = Strip.between("10 100 12 90 12 80 12 70", "38 103 46 88 46 72 36 58")
    beads = "".join(motif(DOT, lace.at(i / 8, 1), 7) for i in range(9))
    art = inked(paired(beads), "#ffffff", 0.7) + shape(paired(lace.outline()), "#ffffff")
    ribs = "".join(
        f"M12 88L{lace.at(i / 8, 0.94).real:.1f} {lace.at(i / 8, 0.94).imag:.1f}" for i in range(9)
    )
    return art + line(paired(ribs), mix(colour, "#ffffff", 0.45), 0.8)


def veil(colour: str) -> str:
    """Gauze that falls from a queen's crown."""
    gauze = Strip.between("10 28 12 50 14 80 16 112", "20 27 35 50 41 80 54 108")
    art = gauze.fill("#ffffff") + gauze.threads((0.62, 0.78), mix(colour, "#ffffff", 0.65), 1.2)
    return both_sides(art + gauze.threads((0.94,), GOLD, 1.5))


def _ruff() -> str:
    ruff = Strip.between("-11 80 -8 88 2 91 12 88 16 78", "-27 86 -19 100 2 106 23 100 31 84")
    pleats = "".join(motif(DOT, ruff.at(i / 12, 1), 7.5) for i in range(13))
    return inked(pleats, "#ffffff", 0.8) + shape(ruff.outline(), "#ffffff") + ruff.rungs(12, "#a9a4b8", 0.8)


def _doublet_row(ornament: str, side: int) -> str:
    return "".join(motif(ornament, complex(19.5 * side, y), 12) for y in range(122, 146 + 8 * side, 14))


def jack(dress: Dress, skin: str) -> str:
    art = ""
    for side in (-1, 1):
        art += _shoulder(side).fill(dress.tunic)
        puff = Strip(_side("36 95 38 108 39 122 38 134", side), _side("52 100 66 109 70 124 69 138", side))
        cuff = Strip(_side("38 131 54 136 70 135", side), _side("38 139 54 144 70 143", side))
        if side == 1:
            art += line("M48 142L47 168M57 144L57 170M65 143L66 172", GOLD, 1.4)
        art += puff.fill(dress.tunic) + puff.tint(0.2, 0.38, PALE_GOLD) + puff.tint(0.6, 0.78, PALE_GOLD)
        art += (
            puff.threads((0.2, 0.38, 0.6, 0.78), OUTLINE, 0.6)
            + cuff.fill(dress.trim)
            + shape(cuff.row(DOT, 5, 3), IVORY)
        )
        front = _hanging("0 92 0 114 0 138", "34 94 37 116 35 138", side)
        art += front.fill(dress.mantle) + shape(_doublet_row(dress.ornament, side), PALE_GOLD)
        wing = _hanging("31 93 34 116 32 138", "40 95 42 117 39 138", side)
        art += wing.fill(GOLD) + wing.rungs(12, DEEP_GOLD, 1.2)
    art += _placket(dress, 100, 5)
    art += inked("M-8 74L13 72L14 96L2 104L-9 96Z", skin) + shape(
        "M-7.6 76L12.6 74L13 84Q3 94 -8 90Z", mix(skin, "#b8603e", 0.3)
    )
    if dress.festive:
        return art + _ruff()
    collar = "M-9 89Q-6 97 1 101L-12 112Q-22 104 -23 94ZM14 87Q11 97 1 101L15 112Q26 103 28 93Z"
    return art + inked(collar, "#ffffff", 0.9) + jewel(1 + 102j, 3, dress.trim)


def sleeve(dress: Dress) -> str:
    """The forearm that rises to the hand."""
    arm = Strip.between("-63 131 -68 139 -70 147", "-45 134 -44 142 -45 151")
    cuff = Strip.between("-63 127 -54 130 -44 130", "-66 133 -55 137 -43 137")
    return arm.fill(dress.tunic) + cuff.fill("#ffffff") + cuff.rungs(6, "#a9a4b8", 0.7)


def sash(dress: Dress) -> str:
    """Drawn about the centre of the card."""
    end = complex(HALF_WIDTH, HALF_WIDTH * SLOPE)
    band = Strip([-end - 8j, end - 8j], [-end + 8j, end + 8j])
    art = band.fill(GOLD) + band.part(0.2, 0.8).fill(dress.trim) + shape(band.row(LEAF, 12, 9, 0), PALE_GOLD)
    return (
        art
        + circle(0, 11.5, GOLD, OUTLINE, 1.1)
        + circle(0, 8.4, dress.mantle, OUTLINE, 0.7)
        + shape(motif(QUATREFOIL, 0, 14), IVORY)
    )
