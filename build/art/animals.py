"""The cast's heads, facing us. Each fits a circle of radius 100, with its chin near y = 55."""

import outfits
from expressions import blush, eyes, mouth, nose, whiskers
from fur import darker, ink, lighter, loop, marked, oval, solid, strokes, whole
from motifs import DOT, motif
from palette import IVORY, PINE, SCARLET
from pen import both_sides, group, paired, shape

_CREAM, _PINK, _BROWN_EYE = "#fdf0d8", "#f3a9a0", "#8a4f22"


def _ears(outer: str, inner: str, colour: str, lining: str, more: str = "") -> str:
    return both_sides(marked(loop(outer), colour, shape(loop(inner), lining) + more))


def _hairs(colour: str, *tufts: str) -> str:
    return ink(paired(strokes(*tufts)), 1.4, darker(colour, 0.4), 0.7)


def fox(mood: str) -> str:
    fur, jaw = "#ec7a2c", "74 14* 60 19* 66 29* 48 32 24 47 0 56"
    tip = shape(loop("60 -86* 65 -70 65 -56* 57 -66* 52 -62* 42 -74*"), "#3d2a33")
    art = _ears(
        "14 -44* 36 -70 60 -86* 65 -56 54 -20*", "28 -42* 42 -60 54 -68* 56 -48 50 -28*", fur, _CREAM, tip
    )
    cheeks = shape(whole(f"0 22* 9 16 22 8 42 6 62 3* {jaw}"), _CREAM)
    art += marked(whole(f"0 -52 30 -47 52 -26 61 2 {jaw}"), fur, cheeks)
    art += _hairs(fur, "0 -44 0 -35", "7 -43 6 -37", "50 -12 54 -5") + blush(mood, 40 + 18j)
    art += eyes(mood, 25 - 8j, "#5f9c3c", darker(fur, 0.12), "#7a3316", lashes=True, drowsy=True)
    return art + mouth(mood, 34j, 0.92) + nose(22j, 0.85) + whiskers(30 + 28j, size=0.7)


def wolf(mood: str) -> str:
    fur, pale = "#8791a3", "#f2efe9"
    jaw = "72 8* 63 12* 72 27* 58 28* 60 43* 44 42* 38 54* 24 53 0 62"
    art = _ears(
        "16 -46* 32 -72 50 -86* 60 -58 54 -22*",
        "28 -44* 37 -62 48 -73* 52 -52 49 -32*",
        darker(fur, 0.15),
        "#e9d8d2",
    )
    marks = shape(whole(f"0 8* 14 4 28 6 46 2 62 -6* {jaw}"), pale)
    marks += shape(paired(loop("10 -8 14 -28 30 -32 42 -16 40 4 16 8")), lighter(fur, 0.55))
    marks += shape(whole("0 -53 20 -50* 13 -38* 10 -42* 6 -20 10 8 0 14"), darker(fur, 0.22))
    art += marked(whole(f"0 -54 30 -49 52 -30 62 -6 {jaw}"), fur, marks)
    art += shape(whole("0 2 12 6 24 26 22 44 0 53"), "#fffdf7") + shape(
        whole("0 -6 8 0 13 20* 0 22"), darker(fur, 0.1)
    )
    art += ink(paired(strokes("15 8 23 22 25 34")), 1.5, darker(fur)) + _hairs(
        fur, "44 18 52 24", "38 30 44 36"
    )
    art += eyes(mood, 25 - 10j, "#e0a526", fur, "#3f4252", 0.92, drowsy=True)
    return art + mouth(mood, 37j, 0.98) + nose(22j, 1.2)


def bear(mood: str) -> str:
    fur, muzzle = "#7b5238", "#e8c79a"
    art = both_sides(marked(oval(50 - 44j, 19, 19), fur) + shape(oval(50 - 43j, 10, 10.4), "#d3a17c"))
    art += marked(whole("0 -54 32 -49 55 -26 64 2 69 16* 63 17* 65 29* 58 29* 40 51 0 61"), fur)
    art += _hairs(fur, "48 10 54 16", "44 24 49 31") + blush(mood, 43 + 17j)
    art += marked(whole("0 0 16 5 29 26 24 48 0 57"), muzzle)
    art += eyes(mood, 26 - 9j, _BROWN_EYE, fur, "#33201c", 0.88)
    return (
        art
        + mouth(mood, 33j, 1.05)
        + nose(17j, 1.35)
        + group(outfits.stocking_cap(PINE, "#f4e6c4"), -1j, 0.96, 4)
    )


