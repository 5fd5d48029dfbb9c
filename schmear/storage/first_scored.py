"""The score that a finished hand was given, as it is stored.

It stands even if a later release would score the hand otherwise. It must not outlive an edit of the record,
though, so it carries a checksum of all that led up to it; when that no longer fits, the hand is scored anew.
"""

from collections.abc import Iterable
from math import inf
from zlib import crc32

from msgspec import Struct, field

from schmear.core.actions import Action
from schmear.core.cards import parse_card
from schmear.core.hand import Award, HandScore
from schmear.core.ranking import game_value
from schmear.core.record import Record
from schmear.core.rules import OPTIONS, Rules
from schmear.core.scoring import points_by_side
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import decoded
from schmear.storage.files.formats import wrong
from schmear.storage.files.text import Json

KEY = "first_scored"


class _Stored(Struct):
    awards: dict[str, int]  # the side that got each prize
    count: tuple[int, ...]
    points: tuple[int, ...]
    made: bool
    change: tuple[int, ...]
    cards: dict[str, str] = field(default_factory=dict)  # that won each


def opening_checksum(record: Record) -> int:
    # Defaults are left out, so that a rule added by a later release changes no old checksum.
    rules = sorted(item for item in record.rules.values().items() if item[1] != OPTIONS[item[0]].default)
    return crc32(f"{rules} {record.dealer} {record.scores}".encode())


def checksum_after(before: int, actions: Iterable[Action]) -> int:
    return crc32(";".join(map(str, actions)).encode(), before)


def score_to_json(score: HandScore, checksum: int) -> Json:
    return {
        "awards": {award.prize.key: award.side for award in score.awards},
        "cards": {award.prize.key: repr(award.card) for award in score.awards if award.card},
        "count": list(score.count),
        "points": list(score.points),
        "made": score.made,
        "change": list(score.change),
        "check": checksum,
    }


def score_from_json(hand: Json, rules: Rules, checksum: int) -> HandScore | None:
    if KEY not in hand:
        return None
    stored = hand[KEY]
    if not isinstance(stored, dict):
        raise wrong(hand, KEY, "an object")
    if stored.get("check", checksum) != checksum:
        return None
    try:
        return _plausible_score(stored, rules)
    except Unreadable as error:
        raise Unreadable(f'In "{KEY}", {error}') from None


def _plausible_score(document: Json, rules: Rules) -> HandScore:
    stored, sides = decoded(document, _Stored), rules.seating.sides(0)
    cards = {key: parse_card(card) for key, card in stored.cards.items()}
    given = [prize for prize in rules.prizes if stored.awards.get(prize.key) in range(len(sides))]
    awards = tuple(Award(prize, stored.awards[prize.key], cards.get(prize.key)) for prize in given)
    if len(awards) < len(stored.awards):
        raise wrong(document, "awards", "points of this game, each with its side")
    if stored.points != points_by_side(awards, sides):
        raise wrong(document, "points", "what the awards add up to")
    # The moon or a sweep moves a score to the target, or to 0, from wherever it stands.
    widest = rules.max_bid if rules.moon == rules.sweep == "off" else inf
    for key, length, least, most in (
        ("count", len(sides), 0, sum(game_value(rules, card) for card in rules.deck)),
        ("change", len(rules.seating.teams), -widest, widest),
    ):
        if len(document[key]) != length or not least <= min(document[key]) <= max(document[key]) <= most:
            raise wrong(document, key, f"{length} numbers that one hand could give")
    return HandScore(awards, stored.count, stored.points, stored.made, stored.change)
