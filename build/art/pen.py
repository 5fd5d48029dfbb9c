"""SVG writing, limited to what pygame's loader draws. Points are complex numbers, x + yj, y downwards."""

import cmath
import math
import re
from collections.abc import Callable, Iterable, Sequence

NUMBER = r"-?\d*\.?\d+"
DISC = "M1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1C.552 -1 1 -.552 1 0Z"


def num(value: float, places: int = 1) -> str:
    # The nudge keeps exact halves from rounding differently with another platform's sine.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def xy(point: complex) -> str:
    return f"{num(point.real)} {num(point.imag)}"


def points(text: str) -> list[complex]:
    values = [float(value) for value in re.findall(NUMBER, text)]
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def polar(radius: float, degrees: float) -> complex:
    """A point at a bearing clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def bearing(direction: complex) -> float:
    return math.degrees(cmath.phase(direction)) + 90


def warp(outline: str, move: Callable[[complex], complex]) -> str:
    """Move every point of an outline made of absolute M, L, Q, C and Z commands."""
    return re.sub(r"[^A-Z]+", lambda run: " ".join(xy(move(p)) for p in points(run[0])), outline)


def place(outline: str, at: complex = 0, size: float = 1, turn: float = 0) -> str:
    factor = cmath.rect(size, math.radians(turn))
    return warp(outline, lambda p: at + p * factor)


def paired(outline: str) -> str:
    """An outline and its mirror image about x = 0."""
    return outline + warp(outline, lambda p: -p.conjugate())


def symmetric(half: str) -> str:
    """Close a run of cubic curves that starts and ends on x = 0 with its mirror image."""
    back = [-p.conjugate() for p in reversed(points(half))]
    return half + "C" + " ".join(map(xy, back[1:])) + "Z"


def wheel(outline: str, count: int, start: float = 0) -> str:
    return "".join(place(outline, turn=start + 360 * i / count) for i in range(count))


def polyline(corners: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, corners))


def star(count: int, outer: float, inner: float) -> str:
    return polyline(polar(inner if i % 2 else outer, 180 * i / count) for i in range(2 * count)) + "Z"


def scallops(count: int, radius: float, bulge: float) -> str:
    step = 360 / count
    arcs = (
        f"Q{xy(polar(radius + bulge, step * (i + 0.5)))} {xy(polar(radius, step * (i + 1)))}"
        for i in range(count)
    )
    return f"M{xy(polar(radius, 0))}{''.join(arcs)}Z"


def segments(knots: Sequence[complex]) -> list[tuple[complex, complex, complex, complex]]:
    """The cubic curves of a smooth (Catmull-Rom) line through the knots."""
    padded = [knots[0], *knots, knots[-1]]
    return [
        (b, b + (c - a) / 6, c - (d - b) / 6, c)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]


def spline(knots: Sequence[complex], start: str = "M") -> str:
    return start + xy(knots[0]) + "".join(f"C{xy(b)} {xy(c)} {xy(d)}" for _, b, c, d in segments(knots))


def along(knots: Sequence[complex], share: float) -> complex:
    """The point on the smooth line at a share (0 to 1) of its knots."""
    curves = segments(knots)
    index = max(0, min(int(share * len(curves)), len(curves) - 1))
    t = share * len(curves) - index
    a, b, c, d = curves[index]
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _lean(outline: str) -> str:
    """Drop each Z that would close a gap of no length.

    The loader splits such a segment a thousand times, which doubles the time to draw a court. It closes a
    path that ends at its start anyway.
    """

    def trim(loop: re.Match[str]) -> str:
        knots = points(loop[0])
        return loop[0][:-1] if knots[0] == knots[-1] else loop[0]

    return re.sub(r"M[^MZ]*Z", trim, outline).replace(" -", "-")


def shape(outline: str, fill: str, stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    edge = f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
    fade = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<path d="{_lean(outline)}" fill="{fill}"{edge}{fade}/>\n'


def line(outline: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return shape(outline, "none", colour, width, opacity)


def circle(at: complex, radius: float, fill: str, stroke: str = "", width: float = 1) -> str:
    return shape(place(DISC, at, radius), fill, stroke, width)


def panel(half: complex, radius: float, fill: str, stroke: str = "", width: float = 1) -> str:
    """A rounded rectangle centred on the origin, whose bottom right corner is `half`."""
    outline = ""
    for turn, corner in enumerate((half, -half.conjugate(), -half, half.conjugate())):
        back, onward = -1j * 1j**turn * radius, -(1j**turn) * radius
        outline += "L" + xy(corner + back)
        if radius:
            outline += f"C{xy(corner + 0.448 * back)} {xy(corner + 0.448 * onward)} {xy(corner + onward)}"
    return shape(f"M{outline[1:]}Z", fill, stroke, width)


def group(art: str, at: complex = 0, size: float = 1, turn: float = 0, flip: bool = False) -> str:
    scale = f"{num(-size if flip else size, 3)} {num(size, 3)}"
    return f'<g transform="translate({xy(at)}) rotate({num(turn)}) scale({scale})">\n{art}</g>\n'


def both_ends(art: str) -> str:
    return art + group(art, turn=180)


def both_sides(art: str) -> str:
    return art + group(art, flip=True)


def glow(name: str, at: complex, radius: float, inner: str, outer: str) -> str:
    """A radial gradient, to be used as the fill `url(#name)`."""
    where = f'cx="{num(at.real)}" cy="{num(at.imag)}" r="{radius:g}"'
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" {where}>'
        f'<stop offset="0" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/>'
        "</radialGradient></defs>\n"
    )


def document(art: str, width: int, height: int) -> str:
    """A whole file, from art drawn about the centre."""
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    centred = group(art, complex(width, height) / 2)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{centred}</svg>\n'
