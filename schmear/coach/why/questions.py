"""A turn in words, for asking about it."""

from collections.abc import Sequence

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.wording import TRICK_ORDINALS, bid_words, cards_named
from schmear.core.actions import Bid, CallPartner, CallTrump, Discard, Misdeal, Play


def question(turn: PastTurn, names: Sequence[str]) -> str:
    return f"Why did you {_deed(turn)}, {names[turn.view.seat]}?"


def _deed(turn: PastTurn) -> str:
    view = turn.view
    match turn.chosen:
        case Play(card):
            return f"{'play' if view.hand.trick else 'lead'} the {card.name}"
        case Bid(amount):
            return f"bid {bid_words(view.rules, amount)}"
        case Misdeal():
            return "call a misdeal"
        case CallTrump(suit):
            return f"call {suit.word}"
        case CallPartner(card):
            return f"call the {card.name}" if card else "play alone"
        case Discard(cards):
            return f"discard {cards_named(cards, many='those {} cards')}" if cards else "keep all your cards"
    return "pass"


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
