"""The Aces' centrepieces."""

from motifs import pip


def ace(suit: str) -> str:
    return pip(suit, 0, 140 if suit == "S" else 110)
