"""Checks an action against the state and says what follows from it."""

from typing import NamedTuple

from schmear.core import events
from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Pass, Play
from schmear.core.bidding import why_not_bid, why_not_misdeal_now
from schmear.core.cards import Cards
from schmear.core.deal import Deal
from schmear.core.discards import why_not_discard
from schmear.core.errors import IllegalAction
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, HandScore, Phase
from schmear.core.partner import why_not_call
from schmear.core.ranking import ranking
from schmear.core.scoring import score_hand
from schmear.core.state import State, apply
from schmear.core.tricks import why_not_play, winning_play
from schmear.core.view import View, view_of

_EXPECTED = {
    Phase.BID: "must bid or pass now.",
    Phase.CALL: "must call trump now.",
    Phase.DISCARD: "must discard now.",
    Phase.PARTNER: "must call a card for a partner now, or play alone.",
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


def check_legal(view: View, action: Action) -> None:
    """For the view's own turn. Raises IllegalAction with the reason, if there is one."""
    if reason := why_not(view, action):
        raise IllegalAction(view.seat, reason, view.rules.seating.names[view.seat])


def why_not(view: View, action: Action) -> str | None:
    """Why the seat, at its turn, may not do this. The reason follows the seat's name."""
    rules, hand, cards = view.rules, view.hand, view.cards
    match hand.phase, action:
        case Phase.PLAY, Play(card):
            return why_not_play(rules, hand, cards, card)
        case Phase.BID, Pass():
            return why_not_bid(rules, hand, None)
        case Phase.BID, Bid(amount):
            return why_not_bid(rules, hand, amount)
        case Phase.BID, Misdeal():
            return why_not_misdeal_now(rules, hand, cards)
        case Phase.PARTNER, CallPartner(card):
            return why_not_call(rules, hand, cards + view.discarded, card)
        case Phase.CALL, CallTrump():
            return None
        case Phase.DISCARD, Discard(going):
            return why_not_discard(rules, hand, cards, going)
    return _EXPECTED[hand.phase]


def act(state: State, action: Action, first_scored: HandScore | None = None) -> list[Step]:
    """All that follows from the action. If it ends a hand that was scored before, that score stands."""
    seat = state.turn
    if seat is None:
        raise IllegalAction(None, "The game is over." if state.standing.over else "This hand is over.")
    view = view_of(state, seat)
    check_legal(view, action)
    steps = []
    pending = _direct_events(state, view, action)
    while pending:
        event = pending.pop(0)
        state = apply(state, event)
        steps.append(Step(event, state))
        if consequence := _consequence(state, event, first_scored):
            pending.append(consequence)
    return steps


def advance(state: State, action: Action) -> State:
    return act(state, action)[-1].state


def _direct_events(state: State, view: View, action: Action) -> list[events.Event]:
    seat = view.seat
    match action:
        case Play(card) if view.hand.trump is None and card.suit:
            return [events.TrumpNamed(seat, card.suit), events.CardPlayed(seat, card)]
        case Play(card):
            return [events.CardPlayed(seat, card)]
        case Pass():
            return [events.Spoke(seat, None)]
        case Bid(amount):
            return [events.Spoke(seat, amount)]
        case Misdeal():
            return [events.MisdealShown(seat, view.cards)]
        case CallPartner(card) if view.rules.partner_shows == "at_once":
            holders = (who for who, holding in enumerate(state.holdings) if card in holding.cards)
            return [events.PartnerCalled(seat, card, shown_by=next(holders, None))]
        case CallPartner(card):
            return [events.PartnerCalled(seat, card)]
        case CallTrump(suit):
            return [events.TrumpNamed(seat, suit)]
        case Discard(cards):
            order = view.ranking if view.rules.exchange.burns_blanks else None
            return [events.Discarded(seat, len(cards), cards, order.trumps_in(cards) if order else ())]


def _consequence(state: State, event: events.Event, first_scored: HandScore | None) -> events.Event | None:
    """The event that the rules make follow this one, with no choice by anyone."""
    rules, hand = state.rules, state.hand
    assert hand is not None
    match event:
        case events.HandScored():
            return events.GameEnded(state.standing.winners) if state.standing.over else None
        case events.Spoke() | events.MisdealShown() if hand.turn is None:
            return events.ThrownIn() if hand.bidder is None else events.BiddingWon(hand.bidder, hand.bid)
        case events.BiddingWon(seat, _):
            return _pick_up(seat, events.Source.BLIND, state.blind)
        case events.Discarded(seat, _, _) if hand.held[seat] < TRICKS:
            return _pick_up(seat, events.Source.STOCK, state.stock[: TRICKS - hand.held[seat]])
    if hand.phase is Phase.DISCARD:
        assert hand.turn is not None and hand.bidder is not None
        takes = hand.turn == rules.exchange.taker(hand.bidder, hand.dealer)
        return _pick_up(hand.turn, events.Source.STOCK, state.stock) if takes else None
    return _in_play(state, hand, first_scored) if hand.phase is Phase.PLAY else None


def _in_play(state: State, hand: Hand, first_scored: HandScore | None) -> events.Event | None:
    rules = state.rules
    if hand.trump is None or (hand.turn is not None and not rules.trumps_only):
        return None
    order = ranking(rules, hand.trump)
    if hand.turn is not None:
        return None if order.trumps_in(state.holdings[hand.turn].cards) else events.WentOut(hand.turn)
    if hand.trick:
        return events.TrickTaken(winning_play(order, hand.trick).seat)
    assert hand.bidder is not None
    turned_up = state.holdings[hand.bidder].discarded if rules.discards_count else ()
    score = first_scored or score_hand(rules, state.standing.scores, hand._replace(turned_up=turned_up))
    return events.HandScored(score, turned_up)


def _pick_up(seat: int, source: events.Source, cards: Cards) -> events.PickedUp | None:
    return events.PickedUp(seat, source, len(cards), tuple(sorted(cards))) if cards else None
