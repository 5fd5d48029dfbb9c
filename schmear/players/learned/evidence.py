"""A view, restated for the kernel's sampler. This is the only way that cards reach the search."""

from collections.abc import Iterable
from typing import NamedTuple

from schmear.core.cards import SUITS, Card
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, Phase, Played
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import View
from schmear.players.deductions import could_draw, trumps_shown
from schmear.players.kernel.constants import BLIND, DRAWN, NOBODY, PILES, STOCK
from schmear.players.kernel.encoding import mask_of, move_of, slots


class Evidence(NamedTuple):
    seat: int  # NOBODY for an onlooker
    bids: list[int]
    trump: int
    keeps: list[int]  # how many cards each seat kept; NOBODY if it has yet to discard
    could_draw: list[int]  # and how many it might have drawn
    kept_only_trumps: int  # the set of seats that are known to have
    shown: int  # as a set of seats, a partner who showed the called card at the call
    is_playing: bool  # the play has begun
    turn: int
    # These are slots.
    called: int
    plays: list[tuple[int, int]]  # each with its seat
    burnt: list[int]  # by seat
    hand: int  # the six cards with which we began to play
    known: int  # and every card that we have held
    # And these are the core's numbers for cards.
    piles: list[int]  # a deal of the right shape, to start from
    loose: list[int]  # the cards whose pile we do not know, trumps first
    key_count: int  # how many of them matter most
    unseen: int  # the rest of them have been seen, so they stay with their seat


def evidence_of(view: View) -> Evidence:
    rules, hand, order = view.rules, view.hand, view.ranking
    slot = slots(rules, hand.trump) if hand.trump else {}
    plays, seats = hand.plays, rules.seating.seats
    shown_by = hand.partner if rules.partner_shows == "at_once" else None
    shown = [Played(shown_by, hand.called)] if shown_by is not None and hand.called else []
    seen = {seat: _of_seat(dict.fromkeys((*plays, *hand.burnt, *shown)), seat) for seat in seats}
    keeps, most_drawn = _keeps(rules, hand), could_draw(rules, hand)
    unseen = [card for card in view.unseen if not (shown and card == hand.called)]
    loose = list(unseen)
    for seat in seats:
        if seat != view.seat and (seat in (hand.bidder, _taker(rules, hand)) or keeps[seat] < TRICKS):
            loose += seen[seat]
    key = order.trumps_in(loose) if order else ()
    return Evidence(
        seat=view.seat,
        bids=[move_of(spoken.amount) for spoken in hand.bids],
        trump=SUITS.index(hand.trump) if hand.trump else NOBODY,
        keeps=keeps,
        could_draw=[most_drawn.get(seat, 0) for seat in seats],
        kept_only_trumps=sum(1 << seat for seat in trumps_shown(rules, hand)),
        shown=0 if shown_by is None else 1 << shown_by,
        is_playing=hand.trump is not None and hand.phase in (Phase.PLAY, Phase.DONE),
        turn=NOBODY if hand.turn is None else hand.turn,
        called=slot[hand.called] if hand.called else NOBODY,
        plays=[(seat, slot[card]) for seat, card in plays],
        burnt=[sum(1 << slot[card] for card in _of_seat(hand.burnt, seat)) for seat in seats],
        hand=mask_of(rules, hand.trump, (*view.cards, *_of_seat(plays, view.seat))),
        known=mask_of(rules, hand.trump, view.dealt + view.picked_up),
        piles=[mask_of(rules, None, pile) for pile in _piles(view, seen, keeps, list(unseen))],
        loose=sorted(loose, key=lambda card: card not in key),
        key_count=len(key) or len(loose),
        unseen=mask_of(rules, None, unseen),
    )


def onlookers_evidence(rules: Rules, before: Standing, hand: Hand) -> Evidence:
    """Of a finished hand, as it was seen while it was played."""
    return evidence_of(View(NOBODY, rules, before, hand._replace(turned_up=()), (), (), (), ()))


def _of_seat(plays: Iterable[Played], seat: int) -> list[Card]:
    return [card for player, card in plays if player == seat]


def _taker(rules: Rules, hand: Hand) -> int | None:
    return None if hand.bidder is None else rules.exchange.taker(hand.bidder, hand.dealer)


def _keeps(rules: Rules, hand: Hand) -> list[int]:
    order = () if hand.bidder is None else rules.exchange.order(rules.seating, hand.bidder, hand.dealer)
    waiting = [seat for seat in order if hand.discards[seat] is None]
    return [
        NOBODY if hand.trump is None or seat in waiting else TRICKS - drawn * (seat != _taker(rules, hand))
        for seat, drawn in enumerate(hand.drawn)
    ]


def _piles(view: View, seen: dict[int, list[Card]], keeps: list[int], unseen: list[Card]) -> list[list[Card]]:
    rules, hand, us = view.rules, view.hand, view.seat
    piles: list[list[Card]] = [[] for _ in range(PILES)]

    def fill(pile: int, size: int, *sources: list[Card]) -> None:
        for cards in sources:
            piles[pile] += [cards.pop() for _ in range(min(len(cards), size - len(piles[pile])))]

    for seat in rules.seating.seats:
        if seat == us:
            # We need not tell apart what we were dealt and what we picked up, unless it was the Blind.
            piles[us] += view.dealt
            piles[BLIND if hand.bidder == us else us] += view.picked_up
            continue
        own = list(seen[seat])
        fill(DRAWN + seat, 0 if keeps[seat] == NOBODY else TRICKS - keeps[seat], own, unseen)
        fill(seat, rules.exchange.dealt, own, unseen)
        fill(BLIND, rules.blind * (seat == hand.bidder), own)
        piles[STOCK] += own
    fill(BLIND, rules.blind, unseen)
    piles[STOCK] += unseen
    return piles
