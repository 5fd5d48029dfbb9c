"""A turn in words, for asking about it."""

from collections.abc import Sequence

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.wording import TRICK_ORDINALS, deed
from schmear.core.actions import Bid, CallPartner, CallTrump, Discard, Misdeal, Play


def question(turn: PastTurn, names: Sequence[str]) -> str:
    verb, rest = deed(turn.view.rules, turn.chosen)
    leads = isinstance(turn.chosen, Play) and not turn.view.hand.trick
    return f"Why did you {'lead' if leads else verb}{rest}, {names[turn.view.seat]}?"


def subject(turn: PastTurn) -> str:
    """As its player would bring it up: "my Queen of spades in the first trick"."""
    match turn.chosen:
        case Play(card):
            return f"my {card.name} in the {TRICK_ORDINALS[len(turn.view.hand.tricks)]} trick"
        case Bid():
            return "my bid"
        case CallTrump() | CallPartner() | Misdeal():
            return "my call"
        case Discard():
            return "my discard"
    return "my pass"
