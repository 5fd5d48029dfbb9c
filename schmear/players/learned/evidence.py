"""A view, restated for the kernel's sampler. This is the only way that cards reach the search."""

from typing import NamedTuple

from schmear.core.cards import SUITS, Card
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players.kernel.constants import BLIND, DRAWN, NOBODY, PASS, PILES, STOCK
from schmear.players.kernel.encoding import mask_of, slots
from schmear.players.kernel.seats import SEATS


class Evidence(NamedTuple):
    seat: int
    dealer: int
    trump: int
    bids: list[int]
    # These three are relative to trump.
    plays: list[int]
    played: list[int]  # by seat
    hand: int  # the six cards with which we began to play
    keeps: list[int]  # how many cards each seat kept; NOBODY if it has yet to discard
    # And these are by printed suit.
    piles: list[list[int]]  # a deal of the right shape, to start from
    loose: list[int]  # the cards whose pile we do not know, trumps first
    key_count: int  # how many of them matter most
    unseen: int  # the rest of them have been played, so they stay with their seat


def evidence_of(view: View) -> Evidence:
    rules, hand, order = view.rules, view.hand, view.ranking
    printed, relative = slots(rules, None), slots(rules, hand.trump)
    plays = hand.plays
    played = [[play.card for play in plays if play.seat == seat] for seat in SEATS]
    keeps = [_kept(view, seat) for seat in SEATS]
    unseen = view.unseen
    piles = _piles(view, played, keeps, list(unseen))
    loose = list(unseen)
    for seat in SEATS:
        if seat != view.seat and _cards_seen(view, seat) + len(piles[DRAWN + seat]) > rules.cards_dealt:
            loose += played[seat]
    key = order.trumps_in(loose) if order else ()
    return Evidence(
        seat=view.seat,
        dealer=hand.dealer,
        trump=SUITS.index(hand.trump) if hand.trump else NOBODY,
        bids=[spoken.amount or PASS for spoken in hand.bids],
        plays=[relative[play.card] for play in plays],
        played=[mask_of(rules, hand.trump, cards) for cards in played],
        hand=mask_of(rules, hand.trump, (*view.cards, *played[view.seat])),
        keeps=keeps,
        piles=[[printed[card] for card in pile] for pile in piles],
        loose=[printed[card] for card in sorted(loose, key=lambda card: card not in key)],
        key_count=len(key) or len(loose),
        unseen=mask_of(rules, None, unseen),
    )


def _cards_seen(view: View, seat: int) -> int:
    """How many cards the seat holds when it comes to discard."""
    rules = view.rules
    if seat != view.hand.bidder:
        return rules.cards_dealt
    return (
        len(rules.deck) - 3 * rules.cards_dealt
        if rules.exchange.takes_stock
        else rules.cards_dealt + rules.blind
    )


def _kept(view: View, seat: int) -> int:
    discarded = view.hand.discards[seat]
    if view.hand.trump is None:
        return NOBODY
    if not view.rules.calls_trump:
        return TRICKS
    return NOBODY if discarded is None else _cards_seen(view, seat) - discarded


def _piles(view: View, played: list[list[Card]], keeps: list[int], unseen: list[Card]) -> list[list[Card]]:
    rules, us = view.rules, view.seat
    piles: list[list[Card]] = [[] for _ in range(PILES)]

    def fill(pile: int, size: int) -> None:
        piles[pile] += [unseen.pop() for _ in range(size - len(piles[pile]))]

    for seat in SEATS:
        if seat != us:
            piles[seat] += played[seat]
            fill(seat, rules.cards_dealt)
            fill(DRAWN + seat, 0 if keeps[seat] == NOBODY else TRICKS - keeps[seat])
    piles[us] += view.dealt
    # We need not tell apart what we picked up from the Blind and from the stock.
    is_bidder = view.hand.bidder == us and view.hand.phase is not Phase.BID
    piles[BLIND if is_bidder else DRAWN + us] += view.picked_up
    fill(BLIND, rules.blind)
    piles[STOCK] = unseen
    return piles
