"""Suit signs and small ornaments, as outlines 100 units across, centred on the origin and pointing up."""

from palette import SUIT_INK
from pen import DISC, place, shape, star, symmetric, wheel

SUITS = {
    "C": symmetric(
        "M0 -49C13 -49 23 -39 23 -27C23 -20 20 -15 15.5 -10C19 -12 23 -13 27 -13C39 -13 48 -3 48 10"
        "C48 23 39 33 26 33C16 33 8.5 28 4 19C4.5 33 9 42 18 46C18 47 18 48 18 49C12 49 6 49 0 49"
    ),
    "D": symmetric("M0 -50C11 -32 25 -14 41 0C25 14 11 32 0 50"),
    "H": symmetric("M0 -25C3 -38 12 -46 24 -46C38 -46 47 -35 47 -21C47 4 16 20 0 48"),
    "S": symmetric(
        "M0 -50C13 -27 44 -13 44 11C44 24 35 33 24 33C15 33 8 28 4 21C4.5 34 9 42 18 46"
        "C18 47 18 48 18 49C12 49 6 49 0 49"
    ),
}
DOT = place(DISC, size=50)
LOZENGE = "M0 -50L32 0L0 50L-32 0Z"
LEAF = "M0 -50Q42 4 0 50Q-42 4 0 -50Z"
DROP = "M0 -50C10 -20 28 0 28 22C28 58 -28 58 -28 22C-28 0 -10 -20 0 -50Z"
PINE_TREE = (
    "M0 -50L11 -26L5 -27L18 -2L9 -4L25 24L13 21L32 44L5 42L5 52"
    "L-5 52L-5 42L-32 44L-13 21L-25 24L-9 -4L-18 -2L-5 -27L-11 -26Z"
)
SPARKLE = star(4, 50, 16)
STAR = star(5, 50, 22)
QUATREFOIL = wheel("M0 0Q-30 -30 0 -50Q30 -30 0 0Z", 4)
BLOSSOM = wheel("M0 0C-58 -66 58 -66 0 0Z", 5)
ERMINE_TAIL = "M0 -25Q8 10 24 42L8 34L0 52L-8 34L-24 42Q-8 10 0 -25ZM0 -54L11 -41L0 -28L-11 -41Z"
LILY = (
    "M0 -50Q26 -20 5 12L16 34L0 50L-16 34L-5 12Q-26 -20 0 -50Z"
    "M6 16C14 -30 62 -14 40 18Q30 -4 6 22ZM-6 22Q-30 -4 -40 18C-62 -14 -14 -30 -6 16Z"
    "M-19 13L19 13L19 22L-19 22Z"
)


def motif(outline: str, at: complex, size: float, turn: float = 0) -> str:
    return place(outline, at, size / 100, turn)


def pip(suit: str, at: complex, size: float, turn: float = 0) -> str:
    return shape(motif(SUITS[suit], at, size, turn), SUIT_INK[suit])
