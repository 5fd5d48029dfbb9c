"""The choices at a turn that are worth a thought, each with the policy's opinion of it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from schmear.core.actions import Action, Bid, CallTrump, Discard, Pass, Play
from schmear.core.cards import SUITS, Card, Cards, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.ranking import ranking
from schmear.core.view import View
from schmear.players.kernel.api import Search
from schmear.players.kernel.constants import (
    BIDDING,
    CALLING,
    DISCARDING,
    NOBODY,
    OPENING,
    PASS,
    PLAYING,
    POINT,
)
from schmear.players.kernel.encoding import mask_of, slots

_DISCARDS = 16  # on the shortlist
_SPARE_CARDS = 4  # beyond those that the policy would keep, that a shortlisted discard may keep
_SUIT_MARGIN = 0.15  # for each point in the game: a suit rated further below the best is not tried


class Candidate(NamedTuple):
    action: Action
    suit: Suit | None  # the trump that goes with it, where none is named yet
    prior: float  # in points, by the policy
    move: tuple[int, int, int]  # as the kernel's search takes it


def kernel_phase(view: View) -> int:
    phases = {Phase.BID: BIDDING, Phase.CALL: CALLING, Phase.DISCARD: DISCARDING}
    return phases.get(view.hand.phase, PLAYING if view.hand.trump else OPENING)


def candidates(view: View, search: Search) -> list[Candidate]:
    """Every legal action, a bid perhaps with several suits; of discards only a shortlist."""
    listers = {Phase.BID: _bids, Phase.CALL: _calls, Phase.DISCARD: _discards, Phase.PLAY: _plays}
    return list(listers[view.hand.phase](view, search))


def _suits(view: View, search: Search, cards: Cards) -> dict[Suit, float]:
    """The best first, each with how far it falls short of that one."""
    rated = search.rate_suits(mask_of(view.rules, None, cards))
    best = max(rated.values())
    return {
        SUITS[suit]: (rated[suit] - best) / POINT for suit in sorted(rated, key=lambda suit: -rated[suit])
    }


def _likely_suits(view: View, search: Search) -> dict[Suit, float]:
    suits = list(_suits(view, search, view.cards).items())[:3]
    return {suit: gap for suit, gap in suits if gap >= -_SUIT_MARGIN * view.rules.points}


def _bids(view: View, search: Search) -> Iterator[Candidate]:
    suits = _likely_suits(view, search)
    for amount, score in search.rate_bids().items():
        if amount == PASS:
            yield Candidate(Pass(), None, score / POINT, (PASS, NOBODY, 0))
        elif view.rules.blind:
            # The suit can wait until the Blind has been seen.
            yield Candidate(Bid(amount), next(iter(suits)), score / POINT, (amount, NOBODY, 0))
        else:
            for suit, gap in suits.items():
                yield Candidate(Bid(amount), suit, score / POINT + gap, (amount, SUITS.index(suit), 0))


def _calls(view: View, search: Search) -> Iterator[Candidate]:
    for suit, gap in _suits(view, search, view.cards).items():
        yield Candidate(CallTrump(suit), suit, gap, (0, SUITS.index(suit), 0))


def _plays(view: View, search: Search) -> Iterator[Candidate]:
    rules, named = view.rules, view.hand.trump
    for trump, gap in ({named: 0.0} if named else _suits(view, search, view.cards)).items():
        hand, slot = mask_of(rules, trump, view.cards), slots(rules, trump)
        rated = search.rate_cards(hand, mask_of(rules, trump, view.dealt + view.picked_up))
        best = max(rated.values())
        for card in view.cards:
            if slot[card] in rated:
                prior = gap + (rated[slot[card]] - best) / POINT
                yield Candidate(
                    Play(card), None if named else trump, prior, (slot[card], SUITS.index(trump), hand)
                )


def _discards(view: View, search: Search) -> list[Candidate]:
    named = view.hand.trump
    found: dict[frozenset[Card], tuple[float, Suit]] = {}
    for trump, gap in ({named: 0.0} if named else _likely_suits(view, search)).items():
        keeps = list(_keeps(view, search, trump))
        best = max(worth for worth, _ in keeps)
        for worth, kept in keeps:
            if named or any(card.suit is trump for card in kept):
                found.setdefault(frozenset(kept), (gap + worth - best, trump))
    shortlist = sorted(found, key=lambda kept: -found[kept][0])[:_DISCARDS]
    return [_keeping(view, tuple(kept), *found[kept]) for kept in shortlist]


def _keeps(view: View, search: Search, trump: Suit) -> Iterator[tuple[float, Cards]]:
    rules, slot = view.rules, slots(view.rules, trump)
    rated = search.rate_keeps(mask_of(rules, trump, view.cards))
    worth = {card: rated[slot[card]] / POINT for card in view.cards if slot[card] in rated}
    trumps = ranking(rules, trump).trumps_in(view.cards)
    sure = trumps if len(trumps) <= TRICKS else ()
    room = TRICKS - len(sure)
    doubtful = sorted(worth, key=lambda card: -worth[card])[: room + _SPARE_CARDS]
    may_keep_fewer = rules.exchange.draws and len(trumps) <= TRICKS
    for count in range(0 if may_keep_fewer else room, room + 1):
        for chosen in combinations(doubtful, count):
            yield sum(map(worth.__getitem__, chosen)), sure + chosen


def _keeping(view: View, kept: Sequence[Card], prior: float, trump: Suit) -> Candidate:
    action = Discard(tuple(card for card in view.cards if card not in kept))
    move = (0, SUITS.index(trump), mask_of(view.rules, trump, kept))
    return Candidate(action, None if view.hand.trump else trump, prior, move)


def other_discard(view: View, search: Search, discard: Discard) -> Candidate:
    """A legal discard that is not on the shortlist."""
    kept = tuple(card for card in view.cards if card not in discard.cards)
    return _keeping(view, kept, 0.0, view.hand.trump or next(iter(_suits(view, search, kept))))
