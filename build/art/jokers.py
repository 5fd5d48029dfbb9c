"""The Jokers: a jester who juggles before the sun (red), and one who dances before the night sky (black)."""

import heads
from cloth import Strip, inked
from hats import jewel
from lettering import letter
from motifs import DOT, LOZENGE, SPARKLE, STAR, motif
from palette import (
    BLACK_INK,
    BLUE,
    CHARCOAL,
    DEEP_GOLD,
    GOLD,
    GREEN,
    IVORY,
    NAVY,
    OUTLINE,
    PALE_GOLD,
    PAPER,
    RED_INK,
    SCARLET,
    WINE,
)
from pen import along, circle, group, line, mix, paired, points, polar, shape, spline, star
from regalia import fist

SKIN = heads.ROSY


def joker_cap(red: bool) -> str:
    """Stands where a rank would, 54 tall, so that a Joker never shows a Jack's J in a fan."""
    horns = "M-12 16C-12 6 -14 -1 -19 4C-22 -14 -4 -14 0 6C4 -14 22 -14 19 4C14 -1 12 6 12 16Z"
    horns += "M-6 -9C-7 -19 0 -27 11 -24C5 -21 4 -15 6 -9Q2 -6 0 -1Q-2 -6 -6 -9Z"
    bells = motif(DOT, 15.5 - 22j, 8.5) + paired(motif(DOT, 18.8 + 9j, 8.5))
    band = "M-13 19L13 19L13 26L-13 26Z"
    return shape(horns + band + bells, RED_INK if red else BLACK_INK)


def joker_roundel(red: bool) -> str:
    """Stands where a suit would, 100 across: an R on a sun or a B on a disc."""
    ground = shape(star(12, 52, 42), RED_INK) if red else circle(0, 50, BLACK_INK)
    return ground + letter("R" if red else "B", 1, 58, PAPER)


def _bell(at: complex, radius: float = 3.8) -> str:
    return jewel(at, radius, GOLD)


def _limb(route: str, widths: tuple[float, ...]) -> Strip:
    knots = points(route)
    near, far = [], []
    for i, (at, width) in enumerate(zip(knots, widths, strict=True)):
        way = knots[min(i + 1, len(knots) - 1)] - knots[max(i - 1, 0)]
        side = way / abs(way) * 0.5j * width
        near.append(at + side)
        far.append(at - side)
    return Strip(near, far)


def _head(dark: str, light: str, hair: str) -> str:
    locks = heads.curly(hair)
    art = locks.behind + heads.face(SKIN, hair, "#3f8557", grin=True) + locks.before
    art += inked("M-13 -22C-16 -44 -4 -66 20 -62C8 -56 10 -40 14 -22Z", light)
    art += inked("M-24 -18C-28 -30 -38 -34 -48 -20C-50 -52 -10 -56 1 -22Z", dark)
    art += inked("M26 -17C30 -30 40 -32 49 -18C52 -50 12 -56 1 -22Z", dark)
    art += line("M-10 -29C-18 -42 -36 -44 -43 -32M12 -29C20 -41 38 -42 45 -30", light, 1.3)
    band = Strip.between("-24 -13 -11 -16.5 11 -16.5 27 -12", "-26 -21 -12 -24.5 12 -24.5 29 -20")
    art += band.fill(GOLD) + shape(band.row(LOZENGE, 7, 6.5), dark)
    return art + _bell(-48 - 16j, 4.6) + _bell(49 - 14j, 4.6) + _bell(23 - 61j, 4.6)


def _legs(dark: str, light: str) -> str:
    standing = _limb("-11 22 -12 46 -9 66 -8 82 -4 108", (24, 20, 12.5, 13.5, 6.5))
    raised = _limb("9 24 32 36 49 50 42 64 27 83", (24, 19, 13, 13, 6.5))
    shoe = "M-4 -3L4 -3C5 2 7 8 4 11C-6 11 -14 13 -22 10C-30 7 -30 -3 -23 -5C-26 1 -21 4 -15 3Q-7 2 -4 -3Z"
    shoe_cuff = inked("M-5 -5L5 -5L9 2L3 0L0 4L-3 0L-9 2Z", GOLD, 0.8) + _bell(-22 - 6j, 2.8)
    art = raised.fill(light) + raised.threads((0.3, 0.7), dark, 1.8) + standing.fill(dark)
    art += group(inked(shoe, dark) + shoe_cuff, 26 + 84j, 0.9, 52, flip=True)
    return art + group(inked(shoe, light) + shoe_cuff, -4 + 108j)


def _dags(tops: str, tips: str, colours: tuple[str, str]) -> str:
    """A row of cloth points, each with a bell."""
    edge = points(tops)
    ends = points(tips)
    art = ""
    for i, tip in enumerate(ends):
        a, b = along(edge, i / len(ends)), along(edge, (i + 1) / len(ends))
        art += inked(
            spline([a, (a + tip) / 2 + (a - b) * 0.5, tip])
            + spline([tip, (b + tip) / 2 + (b - a) * 0.5, b], "L")
            + "Z",
            colours[i % 2],
            0.9,
        )
    return art + "".join(_bell(tip, 2.9) for tip in ends)


