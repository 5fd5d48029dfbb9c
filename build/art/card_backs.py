"""The backs, each the same when turned end for end or mirrored."""

from collections.abc import Callable

from motifs import BLOSSOM, DROP, LEAF, LILY, LOZENGE, PINE_TREE, QUATREFOIL, SPARKLE, motif
from palette import DEEP_GOLD, GOLD, IVORY, PALE_GOLD, SCARLET
from pen import (
    along,
    bearing,
    both_ends,
    both_sides,
    circle,
    glow,
    group,
    line,
    panel,
    place,
    points,
    polar,
    polyline,
    scallops,
    shape,
    spline,
    star,
    symmetric,
    wheel,
)

FIELD = 113 + 163j
INNER = 99 + 149j


def _quartered(art: str) -> str:
    return both_ends(both_sides(art))


def _ground(light: str, dark: str) -> str:
    return glow("ground", 0, 200, light, dark) + panel(FIELD, 8, "url(#ground)")


def _border(ornament: str, size: float, colour: str) -> str:
    """Two gold rules with a row of ornaments between them."""
    x, y = INNER.real + 5, INNER.imag + 5
    row = "".join(motif(ornament, complex(x * (i + 0.5) / 8.5, y), size, 90) for i in range(8))
    row += "".join(motif(ornament, complex(x, y * (i + 0.5) / 12.5), size) for i in range(12))
    row += motif(QUATREFOIL, complex(x, y), 10, 45)
    rules = panel(INNER + (10 + 10j), 5, "none", GOLD, 1.2) + panel(INNER, 0, "none", GOLD, 1.6)
    return rules + _quartered(shape(row, colour))


def _ring(ornament: str, count: int, radius: float, size: float, start: float = 0) -> str:
    return wheel(motif(ornament, -1j * radius, size), count, start)


def crimson() -> str:
    """A damask trellis behind a rose window."""
    dark, red = "#680d1e", "#b01e30"
    cell = complex(INNER.real / 6, INNER.imag / 7)
    trellis, flowers = "", ""
    for column in range(6):
        for row in range(7):
            at = complex(column * cell.real, row * cell.imag)
            rising = (column + row) % 2
            trellis += polyline([at + cell.real, at + cell.imag * 1j] if rising else [at, at + cell])
    for column in range(-5, 6):
        for row in range(-6, 7):
            if (column + row) % 2:
                flowers += motif(QUATREFOIL, complex(column * cell.real, row * cell.imag), 15)
    art = _ground("#c22536", "#85122a") + _quartered(line(trellis, "#ef9a7a", 1, 0.7))
    art += shape(flowers, "#f7c9a0", opacity=0.85)
    corner = shape("M0 0L-44 0C-44 -26 -26 -44 0 -44Z", dark, GOLD, 1.6)
    corner += shape(motif(LILY, -17 - 17j, 32, -45), GOLD)
    art += _quartered(group(corner, INNER))
    cartouche = symmetric(
        "M0 -128C10 -106 42 -104 42 -66C66 -54 80 -30 80 0C80 30 66 54 42 66C42 104 10 106 0 128"
    )
    art += shape(cartouche, dark, GOLD, 2.6) + group(line(cartouche, PALE_GOLD, 0.8), size=0.94)
    art += both_ends(shape(motif(LILY, -88j, 40), GOLD))
    art += shape(scallops(24, 62, 9), IVORY) + circle(0, 58, red, dark, 1.2)
    art += line(wheel("M0 -20C-30 -36 -14 -52 0 -57C14 -52 30 -36 0 -20", 16), PALE_GOLD, 1)
    art += shape(_ring(DROP, 8, 27, 30), IVORY, dark) + shape(_ring(LEAF, 8, 22, 26, 22.5), GOLD, dark)
    art += circle(0, 14, dark, GOLD, 2) + shape(motif(QUATREFOIL, 0, 21), PALE_GOLD)
    return art + _border(LOZENGE, 10, IVORY)


def navy() -> str:
    """A compass star between two moons."""
    dark, blue = "#0e1a42", "#27489a"
    rays = ""
    for step in range(18):
        way = polar(1, 92.5 + 5 * step)
        rays += polyline([way * 66, way * min(INNER.real / way.real, INNER.imag / way.imag)])
    art = _ground("#2c55ad", "#121f52") + _quartered(line(rays, "#86a8ea", 0.9, 0.55))
    corner = shape("M0 0L-52 0C-52 -30 -30 -52 0 -52Z", dark, GOLD, 1.6)
    corner += line("M-46 0C-46 -26.5 -26.5 -46 0 -46", PALE_GOLD, 0.7)
    corner += shape(motif(star(8, 50, 18), -19 - 19j, 29), PALE_GOLD)
    art += _quartered(group(corner, INNER))
    moon = circle(0, 30, dark, GOLD, 1.8) + circle(0, 26, "none", PALE_GOLD, 0.7)
    moon += shape(symmetric("M0 10C11 10 17 -2 13 -16C30 -2 20 21 0 21"), IVORY)
    art += both_ends(group(moon + shape(motif(SPARKLE, -7j, 24), GOLD), -112j))
    stars = [(52 + 82j, 17), (80 + 58j, 12), (80 + 84j, 8), (42 + 110j, 9), (88 + 30j, 8)]
    art += _quartered(shape("".join(motif(SPARKLE, at, size) for at, size in stars), IVORY))
    art += circle(0, 72, dark, GOLD, 2.2) + shape(_ring(LOZENGE, 32, 65, 8), PALE_GOLD)
    art += circle(0, 58, blue, GOLD, 1.2) + shape(star(32, 54, 34), "#6f93dc")
    for count, start, reach, light, shade in (
        (4, 45, 60, IVORY, "#9db4e4"),
        (4, 0, 88, PALE_GOLD, DEEP_GOLD),
    ):
        art += shape(wheel(f"M0 0L-13 -13L0 {-reach}L13 -13Z", count, start), light, dark, 1.2)
        art += shape(wheel(f"M0 -4L-5 -15L0 {14 - reach}L5 -15Z", count, start), shade)
    art += circle(0, 15, dark, GOLD, 2) + shape(star(8, 11, 4.5), IVORY)
    return art + _border(SPARKLE, 9, IVORY)


