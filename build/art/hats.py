"""Crowns and caps, drawn to fit the heads. Each takes the colour of its cloth."""

from cloth import Strip, inked
from motifs import DOT, DROP, LILY, LOZENGE, QUATREFOIL, SPARKLE, SUITS, motif
from palette import BLUE, DEEP_GOLD, DEEP_STEEL, GOLD, IVORY, OUTLINE, PALE_GOLD, SCARLET, STEEL, TEAL
from pen import circle, group, line, mix, paired, points, shape, symmetric


def jewel(at: complex, radius: float, colour: str) -> str:
    return circle(at, radius, colour, OUTLINE, 0.7) + circle(
        at - radius * (0.3 + 0.3j), radius * 0.3, "#ffffff"
    )


def _pearls(places: str, radius: float = 2.3) -> str:
    return inked(paired("".join(motif(DOT, at, 2 * radius) for at in points(places))), IVORY, 0.7)


def _metal(half: str) -> str:
    """A gold shape, lit from the left."""
    return (
        shape(symmetric(half), GOLD)
        + shape(half + "Z", DEEP_GOLD, opacity=0.35)
        + line(symmetric(half), OUTLINE)
    )


def _circlet(gem: str) -> str:
    band = Strip.between(
        "-23.5 -14 -12 -16.5 0 -17 12 -16.5 24.5 -14", "-25 -22 -12 -24.5 0 -25 12 -24.5 26 -22"
    )
    art = band.fill(PALE_GOLD) + band.tint(0.08, 0.3, DEEP_GOLD, 0.6)
    art += inked(band.row(LOZENGE, 4, 6, 0), TEAL if gem == SCARLET else SCARLET, 0.5)
    return art + "".join(jewel(band.at(share), 2.6, gem) for share in (0.25, 0.5, 0.75))


def _velvet(colour: str) -> str:
    return inked("M-24 -22C-30 -47 30 -47 24 -22Z", colour)


def spiked_crown(colour: str) -> str:
    half = (
        "M0 -46C2 -38 4 -31 8 -29C12 -31 14 -37 16 -43C17 -36 18 -31 21 -29C25 -30 28 -34 31 -39"
        "C28 -30 26 -24 25 -20C15 -22 8 -22 0 -22"
    )
    return (
        _velvet(colour) + _metal(half) + _pearls("16 -44 31 -40") + jewel(-46j, 2.8, SCARLET) + _circlet(BLUE)
    )


def arched_crown(colour: str) -> str:
    art = inked(symmetric("M0 -39C14 -48 40 -42 24 -21C16 -21 8 -21 0 -21"), colour)
    arch = Strip.between("0 -37 14 -39.5 25 -35 21 -22", "0 -41 15 -44 30 -37 25.5 -21")
    art += inked(paired(arch.outline()), GOLD) + inked("M-4.5 -22L-3 -41L3 -41L4.5 -22Z", GOLD)
    art += _pearls("9 -44 16 -44.6 23 -43 29 -39 30.5 -32.5", 1.9) + inked(
        motif(QUATREFOIL, -45j, 13), GOLD, 0.8
    )
    art += inked(paired(motif(DROP, 13 - 28j, 10, 8)), PALE_GOLD, 0.7)
    return art + jewel(-31j, 3, BLUE) + _circlet(SCARLET)


def lily_crown(colour: str) -> str:
    lilies = motif(LILY, -37j, 25) + paired(motif(LILY, 23 - 33j, 21, 18))
    half = "M0 -33C4 -27 8 -26 11 -32C14 -26 19 -25 22 -30C24 -27 27 -27 25 -20C15 -22 8 -22 0 -22"
    return _velvet(colour) + inked(lilies, GOLD, 0.9) + _metal(half) + _pearls("11 -33", 2) + _circlet(BLUE)


def trefoil_crown(colour: str) -> str:
    leaves = motif(SUITS["C"], -42j, 14) + paired(
        motif(SUITS["C"], 16 - 40j, 12, 12) + motif(SUITS["C"], 29 - 35j, 10, 28)
    )
    half = (
        "M0 -38C3 -36 3 -28 8 -28C12 -28 13 -33 15 -36C17 -33 17 -27 21 -27C24 -27 26 -30 28 -32"
        "C27 -28 26 -24 25 -20C15 -22 8 -22 0 -22"
    )
    return _velvet(colour) + inked(leaves, GOLD, 0.9) + _metal(half) + _circlet(SCARLET)


def _tiara(art: str, gem: str) -> str:
    """A queen's crown is smaller and sits further back."""
    return group(art + _circlet(gem), -9j, 0.83)


def heart_tiara(colour: str) -> str:
    half = (
        "M0 -47C5 -52 16 -46 9 -32C14 -42 25 -40 20 -28C24 -33 28 -34 31 -34C28 -29 26 -24 25 -20"
        "C15 -22 8 -22 0 -22"
    )
    art = _metal(half) + inked(motif(SUITS["H"], -37j, 13), colour, 0.7)
    return _tiara(art + _pearls("19 -40 31 -36 16 -30"), SCARLET)


