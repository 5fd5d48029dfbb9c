"""A view, restated for the kernel's sampler. This is the only way that cards reach the search."""

from typing import NamedTuple

from schmear.core.cards import SUITS, Card
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, Phase
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import View
from schmear.players.kernel.constants import BLIND, DRAWN, NOBODY, PILES, STOCK
from schmear.players.kernel.encoding import mask_of, move_of, slots


class Evidence(NamedTuple):
    seat: int  # NOBODY for an onlooker
    bids: list[int]
    trump: int
    keeps: list[int]  # how many cards each seat kept; NOBODY if it has yet to discard
    is_playing: bool  # the play has begun
    turn: int
    # These are slots.
    called: int
    plays: list[tuple[int, int]]  # each with its seat
    hand: int  # the six cards with which we began to play
    known: int  # and every card that we have held
    # And these are the core's numbers for cards.
    piles: list[int]  # a deal of the right shape, to start from
    loose: list[int]  # the cards whose pile we do not know, trumps first
    key_count: int  # how many of them matter most
    unseen: int  # the rest of them have been played, so they stay with their seat


def evidence_of(view: View) -> Evidence:
    rules, hand, order = view.rules, view.hand, view.ranking
    slot = slots(rules, hand.trump) if hand.trump else {}
    plays, seats = hand.plays, rules.seating.seats
    played = {seat: [card for player, card in plays if player == seat] for seat in seats}
    keeps = _keeps(rules, hand)
    unseen = view.unseen
    loose = list(unseen)
    for seat in seats:
        if seat != view.seat and (seat == hand.bidder or keeps[seat] < TRICKS):
            loose += played[seat]
    key = order.trumps_in(loose) if order else ()
    return Evidence(
        seat=view.seat,
        bids=[move_of(spoken.amount) for spoken in hand.bids],
        trump=SUITS.index(hand.trump) if hand.trump else NOBODY,
        keeps=keeps,
        is_playing=hand.trump is not None and hand.phase in (Phase.PLAY, Phase.DONE),
        turn=NOBODY if hand.turn is None else hand.turn,
        called=slot[hand.called] if hand.called else NOBODY,
        plays=[(seat, slot[card]) for seat, card in plays],
        hand=mask_of(rules, hand.trump, (*view.cards, *played.get(view.seat, ()))),
        known=mask_of(rules, hand.trump, view.dealt + view.picked_up),
        piles=[mask_of(rules, None, pile) for pile in _piles(view, played, keeps, list(unseen))],
        loose=sorted(loose, key=lambda card: card not in key),
        key_count=len(key) or len(loose),
        unseen=mask_of(rules, None, unseen),
    )


def onlookers_evidence(rules: Rules, before: Standing, hand: Hand) -> Evidence:
    return evidence_of(View(NOBODY, rules, before, hand, (), (), (), ()))


def _keeps(rules: Rules, hand: Hand) -> list[int]:
    exchange = rules.exchange

    def kept(seat: int) -> int:
        discarded = hand.discards[seat]
        if hand.trump is None or (exchange.calls_trump and discarded is None):
            return NOBODY
        if not exchange.draws or (seat == hand.bidder and exchange.takes_stock):
            return TRICKS
        return exchange.dealt + rules.blind * (seat == hand.bidder) - (discarded or 0)

    return [kept(seat) for seat in rules.seating.seats]


def _piles(
    view: View, played: dict[int, list[Card]], keeps: list[int], unseen: list[Card]
) -> list[list[Card]]:
    rules, us = view.rules, view.seat
    piles: list[list[Card]] = [[] for _ in range(PILES)]

    def fill(pile: int, size: int) -> None:
        piles[pile] += [unseen.pop() for _ in range(size - len(piles[pile]))]

    for seat in rules.seating.seats:
        if seat == us:
            # We need not tell apart what we picked up from the Blind and from the stock.
            piles[us] += view.dealt
            piles[BLIND if view.hand.bidder == us else DRAWN + us] += view.picked_up
        else:
            drawn = 0 if keeps[seat] == NOBODY else TRICKS - keeps[seat]
            piles[DRAWN + seat] += played[seat][:drawn]
            piles[seat] += played[seat][drawn:]
            fill(seat, rules.exchange.dealt)
            fill(DRAWN + seat, drawn)
    fill(BLIND, rules.blind)
    piles[STOCK] = unseen
    return piles
