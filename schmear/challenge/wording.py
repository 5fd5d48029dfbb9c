"""Challenges in words."""

from collections.abc import Sequence

from schmear.challenge.model import Challenge, Outcome
from schmear.core.actions import MOON
from schmear.core.presets import rules_title
from schmear.core.words import counted, signed
from schmear.players.cast import CAST

OTHER_PLAYERS = (
    "This is from a version of Schmear whose computer players differ. The cards are the same, "
    "but your company may play them otherwise."
)


def points(net: int) -> str:
    return "+" * (net > 0) + signed(net)


def title(challenge: Challenge) -> str:
    if day := challenge.day:
        return f"The deal of {day.day} {day:%B %Y}"
    return "A hand from a game" if challenge.number is None else f"Challenge {challenge.number}"


def about(challenge: Challenge, rules_name: str = "") -> str:
    return f"{counted(challenge.hands, 'hand')} of {rules_title(challenge.rules, rules_name)}"


def seat_names(challenge: Challenge, person: str) -> tuple[str, ...]:
    company = zip(challenge.players[1:], challenge.rules.seating.names[1:], strict=True)
    return person, *(CAST[player].name if player in CAST else seat for player, seat in company)


def story(outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.bidder is None:
        return "Thrown in"
    bid = "the moon" if outcome.bid == MOON else outcome.bid
    who = f"{names[outcome.bidder]} bid" if outcome.bidder else "Bid"
    return f"{who} {bid}: {'made' if outcome.made else 'set'}"