def ray_tiara(colour: str) -> str:
    rays = motif(LOZENGE, -36j, 30) + paired(
        motif(LOZENGE, 14 - 33j, 24, 15) + motif(LOZENGE, 25 - 28j, 18, 30)
    )
    gems = motif(LOZENGE, -36j, 15) + paired(motif(LOZENGE, 14 - 33j, 11, 15))
    return _tiara(inked(rays, GOLD) + shape(gems, colour) + _pearls("17.5 -46 30 -37"), BLUE)


def star_tiara(colour: str) -> str:
    half = (
        "M0 -42C3 -33 6 -29 10 -29C14 -29 16 -33 18 -38C19 -32 20 -29 23 -28C26 -28 28 -30 30 -32"
        "C28 -28 26 -24 25 -20C15 -22 8 -22 0 -22"
    )
    stars = motif(SPARKLE, -43j, 18) + paired(motif(SPARKLE, 18 - 40j, 14, 14))
    return _tiara(_velvet(colour) + _metal(half) + inked(stars, IVORY, 0.8) + _pearls("30 -33"), BLUE)


def pearl_tiara(colour: str) -> str:
    half = "M0 -46C18 -46 34 -36 25 -20C15 -22 8 -22 0 -22"
    art = _metal(half) + inked(symmetric("M0 -41C14 -41 27 -34 21 -21C15 -22 8 -22 0 -22"), colour, 0.7)
    art += shape(motif(LILY, -33j, 14) + paired(motif(QUATREFOIL, 14 - 30j, 9)), PALE_GOLD)
    return _tiara(art + _pearls("4 -48 11.5 -46.6 19 -43.4 25 -39 29 -32.5"), SCARLET)


def plume(at: complex, turn: float, colour: str, size: float = 1) -> str:
    """A feather that rises from a point and curls over to the right."""
    vane = (
        "M0 0C-6 -16 4 -32 20 -31C34 -30 43 -18 38 -2Q33 -4 33 -9Q27 -7 26 -13Q20 -9 18 -14"
        "Q14 -7 10 -10Q8 -2 0 0Z"
    )
    barbs = "M0 0C2 -26 32 -33 37 -8M33 -9L31 -16M26 -13L23 -19M18 -14L15 -19M10 -10L9 -15"
    barbs += "M8 -19L8 -25M15 -23L18 -28M23 -23L28 -27M30 -20L35 -21"
    return group(inked(vane, colour, 0.9) + line(barbs, mix(colour, OUTLINE, 0.4), 0.65), at, size, turn)


def beret(colour: str) -> str:
    art = plume(16 - 22j, 6, IVORY)
    art += inked("M-22 -18C-40 -24 -32 -42 -6 -42C16 -42 40 -26 25 -15Z", colour)
    art += line("M-17 -24Q-24 -30 -19 -37M-7 -25Q-10 -33 -5 -39M4 -24Q5 -32 7 -37", GOLD, 2)
    band = Strip.between("-22 -14 -10 -18 8 -17.5 26 -12", "-24 -21 -10 -25 9 -24.5 28 -19")
    art += band.fill(GOLD) + shape(band.row(DOT, 8, 2.6), colour)
    return art + circle(16 - 21j, 5.4, PALE_GOLD, OUTLINE, 0.9) + jewel(16 - 21j, 3, BLUE)


def hunting_cap(colour: str) -> str:
    art = inked("M-21 -20C-14 -38 2 -46 13 -44C20 -38 25 -28 25 -16Z", colour)
    art += line("M-8 -28Q0 -39 11 -41", mix(colour, IVORY, 0.4), 1.6) + plume(14 - 22j, 4, SCARLET)
    brim = Strip.between("-35 -15 -12 -16.5 10 -16 28 -10", "-35 -16 -12 -23 11 -28 31 -27")
    return art + brim.fill(GOLD) + brim.threads((0.75,), DEEP_GOLD, 1) + jewel(17 - 20j, 3, SCARLET)


def toque(colour: str) -> str:
    crown = Strip.between("-21 -20 -10 -22 10 -22 23 -19", "-25 -38 -11 -44 11 -44 27 -37")
    art = plume(19 - 20j, 4, IVORY) + crown.fill(colour) + crown.rungs(6, GOLD, 1.6)
    brim = Strip.between("-24 -13 -11 -17 10 -17 27 -12", "-28 -22 -12 -27 11 -27 30 -21")
    return art + brim.fill(SCARLET) + inked(brim.row(LOZENGE, 6, 8), PALE_GOLD, 0.5)


def helmet(colour: str) -> str:
    art = plume(6 - 28j, 22, colour) + inked("M-22 -18C-24 -34 -10 -41 0 -44C12 -41 26 -34 24 -17Z", STEEL)
    art += shape("M0 -43C12 -40 25 -34 23.4 -18L8 -20Q10 -34 0 -43Z", DEEP_STEEL)
    art += inked("M-8 -20Q-8 -36 0 -45Q-2 -34 -2 -20Z", GOLD, 0.8)
    brim = Strip.between("-32 -16 -16 -15.5 8 -16 24 -13 34 -15", "-33 -19 -16 -22.5 8 -23 24 -20 35 -18")
    return art + brim.fill(GOLD) + shape(brim.row(DOT, 9, 2), OUTLINE)
