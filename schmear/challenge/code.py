"""A challenge, and perhaps somebody's result, as a short code. Each `_put` has a `_take` that mirrors it."""

from functools import cache
from math import comb
from textwrap import wrap
from typing import NamedTuple
from zlib import crc32

from schmear.challenge.code_table import code_table, usual_rules
from schmear.challenge.digits import DigitReader, DigitWriter
from schmear.challenge.model import HANDS, NUMBERS, Challenge, Outcome, Result, SentHand
from schmear.core.cards import Card, Cards
from schmear.core.deal import Deal
from schmear.core.errors import SchmearError
from schmear.core.presets import rules_from
from schmear.core.record import opening_state
from schmear.core.rules import Rules
from schmear.paths import asset_path
from schmear.players.kernel import COMPILED
from schmear.storage.saved_game import PERSON
from schmear.storage.typed.challenge_text import PREFIX

SHORT = 60  # characters

# The bases, each with room for later releases.
_KINDS, _MARKS, _GAMES, _RULES, _VALUES, _PLAYERS = 8, 1024, 64, 128, 16, 32
_NUMBERED, _SENT_HAND = range(2)


class BadCode(SchmearError):
    """A message in which no challenge can be made out."""


class DecodedChallenge(NamedTuple):
    challenge: Challenge
    players: int  # the mark of the computer players where it was made
    result: Result | None = None


@cache
def players_mark() -> int:
    """Tells these computer players from another release's, and from uncompiled ones, who do not search."""
    edition = int(asset_path("players-edition.txt").read_bytes())
    weights = sorted(asset_path("weights").glob("*.bin"))
    return (crc32(b"".join(path.read_bytes() for path in weights), edition) + COMPILED) % _MARKS


def write_code(coded: DecodedChallenge) -> str:
    (challenge, players, result), digits = coded, DigitWriter()
    digits.put(_SENT_HAND if challenge.number is None else _NUMBERED, _KINDS)
    _put_rules(digits, challenge.rules)
    if isinstance(challenge.source, SentHand):
        _put_hand(digits, challenge.rules, challenge.source)
    else:
        digits.put_number(challenge.source)
        digits.put(HANDS.index(challenge.hands), len(HANDS))
    digits.put(players, _MARKS)
    digits.put(0 if result is None else 1 + result.helped, 3)
    for outcome in result.outcomes if result else ():
        _put_outcome(digits, challenge.rules, outcome)
    grouped = "-".join([PREFIX, *wrap(digits.text(), 5)])
    return grouped if len(grouped) <= SHORT else f"{PREFIX}-{digits.text()}"


def read_code(text: str) -> DecodedChallenge:
    """Of what follows the prefix, once its check has been found sound. Raises BadCode."""
    digits = DigitReader(text)
    try:
        kind, rules = digits.take_from((_NUMBERED, _SENT_HAND), _KINDS), _take_rules(digits)
        if kind == _SENT_HAND:
            challenge = Challenge(rules, _take_hand(digits, rules), 1)
        else:
            challenge = Challenge(
                rules, NUMBERS.index(digits.take_number()), digits.take_from(HANDS, len(HANDS))
            )
        opening_state(challenge.opening(0))
        players, told = digits.take(_MARKS), digits.take(3)
        outcomes = tuple(_take_outcome(digits, rules) for _ in range(challenge.hands if told else 0))
        if not digits.rest:
            return DecodedChallenge(
                challenge, players, Result(outcomes, players, told == 2) if told else None
            )
    except (IndexError, ValueError, SchmearError):
        pass
    raise BadCode("This challenge is from a newer version of Schmear. Update Schmear to play it.")


def _put_rules(digits: DigitWriter, rules: Rules) -> None:
    table, wanted = code_table(), rules.values()
    changes = [
        [key for key, value in (usual_rules() | one).items() if wanted[key] != value] for one in table.games
    ]
    fewest = min(changes, key=len)
    digits.put(changes.index(fewest), _GAMES)
    for key in fewest:
        digits.put(True, 2)
        digits.put([*table.rules].index(key), _RULES)
        if type(table.rules[key][0]) is int:
            digits.put_number(int(wanted[key]))
        else:
            digits.put(table.rules[key].index(wanted[key]), _VALUES)
    digits.put(False, 2)


def _take_rules(digits: DigitReader) -> Rules:
    table = code_table()
    values = usual_rules() | digits.take_from(table.games, _GAMES)
    while digits.take(2):
        key, known = digits.take_from([*table.rules.items()], _RULES)
        values[key] = digits.take_number() if type(known[0]) is int else digits.take_from(known, _VALUES)
    return rules_from(values)


def _put_hand(digits: DigitWriter, rules: Rules, hand: SentHand) -> None:
    left, deal = sorted(rules.deck), hand.deal
    for pile in (*deal.cards, deal.blind, *(zip(deal.stock) if rules.exchange.draws else ())):
        # The pile's place among all that could be picked from what is left.
        place = sum(comb(left.index(card), count) for count, card in enumerate(pile, 1))
        digits.put(place, comb(len(left), len(pile)))
        left = [card for card in left if card not in pile]
    digits.put(hand.dealer, rules.players)
    for score in hand.scores:
        digits.put_number(score)
    for player in hand.players[1:]:
        digits.put(code_table().players.index(player), _PLAYERS)


def _take_hand(digits: DigitReader, rules: Rules) -> SentHand:
    left, seating = sorted(rules.deck), rules.seating
    cards = tuple(_take_pile(digits, left, rules.cards_dealt) for _ in seating.seats)
    blind = _take_pile(digits, left, rules.blind)
    stock = [_take_pile(digits, left, 1)[0] for _ in range(len(left))] if rules.exchange.draws else left
    dealer, scores = digits.take(rules.players), tuple(digits.take_number() for _ in seating.teams)
    company = [digits.take_from(code_table().players, _PLAYERS) for _ in seating.seats[1:]]
    return SentHand(Deal(cards, blind, tuple(stock)), dealer, scores, (PERSON, *company))


def _take_pile(digits: DigitReader, left: list[Card], size: int) -> Cards:
    """Takes its cards out of `left`."""
    place, pile = digits.take(comb(len(left), size)), []
    for count in range(size, 0, -1):
        index = max(index for index in range(len(left)) if comb(index, count) <= place)
        place -= comb(index, count)
        pile.append(left.pop(index))
    return tuple(reversed(pile))


def _put_outcome(digits: DigitWriter, rules: Rules, outcome: Outcome) -> None:
    digits.put(0 if outcome.bidder is None else 1 + outcome.bidder, 1 + rules.players)
    if outcome.bidder is not None:
        digits.put(rules.bids.index(outcome.bid), len(rules.bids))
        digits.put(outcome.made, 2)
        digits.put_number(outcome.net)


def _take_outcome(digits: DigitReader, rules: Rules) -> Outcome:
    if not (bidder := digits.take(1 + rules.players)):
        return Outcome()
    bid, made = digits.take_from(rules.bids, len(rules.bids)), bool(digits.take(2))
    return Outcome(digits.take_number(), bidder - 1, bid, made)
