"""The owl and the loon, drawn as the heads in animals.py are."""

import outfits
from cloth import Strip
from expressions import blush, eyes
from fur import darker, ink, loop, marked, oval, solid, whole
from motifs import LEAF, motif
from palette import IVORY, SCARLET
from pen import both_sides, group, paired, shape


def owl(mood: str) -> str:
    down, disc = "#94704f", "#f6e3bf"
    art = both_sides(
        marked(loop("18 -48* 42 -64 66 -76* 62 -63* 71 -62* 62 -50* 67 -46* 54 -26*"), darker(down, 0.2))
    )
    art += marked(
        whole("0 -55 34 -50 58 -26 67 6 60 36* 55 33* 46 50* 40 46* 28 58* 22 54* 10 62* 0 57*"), down
    )
    face = whole("0 -16* 14 -34 36 -35 55 -14 56 16 36 38 14 40 0 46*")
    art += shape(face, disc) + ink(face, 3, darker(down, 0.45)) + shape(paired(oval(26, 22, 22)), "#e8bd82")
    flecks = "".join(motif(LEAF, at, 8) for at in (0 - 44j, 0 - 31j, 11 - 45j, 23 - 44j))
    art += shape(paired(flecks), disc) + eyes(
        mood, 26 + 0j, "#f5b51e", "#c99a62", "#4d3226", 1.3, lashes=True, drowsy=True
    )
    art += outfits.spectacles(26 + 1j, 21) + blush(mood, 38 + 28j)
    return art + beak(mood, 24j, 1, "#f0a832")


def loon(mood: str) -> str:
    """Turned to one side, so that the length of her bill shows."""
    down, brow = "#2f5560", "#b9e2dc"
    head = loop("8 -54 42 -44 57 -14 50 18 42 44 50 72* 14 86 -22 74* -14 48 -26 28 -42 4 -40 -28 -20 -48")
    throat = Strip.between("-13 44 14 53 42 43", "-17 61 14 71 45 59")
    necklace = shape(throat.row(LEAF, 8, 17, 90), IVORY) + shape(
        loop("42 -26* 49 -8 42 16* 42 -6"), "#58b39f", opacity=0.6
    )
    art = marked(head, down, necklace) + shape(oval(33 + 15j, 9, 6), "#f58a96", opacity=0.55)
    art += group(eyes(mood, 20 - 11j, "#a8342c", "#5f8f96", brow, 1.08, lashes=True, closed=IVORY), 2)
    return art + bill(mood) + group(outfits.beret(SCARLET), 14 - 1j, turn=12)


def beak(mood: str, at: complex, size: float, colour: str) -> str:
    gape = {"pleased": 22, "surprised": 25}.get(mood)
    art = solid(whole(f"0 0* 10 2* 7 {gape - 6} 0 {gape}"), "#6e1f30", 2) if gape else ""
    return group(art + marked(whole("0 -12 8 -8 10 1 0 16*"), colour), at, size)


def bill(mood: str) -> str:
    corner = {"glum": "14 27", "thinking": "14 20", "surprised": "12 22"}.get(mood, "16 13")
    gape = {"pleased": 15, "surprised": 19}.get(mood, 0)
    tip, edge = f"{-72 + gape} {22 + 1.5 * gape:g}*", f"-8 {24 + gape / 2:g}"
    art = (
        solid(loop(f"{corner}* -42 20* -29 {24 + gape / 2:g} -38 {24 + gape}* {edge}"), "#c9485a", 2)
        if gape
        else ""
    )
    art += solid(loop(f"{corner}* {edge} {tip} -26 {33 + gape * 0.8:g} 4 {30 + gape / 4:g}"), "#93a3b8")
    return (
        art
        + marked(loop(f"{corner}* 2 9 -10 2 -30 7 -82 21* -10 24"), "#cfd9e4")
        + ink("M-20 12L-30 14", 1.8)
    )
