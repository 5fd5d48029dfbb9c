"""Faces, hair and beards, in three-quarter view looking left.

The eyes are at y = 0, the chin at 30, and a hat sits at -17.
"""

from dataclasses import dataclass

from cloth import Strip, inked
from motifs import DOT, LEAF, motif
from palette import GOLD, OUTLINE
from pen import along, bearing, circle, group, line, mix, points, shape

FAIR, ROSY, OLIVE, TAN = "#fde3cb", "#fad4b6", "#f1c79f", "#dfa878"
_MAN = (
    "M-17 -22C-20 -13 -20.5 -6 -19.3 -1C-20.6 5 -19.5 12 -18 18Q-16 24 -11.5 29.5Q-6 32.5 2 30.5"
    "Q12 26 17.5 20C23 8 23 -10 20 -22Z"
)
_WOMAN = (
    "M-16 -24C-20 -14 -20 -6 -19 -1C-20.4 5 -19.5 10 -17 16C-14.5 22 -10 29.5 -4.5 29.5"
    "C3 29.5 15 23 19 12C22 3 22 -10 19 -24Z"
)


@dataclass(frozen=True)
class Hair:
    nape: str  # behind the shoulders
    behind: str  # over the shoulders, behind the face
    before: str


def _eye(iris: str, woman: bool, gaze: float) -> str:
    """The near eye, with its inner corner on the left."""
    art = shape("M-6 1.2C-4 -6 4 -6.5 7 .4Z", "#b9705a", opacity=0.28)
    art += shape("M-5.5 1C-3 -3.6 3 -3.8 6 .4C3 3.4 -2.5 3.4 -5.5 1Z", "#ffffff")
    art += circle(gaze - 0.1j, 2.75, iris) + circle(gaze - 0.1j, 1.4, OUTLINE)
    art += line("M-5 1.4C-2 3.4 3 3.4 5.8 .6", "#a5644e", 0.5)
    lash = "L8.2 -1.4Q7 -1 6 -1.6" if woman else "L7 .4"
    art += shape(f"M-6 1.4C-3 -3 3 -3 6 .9{lash}C2.5 -5 -3.6 -4.6 -6 1.4Z", OUTLINE)
    return art + circle(gaze + 1 - 1j, 0.7, "#ffffff")


def _mouth(woman: bool, grin: bool) -> str:
    if grin:
        art = shape("M-12 16.5Q-4 20 5.5 15.8C3 26 -9.5 26.5 -12 16.5Z", "#8a2030", "#a53a3c", 0.9)
        art += shape("M-11 17.3Q-4 20.2 4.4 16.7L3.2 19.5Q-4 23 -10 19.8Z", "#ffffff")
        return art + line("M-13.4 17L-11.6 15.2M4.6 14.4L7.2 16.4", "#a5644e", 0.8)
    upper, lower = ("#bd2137", "#dd4150") if woman else ("#cf8872", "#e3a088")
    depth = 24.6 if woman else 23
    art = shape(f"M-9.6 19.2C-8 {depth} -1 {depth} 1.6 18.9Z", lower)
    art += shape("M-10 19Q-8 18.6 -6.4 17.4L-4.8 18.1L-3 17.3Q-.6 18.6 2 18.7Q-4.5 22 -10 19Z", upper)
    return art + line("M-10.6 18.6C-7 20.8 -2 21 2.8 18.2", "#74242c", 0.8)