def _vine(route: str, leaves: int, size: float) -> str:
    knots = points(route)
    sides = ["", ""]
    for i in range(leaves):
        share = (i + 0.6) / (leaves + 1)
        at = along(knots, share)
        turn = bearing(along(knots, share + 0.01) - at) + (48 if i % 2 else -48)
        length = size * (1 - 0.35 * share)
        sides[i % 2] += motif(LEAF, at + polar(length / 2, turn), length, turn)
    art = shape(sides[0], GOLD) + shape(sides[1], "#a9cf86") + line(spline(knots), PALE_GOLD, 1.8)
    return art + shape(motif(BLOSSOM, knots[-1], 22), IVORY) + circle(knots[-1], 3.2, SCARLET)


def forest() -> str:
    """Flowering vines round an ivory medallion: far darker and far lighter than any felt."""
    dark = "#06231a"
    vines = _vine("0 66 14 98 38 128 68 133 84 110 72 88 52 91 54 110", 17, 20)
    vines += _vine("30 52 52 66 76 60 86 40 74 28", 9, 17)
    art = _ground("#12503a", dark) + _quartered(vines + shape(motif(LEAF, 89 + 139j, 17, -45), IVORY))
    art += both_ends(shape(motif(LILY, -126j, 34), IVORY) + shape(motif(QUATREFOIL, 82, 24), GOLD))
    medallion = symmetric("M0 -80C14 -54 60 -46 60 0C60 46 14 54 0 80")
    art += shape(medallion, dark, GOLD, 2.4) + group(shape(medallion, IVORY), size=0.9)
    art += shape(_ring(LEAF, 8, 30, 38), "#17603f") + line(wheel("M0 -14L0 -42", 8), PALE_GOLD, 0.9)
    art += shape(_ring(LEAF, 8, 29, 20, 22.5), DEEP_GOLD)
    art += "".join(circle(polar(43, 22.5 + 45 * i), 3, SCARLET) for i in range(8))
    art += both_ends(shape(motif(DROP, -58j, 12), DEEP_GOLD))
    art += shape(scallops(8, 14, 8), GOLD, dark) + circle(0, 7, SCARLET, dark)
    return art + _border(LEAF, 11, PALE_GOLD)


def lodge() -> str:
    """Pines on a lumberjack's plaid."""
    dark, cell = "#231a20", complex(INNER.real / 4.5, INNER.imag / 6.5)
    art = panel(FIELD, 8, dark) + panel(INNER, 0, "#d02a30")
    bands = [(complex(cell.real * n, 0), complex(cell.real / 2, INNER.imag)) for n in (-3, -1, 1, 3)]
    bands += [(complex(0, cell.imag * n), complex(INNER.real, cell.imag / 2)) for n in (-5, -3, -1, 1, 3, 5)]
    for at, half in bands:
        corners = (half, -half.conjugate(), -half, half.conjugate())
        art += shape(polyline(at + corner for corner in corners) + "Z", dark, opacity=0.55)
    badge = motif(LOZENGE, 0, 268)
    art += shape(badge, dark, GOLD, 2.6) + group(shape(badge, IVORY), size=0.9)
    grove = both_sides(shape(motif(PINE_TREE, 33 - 24j, 42), "#4c9468")) + shape(
        motif(PINE_TREE, -47j, 86), "#17603f"
    )
    art += both_ends(grove + shape(motif(SPARKLE, -101j, 13), DEEP_GOLD))
    art += line("M-62 0L62 0", DEEP_GOLD, 2) + shape(motif(QUATREFOIL, 0, 17), SCARLET)
    return art + _border(LOZENGE, 10, PALE_GOLD)


def lake() -> str:
    """Crossed paddles over rippling water."""
    dark, step = "#073640", INNER.real / 4
    ripple = "".join(f"Q{step * (n + 0.5):g} 13 {step * (n + 1):g} 0" for n in range(4))
    ripples = "".join(place("M0 0" + ripple, 1j * (8 + 14.6 * row)) for row in range(10))
    art = _ground("#1a97a0", "#0a4f5c") + _quartered(line(ripples, "#a5e3dc", 1.2, 0.6))
    paddle = symmetric(
        "M0 -142C13 -142 15 -132 14 -116C13 -96 4 -88 3.4 -70C3.4 -50 3.4 -20 3.4 0C2 0 1 0 0 0"
    )
    stripes = line("M-13.4 -122L13.4 -122M-12.4 -111L12.4 -111", SCARLET, 5)
    art += _quartered(group(shape(paddle, PALE_GOLD) + stripes + line(paddle, dark, 1.6), turn=30))
    art += circle(0, 58, dark, GOLD, 2.4) + shape(scallops(16, 47, 8), "#2f9a6a")
    for count, radius, size, start, colour in ((12, 29, 40, 15, "#f6c3cf"), (12, 23, 34, 0, IVORY)):
        art += shape(_ring(LEAF, count, radius, size, start), colour, dark)
    art += shape(scallops(12, 12, 5), GOLD, dark) + circle(0, 5, DEEP_GOLD)
    return art + _border(DROP, 9, IVORY)


BACKS: dict[str, Callable[[], str]] = {
    "crimson": crimson,
    "navy": navy,
    "forest": forest,
    "lodge": lodge,
    "lake": lake,
}
