"""What the statistics keep of one stored game: a row of plain JSON, for the index."""

from collections import Counter
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from schmear.core.actions import Bid, parse_action
from schmear.core.errors import SchmearError
from schmear.core.presets import rules_title
from schmear.core.ranking import points_in
from schmear.core.record import replay
from schmear.core.seats import SEAT_COUNT, TEAMS, clockwise_from, left_of, partner_of
from schmear.play.live import PERSON
from schmear.storage import first_scored
from schmear.storage.codec import RECORD, Checked, rules_in
from schmear.storage.formats import list_of
from schmear.storage.record_writer import RecordWriter
from schmear.storage.saved_game import KEY, SavedGame, details_in, game_to_json
from schmear.storage.text import Json, clean_name

VERSION = 2  # of a row
SMUDGE = 99  # in place of its amount, which differs from game to game
PRACTICE = ["practice"]  # the row of a game that is not the person's own

_title_of = lru_cache(maxsize=64)(rules_title)
_action = lru_cache(maxsize=64)(parse_action)


class Who(IntEnum):
    PERSON = 0
    PARTNER = 1
    OPPONENTS = 2


class Facts(NamedTuple):
    identity: str  # the same in every copy of a game
    updated: float
    rules: str
    partner: str
    opponents: str
    aided: bool
    finished: bool
    winner: int | None  # a team
    margin: int  # our final score less theirs
    bids: list[list[int]]  # who, the amount, how many times, how many of those were made
    points: dict[str, list[int]]  # how often each team got each point
    sitting: str = ""  # the same in every record of a tournament game that outgrew its first


def row_of(game: SavedGame) -> list[Any]:
    scored = replace(game, record=Checked(game.record, replay(game.record)).with_scores())
    return _row(game_to_json(scored, RecordWriter()))


def skim(content: bytes) -> list[Any] | None:
    """The row of a file that the game wrote, without replaying it. None for any other."""
    try:
        return _row(RECORD.read(content))
    except (SchmearError, LookupError, TypeError, ValueError, AttributeError):
        return None


def _row(document: Json) -> list[Any]:
    details, standing = details_in(document), document[KEY]["standing"]
    if details["practice"]:
        return PRACTICE
    if not list_of(standing["scores"], int, len(TEAMS)) or standing["winner"] not in (None, *TEAMS):
        raise ValueError("not a standing")
    rules, finished = rules_in(document), standing["over"] is True
    bids: Counter[tuple[int, int]] = Counter()
    made: Counter[tuple[int, int]] = Counter()
    points = {point.value: [0, 0] for point in points_in(rules)}
    for number, hand in enumerate(document["hands"] if finished else ()):
        if won := _winning_bid(hand, (document["dealer"] + number) % SEAT_COUNT):
            score, bid = hand[first_scored.KEY], (won[0], SMUDGE if won[1] > rules.points else won[1])
            bids[bid] += 1
            made[bid] += score["made"] is True
            for point, team in score["awards"].items():
                points[point][team] += 1
    return list(
        Facts(
            f"{details['created']} {details['players_seed']}",
            details["updated"],
            _title_of(rules, clean_name(document.get("rules_name", ""))),
            details["partner"],
            details["opponents"],
            details["aided"],
            finished,
            standing["winner"],
            standing["scores"][0] - standing["scores"][1],
            [[*bid, times, made[bid]] for bid, times in bids.items()],
            points,
            f"{details['tournament']} {details['players_seed']}" if details["tournament"] else "",
        )
    )


def _winning_bid(hand: Json, dealer: int) -> tuple[int, int] | None:
    """Who won the bidding, and for how much."""
    spoken = zip(clockwise_from(left_of(dealer)), map(_action, hand["actions"]), strict=False)
    who = {PERSON: Who.PERSON, partner_of(PERSON): Who.PARTNER}
    bids = [
        (who.get(seat, Who.OPPONENTS).value, said.amount) for seat, said in spoken if isinstance(said, Bid)
    ]
    return bids[-1] if bids else None
