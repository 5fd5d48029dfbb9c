"""The court cards."""

from motifs import pip
from palette import DEEP_GOLD, IVORY
from pen import both_ends, panel


def court(code: str) -> str:
    return panel(71 + 160j, 8, IVORY, DEEP_GOLD, 2) + both_ends(pip(code[1], -80j, 80))