def moose(mood: str) -> str:
    fur, muzzle = "#8a5a36", "#c79a68"
    antler = loop(
        "20 -44* 36 -52* 33 -64 34 -82 41 -82 44 -67* 50 -78 57 -77 57 -62* 67 -69 73 -65"
        " 68 -52* 80 -54 84 -48 68 -37 44 -37 26 -32*"
    )
    art = both_sides(marked(antler, "#f3dfae"))
    art += _ears("34 -26* 54 -32 76 -22* 58 -10 36 -12*", "42 -21* 55 -25 67 -21* 56 -16", fur, "#e0a58c")
    art += marked(whole("0 -52 24 -48 39 -28 41 0 36 30* 0 40"), fur)
    art += solid(
        loop("-16 -46* -12 -60* -5 -54* 2 -65* 7 -54* 15 -58* 16 -45* 8 -38* 3 -43* -4 -36* -8 -43*"),
        darker(fur),
        2,
    )
    art += marked(whole("0 2 22 5 42 22 45 42 30 60 0 66"), muzzle) + shape(
        oval(-10 + 12j, 13, 4), IVORY, opacity=0.3
    )
    art += shape(paired(motif(oval(0, 32, 50), 20 + 25j, 14, -30)), "#4a2b22") + blush(mood, 33 + 36j)
    return (
        art
        + mouth(mood, 43j, 1.15, cleft=False)
        + eyes(mood, 19 - 15j, _BROWN_EYE, fur, "#3a2219", 0.95, drowsy=True)
    )


def beaver(mood: str) -> str:
    fur, muzzle = "#a8683a", "#efd0a2"
    art = both_sides(
        marked(oval(50 - 34j, 13, 14), darker(fur, 0.15)) + shape(oval(50 - 33j, 6.4, 7.4), "#5a3326")
    )
    art += marked(whole("0 -55 30 -50 50 -26 59 2 68 16* 63 18* 66 30* 59 30* 40 51 0 59"), fur)
    art += shape(whole("0 8 22 10 38 28 28 50 0 57"), muzzle) + blush(mood, 45 + 20j)
    art += _hairs(fur, "0 -48 0 -40", "8 -47 7 -41") + eyes(
        mood, 24 - 10j, _BROWN_EYE, fur, "#4a2a1c", 0.92, lashes=True
    )
    art += outfits.spectacles(24 - 9j, 17, SCARLET) + mouth(mood, 30j, 1.2, "#fff3d0") + nose(17j, 1.15)
    return art + whiskers(30 + 27j, size=0.8) + outfits.flower(-33 - 49j, 30, "#f8a9c0")


def otter(mood: str) -> str:
    fur, jaw = "#86603f", "63 12 52 38 28 52 0 56"
    art = both_sides(marked(oval(58 - 20j, 11, 12), fur) + shape(oval(59 - 19j, 5, 6), "#4a2e26"))
    art += marked(
        whole(f"0 -52 34 -46 57 -20 {jaw}"),
        fur,
        shape(whole("0 0 14 3 34 8 63 10* 52 38 28 52 0 56"), "#f0dfc2"),
    )
    art += blush(mood, 43 + 17j) + eyes(mood, 27 - 7j, "#6b3d1e", fur, "#36221b", 0.92)
    art += shape(paired(oval(12 + 23j, 16, 12)), "#fffaf0") + mouth(mood, 28j, 1.1) + nose(13j, 1.25)
    art += shape(paired("".join(motif(DOT, at, 2) for at in (14 + 22j, 19 + 19j, 20 + 24j))), "#86603f")
    return art + whiskers(27 + 23j, size=1.35) + group(outfits.fishing_hat("#b7b06c", SCARLET), -3j, 1, -4)


def raccoon(mood: str) -> str:
    fur, mask, pale = "#9a979f", "#3b3644", "#f7f3ea"
    jaw = "76 18* 62 21* 66 31* 48 34 26 48 0 55"
    art = _ears("24 -44* 42 -66 62 -70 67 -46 56 -18*", "36 -42* 47 -58 58 -60 59 -44 53 -28*", pale, mask)
    marks = shape(whole(f"0 -22* 16 -36 40 -30 56 -12 63 4 {jaw}"), pale)
    marks += shape(paired(loop("4 -8 20 -20 42 -14 62 14* 42 20 22 12 8 6")), mask)
    marks += shape(whole("0 -40 6 -30 6 -6 9 16* 0 18"), darker(fur, 0.35))
    art += marked(whole(f"0 -52 30 -47 53 -24 63 4 {jaw}"), fur, marks)
    art += eyes(mood, 26 - 4j, "#b9772c", "#6c6676", mask, closed=pale)
    art += mouth(mood, 33j, 0.95) + nose(21j, 0.9) + whiskers(27 + 30j, size=0.7)
    return art + group(outfits.flat_cap("#b5763c"), 2 - 6j, 0.9, -7)