def face(skin: str, hair: str, iris: str, woman: bool = False, grin: bool = False) -> str:
    shade, crease = mix(skin, "#b8603e", 0.3), mix(skin, "#6b2c1e", 0.72)
    outline = _WOMAN if woman else _MAN
    art = shape(outline, skin)
    art += shape(
        "M-18 -20L19 -20C22 -8 22 3 19 12C16 21 6 28 -2 29.5C12 20 16 4 12 -11Q-4 -16 -19 -11Z",
        shade,
        opacity=0.6,
    )
    for size in (1, 0.68):
        cheeks = motif(DOT, 8 + 11j, 13 * size) + motif(DOT, -15 + 10.5j, 8 * size)
        art += shape(cheeks, "#ee6a62", opacity=0.15 if woman or grin else 0.09)
    art += line(outline, OUTLINE, 1.05)
    art += group(_eye(iris, woman, -0.6), 6, 1)
    art += f'<g transform="translate(-12.6 0) scale(-.8 1)">{_eye(iris, woman, 0.3)}</g>'
    thick = 1.7 if woman else 3.1
    brows = f"M-.6 -6Q7 -9.6 14 -5Q7 {-9.6 - thick:g} -.8 {-6 - thick * 0.7:g}Z"
    brows += f"M-7.6 -6Q-13 -9.4 -18.4 -5.6Q-14 {-9.4 - thick:g} -7.4 {-6 - thick * 0.7:g}Z"
    art += shape(brows, mix(hair, OUTLINE, 0.45))
    art += shape("M-6.4 -4C-5 2 -7.5 7 -9 11Q-6 15.6 -1 13Q-7 13 -7 10.4Q-4.2 3 -6.4 -4Z", shade)
    nose = "M-6.4 1C-6.6 5 -8.6 8.5 -8.6 10.6Q-8.2 12.8 -5.4 13M-3.6 12.6Q-1.6 12 -1.2 12.6"
    if not woman:
        nose = "M-7 -4.6C-5 0 -8 6 -9.8 10.4Q-9.6 13.2 -5.6 13.6M-4 13Q0 13.4 -.6 10.2"
    return art + line(nose, crease, 0.85) + _mouth(woman, grin)


def _lock(near: str, far: str, colour: str) -> str:
    strip = Strip.between(near, far)
    art = strip.fill(colour) + strip.tint(0.42, 0.66, mix(colour, "#fff3d6", 0.28))
    return art + strip.threads((0.22, 0.45, 0.74), mix(colour, OUTLINE, 0.5), 0.65)


def _curls(places: str, radius: float, colour: str) -> str:
    whorl = "M-62 10C-66 -60 56 -76 60 -4C62 48 -14 58 -22 12C-24 -14 8 -22 16 0"
    ink = mix(colour, OUTLINE, 0.55)
    return "".join(
        circle(at, radius, colour, OUTLINE, 0.9) + line(motif(whorl, at, radius, 70 * i), ink, 0.7)
        for i, at in enumerate(points(places))
    )


def _nape(colour: str, depth: float) -> str:
    return shape(f"M-20 -10L22 -10L24 {depth}L-20 {depth}Z", mix(colour, "#4a2018", 0.5))


def _parting(colour: str) -> str:
    """Hair swept from the middle of the brow to behind the ears."""
    left = _lock("-4 -20 -12 -15 -18.5 -7 -21 9", "-4 -29 -17 -26 -25.5 -12 -21.5 9", colour)
    return left + _lock("-4 -20 6 -14.5 16 -6 24 11", "-4 -29 16 -27 27.5 -11 24.5 11", colour)


def mane(colour: str) -> Hair:
    behind = _lock("-12 -20 -14 -4 -14 12 -14 29", "-22 -20 -26 -5 -25 10 -30 27", colour)
    before = _lock("13 -20 17.5 -6 16.5 10 17 29", "24 -20 30 -5 29 10 35 27", colour)
    return Hair(
        _nape(colour, 32), behind + _curls("-25 29", 6, colour), before + _curls("21 31 31 29", 6, colour)
    )


def bob(colour: str) -> Hair:
    behind = _lock("-12 -20 -14 -4 -14 12 -14 22 -13 26", "-21 -20 -26 -4 -28 13 -25 25 -16 28", colour)
    before = _lock("6 -21 15 -10 18 4 17 17 13 25", "23 -22 29 -8 32 9 29 24 18 29", colour)
    return Hair(_nape(colour, 26), behind, before)


def curly(colour: str) -> Hair:
    behind = _curls("-19 20 -23 12 -23 2 -22 -8", 6, colour)
    before = _curls("21 23 28 16 21 13 29 6 22 3 27 -4 20 -7 24 -14 -17 -16 -8 -17 2 -17 13 -15", 5.6, colour)
    return Hair(_nape(colour, 20), behind, before)


