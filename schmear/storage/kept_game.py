"""A game played with real cards, as the scorekeeper stores it. Its scores follow from its entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from schmear.core.cards import Suit
from schmear.core.ranking import Point, points_in
from schmear.core.rules import Rules
from schmear.core.seats import SEATS, TEAMS
from schmear.storage.codec import names_in, rules_in
from schmear.storage.formats import Format, wrong
from schmear.storage.saved_game import LAST_TIME
from schmear.storage.stored_file import Kind
from schmear.storage.text import Json, clean_name

KEPT_GAME = Format("schmear-kept-game", "kept game")


@dataclass(frozen=True)
class Entry:
    """One deal. Without a bidder, everyone passed."""

    bidder: int | None = None
    bid: int = 0
    takers: Mapping[Point, int] = field(default_factory=dict)  # the team that got each point made
    trump: Suit | None = None
    swept: bool = False  # the bidders took every trick, which matters only to a smudge


@dataclass(frozen=True)
class KeptGame:
    id: str
    rules: Rules
    names: tuple[str, ...]
    dealer: int  # of the first deal
    entries: tuple[Entry, ...] = ()  # after a correction, some may lie beyond the end of the game
    title: str = ""
    updated: float = 0.0  # seconds since 1970
    rules_name: str = ""  # of the saved rule set that it is played by, if any


def _to_json(game: KeptGame) -> Json:
    return {
        "title": game.title,
        "updated": game.updated,
        "rules": game.rules.values(),
        **({"rules_name": game.rules_name} if game.rules_name else {}),
        "names": list(game.names),
        "dealer": game.dealer,
        "hands": [_entry_to_json(entry) for entry in game.entries],
    }


def _entry_to_json(entry: Entry) -> Json:
    if entry.bidder is None:
        return {"bidder": None}
    awards = {point.value: entry.takers[point] for point in Point if point in entry.takers}
    trump = entry.trump and entry.trump.value
    return {"bidder": entry.bidder, "bid": entry.bid, "trump": trump, "awards": awards, "swept": entry.swept}


def _from_json(document: Json, key: str) -> KeptGame:
    rules, updated = rules_in(document), document["updated"]
    if not 0 <= updated < LAST_TIME:
        raise wrong(document, "updated", "a time")
    if not isinstance(document["hands"], list):
        raise wrong(document, "hands", "a list of deals")
    entries = tuple(_entry(stored, rules) for stored in document["hands"])
    dealer = _number(document, "dealer", SEATS)
    title, rules_name = clean_name(document["title"]), clean_name(document.get("rules_name", ""))
    return KeptGame(key, rules, names_in(document), dealer, entries, title, updated, rules_name)


def _entry(stored: Json, rules: Rules) -> Entry:
    if stored["bidder"] is None:
        return Entry()
    awards = stored["awards"]
    if not awards.keys() <= set(points_in(rules)):
        raise wrong(stored, "awards", "points of this game")
    return Entry(
        _number(stored, "bidder", SEATS),
        _number(stored, "bid", tuple(range(rules.min_bid, rules.max_bid + 1))),
        {Point(point): _number(awards, point, TEAMS) for point in awards},
        None if stored["trump"] is None else Suit(stored["trump"]),
        stored["swept"] is True,
    )


def _number(stored: Json, key: str, allowed: tuple[int, ...]) -> int:
    number = stored[key]
    if type(number) is not int or number not in allowed:
        raise wrong(stored, key, f"a whole number from {allowed[0]} to {allowed[-1]}")
    return number


KIND = Kind(KEPT_GAME, KEPT_GAME.noun, _from_json, _to_json)
