"""The Jokers."""

from motifs import STAR, motif
from palette import BLACK_INK, RED_INK
from pen import shape


def joker_badge(red: bool) -> str:
    return shape(motif(STAR, 0, 48), RED_INK if red else BLACK_INK)


def joker(red: bool) -> str:
    return shape(motif(STAR, 0, 130), RED_INK if red else BLACK_INK)
