"""A challenge, its deals, and how one of them came out."""

import os
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from schmear.challenge.code_table import unusual_rules
from schmear.core.deal import Deal, derive_seed, first_dealer, shuffled_deal
from schmear.core.record import HandRecord, Record
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.storage.saved_game import PERSON

USUAL_HANDS = 4
HANDS = range(1, 33)
NUMBERS = range(10**12)

# The company, in the order in which seats are filled. Like the cards, it is the same in every release.
_PARTNERS = ("wolf", "owl", "fox")
_OPPONENTS = ("otter", "raccoon", "loon", "moose", "bear", "beaver", "wolf")


class SentHand(NamedTuple):
    """One hand of somebody's game, turned so that they sit at seat 0."""

    deal: Deal
    dealer: int
    scores: Scores
    players: tuple[str, ...]


@dataclass(frozen=True)
class Challenge:
    """The person has seat 0, and each deal is a game of its own, so that nothing is carried over."""

    rules: Rules
    source: int | SentHand  # a number makes the deals
    hands: int = USUAL_HANDS

    @property
    def number(self) -> int | None:
        return self.source if isinstance(self.source, int) else None

    @property
    def day(self) -> date | None:
        """The one whose daily deal this is."""
        digits = str(self.number)
        try:
            return (
                date.fromisoformat(digits)
                if len(digits) == 8 and digits[0] == "2" and self.hands == USUAL_HANDS
                else None
            )
        except ValueError:
            return None

    @cached_property
    def seed(self) -> str:
        """Other rules give other cards, or changing one would be a way to look at them first."""
        source = self.source
        if isinstance(source, SentHand):
            piles = [[*map(int, pile)] for pile in (*source.deal.cards, source.deal.blind, source.deal.stock)]
            return f"hand/{piles}/{source[1:]}/{sorted(unusual_rules(self.rules).items())}"
        return f"challenge/{source}/{self.hands}/{sorted(unusual_rules(self.rules).items())}"

    @property
    def key(self) -> str:
        """Of its document."""
        return f"{'hand' if self.number is None else self.number}-{derive_seed(self.seed):012x}"

    @property
    def players(self) -> tuple[str, ...]:
        if isinstance(self.source, SentHand):
            return self.source.players
        seating, partners, opponents = self.rules.seating, iter(_PARTNERS), iter(_OPPONENTS)
        return PERSON, *(next(opponents if seating.team_of(seat) else partners) for seat in seating.seats[1:])

    def opening(self, deal: int) -> Record:
        """That deal (from 0), before anybody has spoken."""
        rules, source = self.rules, self.source
        if isinstance(source, SentHand):
            return Record(rules, source.dealer, source.scores, hands=(HandRecord(source.deal),))
        dealers = rules.seating.clockwise_from(first_dealer(rules, self.seed))
        return Record(rules, dealers[deal % len(dealers)]).with_deal(shuffled_deal(rules, self.seed, deal))

    def turn_seed(self, deal: int, actions: int) -> int:
        """For the computers, so that they answer the same play in the same way at every table."""
        return derive_seed(self.seed, "players", deal, actions)


def random_number() -> int:
    """Short enough to read out, and never a date."""
    return 1 + int.from_bytes(os.urandom(6)) % 999_999


def daily(rules: Rules, day: date) -> Challenge:
    return Challenge(rules, int(f"{day:%Y%m%d}"))


def from_hand(record: Record, players: tuple[str, ...], seat: int) -> Challenge:
    """Of a record's first deal, as it was for this seat. The Expert takes the place of any other person."""
    rules, deal = record.rules, record.hands[0].deal
    seats = rules.seating.clockwise_from(seat)
    cards = tuple(tuple(sorted(deal.cards[one])) for one in seats)
    # Where nobody draws, the stock's order is of no account, and the code is shorter without it.
    stock = deal.stock if rules.exchange.draws else tuple(sorted(deal.stock))
    scores = tuple(record.scores[rules.seating.team_of(one)] for one in seats[: len(record.scores)])
    company = ("expert" if players[one] == PERSON else players[one] for one in seats[1:])
    turned = replace(deal, cards=cards, blind=tuple(sorted(deal.blind)), stock=stock)
    return Challenge(rules, SentHand(turned, seats.index(record.dealer), scores, (PERSON, *company)), 1)


class Outcome(NamedTuple):
    """A deal that was thrown in has no bidder, and counts for nothing."""

    net: int = 0  # what seat 0 scored, less the best score of those who played against it
    bidder: int | None = None
    bid: int = 0
    made: bool = False


def outcome_of(result: DealResult) -> Outcome:
    if not (result.contract and result.score):
        return Outcome()
    seating, change = result.contract.rules.seating, result.score.change
    against = (
        change[seating.team_of(seat)] for seat in seating.seats if seat not in result.sides.with_seat(0)
    )
    net = change[0] - max(against, default=0)
    return Outcome(net, result.contract.bidder, result.contract.amount, result.score.made)


class Result(NamedTuple):
    """All of one person's deals."""

    outcomes: tuple[Outcome, ...]
    players: int  # the mark of the computer players that they met
    helped: bool = False  # possible only in a hand sent from a game

    @property
    def total(self) -> int:
        return sum(outcome.net for outcome in self.outcomes)
