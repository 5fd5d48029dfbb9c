"""The score that a finished hand was given, as it is stored.

It stands even if a later release would score the hand otherwise. It must not outlive an edit of the record,
though, so it carries a checksum of all that led up to it; when that no longer fits, the hand is scored anew.
"""

from collections.abc import Iterable
from zlib import crc32

from schmear.core.actions import Action
from schmear.core.cards import parse_card
from schmear.core.hand import Award, HandScore
from schmear.core.ranking import game_value, points_in
from schmear.core.record import Record
from schmear.core.rules import OPTIONS, Rules
from schmear.core.seats import TEAMS, Pair
from schmear.storage.errors import Unreadable
from schmear.storage.formats import list_of, wrong
from schmear.storage.text import Json

KEY = "first_scored"


def opening_checksum(record: Record) -> int:
    # Defaults are left out, so that a rule added by a later release changes no old checksum.
    rules = sorted(item for item in record.rules.values().items() if item[1] != OPTIONS[item[0]].default)
    return crc32(f"{rules} {record.dealer} {record.scores}".encode())


def checksum_after(before: int, actions: Iterable[Action]) -> int:
    return crc32(";".join(map(str, actions)).encode(), before)


def score_to_json(score: HandScore, checksum: int) -> Json:
    return {
        "awards": {award.point.value: award.team for award in score.awards},
        "cards": {award.point.value: repr(award.card) for award in score.awards if award.card},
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


def _plausible_score(stored: Json, rules: Rules) -> HandScore:
    awards = _awards(stored, rules)
    count = _pair(stored, "count", 0, sum(game_value(rules, card) for card in rules.deck))
    points = _pair(stored, "points", 0, rules.points)
    taken = [sum(award.point.worth for award in awards if award.team == team) for team in TEAMS]
    if list(points) != taken:
        raise wrong(stored, "points", f"what the awards add up to, {taken}")
    if not isinstance(stored.get("made"), bool):
        raise wrong(stored, "made", "true or false")
    return HandScore(
        awards, count, points, stored["made"], _pair(stored, "change", -rules.max_bid, rules.max_bid)
    )


def _awards(stored: Json, rules: Rules) -> tuple[Award, ...]:
    teams, cards, in_play = stored.get("awards"), stored.get("cards", {}), points_in(rules)
    if not isinstance(teams, dict) or not all(
        point in in_play and type(team) is int and team in TEAMS for point, team in teams.items()
    ):
        raise wrong(stored, "awards", "points of this game, each with its team, 0 or 1")
    if not isinstance(cards, dict) or not all(isinstance(card, str) for card in cards.values()):
        raise wrong(stored, "cards", "the card that won each point")
    return tuple(
        Award(prize, teams[prize.key], parse_card(cards[prize.key]) if prize.key in cards else None)
        for prize in rules.prizes
        if prize.key in teams
    )


def _pair(stored: Json, key: str, least: int, most: int) -> Pair:
    value = stored.get(key, [])
    if not list_of(value, int, len(TEAMS)) or not least <= min(value) <= max(value) <= most:
        raise wrong(stored, key, f"two whole numbers from {least} to {most}")
    return value[0], value[1]
