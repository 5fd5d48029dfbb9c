"""How one deal came out, whether it was played here or with real cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from schmear.core.cards import Card, Suit
from schmear.core.contract import Contract
from schmear.core.hand import Hand, HandScore, contract_of, sides_of
from schmear.core.rules import Rules
from schmear.core.seating import Sides
from schmear.core.standing import Standing, standing_after


@dataclass(frozen=True, slots=True)
class DealResult:
    """A deal that was thrown in has no contract, sides or score."""

    dealer: int
    standing: Standing  # after it
    contract: Contract | None = None
    sides: Sides = field(default_factory=Sides)
    score: HandScore | None = None
    trump: Suit | None = None  # a scorekeeper need not say
    called: Card | None = None
    misdeal: int | None = None  # the seat that threw it in, unless everyone passed


def result_of(rules: Rules, before: Standing, hand: Hand) -> DealResult:
    """Of a finished hand."""
    contract = contract_of(rules, hand)
    if contract is None or hand.score is None:
        return DealResult(hand.dealer, before, misdeal=hand.misdeal)
    sides = sides_of(rules, hand)
    after = standing_after(before, contract, sides, hand.score)
    return DealResult(hand.dealer, after, contract, sides, hand.score, hand.trump, hand.called)


def results_of(rules: Rules, opening: Standing, hands: Iterable[Hand]) -> tuple[DealResult, ...]:
    results: list[DealResult] = []
    for hand in hands:
        results.append(result_of(rules, results[-1].standing if results else opening, hand))
    return tuple(results)


def dealer_after(rules: Rules, dealer: int, thrown_in: bool) -> int:
    return dealer if thrown_in and rules.redeal == "same" else rules.seating.left_of(dealer)
