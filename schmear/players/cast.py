"""The animals of the north woods who sit at the table: at each level a careful, a steady and a bold one."""

from dataclasses import dataclass
from enum import StrEnum


class Mood(StrEnum):
    """Each has a portrait."""

    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    GLUM = "glum"
    SURPRISED = "surprised"


@dataclass(frozen=True)
class Character:
    key: str  # the animal; permanent, since games and statistics store it
    name: str  # no two begin alike, so that a scoresheet can use initials
    level: str
    boldness: float  # in bidding, from -1 to 1; at 0 it bids as its level does
    about: str

    @property
    def temperament(self) -> str:
        return "bold" if self.boldness > 0 else "careful" if self.boldness < 0 else "steady"


# fmt: off
CAST = {character.key: character for character in (
    Character("deer", "Fern", "novice", -1, "New to cards, and shy of a bid."),
    Character("hare", "Hazel", "novice", 0, "Keen, quick, and still learning."),
    Character("chipmunk", "Pip", "novice", 1, "Bids first and counts afterwards."),
    Character("beaver", "Marge", "regular", -1, "Measures twice, and bids once."),
    Character("moose", "Arne", "regular", 0, "Forty winters at the same table."),
    Character("bear", "Toivo", "regular", 1, "Big of heart, and of bid."),
    Character("loon", "Lorna", "strong", -1, "Waits for calm water, then dives."),
    Character("otter", "Otto", "strong", 0, "Knows just where the points bite."),
    Character("raccoon", "Rudy", "strong", 1, "Will try the lid of any bid."),
    Character("owl", "Edith", "expert", -1, "Misses nothing, and risks little."),
    Character("wolf", "Gunnar", "expert", 0, "A patient hunter, and a gentleman."),
    Character("fox", "Vera", "expert", 1, "Daring, and usually right."),
)}
# fmt: on


def level_of(key: str) -> str:
    """Of a character. A level's own key stands for itself."""
    return CAST[key].level if key in CAST else key


def boldness_of(key: str) -> float:
    return CAST[key].boldness if key in CAST else 0
