"""The choices at a turn that are worth a thought, each with the policy's opinion of it."""

from collections.abc import Iterator
from itertools import combinations
from math import fsum
from typing import NamedTuple

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Play
from schmear.core.cards import SUITS, Card, Cards, Suit
from schmear.core.discards import discard_choice
from schmear.core.hand import Phase
from schmear.core.view import Prompt, View
from schmear.players.convention import Convention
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
    def __init__(self, view: View, prompt: Prompt, search: Search, convention: Convention) -> None:
        self._view, self._rules, self._prompt, self._search = view, view.rules, prompt, search
        self._convention = convention
        self._unit = view.rules.points / (4 * QUARTER)  # of the policy's scores, in points

    def candidates(self) -> list[Candidate]:
        """Every legal action, a bid perhaps with several suits. Of discards, the usual and the likeliest."""
        listers = {
            Phase.BID: self._bids,
            Phase.CALL: self._trumps,
            Phase.DISCARD: self._discards,
            Phase.PARTNER: self._calls,
            Phase.PLAY: self._plays,
        }
        return list(listers[self._prompt.phase]())

    def other_discard(self, discard: Action) -> Candidate:
        """A legal discard that the policy would not think of."""
        trump = self._view.hand.trump or next(iter(self._suits(self._kept_by(discard))))
        return self._discarding(discard, -_SUIT_MARGIN * self._rules.points, trump)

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
        view, convention = self._view, self._convention
        suits = {view.hand.trump: 0.0} if view.hand.trump else self._likely_suits()
        found: dict[Action, Candidate] = {}
        for trump, gap in suits.items():
            worth = self._keeping_worth(trump)
            keeps = sorted(self._keeps(trump, worth), key=lambda kept: -_sum(worth, kept))
            best = _sum(worth, keeps[0])
            for kept in keeps[: 2 * _DISCARDS]:
                # Height alone is never worth a search, so each is tried in its natural form.
                action = convention.natural(self._discard_of(kept), trump)
                if action not in found and self._may_name(trump, action):
                    found[action] = self._discarding(action, gap + _sum(worth, kept) - best, trump)
            if trump is convention.trump and convention.expected not in found:
                prior = gap + _sum(worth, self._kept_by(convention.expected)) - best
                found[convention.expected] = self._discarding(convention.expected, prior, trump)
        usual = found.pop(convention.expected, None) or self.other_discard(convention.expected)
        yield usual
        yield from sorted(found.values(), key=lambda one: -one.prior)[: _DISCARDS - 1]

    def _keeping_worth(self, trump: Suit) -> dict[Card, float]:
        cards, slot = self._view.cards, slots(self._rules, trump)
        rated = self._search.rate_keeps(mask_of(self._rules, trump, cards))
        return {card: rated.get(slot[card], 0) * self._unit for card in cards}

    def _keeps(self, trump: Suit, worth: dict[Card, float]) -> Iterator[Cards]:
        cards, choice = self._view.cards, self._prompt.discard
        assert choice is not None
        if self._view.hand.trump is None:
            choice = discard_choice(self._rules, self._view.hand._replace(trump=trump), cards)
        sure = tuple(card for card in cards if card not in choice.may_go)
        room = len(choice.may_go) - choice.least
        # Where only trumps are played, one side card is as good as another.
        spare = 0 if self._rules.trumps_only and not choice.burns else _SPARE_CARDS
        doubtful = sorted(set(choice.may_go) - set(choice.must_go), key=lambda card: (-worth[card], card))
        for count in range(len(choice.may_go) - choice.most, room + 1):
            for chosen in combinations(doubtful[: room + spare if spare else count], count):
                yield sure + chosen

    def _may_name(self, trump: Suit, discard: Action) -> bool:
        """Where the lead names trump, a card of the suit must be kept."""
        return bool(self._view.hand.trump) or any(card.suit is trump for card in self._kept_by(discard))

    def _discard_of(self, kept: Cards) -> Discard:
        return Discard(tuple(card for card in self._view.cards if card not in kept))

    def _kept_by(self, discard: Action) -> Cards:
        assert isinstance(discard, Discard)
        return tuple(card for card in self._view.cards if card not in discard.cards)

    def _discarding(self, action: Action, prior: float, trump: Suit) -> Candidate:
        move = (0, SUITS.index(trump), mask_of(self._rules, trump, self._kept_by(action)))
        return Candidate(action, None if self._view.hand.trump else trump, prior, move)


def _sum(worth: dict[Card, float], cards: Cards) -> float:
    return fsum(map(worth.__getitem__, cards))
