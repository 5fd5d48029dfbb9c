"""The twelve court figures: who wears and holds what, and how a figure is put together."""

from collections.abc import Callable
from dataclasses import dataclass

import hats
import heads
import regalia
import robes
from heads import FAIR, OLIVE, ROSY, TAN
from motifs import BLOSSOM, LILY, QUATREFOIL, SPARKLE, SUITS, pip
from palette import (
    BLUE,
    CHARCOAL,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    OUTLINE,
    PINE,
    PURPLE,
    SCARLET,
    TEAL,
    WINE,
)
from pen import both_ends, group, panel
from robes import Dress

FRAME = robes.HALF_WIDTH + 161j
GROUNDS = {"C": "#e4f1d8", "D": "#fdefc6", "H": "#fde7df", "S": "#e0eafa"}
SILVER, BLOND, COPPER, CHESTNUT, BROWN, RAVEN = (
    "#e4e2e6",
    "#ecc05a",
    "#c4602a",
    "#93502a",
    "#6a4028",
    "#403548",
)
BLUE_EYES, GREEN_EYES, BROWN_EYES = "#3f78b8", "#3f8557", "#74451f"


@dataclass(frozen=True)
class Figure:
    skin: str
    eyes: str
    hair_colour: str
    hair: Callable[[str], heads.Hair]
    hat: str
    holds: Callable[[], str]
    dress: Dress
    faces_right: bool = False
    beard: Callable[[str], str] | None = None


FIGURES = {
    "KS": Figure(
        ROSY, BLUE_EYES, SILVER, heads.mane, hats.spiked_crown(NAVY), regalia.sword,
        Dress(NAVY, BLUE, SCARLET, LILY), faces_right=True, beard=heads.long_beard,
    ),
    "QS": Figure(
        FAIR, BLUE_EYES, RAVEN, heads.waves, hats.star_tiara(PURPLE), regalia.iris,
        Dress(PURPLE, NAVY, BLUE, SPARKLE),
    ),
    "JS": Figure(
        OLIVE, BROWN_EYES, BROWN, heads.bob, hats.helmet(SCARLET), regalia.halberd,
        Dress(NAVY, BLUE, SCARLET, SUITS["S"]), faces_right=True, beard=heads.moustache,
    ),
    "KH": Figure(
        ROSY, BLUE_EYES, "#b9772f", heads.mane, hats.arched_crown(SCARLET), regalia.sceptre,
        Dress(SCARLET, WINE, BLUE, SUITS["H"], festive=True), beard=heads.forked_beard,
    ),
    "QH": Figure(
        FAIR, BLUE_EYES, BLOND, heads.waves, hats.heart_tiara(SCARLET), regalia.rose,
        Dress(SCARLET, WINE, BLUE, BLOSSOM, festive=True), faces_right=True,
    ),
    "JH": Figure(
        FAIR, GREEN_EYES, BLOND, heads.bob, hats.beret(SCARLET), regalia.arrow,
        Dress(WINE, SCARLET, BLUE, SUITS["H"], festive=True),
    ),
    "KD": Figure(
        OLIVE, BROWN_EYES, CHESTNUT, heads.bob, hats.lily_crown(WINE), regalia.axe,
        Dress(ORANGE, SCARLET, BLUE, SUITS["D"], festive=True), faces_right=True, beard=heads.pointed_beard,
    ),
    "QD": Figure(
        FAIR, GREEN_EYES, COPPER, heads.ringlets, hats.ray_tiara(SCARLET), regalia.tulip,
        Dress(ORANGE, SCARLET, TEAL, QUATREFOIL, festive=True),
    ),
    "JD": Figure(
        TAN, BROWN_EYES, RAVEN, heads.curly, hats.toque(BLUE), regalia.pennant,
        Dress(SCARLET, ORANGE, BLUE, SUITS["D"], festive=True), faces_right=True,
    ),
    "KC": Figure(
        TAN, BROWN_EYES, "#5a5160", heads.curly, hats.trefoil_crown(GREEN), regalia.orb,
        Dress(GREEN, CHARCOAL, WINE, SUITS["C"]), beard=heads.round_beard,
    ),
    "QC": Figure(
        OLIVE, BROWN_EYES, CHESTNUT, heads.plaits, hats.pearl_tiara(GREEN), regalia.daisy,
        Dress(GREEN, PINE, WINE, LILY), faces_right=True,
    ),
    "JC": Figure(
        ROSY, GREEN_EYES, COPPER, heads.curly, hats.hunting_cap(GREEN), regalia.oak_staff,
        Dress(PINE, GREEN, WINE, SUITS["C"]),
    ),
}  # fmt: skip


def _half(code: str) -> str:
    rank, suit = code[0], code[1]
    figure = FIGURES[code]
    colour = figure.hair_colour
    hair = figure.hair(colour)
    head = heads.face(figure.skin, colour, figure.eyes, woman=rank == "Q")
    head += (figure.beard(colour) if figure.beard else "") + hair.before + figure.hat

    def posed(art: str) -> str:
        return group(art, 1 + 56j, 1.05)

    dress = figure.dress
    if rank == "Q":
        backdrop = robes.standing_collar if dress.festive else robes.veil
        art = backdrop(dress.mantle) + posed(hair.nape) + robes.queen(dress, figure.skin)
    else:
        art = posed(hair.nape) + (robes.king(dress) if rank == "K" else robes.jack(dress, figure.skin))
    art += posed(hair.behind + head)
    art += group(figure.holds() + regalia.fist(figure.skin), -49 + 116j) + robes.sleeve(dress)
    # A Jack's plume takes the corner, so his pip sits lower.
    return group(art + pip(suit, 53 + (68j if rank == "J" else 18j), 21), -160j)


def court(code: str) -> str:
    figure = FIGURES[code]
    ground = GROUNDS[code[1]]
    art = panel(FRAME, 7, ground)
    art += group(both_ends(_half(code)) + robes.sash(figure.dress), flip=figure.faces_right)
    return art + panel(FRAME, 7, "none", OUTLINE, 3) + panel(FRAME, 7, "none", GOLD, 1.6)
