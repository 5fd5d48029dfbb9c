"""A game played with real cards, as the scorekeeper stores it. Its scores follow from its entries."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from schmear.core.cards import Suit
from schmear.core.presets import rules_from
from schmear.core.rules import Rules
from schmear.storage.decoding import Time, decoded, encoded
from schmear.storage.errors import Unreadable
from schmear.storage.formats import Format
from schmear.storage.stored_file import DocumentKind
from schmear.storage.text import Json, clean_name

KEPT_GAME = Format("schmear-kept-game", "kept game")


class HandEntry(Struct, frozen=True):
    """What the scorekeeper was told of one deal, which is then scored as a DealResult."""

    bidder: int | None  # None if everyone passed
    bid: int = 0
    awards: dict[str, int] = {}  # the side that got each prize, by its key
    trump: Suit | None = None
    swept: bool = False  # the bidders took every trick


@dataclass(frozen=True)
class KeptGame:
    id: str
    rules: Rules
    names: tuple[str, ...]
    dealer: int  # of the first deal
    rules_name: str = ""  # of the saved rule set that it is played by, if any
    entries: tuple[HandEntry, ...] = ()  # after a correction, some may lie beyond the end of the game
    title: str = ""
    updated: float = 0.0  # seconds since 1970


class _Stored(Struct):
    title: str
    updated: Time
    rules: dict[str, Any]
    names: tuple[str, ...]
    dealer: int
    hands: tuple[HandEntry, ...]
    rules_name: str = ""


def _to_json(game: KeptGame) -> Json:
    about = (game.title, game.updated, game.rules.values(), game.names, game.dealer)
    return dict(encoded(_Stored(*about, game.entries, game.rules_name)))


def _from_json(document: Json, key: str) -> KeptGame:
    stored = decoded(document, _Stored)
    rules, names = rules_from(stored.rules), tuple(map(clean_name, stored.names))
    seats = rules.seating.seats
    if len(names) != len(seats) or not all(names) or stored.dealer not in seats:
        raise Unreadable("Its players do not fit its rules.")
    if not all(_fits(rules, hand) for hand in stored.hands):
        raise Unreadable("One of its hands does not fit its rules.")
    title, rules_name = clean_name(stored.title), clean_name(stored.rules_name)
    return KeptGame(key, rules, names, stored.dealer, rules_name, stored.hands, title, stored.updated)


def _fits(rules: Rules, hand: HandEntry) -> bool:
    if hand.bidder is None or hand.bidder not in rules.seating.seats:
        return hand.bidder is None
    keys, sides = {prize.key for prize in rules.prizes}, range(len(rules.seating.sides(hand.bidder)))
    return hand.bid in rules.bids and all(key in keys and side in sides for key, side in hand.awards.items())


KIND = DocumentKind(KEPT_GAME, KEPT_GAME.noun, _from_json, _to_json)
