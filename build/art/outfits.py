"""What the animals wear, and the woods behind them."""

from cloth import Strip
from fur import darker, ink, lighter, loop, marked, oval, solid, strokes, whole
from motifs import BLOSSOM, DOT, LEAF, LOZENGE, PINE_TREE, SPARKLE, motif
from palette import GOLD, IVORY, OUTLINE, PALE_GOLD
from pen import both_sides, circle, glow, group, paired, panel, place, polyline, shape

_TORSO = Strip.between(
    "-88 112 -72 72 -38 50 0 44 38 50 72 72 88 112", "-66 150 -48 138 -24 130 0 128 24 130 48 138 66 150"
)
_YOKE = Strip.between("-48 54 -30 69 0 75 30 69 48 54", "-63 64 -38 85 0 92 38 85 63 64")
_COLLAR = Strip.between("-38 42 -22 53 0 57 22 53 38 42", "-44 54 -26 68 0 73 26 68 44 54")


def woods(colour: str) -> str:
    art = glow("sky", -20j, 130, lighter(colour, 0.62), colour) + panel(100 + 100j, 0, "url(#sky)")
    for trees, depth in (
        ([(-70 - 2j, 0.8), (72 + 4j, 0.7)], 0.07),
        ([(-90 + 22j, 0.9), (91 + 20j, 1)], 0.17),
    ):
        art += shape("".join(place(PINE_TREE, at, size) for at, size in trees), darker(colour, depth))
    return art + shape(whole("0 56 100 62* 100 100* 0 100*"), darker(colour, 0.17))


def coat(colour: str) -> str:
    return marked(_TORSO.outline(), colour)


def _bars(strip: Strip, count: int) -> str:
    """Every other one of so many lengths."""
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    return "".join(
        polyline(strip.at((bar + along) / count, across) for along, across in corners) + "Z"
        for bar in range(1, count, 2)
    )


def checkered(colour: str) -> str:
    """A loon's back."""
    rows = (_TORSO.part(start, start + 0.09) for start in (0.08, 0.24, 0.4, 0.56))
    return coat(colour) + shape("".join(_bars(row, 27) for row in rows), IVORY)


def plaid(colour: str, check: str = OUTLINE) -> str:
    art = shape(_TORSO.outline(), colour)
    art += "".join(_TORSO.tint(start, start + 0.15, check, 0.42) for start in (0.12, 0.42, 0.72))
    return art + shape(_bars(_TORSO, 17), check, opacity=0.42) + ink(_TORSO.outline())


def sweater(colour: str, pattern: str, accent: str) -> str:
    art = coat(colour) + shape(_YOKE.outline(), pattern) + shape(_YOKE.row(SPARKLE, 7, 15), colour)
    art += shape(_YOKE.row(DOT, 7, 3.4), accent) + _YOKE.threads((0.06, 0.94), accent, 2)
    return art + ribbing(_COLLAR, lighter(colour, 0.12))


def ribbing(band: Strip, colour: str, ribs: int = 14) -> str:
    return shape(band.outline(), colour) + band.rungs(ribs, darker(colour), 1.3) + ink(band.outline())


def shirt_front(colour: str = IVORY) -> str:
    return solid(whole("0 46* 34 50* 16 88 0 112*"), colour)


def collar(colour: str) -> str:
    return both_sides(solid(loop("0 68* 20 58 36 44* 44 54* 34 70 20 83*"), colour))


def lapels(colour: str) -> str:
    return both_sides(solid(loop("34 47* 50 56* 44 76* 36 76* 39 85* 2 116* 18 84"), colour))


def bow_tie(colour: str, at: complex = 72j) -> str:
    wings = solid(paired(loop("2 -2* 20 -11* 23 0 20 11* 2 3*")), colour, 2)
    spots = "".join(motif(DOT, spot, 3.4) for spot in (17 - 4j, 11 + 1j, 18 + 5j))
    return group(wings + shape(paired(spots), IVORY) + solid(oval(0, 5, 6), darker(colour, 0.15), 2), at)


def kerchief(colour: str) -> str:
    art = marked(whole("0 52 42 44* 45 56 26 80 0 97*"), colour)
    spots = (0 + 84j, 13 + 74j, 27 + 66j, 37 + 55j, 0 + 68j)
    art += shape(paired("".join(motif(LOZENGE, spot, 7) for spot in spots)), IVORY)
    return art


