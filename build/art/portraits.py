"""Each of the cast, dressed, in the woods, in each mood."""

from collections.abc import Callable
from typing import NamedTuple

import animals
import birds
from expressions import TILT
from outfits import (
    bow_tie,
    brooch,
    checkered,
    coat,
    collar,
    kerchief,
    lapels,
    pearls,
    plaid,
    scarf,
    shirt_front,
    sweater,
    woods,
)
from palette import BLUE, CHARCOAL, GOLD, GREEN, IVORY, NAVY, PINE, PURPLE, SCARLET, TEAL, WINE
from pen import document, group

SIDE = 200
_NECK = 40j  # the head tilts about it


class Sitter(NamedTuple):
    head: Callable[[str], str]
    sky: str
    clothes: str


SITTERS = {
    "deer": Sitter(animals.deer, "#a9d3a0", coat("#8f78c9") + collar(IVORY)),
    "hare": Sitter(animals.hare, "#7fb2dd", coat(TEAL) + scarf(SCARLET, IVORY)),
    "chipmunk": Sitter(animals.chipmunk, "#8fd0c8", coat(GOLD) + kerchief(BLUE)),
    "beaver": Sitter(animals.beaver, "#f0c878", coat(TEAL) + shirt_front("#f8c9d4") + pearls()),
    "moose": Sitter(animals.moose, "#86b9d6", sweater(NAVY, IVORY, SCARLET)),
    "bear": Sitter(animals.bear, "#efb765", plaid(SCARLET) + collar("#b3242c")),
    "loon": Sitter(birds.loon, "#f2b49a", checkered(CHARCOAL)),
    "otter": Sitter(animals.otter, "#7cc6d6", plaid("#3f9a62", NAVY) + collar("#e8d9a8")),
    "raccoon": Sitter(animals.raccoon, "#d9c56e", coat(NAVY) + kerchief(SCARLET)),
    "owl": Sitter(birds.owl, "#a99ad6", coat(WINE) + collar(IVORY) + brooch(76j, TEAL)),
    "wolf": Sitter(animals.wolf, "#d99a8c", coat(PINE) + shirt_front() + lapels(GREEN) + bow_tie(WINE, 75j)),
    "fox": Sitter(animals.fox, "#8cc2a4", coat(PURPLE) + scarf(IVORY, GOLD)),
}


def portrait(key: str, mood: str) -> str:
    sitter = SITTERS[key]
    head = group(group(sitter.head(mood), -_NECK), _NECK, turn=TILT[mood])
    art = woods(sitter.sky) + sitter.clothes + head
    return document(f'<g stroke-linecap="round" stroke-linejoin="round">\n{art}</g>\n', SIDE, SIDE)
