"""What the figures hold. The hand is at the origin; each thing reaches up to 108 and 19 to either side."""

from cloth import Strip, inked
from hats import jewel
from motifs import BLOSSOM, DOT, DROP, LEAF, LILY, LOZENGE, QUATREFOIL, SUITS, motif
from palette import (
    BLUE,
    DEEP_STEEL,
    GOLD,
    GREEN,
    IVORY,
    OUTLINE,
    PALE_GOLD,
    PURPLE,
    SCARLET,
    STEEL,
    WINE,
    WOOD,
)
from pen import both_sides, circle, group, line, mix, paired, scallops, shape, symmetric, wheel


def fist(skin: str) -> str:
    art = inked("M-9 15C-12 6 -12 -2 -8 -7L2 -8L4 9L2 16Z", skin, 0.9)
    for y, reach in ((7.4, 6), (3.2, 7.6), (-1, 8.2), (-5.2, 7.6)):
        finger = f"M-3 -2.2L{reach - 2:g} -2.2C{reach + 1:g} -2.2 {reach + 1:g} 2.2 {reach - 2:g} 2.2L-3 2.2"
        art += group(shape(finger, skin, mix(skin, OUTLINE, 0.85), 0.8), y * 1j, turn=-6)
    return art + inked("M-9.6 -3C-9 -9 -4 -12 2 -11.6C6 -11 5.6 -7.4 2 -7.4Q-2 -7.4 -4 -5", skin, 0.8)


def _staff(top: float, colour: str) -> str:
    return inked(f"M-2.3 {top}L2.3 {top}L2.3 28L-2.3 28Z", colour, 0.9) + line(
        f"M-.7 {top}L-.7 28", IVORY, 0.8, 0.5
    )


def _knops(*heights: float) -> str:
    return inked("".join(motif(LOZENGE, y * 1j, 11, 90) for y in heights), PALE_GOLD, 0.8)


def _stem(top: float) -> str:
    stalk = f"M0 20C2 0 -3 -30 0 {top}"
    leaves = motif(LEAF, -9 - 34j, 24, -40) + motif(LEAF, 7 - 45j, 20, 40)
    art = line(stalk, OUTLINE, 3.8) + line(stalk, GREEN, 2.2) + inked(leaves, GREEN, 0.9)
    return art + line("M-2 -26L-14 -40M1 -38L11 -50", "#a9d98f", 0.8)


def sword() -> str:
    art = inked("M0 -108L6 -95L5 -16L-5 -16L-6 -95Z", STEEL) + shape(
        "M0 -106L5.4 -95L4.5 -16L0 -16Z", DEEP_STEEL
    )
    art += _staff(-14, WINE) + inked(symmetric("M0 -23C4 -17 10 -17 15 -22C20 -17 12 -11 0 -12"), GOLD)
    return art + jewel(-16.5j, 2.7, SCARLET)


def sceptre() -> str:
    art = _staff(-70, GOLD) + _knops(-22, -44, -64) + inked(motif(LILY, -96j, 22), GOLD, 0.9)
    art += inked(motif(SUITS["H"], -77j, 29), GOLD) + inked(motif(SUITS["H"], -77.5j, 18), SCARLET, 0.7)
    return art + circle(-4 - 81j, 1.5, IVORY)


def axe() -> str:
    blade = "M2 -88Q8 -88 11 -99C21 -90 21 -72 11 -63Q8 -74 2 -74Z"
    art = inked(paired(blade), STEEL) + shape(
        paired("M2 -87Q9 -87 11 -93Q16 -81 11 -69Q9 -75 2 -75Z"), DEEP_STEEL
    )
    art += _staff(-94, WOOD) + inked(motif(LOZENGE, -99j, 16), GOLD, 0.9) + _knops(-56, -24)
    return art + inked(motif(LOZENGE, -81j, 22), GOLD, 0.9) + jewel(-81j, 2.8, SCARLET)


def orb() -> str:
    art = _staff(-64, GOLD) + _knops(-22, -42, -60) + inked(motif(QUATREFOIL, -96j, 19), GOLD, 0.9)
    art += circle(-75j, 13.5, BLUE, OUTLINE, 1.1) + line("M-9.5 -79Q-8 -83 -5 -84.5", IVORY, 1.5)
    bands = "M-2.4 -88.4L2.4 -88.4L2.4 -75Q8 -75 13.4 -77L13.2 -72Q0 -67 -13.2 -72L-13.4 -77Q-8 -75 -2.4 -75Z"
    return art + inked(bands, GOLD, 0.8) + jewel(-72.5j, 2.4, SCARLET)


