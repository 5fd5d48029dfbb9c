"""Eyes, brows and mouths in each mood, for any of the animals."""

from fur import darker, ink, lighter, loop, oval, solid, strokes, whole
from palette import OUTLINE
from pen import circle, group, paired, shape

MOODS = ("calm", "thinking", "pleased", "glum", "surprised")
TILT = {"calm": -3, "thinking": 6, "pleased": -7, "glum": 4, "surprised": 0}  # of the head, in degrees
_MOUTH, _TONGUE = "#6e1f30", "#ef7f8a"
_GAZE = {"thinking": 1.8 - 2.8j, "glum": 2.2j}
# Each is the brow on our right, with the eye at the origin.
_BROWS = {
    "calm": "-7 -18.4 1 -20.4 9 -16.6",
    "thinking": "-7 -20 1 -25 10 -21",
    "pleased": "-7 -17 1 -21 9 -18",
    "glum": "-8 -22 0 -17 11 -14",
    "surprised": "-7 -23 1 -27 9 -23",
}
_KNITTED_BROW = "-8 -15 1 -17 10 -17"
_LIDS = {
    "glum": "M-10.4 -5C-7 -14 6 -14 9.4 -6C10.4 -4 10.8 -1 10.8 1Q0 -1 -10.4 -5Z",
    "drowsy": "M-10.4 -3C-8 -14.6 8 -14.6 10.4 -3Q0 -5.6 -10.4 -3Z",
}


def _eye(mood: str, side: int, iris: str, lid: str, lashes: bool, drowsy: bool, closed: str) -> str:
    """`side` is 1 for the eye on our right. Both look the same way, and catch the same light."""
    flip = side < 0
    if mood == "pleased":
        arc = shape("M-11 4C-8 -9 8 -9 11 4C6 -3 -6 -3 -11 4Z", closed, closed, 1.6)
        return group(arc + ink("M9 0L15 -2M7 -3L12 -7", 1.8, closed) * lashes, flip=flip)
    wide = mood == "surprised"
    white, gaze = oval(0, 10 + wide, 11.5 + 2 * wide), _GAZE.get(mood, 0.4j - side * 0.9)
    reach = 6.6 if wide else 8.5
    art = shape(white, "#fffdf7") + circle(gaze, reach, darker(iris, 0.35))
    art += circle(gaze + 0.9j, reach - 1.4, iris) + circle(gaze, reach * 0.62, OUTLINE)
    art += circle(gaze - 2.6 - 2.6j, reach * 0.34, "#ffffff") + circle(gaze + 2.8 + 3j, 1.1, "#ffffff")
    art += ink(white, 1.5)
    rim = shape("M-10.6 -1C-10 -16.6 10 -16.6 11.4 0C8 -13.6 -8 -13.6 -10.6 -1Z", OUTLINE) * (not wide)
    if mood == "glum" or (drowsy and mood == "calm"):
        rim = solid(_LIDS["glum" if mood == "glum" else "drowsy"], lid, 1.8)
    return art + group(rim + ink("M9.6 -4L15 -7M7.6 -8L12 -12.4", 1.8) * lashes, flip=flip)


def eyes(
    mood: str,
    at: complex,
    iris: str,
    lid: str,
    brow: str,
    size: float = 1,
    lashes: bool = False,
    drowsy: bool = False,
    closed: str = OUTLINE,
) -> str:
    """`at` is the eye on our right. `closed` is the colour of a shut eye, which must show on the fur."""
    art = ""
    for side in (1, -1):
        arch = _KNITTED_BROW if mood == "thinking" and side < 0 else _BROWS[mood]
        eye = _eye(mood, side, iris, lid, lashes, drowsy, closed)
        eye += group(ink(strokes(arch), 2.6 if lashes else 3.8, brow), flip=side < 0)
        art += group(eye, complex(side * at.real, at.imag), size)
    return art


def blush(mood: str, at: complex) -> str:
    strength = 0.3 if mood == "pleased" else 0.16
    return "".join(shape(paired(oval(at, 9 * s, 6 * s)), "#ff7d7d", opacity=strength) for s in (1, 0.66))


def mouth(mood: str, at: complex, size: float = 1, teeth: str = "", cleft: bool = True) -> str:
    """`at` is where the lips part, below the nose. `teeth` is the colour of two front ones."""
    lips, inside = {
        "calm": (paired(strokes("0 0 6 4 13 3 18 -3") + "M15.6 -4.6L20 -2"), ""),
        "thinking": (strokes("0 0 -5 3.4 -12 4", "0 0 6 2 12 0 16 -4"), ""),
        "pleased": (
            paired(strokes("0 0 7 3 15 0 20 -6") + "M17.6 -7.6L22 -5"),
            whole("0 0* 7 3 16 -1* 11 12 0 17"),
        ),
        "glum": (strokes("-14 8 -8 2.4 0 0.6 8 2.4 14 8"), ""),
        "surprised": ("", whole("0 1 6 4 7 11 0 17")),
    }[mood]
    if not cleft and mood == "calm":
        lips = strokes("-18 -3 -10 4 0 6 10 4 18 -3") + paired("M15.6 -4.6L20 -2")
    art = ""
    if inside:
        tongue = "0 9.6 8 12.4* 0 16.6" if mood == "pleased" else "0 11.6 5 13.6* 0 16.6"
        art += shape(inside, _MOUTH) + shape(whole(tongue), _TONGUE) + ink(inside, 2)
    if teeth:
        art += solid(paired(loop("0 1* 6.4 3.2* 6 11 4 12 0 12*")), teeth, 1.5)
    return group(art + ink(lips + "M0 -9L0 0" * cleft, 2.1), at, size)


def nose(at: complex, size: float = 1, colour: str = "#33232f") -> str:
    art = solid(whole("0 -7 9 -6 11.6 -2 6 5 0 7.6"), colour, 1.6)
    return group(art + shape(oval(-3 - 3.4j, 4.4, 1.7), lighter(colour, 0.7)), at, size)


def whiskers(at: complex, colour: str = OUTLINE, size: float = 1) -> str:
    hairs = ink(strokes("0 -2 14 -7 30 -8", "1 2 16 1 31 3", "0 6 13 8 26 14"), 1.1, colour, 0.8)
    return group(hairs, at, size) + group(hairs, -at.conjugate(), size, flip=True)
