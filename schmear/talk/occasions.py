"""The moments that a character might react to. They are read from what the whole table has seen, alone."""

from collections.abc import Iterator
from typing import NamedTuple

from schmear.core import events
from schmear.core.cards import TEN
from schmear.core.contract import Contract
from schmear.core.hand import Hand, contract_of, sides_known, sides_of
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.players.cast import Mood

_BIG = 0.85  # of the points in the game: a bid that raises eyebrows


class Occasion(NamedTuple):
    key: str  # of its lines in assets/banter.toml
    mood: Mood
    chance: float  # of words as well as a face


GREETING = Occasion("greeting", Mood.PLEASED, 1)
BIG_BID = Occasion("big_bid", Mood.SURPRISED, 0.5)
BOUGHT = Occasion("bought", Mood.CALM, 0.15)
THROWN_IN = Occasion("thrown_in", Mood.CALM, 0.4)
SCHMEAR = Occasion("schmear", Mood.PLEASED, 0.4)
CAUGHT = Occasion("caught", Mood.PLEASED, 0.4)
LOST_POINT = Occasion("lost_point", Mood.GLUM, 0.5)
MADE = Occasion("made", Mood.PLEASED, 0.2)
PARTNER_MADE = Occasion("partner_made", Mood.PLEASED, 0.25)
PRAISE = Occasion("praise", Mood.SURPRISED, 0.5)
SET = Occasion("set", Mood.GLUM, 0.7)
PARTNER_SET = Occasion("partner_set", Mood.CALM, 0.7)
WON = Occasion("won", Mood.PLEASED, 1)
LOST = Occasion("lost", Mood.CALM, 1)

Cue = tuple[int, Occasion]  # with the seat that may take it up


def cues(event: events.Event, rules: Rules, hand: Hand, standing: Standing, people: set[int]) -> list[Cue]:
    """`hand` and `standing` are as the event left them. Nobody is cued to enjoy a person's misfortune."""
    seats = rules.seating.seats
    match event:
        case events.Dealt() if not standing.hands_scored:
            return [(seat, GREETING) for seat in seats]
        case events.Spoke(bidder, amount) if amount and _is_big(Contract(rules, bidder, amount)):
            return [(seat, BIG_BID) for seat in seats if seat != bidder]
        case events.BiddingWon(bidder):
            return [(bidder, BOUGHT)]
        case events.ThrownIn() if hand.misdeal is None:
            return [(seat, THROWN_IN) for seat in seats]
        case events.TrickTaken() if sides_known(rules, hand):
            return list(_after_a_trick(rules, hand, people))
        case events.HandScored(score):
            return _after_a_hand(rules, hand, score.made)
        case events.GameEnded():
            return [(seat, WON if rules.seating.team_of(seat) == standing.winner else LOST) for seat in seats]
    return []


def _is_big(contract: Contract) -> bool:
    return contract.points_needed >= _BIG * contract.rules.points


def _after_a_trick(rules: Rules, hand: Hand, people: set[int]) -> Iterator[Cue]:
    assert hand.trump
    plays, taker = hand.tricks[-1]
    prizes = {card for card, prize in ranking(rules, hand.trump).prizes.items() if not prize.to_player}
    partners, place = sides_of(rules, hand).with_seat(taker), [play.seat for play in plays].index(taker)
    for seat, card in plays[place + 1 :]:
        if seat in partners and (card in prizes or (card.rank == TEN and rules.game_point == "count")):
            yield taker, SCHMEAR
    for seat, card in plays:
        if seat not in partners and card in prizes:
            yield seat, LOST_POINT
            if seat not in people:
                yield taker, CAUGHT


def _after_a_hand(rules: Rules, hand: Hand, made: bool) -> list[Cue]:
    contract = contract_of(rules, hand)
    assert contract
    own, partners = (MADE, PARTNER_MADE) if made else (SET, PARTNER_SET)
    bidders = sides_of(rules, hand).with_seat(contract.bidder)
    found = [(seat, own if seat == contract.bidder else partners) for seat in bidders]
    admirers = [seat for seat in rules.seating.seats if seat not in bidders and made and _is_big(contract)]
    return found + [(seat, PRAISE) for seat in admirers]
