"""The whole truth about a game, hidden cards and all, and how each event changes it."""

from typing import NamedTuple, TypeVar

from schmear.core import events
from schmear.core.bidding import next_to_bid
from schmear.core.cards import Cards
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, Phase, Played, Spoken, Trick
from schmear.core.result import dealer_after, result_of
from schmear.core.rules import Rules
from schmear.core.standing import Standing

_Item = TypeVar("_Item")


class Holding(NamedTuple):
    """What only one seat knows. Each is sorted, so the order of a deal can reach no player."""

    cards: Cards
    dealt: Cards
    picked_up: Cards = ()  # from the Blind or the stock
    discarded: Cards = ()


class State(NamedTuple):
    rules: Rules
    next_dealer: int
    standing: Standing
    hand: Hand | None = None  # the latest deal, finished or not
    earlier: tuple[Hand, ...] = ()  # the deals before it
    holdings: tuple[Holding, ...] = ()  # by seat
    blind: Cards = ()
    stock: Cards = ()

    @property
    def turn(self) -> int | None:
        return self.hand.turn if self.hand else None

    @property
    def finished(self) -> tuple[Hand, ...]:
        """The deals that were scored or thrown in."""
        return (*self.earlier, self.hand) if self.hand and self.hand.phase is Phase.DONE else self.earlier

    @property
    def needs_deal(self) -> bool:
        return not self.standing.over and (self.hand is None or self.hand.phase is Phase.DONE)


def apply(state: State, event: events.Event) -> State:
    if isinstance(event, events.Dealt):
        return _dealt(state, event)
    hand = state.hand
    assert hand is not None
    match event:
        case events.CardPlayed():
            return _played(state, hand, event)
        case events.TrickTaken(seat):
            tricks = (*hand.tricks, Trick(hand.trick, seat))
            hand = hand._replace(tricks=tricks, trick=(), turn=seat if len(tricks) < TRICKS else None)
        case events.Spoke(seat, amount):
            hand = hand._replace(bids=(*hand.bids, Spoken(seat, amount)))
            if amount is not None:
                hand = hand._replace(bidder=seat, bid=amount)
            hand = hand._replace(turn=next_to_bid(state.rules, hand))
        case events.MisdealShown(seat, _):
            hand = hand._replace(misdeal=seat, bidder=None, bid=0, turn=None)
        case events.ThrownIn():
            hand = hand._replace(phase=Phase.DONE)
            state = state._replace(next_dealer=dealer_after(state.rules, hand.dealer, thrown_in=True))
        case events.BiddingWon(seat, _) if state.rules.calls_trump:
            hand = hand._replace(phase=Phase.CALL, turn=seat)
        case events.BiddingWon():
            hand = _on_to_next_discard(state.rules, hand)
        case events.TrumpNamed(_, suit) if hand.phase is Phase.CALL:
            hand = _on_to_next_discard(state.rules, hand._replace(trump=suit))
        case events.TrumpNamed(_, suit):
            hand = hand._replace(trump=suit)
        case events.PartnerCalled(_, card, shown_by=shown_by):
            hand = hand._replace(called=card, partner=shown_by, phase=Phase.PLAY)
        case events.WentOut(seat):
            hand = _passed_on(state.rules, hand._replace(out=(*hand.out, seat)), seat)
        case events.PickedUp():
            return _picked_up(state, hand, event)
        case events.Discarded():
            return _discarded(state, hand, event)
        case events.HandScored(score, turned_up):
            hand = hand._replace(phase=Phase.DONE, turn=None, score=score, turned_up=turned_up)
            state = state._replace(standing=result_of(state.rules, state.standing, hand).standing)
    return state._replace(hand=hand)


def _dealt(state: State, event: events.Dealt) -> State:
    deal, first = event.deal, state.rules.seating.left_of(event.dealer)
    held = tuple(map(len, deal.cards))
    hand = Hand(event.dealer, Phase.BID, first, held, len(deal.blind), len(deal.stock), (None,) * len(held))
    hand = hand._replace(drawn=(0,) * len(held))
    holdings = tuple(Holding(cards, cards) for cards in map(_sorted, deal.cards))
    return State(state.rules, first, state.standing, hand, state.finished, holdings, deal.blind, deal.stock)


def _played(state: State, hand: Hand, event: events.CardPlayed) -> State:
    seat, holding = event.seat, _without(state.holdings[event.seat], (event.card,))
    hand = hand._replace(
        trick=(*hand.trick, Played(seat, event.card)),
        held=_replaced(hand.held, seat, len(holding.cards)),
        partner=seat if event.card == hand.called else hand.partner,
    )
    holdings = _replaced(state.holdings, seat, holding)
    return state._replace(hand=_passed_on(state.rules, hand, seat), holdings=holdings)


def _passed_on(rules: Rules, hand: Hand, seat: int) -> Hand:
    """The turn goes to the next seat that is not known to be out, unless the trick has come round."""
    leader = hand.trick[0].seat if hand.trick else seat
    turn = rules.seating.left_of(seat)
    while turn != leader and turn in hand.out:
        turn = rules.seating.left_of(turn)
    return hand._replace(turn=None if turn == leader else turn)


def _picked_up(state: State, hand: Hand, event: events.PickedUp) -> State:
    if event.source is events.Source.BLIND:
        state = state._replace(blind=())
    else:
        state = state._replace(stock=state.stock[event.count :])
        hand = hand._replace(drawn=_replaced(hand.drawn, event.seat, event.count))
    old = state.holdings[event.seat]
    new = old._replace(cards=_sorted(old.cards + event.cards), picked_up=_sorted(old.picked_up + event.cards))
    return _holding(state, hand._replace(blind=len(state.blind), stock=len(state.stock)), event.seat, new)


def _on_to_next_discard(rules: Rules, hand: Hand) -> Hand:
    """Or, when no seat is left to discard, on to the call of a partner or the first lead."""
    assert hand.bidder is not None
    for seat in rules.exchange.order(rules.seating, hand.bidder, hand.dealer):
        if hand.discards[seat] is None:
            return hand._replace(phase=Phase.DISCARD, turn=seat)
    return hand._replace(phase=Phase.PARTNER if rules.seating.calls_partner else Phase.PLAY, turn=hand.bidder)


def _discarded(state: State, hand: Hand, event: events.Discarded) -> State:
    burnt = (*hand.burnt, *(Played(event.seat, card) for card in event.burnt))
    hand = hand._replace(discards=_replaced(hand.discards, event.seat, event.count), burnt=burnt)
    hand = _on_to_next_discard(state.rules, hand)
    holding = _without(state.holdings[event.seat], event.cards)._replace(discarded=event.cards)
    return _holding(state, hand, event.seat, holding)


def _holding(state: State, hand: Hand, seat: int, holding: Holding) -> State:
    hand = hand._replace(held=_replaced(hand.held, seat, len(holding.cards)))
    return state._replace(hand=hand, holdings=_replaced(state.holdings, seat, holding))


def _without(holding: Holding, gone: Cards) -> Holding:
    return Holding(tuple([card for card in holding.cards if card not in gone]), *holding[1:])


def _replaced(items: tuple[_Item, ...], place: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _sorted(cards: Cards) -> Cards:
    return tuple(sorted(cards))
