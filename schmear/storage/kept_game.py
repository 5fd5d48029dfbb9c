"""A game played with real cards, as the scorekeeper stores it. Its scores follow from its entries."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct

from schmear.core.cards import Suit
from schmear.core.presets import rules_from
from schmear.core.rules import Rules
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Time, decoded, encoded
from schmear.storage.files.directory import is_key
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.text import Json, clean_name


def _tag_the_hands(document: Json) -> Json:
    """Version 1 had only hands, each with its awards."""
    hands = decoded(document.get("hands"), list[dict[str, Any]])
    return {**document, "entries": [{**hand, "kind": "hand"} for hand in hands]}


KEPT_GAME = Format("schmear-kept-game", "kept game", (_tag_the_hands,))


class _Entry(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    pass


class HandEntry(_Entry, frozen=True, tag="hand"):
    """What the scorekeeper was told of one deal, which is then scored as a DealResult."""

    bidder: int | None  # None if it was thrown in
    bid: int = 0
    awards: dict[str, int] = {}  # by a prize's key, the side that got it, so far as anybody said
    trump: Suit | None = None
    swept: bool = False  # the bidders took every trick
    points: tuple[int, ...] = ()  # taken, by side; if not given, those of the awards
    partner: int | None = None  # the seat that held the called card
    misdeal: int | None = None  # the seat that threw it in, unless everyone passed


class Adjustment(_Entry, frozen=True, tag="adjustment"):
    team: int
    change: Annotated[int, Meta(ge=-999, le=999)]
    reason: str


class NewDealer(_Entry, frozen=True, tag="dealer"):
    seat: int


Entry = HandEntry | Adjustment | NewDealer


@dataclass(frozen=True)
class KeptGame:
    id: str
    rules: Rules
    names: tuple[str, ...]
    dealer: int  # of the first deal
    rules_name: str = ""  # of the saved rule set that it is played by, if any
    entries: tuple[Entry, ...] = ()  # after a correction, some may lie beyond the end of the game
    title: str = ""
    updated: float = 0.0  # seconds since 1970
    earlier: tuple[str, ...] = ()  # the ids of the games that led to it by "Play again"


class _Stored(Struct):
    title: str
    updated: Time
    rules: dict[str, Any]
    names: tuple[str, ...]
    dealer: int
    entries: tuple[Entry, ...]
    rules_name: str = ""
    earlier: tuple[str, ...] = ()


def _to_json(game: KeptGame) -> Json:
    about = (game.title, game.updated, game.rules.values(), game.names, game.dealer)
    return dict(encoded(_Stored(*about, game.entries, game.rules_name, game.earlier)))


def _from_json(document: Json, key: str) -> KeptGame:
    stored = decoded(document, _Stored)
    rules, names = rules_from(stored.rules), tuple(map(clean_name, stored.names))
    seats = rules.seating.seats
    if len(names) != len(seats) or not all(names) or stored.dealer not in seats:
        raise Unreadable("Its players do not fit its rules.")
    if not all(_fits(rules, entry) for entry in stored.entries):
        raise Unreadable("One of its entries does not fit its rules.")
    title, rules_name = clean_name(stored.title), clean_name(stored.rules_name)
    earlier = tuple(filter(is_key, stored.earlier))
    return KeptGame(
        key, rules, names, stored.dealer, rules_name, stored.entries, title, stored.updated, earlier
    )


def _fits(rules: Rules, entry: Entry) -> bool:
    seating = rules.seating
    if isinstance(entry, Adjustment):
        return entry.team in seating.teams and entry.reason == clean_name(entry.reason)
    if isinstance(entry, NewDealer):
        return entry.seat in seating.seats
    if not {entry.bidder, entry.partner, entry.misdeal} <= {*seating.seats, None}:
        return False
    if entry.bidder is None:
        return True
    keys, sides = {prize.key for prize in rules.prizes}, range(len(seating.sides(entry.bidder)))
    awarded = all(key in keys and side in sides for key, side in entry.awards.items())
    counted = len(entry.points) in (0, len(sides)) and all(0 <= one <= rules.points for one in entry.points)
    return entry.bid in rules.bids and awarded and counted


KIND = DocumentKind(KEPT_GAME, KEPT_GAME.noun, _from_json, _to_json)