def hare(mood: str) -> str:
    fur = "#fffaf0"
    upright = marked(loop("8 -34* 6 -62 16 -88 28 -95* 37 -78 37 -54 30 -28*"), fur)
    upright += shape(loop("16 -38* 15 -62 26 -84* 29 -62 25 -38*"), _PINK)
    folded = marked(loop("8 -34* 8 -60 20 -78 36 -76 38 -54 30 -28*"), fur) + shape(
        loop("16 -38* 16 -58 26 -68* 29 -56 25 -38*"), _PINK
    )
    folded += marked(loop("18 -76* 34 -83 56 -72 68 -50* 48 -54 34 -68"), fur)
    art = group(upright, flip=True) + folded
    art += marked(whole("0 -40 26 -37 43 -16 50 8 61 20* 55 23* 59 33* 50 35 30 54 0 59"), fur)
    art += shape(paired(oval(23 - 2j, 16, 19)), "#dcc4a6", opacity=0.6) + blush(mood, 37 + 24j)
    art += eyes(mood, 23 - 1j, "#8f5a2e", "#dcc4a6", "#9a7d62", 1.05, lashes=True)
    return art + mouth(mood, 32j, 0.88, "#ffffff") + nose(21j, 0.62, "#ea8590") + whiskers(26 + 30j, size=1.1)


def deer(mood: str) -> str:
    fur = "#d4904e"
    art = _ears(
        "30 -34* 52 -58 84 -56* 72 -28 42 -14*", "42 -29* 56 -48 75 -50* 65 -31 46 -22*", fur, "#f9d5c2"
    )
    marks = shape(whole("0 18 14 20 27 36* 18 53 0 59"), _CREAM) + shape(
        paired(oval(23 - 3j, 16, 18)), lighter(fur, 0.55)
    )
    marks += shape(whole("0 -50 14 -47 7 -20 7 24* 0 26"), darker(fur, 0.14))
    spots = ((10 - 40j, 6), (22 - 37j, 5), (0 - 32j, 5), (32 - 31j, 4), (41 + 8j, 4), (37 + 17j, 3.4))
    marks += shape(paired("".join(motif(DOT, at, size) for at, size in spots)), _CREAM)
    art += marked(whole("0 -52 28 -46 45 -22 47 6 32 32 18 53 0 59"), fur, marks) + blush(mood, 30 + 21j)
    art += (
        eyes(mood, 23 - 3j, "#6b3d1e", fur, "#7a4420", 1.12, lashes=True)
        + mouth(mood, 41j, 0.7)
        + nose(31j, 0.85)
    )
    return art + outfits.flower(27 - 50j, 27, IVORY) + outfits.flower(6 - 56j, 20, "#b9a6f0")


def chipmunk(mood: str) -> str:
    fur, stripe, jaw = "#cf7f3c", "#4f2e22", "66 24 56 47 28 57 0 58"
    art = _ears("24 -42* 30 -64 44 -72 53 -56 46 -26*", "32 -42* 36 -58 43 -63 46 -53 43 -34*", fur, _PINK)
    marks = shape(whole("0 12 20 12 42 14 66 24* 56 47 28 57 0 58"), _CREAM)
    marks += shape(paired(loop("9 -4* 18 -24 34 -25 47 -20* 52 -2* 36 9 20 9")), _CREAM)
    marks += shape(paired(loop("30 -14* 48 -17* 51 -7* 30 -1*")), stripe)
    marks += shape(paired(loop("6 -51* 12 -50* 9 -34 5 -22*")), _CREAM) + shape(
        whole("0 -52 6 -51* 4 -30 0 -8*"), stripe
    )
    marks += shape(paired(loop("12 -50* 20 -49* 15 -38 10 -30*")), stripe)
    art += marked(whole(f"0 -52 28 -46 45 -24 53 2 {jaw}"), fur, marks) + blush(mood, 44 + 30j)
    art += eyes(mood, 25 - 7j, "#5a3219", fur, stripe, 1.08) + ink(
        paired(strokes("27 24 30 34 26 44")), 1.4, "#c49a72"
    )
    return (
        art + mouth(mood, 27j, 0.95, "#ffffff") + nose(16j, 0.62, "#b9585c") + whiskers(40 + 28j, size=1.05)
    )