def scarf(colour: str, stripe: str) -> str:
    tail = Strip.between("12 64 16 86 14 112", "36 60 43 84 44 110")
    wrap = Strip.between("-42 36 -24 49 0 53 24 49 42 36", "-50 55 -30 72 0 78 30 72 50 55")
    return "".join(
        shape(part.outline(), colour) + shape(_bars(part, count), stripe) + ink(part.outline())
        for part, count in ((tail, 7), (wrap, 15))
    )


def pearls(count: int = 11) -> str:
    string = Strip.between("-40 52 -24 72 0 80 24 72 40 52", "-40 52 -24 72 0 80 24 72 40 52")
    beads = [string.at((bead + 0.5) / count) for bead in range(count)]
    return "".join(
        circle(at, 4.8, "#f1e6dc", OUTLINE, 1.3) + circle(at - 1.3 - 1.3j, 1.6, "#ffffff") for at in beads
    )


def brooch(at: complex, colour: str) -> str:
    return (
        solid(oval(at, 8, 9.4), GOLD, 1.6)
        + solid(oval(at, 4.8, 6.2), colour, 1)
        + circle(at - 1.6 - 2j, 1.4, IVORY)
    )


def flower(at: complex, size: float, colour: str) -> str:
    leaves = motif(LEAF, -46 + 20j, 60, 65) + motif(LEAF, 34 + 40j, 60, -40)
    art = (
        solid(leaves, "#5aa552", 5)
        + solid(motif(BLOSSOM, 0, 104), colour, 5)
        + circle(0, 14, GOLD, OUTLINE, 4)
    )
    return group(art, at, size / 100)


def spectacles(at: complex, radius: float, colour: str = GOLD) -> str:
    rims = paired(oval(at, radius, radius))
    inner = at.real - radius
    bridge = strokes(f"{-inner:g} {at.imag - 2:g} 0 {at.imag - 5:g} {inner:g} {at.imag - 2:g}")
    return shape(rims, "#ffffff", opacity=0.12) + ink(rims + bridge, 4.2) + ink(rims + bridge, 2.2, colour)


def stocking_cap(colour: str, band: str) -> str:
    """For a head whose crown is at y = -50."""
    cuff = Strip.between("-42 -48 -22 -56 0 -58 22 -56 42 -48", "-44 -33 -22 -40 0 -42 22 -40 44 -33")
    stars = Strip.between("-30 -68 0 -76 30 -68", "-37 -54 0 -61 37 -54")
    art = marked(whole("0 -82 26 -74 40 -48* 0 -48*"), colour) + shape(stars.row(SPARKLE, 5, 11), band)
    bobble = whole("0 -97* 4 -94* 9 -95* 9 -90* 13 -87* 9 -83* 8 -78* 0 -77")
    return art + ribbing(cuff, band, 16) + solid(bobble, band, 2)


def beret(colour: str) -> str:
    crown = loop("-36 -38* -48 -48 -30 -66 8 -70 42 -58 50 -42 34 -36* 0 -43")
    art = solid(loop("0 -68* 1 -78 6 -78 6 -68*"), colour, 2) + marked(crown, colour)
    return art + ink(strokes("-34 -44 0 -50 34 -42"), 1.5, darker(colour, 0.45)) + flower(28 - 51j, 20, IVORY)


def flat_cap(colour: str) -> str:
    crown = loop("-46 -36* -52 -50 -30 -68 10 -72 46 -60 54 -46 44 -36* 0 -44")
    seams = strokes("2 -70 -20 -60 -30 -42", "2 -70 4 -58 2 -45", "2 -70 26 -60 34 -42")
    art = (
        marked(crown, colour)
        + ink(seams, 1.3, darker(colour, 0.45))
        + solid(oval(2 - 71j, 5, 3), colour, 1.8)
    )
    return art + solid(whole("0 -49 28 -46 46 -35* 26 -33 0 -35"), darker(colour, 0.25))


def fishing_hat(colour: str, band: str) -> str:
    art = marked(whole("0 -80 26 -77 34 -66 38 -46* 0 -46*"), colour)
    art += solid(whole("0 -62 35.6 -58* 38 -46* 0 -48"), band, 1.8)
    art += marked(whole("0 -52 38 -48* 58 -30* 30 -34 0 -37"), colour)
    art += ink(strokes("-46 -37 -24 -42 0 -44.6 24 -42 46 -37"), 1, darker(colour, 0.45))
    fly = solid(motif(LEAF, 24 - 66j, 22, 35), PALE_GOLD, 1.3) + solid(
        motif(LEAF, 27 - 61j, 18, 70), "#4db6c4", 1.3
    )
    return art + fly + circle(18 - 57j, 3.6, IVORY, OUTLINE, 1.3)
