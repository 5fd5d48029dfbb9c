"""A game as it is kept: a record, and what the table needs to carry on with it."""

from __future__ import annotations

import os
import time
from dataclasses import dataclass, fields
from typing import Any

from schmear.core.actions import Bid
from schmear.core.contract import Contract
from schmear.core.hand import HandScore
from schmear.core.record import HandRecord, Record, replay
from schmear.core.seats import SEAT_COUNT, clockwise_from, left_of
from schmear.core.standing import Standing, standing_after
from schmear.storage.codec import name_in, record_from_json, typed_record
from schmear.storage.formats import wrong
from schmear.storage.record_writer import RecordWriter
from schmear.storage.shelf import new_key
from schmear.storage.text import Json, clean_name

KEY = "saved"  # in the record; an export leaves it out, for the seeds would give away every deal to come
LEVELS = ("random", "novice", "regular", "strong", "expert")
LAST_TIME = 32_000_000_000  # in the year 2984; Windows cannot show a much later one


def _new_seed() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True)
class SavedGame:
    record: Record
    id: str
    title: str  # empty unless the person named it
    seed: str  # makes every deal, so that quitting or undoing gives no new one
    players_seed: int  # for the computer players, who must learn nothing of `seed`
    partner: str  # a level
    opponents: str
    aided: bool  # a hint or an undo was used
    tournament: str | None
    created: float  # seconds since 1970
    updated: float
    practice: bool = False  # begun from a review, a lesson or somebody's record: not for the statistics

    @staticmethod
    def new(record: Record, **given: Any) -> SavedGame:
        """A game with an id and seeds of its own. Any field may be given."""
        now = time.time()
        defaults = {
            "id": new_key(),
            "title": "",
            "seed": _new_seed(),
            "players_seed": int.from_bytes(os.urandom(6)),
            "partner": "expert",
            "opponents": "regular",
            "aided": False,
            "tournament": None,
            "created": now,
            "updated": now,
        }
        return SavedGame(record, **{**defaults, **given})


_STORED = tuple(field.name for field in fields(SavedGame) if field.name not in ("record", "id"))
_TYPES: dict[str, tuple[type, ...]] = {
    "title": (str,),
    "seed": (str, int),
    "players_seed": (int, str),
    "aided": (bool,),
    "practice": (bool,),
    "tournament": (str, type(None)),
    "created": (float, int),
    "updated": (float, int),
}


def game_to_json(game: SavedGame, writer: RecordWriter) -> Json:
    standing = standing_of(game.record)
    details = {name: getattr(game, name) for name in _STORED}
    # For the list of games, which cannot replay them all. A game that is opened goes by its replay.
    details["standing"] = {"scores": list(standing.scores), "over": standing.over, "winner": standing.winner}
    return writer.to_json(game.record, **{KEY: details})


def game_from_json(document: Json, key: str) -> SavedGame:
    # A game that was played on past the limit for a record is not damaged.
    record = record_from_json(document, any_length=True).with_scores()
    if KEY not in document:  # a plain record that somebody put in the folder
        return SavedGame.new(record, id=key, title=title_in(document), practice=True)
    return SavedGame(record, key, **details_in(document))


def game_in(content: bytes | str, **given: Any) -> SavedGame:
    """Somebody's record as a game of its own. Any field may be given. Raises BadRecord."""
    document = typed_record(content)
    record = record_from_json(document).with_scores()
    return SavedGame.new(record, **{"title": title_in(document), "practice": True, **given})


def details_in(document: Json) -> Json:
    """The checked fields of a SavedGame, apart from its record and id."""
    stored = document[KEY]
    if not isinstance(stored, dict):
        raise wrong(document, KEY, "an object")
    for name, types in _TYPES.items():
        if name not in stored or type(stored[name]) not in types:
            raise wrong(stored, name, "as the game wrote it")
    for name in ("created", "updated"):
        if not 0 <= stored[name] < LAST_TIME:
            raise wrong(stored, name, "a time")
    for name in ("partner", "opponents"):
        if stored.get(name) not in LEVELS:
            raise wrong(stored, name, "a level")
    return {name: stored[name] for name in _STORED} | {"title": clean_name(stored["title"])}


def title_in(document: Json) -> str:
    """Of an exported game or of a stored one."""
    stored = document.get(KEY)
    return name_in(stored if isinstance(stored, dict) else document, "title")


def standing_of(record: Record) -> Standing:
    """The score at the end of a legal record, without replaying the hands that hold their scores."""
    standing, dealer = Standing(record.scores), record.dealer
    for hand in record.hands:
        score = hand.first_scored
        if score is None and len(hand.actions) > SEAT_COUNT:
            score = _replayed(Record(record.rules, dealer, standing.scores, hands=(hand,)))
        if score:
            contract = Contract(record.rules, _bidder(hand, dealer), record.rules.min_bid)
            standing = standing_after(standing, contract, record.rules.seating.sides(contract.bidder), score)
        dealer = left_of(dealer)
    return standing


def _replayed(one_hand: Record) -> HandScore | None:
    finished = replay(one_hand).finished
    return finished[0].score if finished else None


def _bidder(hand: HandRecord, dealer: int) -> int:
    spoken = zip(clockwise_from(left_of(dealer)), hand.actions, strict=False)
    return [seat for seat, action in spoken if isinstance(action, Bid)][-1]
