"""The choices at a turn that are worth a thought, each with the policy's opinion of it."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Play
from schmear.core.cards import SUITS, Card, Cards, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.ranking import ranking
from schmear.core.view import Prompt, View
from schmear.players.kernel.api import Search
from schmear.players.kernel.constants import (
    BIDDING,
    BY_POLICY,
    CALLING,
    DISCARDING,
    MISDEAL,
    NAMING,
    NOBODY,
    OPENING,
    PASS,
    PLAYING,
    QUARTER,
)
from schmear.players.kernel.encoding import mask_of, move_of, slots

_DISCARDS = 14  # on the shortlist
_SPARE_CARDS = 4  # beyond those that the policy would keep, that a shortlisted discard may keep
_SUIT_MARGIN = 0.06  # for each point in the game: a suit rated further below the best is not tried
_SUIT_LEVERAGE = 2  # a point that the bidders lose in the wrong suit is one that the defenders gain


class Candidate(NamedTuple):
    action: Action
    suit: Suit | None  # the trump that goes with it, where none is named yet
    prior: float  # in points, by the policy
    move: tuple[int, int, int]  # as the kernel's search takes it


def kernel_phase(view: View) -> int:
    phases = {Phase.BID: BIDDING, Phase.CALL: NAMING, Phase.DISCARD: DISCARDING, Phase.PARTNER: CALLING}
    return phases.get(view.hand.phase, PLAYING if view.hand.trump else OPENING)


class Shortlist:
    def __init__(self, view: View, prompt: Prompt, search: Search) -> None:
        self._view, self._rules, self._prompt, self._search = view, view.rules, prompt, search
        self._unit = view.rules.points / (4 * QUARTER)  # of the policy's scores, in points

    def candidates(self) -> list[Candidate]:
        """Every legal action, a bid perhaps with several suits; of discards only the likeliest."""
        listers = {
            Phase.BID: self._bids,
            Phase.CALL: self._trumps,
            Phase.DISCARD: self._discards,
            Phase.PARTNER: self._calls,
            Phase.PLAY: self._plays,
        }
        return list(listers[self._prompt.phase]())

    def other_discard(self, discard: Discard) -> Candidate:
        """A legal discard that is not among them."""
        kept = tuple(card for card in self._view.cards if card not in discard.cards)
        return self._keeping(kept, 0.0, self._view.hand.trump or next(iter(self._suits(kept))))

    def _suits(self, cards: Cards) -> dict[Suit, float]:
        """The best first, each with how far it falls short of that one."""
        rated = self._search.rate_suits(mask_of(self._rules, None, cards))
        best, unit = max(rated.values()), _SUIT_LEVERAGE * self._unit
        return {
            SUITS[suit]: (rated[suit] - best) * unit for suit in sorted(rated, key=lambda one: -rated[one])
        }

    def _likely_suits(self) -> dict[Suit, float]:
        suits = list(self._suits(self._view.cards).items())[:2]
        return {suit: gap for suit, gap in suits if gap >= -_SUIT_MARGIN * self._rules.points}

    def _bids(self) -> Iterator[Candidate]:
        suits, rated = self._likely_suits(), self._search.rate_bids()
        for action in self._prompt.actions:
            if not isinstance(action, Bid):
                move = MISDEAL if isinstance(action, Misdeal) else PASS
                yield Candidate(action, None, rated[move] * self._unit, (move, BY_POLICY, 0))
                continue
            move = move_of(action.amount)
            if self._rules.blind:
                # The suit can wait until the Blind has been seen.
                yield Candidate(action, next(iter(suits)), rated[move] * self._unit, (move, BY_POLICY, 0))
                continue
            for suit, gap in suits.items():
                yield Candidate(action, suit, rated[move] * self._unit + gap, (move, SUITS.index(suit), 0))

    def _trumps(self) -> Iterator[Candidate]:
        for suit, gap in self._suits(self._view.cards).items():
            yield Candidate(CallTrump(suit), suit, gap, (0, SUITS.index(suit), 0))

    def _calls(self) -> Iterator[Candidate]:
        rated, slot = self._search.rate_calls(), slots(self._rules, self._view.hand.trump)
        for action in self._prompt.actions:
            assert isinstance(action, CallPartner)
            move = slot[action.card] if action.card else NOBODY
            yield Candidate(action, None, rated[move] * self._unit, (move, 0, 0))

    def _plays(self) -> Iterator[Candidate]:
        view, rules, named = self._view, self._rules, self._view.hand.trump
        for trump, gap in ({named: 0.0} if named else self._suits(view.cards)).items():
            hand, slot = mask_of(rules, trump, view.cards), slots(rules, trump)
            rated = self._search.rate_cards(hand, mask_of(rules, trump, view.dealt + view.picked_up))
            best = max(rated.values())
            for card in view.cards:
                if slot[card] in rated:
                    prior = gap + (rated[slot[card]] - best) * self._unit
                    move = (slot[card], SUITS.index(trump), hand)
                    yield Candidate(Play(card), None if named else trump, prior, move)

    def _discards(self) -> Iterator[Candidate]:
        named = self._view.hand.trump
        found: dict[frozenset[Card], tuple[float, Suit]] = {}
        for trump, gap in ({named: 0.0} if named else self._likely_suits()).items():
            keeps = nlargest(_DISCARDS, self._keeps(trump))
            for worth, kept in keeps:
                if named or any(card.suit is trump for card in kept):
                    found.setdefault(frozenset(kept), (gap + worth - keeps[0][0], trump))
        for cards in sorted(found, key=lambda kept: -found[kept][0])[:_DISCARDS]:
            yield self._keeping(tuple(cards), *found[cards])

    def _keeps(self, trump: Suit) -> Iterator[tuple[float, Cards]]:
        cards, slot, choice = self._view.cards, slots(self._rules, trump), self._prompt.discard
        assert choice is not None
        rated = self._search.rate_keeps(mask_of(self._rules, trump, cards))
        worth = {card: rated[slot[card]] * self._unit for card in cards if slot[card] in rated}
        trumps = ranking(self._rules, trump).trumps_in(cards)
        sure = trumps if len(trumps) <= TRICKS else ()
        room = TRICKS - len(sure)
        # Where only trumps are played, one side card is as good as another.
        spare = 0 if self._rules.trumps_only and len(trumps) <= TRICKS else _SPARE_CARDS
        doubtful = sorted(worth, key=lambda card: -worth[card])[: room + spare]
        for count in range(room - (choice.most - choice.least), room + 1):
            for chosen in combinations(doubtful if spare else doubtful[:count], count):
                yield sum(map(worth.__getitem__, chosen)), sure + chosen

    def _keeping(self, kept: Cards, prior: float, trump: Suit) -> Candidate:
        action = Discard(tuple(card for card in self._view.cards if card not in kept))
        move = (0, SUITS.index(trump), mask_of(self._rules, trump, kept))
        return Candidate(action, None if self._view.hand.trump else trump, prior, move)
