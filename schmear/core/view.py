"""All that one seat may know, and what it may do."""

from dataclasses import dataclass, field

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Misdeal, Pass, Play
from schmear.core.bidding import legal_bids, may_pass, why_not_misdeal_now
from schmear.core.cards import SUITS, Cards
from schmear.core.contract import Contract
from schmear.core.discards import DiscardChoice, discard_choice
from schmear.core.hand import Hand, Phase, contract_of, sides_known, sides_of
from schmear.core.partner import callable_cards
from schmear.core.ranking import Ranking, ranking
from schmear.core.rules import Rules
from schmear.core.seating import Sides
from schmear.core.standing import Standing
from schmear.core.state import State
from schmear.core.tricks import legal_cards


@dataclass(frozen=True, slots=True)
class Prompt:
    """A turn: the legal actions, or for a discard the choice of cards."""

    seat: int
    phase: Phase
    actions: tuple[Action, ...] = ()
    discard: DiscardChoice | None = None


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    rules: Rules
    standing: Standing
    hand: Hand
    cards: Cards  # held now; these four are the seat's own, and sorted
    dealt: Cards
    picked_up: Cards
    discarded: Cards
    earlier: tuple[Hand, ...] = field(default=(), hash=False, repr=False)  # the deals before, as all saw them

    @property
    def team(self) -> int:
        return self.rules.seating.team_of(self.seat)

    @property
    def contract(self) -> Contract | None:
        return contract_of(self.rules, self.hand)

    @property
    def sides(self) -> Sides:
        """As far as this seat knows them: the holder of the called card knows before the others do."""
        if self.hand.bidder is not None and self.hand.called in self.cards:
            return self.rules.seating.sides(self.hand.bidder, self.seat)
        return sides_of(self.rules, self.hand)

    @property
    def knows_sides(self) -> bool:
        return self.hand.called in self.cards or sides_known(self.rules, self.hand)

    @property
    def ranking(self) -> Ranking | None:
        return ranking(self.rules, self.hand.trump) if self.hand.trump else None

    @property
    def unseen(self) -> Cards:
        """The cards that may be in another hand, the Blind, the stock or somebody else's discards."""
        shown = (card for _, card in (*self.hand.plays, *self.hand.burnt))
        seen = {*self.dealt, *self.picked_up, *shown, *self.hand.turned_up}
        return tuple(card for card in self.rules.deck if card not in seen)

    @property
    def has_choice(self) -> bool:
        """Whether it is the seat's turn, with more than one thing that it may do."""
        prompt = self.prompt
        if prompt and (choice := prompt.discard):
            return choice.forced is None
        return prompt is not None and len(prompt.actions) > 1

    @property
    def prompt(self) -> Prompt | None:
        """What the seat may do, if it is its turn."""
        rules, hand = self.rules, self.hand
        if hand.turn != self.seat:
            return None
        if hand.phase is Phase.DISCARD:
            return Prompt(self.seat, hand.phase, discard=discard_choice(rules, hand, self.cards))
        actions: tuple[Action, ...]
        if hand.phase is Phase.BID:
            actions = (*[Pass()] * may_pass(rules, hand), *map(Bid, legal_bids(rules, hand)))
            actions += () if why_not_misdeal_now(rules, hand, self.cards) else (Misdeal(),)
        elif hand.phase is Phase.CALL:
            actions = tuple(map(CallTrump, SUITS))
        elif hand.phase is Phase.PARTNER:
            actions = tuple(
                map(CallPartner, (*callable_cards(rules, hand, self.cards + self.discarded), None))
            )
        else:
            actions = tuple(map(Play, legal_cards(rules, hand, self.cards)))
        return Prompt(self.seat, hand.phase, actions)


def view_of(state: State, seat: int) -> View:
    assert state.hand is not None, "nothing is dealt yet"
    return View(seat, state.rules, state.standing, state.hand, *state.holdings[seat], state.earlier)


def view_to_act(state: State) -> View | None:
    """The view of the seat whose turn it is."""
    return None if state.turn is None else view_of(state, state.turn)