def _body(dark: str, light: str) -> str:
    art = ""
    for route, cloth, stripe in (
        ("-17 -42 -33 -26 -45 -19 -53 -28 -56 -42", light, dark),
        ("17 -42 33 -31 46 -29 53 -40 56 -54", dark, light),
    ):
        arm = _limb(route, (19, 19, 15, 12, 9))
        art += arm.fill(cloth) + arm.threads((0.3, 0.7), stripe, 1.6)
    trunk = Strip.between("-21 -50 -23 -24 -17 2 -21 20", "21 -50 23 -24 17 2 21 20")
    art += trunk.fill(light)
    checks = "".join(motif(LOZENGE, complex(x, y), 19.5) for x in (-12.5, 0, 12.5) for y in (-28, -8.5))
    art += shape(checks, dark) + _dags("-19 6 0 9 19 6", "-33 34 -12 43 12 43 34 32", (dark, GOLD))
    art += inked("M-18 1Q0 5 18 1L19.5 8Q0 12 -19.5 8Z", GOLD) + jewel(6.5j, 4, BLUE)
    art += inked("M-7 -66L10 -66L11 -48L-8 -48Z", mix(SKIN, "#b8603e", 0.2))
    return art + _dags("-17 -58 0 -53 20 -59", "-36 -41 -19 -29 1 -26 21 -30 38 -44", (GOLD, dark))


def _open_hand(at: complex, flip: bool) -> str:
    hand = (
        "M-4 0C-6 -4 -9 -7 -9 -11C-8 -14 -5 -10 -2 -8C3 -10 9 -12 14 -15C17 -15 16 -11 13 -8C10 -4 6 -3 4 0Z"
    )
    art = inked(hand, SKIN, 0.9) + line("M6 -8L14 -13M7 -6L13 -10", mix(SKIN, OUTLINE, 0.6), 0.6)
    return group(art + inked("M-6.5 -1L6.5 -1L5.5 4L-5.5 4Z", IVORY, 0.8), at, 0.95, flip=flip)


def _sun() -> str:
    return (
        shape(star(24, 73, 58), GOLD)
        + circle(0, 60, "#fdecb8", DEEP_GOLD, 1)
        + circle(0, 55, "none", GOLD, 1)
    )


def _night() -> str:
    stars = "".join(motif(SPARKLE, polar(56, 22.5 * i), 7 + 5 * (i % 2)) for i in range(16))
    return circle(0, 71, "#6585c9", OUTLINE, 1) + circle(0, 67.5, "none", PALE_GOLD, 1) + shape(stars, IVORY)


def _moon_wand() -> str:
    crescent = "M0 14C-22 12 -20 -20 4 -16C-10 -10 -8 10 14 4Q9 14 0 14Z"
    art = inked("M-1.8 -50L1.8 -50L1.8 14L-1.8 14Z", GOLD, 0.8) + group(
        inked(crescent, PALE_GOLD) + _bell(6 - 13j, 3), -62j
    )
    return art + group(fist(SKIN), size=0.68) + inked("M-8 9L4 9L3 14L-7 14Z", IVORY, 0.8)


def _banner(colour: str) -> str:
    art = inked(paired("M48 -5L68 -5L62 6L68 17L48 17Z"), mix(colour, OUTLINE, 0.3))
    art += inked("M-55 -13L55 -13L55 13L-55 13Z", colour) + line(
        "M-55 -10.5L55 -10.5M-55 10.5L55 10.5", GOLD, 0.9
    )
    return art + "".join(letter(name, 19 * (i - 2), 16, PAPER) for i, name in enumerate("JOKER"))


def joker(red: bool) -> str:
    dark, light = (SCARLET, IVORY) if red else (CHARCOAL, IVORY)
    figure = _legs(dark, GOLD if red else light) + _body(dark, light)
    figure += group(_head(dark, GOLD if red else light, "#c4602a" if red else "#93502a"), 1 - 83j, 0.95, 5)
    figure += _open_hand(-56 - 42j, True)
    if red:
        figure += _open_hand(55 - 56j, False)
        balls = ((-59 - 70j, BLUE), (63 - 84j, GREEN), (62 - 128j, WINE), (-44 - 142j, GOLD))
        figure += "".join(jewel(at, 7, colour) for at, colour in balls)
    else:
        figure += group(_moon_wand(), 55 - 64j, turn=12) + inked(motif(STAR, -57 - 69j, 19), GOLD, 0.8)
    return (
        group(_sun() if red else _night(), -8j)
        + figure
        + group(_banner(SCARLET if red else NAVY), 132j, 0.92)
    )