def rose() -> str:
    bloom = inked(wheel(motif(LEAF, -13j, 14), 5, 36), GREEN, 0.8) + inked(
        motif(BLOSSOM, 0, 35), SCARLET, 0.9
    )
    bloom += shape(motif(BLOSSOM, 0, 24, 36), "#ee6a70", WINE, 0.9) + shape(
        motif(BLOSSOM, 0, 14), SCARLET, WINE, 0.8
    )
    return _stem(-66) + group(bloom + circle(0, 2.6, GOLD, WINE, 0.7), -74j)


def tulip() -> str:
    art = _stem(-64) + inked(motif(DROP, -80j, 34), SCARLET, 0.9)
    petal = inked("M-1 -62C16 -62 14 -80 15 -93C4 -88 -3 -76 -1 -62Z", GOLD, 0.9)
    return art + both_sides(petal + shape("M2 -64C10 -67 11 -78 12 -86C6 -79 3 -72 2 -64Z", SCARLET))


def iris() -> str:
    fall = inked("M0 -72C8 -86 24 -76 15 -59C13 -68 6 -68 0 -68Z", PURPLE, 0.9)
    fall += inked("M0 -72C2 -84 8 -90 13 -89C15 -80 8 -74 0 -72Z", "#9f7fd1", 0.9)
    art = _stem(-66) + both_sides(fall) + inked(motif(LEAF, -86j, 32), "#c3aae8", 0.9)
    return art + inked(motif(DROP, -64j, 18), PURPLE, 0.9) + shape(motif(DROP, -67j, 9), GOLD)


def daisy() -> str:
    petal = motif(DROP, -10.5j, 14, 180)
    bloom = inked(wheel(petal, 9, 20), PALE_GOLD, 0.7) + inked(wheel(petal, 9), "#ffffff", 0.7)
    return _stem(-66) + group(bloom + inked(scallops(10, 5.4, 2), GOLD, 0.8), -75j)


def halberd() -> str:
    art = inked("M0 -110L5 -94L0 -84L-5 -94Z", STEEL, 0.9)
    art += inked(
        "M-2 -80Q-9 -79 -13 -89C-20 -80 -20 -66 -13 -57Q-9 -67 -2 -66ZM2 -79Q10 -79 16 -68Q9 -72 2 -69Z",
        STEEL,
    )
    art += shape("M-2 -79Q-9 -78 -12 -83Q-15 -73 -12 -63Q-9 -68 -2 -67Z", DEEP_STEEL) + _staff(-86, WOOD)
    return art + inked("M-3 -56L3 -56L6 -40L-6 -40Z", SCARLET, 0.8) + _knops(-85, -57)


def pennant() -> str:
    flag = Strip.between("-14 -90 -15 -74 -13 -58 -15 -40", "14 -90 13 -74 15 -58 13 -40")
    tails = "M-14 -90L14 -90C12 -72 17 -58 13 -38L0 -50L-15 -38C-11 -58 -16 -72 -14 -90Z"
    art = _staff(-96, WOOD) + inked(motif(LEAF, -101j, 16), STEEL, 0.9) + inked(tails, BLUE)
    art += flag.threads((0.12, 0.88), GOLD, 1.2) + inked(motif(SUITS["D"], -71j, 21), GOLD, 0.7)
    return art + inked("M-17 -92L17 -92L17 -88L-17 -88Z", GOLD, 0.9)


def arrow() -> str:
    vane = "M2 -22L10 -14L10 -34L2 -44Z"
    art = inked(paired(vane), IVORY, 0.9) + line(paired("M2 -30L10 -21M2 -37L10 -28"), SCARLET, 2)
    art += _staff(-92, WOOD) + inked("M0 -109L8 -88L0 -92L-8 -88Z", STEEL, 0.9)
    return art + inked(motif(SUITS["H"], -67j, 28), GOLD) + inked(motif(SUITS["H"], -67.5j, 18), SCARLET, 0.7)


def oak_staff() -> str:
    lobes = symmetric("M0 -30C5 -30 6 -25 4 -22C11 -24 11 -16 5 -13C11 -13 8 -5 0 0")
    leaf = inked(lobes, GREEN, 0.9) + line("M0 0L0 -25M-5 -19L0 -14L5 -19", "#a9d98f", 0.8)
    acorn = inked(motif(DOT, -3j, 8), GOLD, 0.8) + inked("M-4.8 -2L4.8 -2C4.8 5 -4.8 5 -4.8 -2Z", WOOD, 0.8)
    sprig = group(leaf, -66j, 0.85, 40) + group(acorn, 8 - 58j, 1, 130)
    return _staff(-76, WOOD) + both_sides(sprig) + group(leaf, -74j, 1.05) + _knops(-66, -26)
