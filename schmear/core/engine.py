"""Checks an action against the state and says what follows from it."""

from typing import NamedTuple

from schmear.core import events
from schmear.core.actions import Action, Bid, CallTrump, Discard, Pass, Play
from schmear.core.bidding import why_not_bid
from schmear.core.cards import Cards
from schmear.core.deal import Deal
from schmear.core.discards import why_not_discard
from schmear.core.errors import IllegalAction
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, HandScore, Phase
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.scoring import score_hand
from schmear.core.state import State, apply
from schmear.core.tricks import why_not_play, winning_play

_EXPECTED = {
    Phase.BID: "must bid or pass now.",
    Phase.CALL: "must call trump now.",
    Phase.DISCARD: "must discard now.",
    Phase.PLAY: "must play a card now.",
}


class Step(NamedTuple):
    event: events.Event
    state: State  # just after it


def start_hand(state: State, deal: Deal) -> Step:
    if not state.needs_deal:
        reason = "The game is over." if state.standing.over else "The hand before is not finished."
        raise IllegalAction(None, f"{reason} No more cards can be dealt.")
    event = events.Dealt(state.next_dealer, deal)
    return Step(event, apply(state, event))


def check_legal(rules: Rules, hand: Hand, cards: Cards, action: Action) -> None:
    """Raises IllegalAction with the reason, if there is one."""
    if reason := why_not(rules, hand, cards, action):
        raise IllegalAction(hand.turn, reason, rules.seating.names[hand.turn or 0])


def why_not(rules: Rules, hand: Hand, cards: Cards, action: Action) -> str | None:
    """Why the seat to act, holding these cards, may not do this. The reason follows the seat's name."""
    match hand.phase, action:
        case Phase.PLAY, Play(card):
            return why_not_play(rules, hand, cards, card)
        case Phase.BID, Pass():
            return why_not_bid(rules, hand, None)
        case Phase.BID, Bid(amount):
            return why_not_bid(rules, hand, amount)
        case Phase.CALL, CallTrump():
            return None
        case Phase.DISCARD, Discard(going):
            return why_not_discard(rules, hand, cards, going)
    return _EXPECTED[hand.phase]


def act(state: State, action: Action, first_scored: HandScore | None = None) -> list[Step]:
    """All that follows from the action. If it ends a hand that was scored before, that score stands."""
    hand, seat = state.hand, state.turn
    if hand is None or seat is None:
        raise IllegalAction(None, "The game is over." if state.standing.over else "This hand is over.")
    check_legal(state.rules, hand, state.holdings[seat].cards, action)
    steps = []
    pending = _direct_events(hand, seat, action)
    while pending:
        event = pending.pop(0)
        state = apply(state, event)
        steps.append(Step(event, state))
        if consequence := _consequence(state, event, first_scored):
            pending.append(consequence)
    return steps


def advance(state: State, action: Action) -> State:
    return act(state, action)[-1].state


def _direct_events(hand: Hand, seat: int, action: Action) -> list[events.Event]:
    match action:
        case Play(card) if hand.trump is None and card.suit:
            return [events.TrumpNamed(seat, card.suit), events.CardPlayed(seat, card)]
        case Play(card):
            return [events.CardPlayed(seat, card)]
        case Pass():
            return [events.Spoke(seat, None)]
        case Bid(amount):
            return [events.Spoke(seat, amount)]
        case CallTrump(suit):
            return [events.TrumpNamed(seat, suit)]
        case Discard(cards):
            return [events.Discarded(seat, len(cards), cards)]


def _consequence(state: State, event: events.Event, first_scored: HandScore | None) -> events.Event | None:
    """The event that the rules make follow this one, with no choice by anyone."""
    rules, hand = state.rules, state.hand
    assert hand is not None
    match event:
        case events.CardPlayed():
            if hand.turn is not None or hand.trump is None:
                return None
            return events.TrickTaken(winning_play(ranking(rules, hand.trump), hand.trick).seat)
        case events.TrickTaken() if hand.turn is None:
            return events.HandScored(first_scored or score_hand(rules, state.standing.scores, hand))
        case events.HandScored() if state.standing.over:
            return events.GameEnded(state.standing.winners)
        case events.Spoke() if hand.turn is None:
            return events.ThrownIn() if hand.bidder is None else events.BiddingWon(hand.bidder, hand.bid)
        case events.BiddingWon(seat, _):
            return _pick_up(seat, events.Source.BLIND, state.blind)
        case events.TrumpNamed(seat, _) if rules.exchange.takes_stock:
            return _pick_up(seat, events.Source.STOCK, state.stock)
        case events.Discarded(seat, _, _):
            return _pick_up(seat, events.Source.STOCK, state.stock[: TRICKS - hand.held[seat]])
    return None


def _pick_up(seat: int, source: events.Source, cards: Cards) -> events.PickedUp | None:
    return events.PickedUp(seat, source, len(cards), tuple(sorted(cards))) if cards else None