def waves(colour: str) -> Hair:
    behind = _lock(
        "-14 -14 -15 4 -15 22 -19 35 -18 47 -25 59", "-23 -16 -28 2 -26 18 -33 33 -29 47 -25 59", colour
    )
    before = _lock("17 -14 18 4 17 19 21 33 18 47 27 63", "25 -16 31 2 30 17 37 33 32 48 27 63", colour)
    return Hair(_nape(colour, 44), behind, before + _parting(colour))


def _plait(route: str, colour: str) -> str:
    knots = points(route)
    art = inked(motif(LEAF, knots[-1] + 6j, 15), colour, 0.9)
    for i in range(13, -1, -1):
        at = along(knots, i / 14)
        side = 1 if i % 2 else -1
        turn = bearing(along(knots, i / 14 + 0.01) - at) + 32 * side
        art += inked(
            motif(LEAF, at + 2 * side, 15 - i * 0.2, turn), mix(colour, "#fff3d6", 0.12 + 0.12 * side), 0.8
        )
    return art + circle(knots[-1], 3, GOLD, OUTLINE, 0.8)


def plaits(colour: str) -> Hair:
    behind = _plait("-22 4 -21 22 -23 40 -22 56", colour)
    return Hair(_nape(colour, 20), behind, _plait("23 4 23 22 26 40 25 58", colour) + _parting(colour))


def ringlets(colour: str) -> Hair:
    behind = _curls("-23 43 -26 35 -19 31 -26 25 -20 19 -26 13 -24 3", 5.5, colour)
    before = _curls("26 47 30 39 21 36 30 29 21 26 30 19 22 15 28 8 28 -1", 5.6, colour)
    return Hair(_nape(colour, 44), behind, before + _parting(colour))


def moustache(colour: str) -> str:
    outline = (
        "M-5 14.6C-10 13 -12 19 -20 16.5C-17 23.5 -8 21 -5 17.8C-1 21.5 9 24 13 16C5 19.5 2 12.6 -5 14.6Z"
    )
    return inked(outline, mix(colour, "#fff3d6", 0.15), 0.8)


def _beard(outline: str, strands: str, colour: str) -> str:
    cheeks = "M20 4C16 13 11 17 4 19C1 27 -10 27 -12 19.5C-16 18 -18.5 14 -20 9"
    return inked(cheeks + outline + "Z", colour) + line(strands, mix(colour, OUTLINE, 0.45), 0.7)


def long_beard(colour: str) -> str:
    outline = "C-24 22 -20 32 -17 40C-14 48 -8 50 -6 60C0 52 8 50 12 41C17 32 24 22 20 4"
    strands = "M-17 24C-17 34 -11 42 -9 50M-10 28C-11 36 -6 42 -6 53M-3 29C-1 36 -3 42 -2 51"
    strands += "M4 27C7 35 3 41 2 48M11 24C13 31 8 38 7 43M17 17Q18 26 14 32"
    return _beard(outline, strands, colour) + moustache(colour)


def forked_beard(colour: str) -> str:
    outline = "C-23 22 -19 30 -19 38Q-19 46 -16 53Q-7 48 -5 39Q-1 49 8 53C8 38 24 28 20 4"
    strands = (
        "M-16 24Q-14 36 -15 46M-10 28Q-9 38 -12 44M-5 29L-5 39M1 28Q0 38 4 46M8 25Q6 33 6 40M15 20"
        "Q14 28 10 33"
    )
    return _beard(outline, strands, colour) + moustache(colour)


def round_beard(colour: str) -> str:
    art = _beard("C-23 24 -18 38 -4 39C12 39 23 24 20 4", "M-17 22L-16 27M14 19L12 26", colour)
    return art + _curls("-18 28 16 27 -13 36 9 35 -3 40 -8 31 2 31", 4.8, colour) + moustache(colour)


def pointed_beard(colour: str) -> str:
    outline = "C-21 22 -16 30 -13 35Q-9 41 -8 48C0 38 22 30 20 4"
    strands = "M-15 24Q-11 32 -9 38M-7 28Q-6 35 -7 41M0 28Q0 33 -3 38M8 25Q6 30 3 34M15 20Q14 25 10 29"
    return _beard(outline, strands, colour) + moustache(colour)
