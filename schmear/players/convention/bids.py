"""Bids by convention: anything that a bolder or a more careful club player would say is understood."""

from functools import cached_property

from schmear.core.actions import Action, Bid, Pass
from schmear.core.bidding import legal_bids, still_bidding
from schmear.core.contract import BidKind, Contract
from schmear.core.view import View
from schmear.players import regular
from schmear.players.game_strategy import is_hopeless
from schmear.players.regular.prospects import Prospects, best_prospects

_BOLDER, _MORE_CAREFUL = (1, 2, 3), (-1, -1.5, -2)  # tempers, from the player's own boldness
# The chance of making it that an unusual bid must have...
_IN_AN_ENDING = 0.8  # once a team is a bid from winning, where only a bid wins
_WITH_NO_HOPE = 0.7
_FOR_THE_GAME = 0.1  # a moon that would win it


class UsualBids:
    def __init__(self, view: View, boldness: float, expected: Action) -> None:
        self._view, self._boldness, self._usual = view, boldness, _amount(expected)

    def surprise(self, action: Action) -> float:
        """The share of the tempers that would stop short of it. A lower bid than the usual is no surprise."""
        amount = _amount(action)
        if amount > self._usual:
            return sum(other < amount for other in self._bolder) / len(_BOLDER)
        return sum(map(bool, self._more_careful)) / len(_MORE_CAREFUL) if isinstance(action, Pass) else 0.0

    def bars(self, action: Action) -> bool:
        if not isinstance(action, Bid):
            return False
        contract = Contract(self._view.rules, self._view.seat, action.amount)
        return self._is_needless(contract) or self._only_blocks(contract)

    def _is_needless(self, contract: Contract) -> bool:
        """With the last word, a bid above the least risks more and wins no more."""
        rules, hand = self._view.rules, self._view.hand
        silent = {contract.bidder} if rules.bidding == "rounds" else {contract.bidder, hand.bidder}
        if contract.kind is not BidKind.PLAIN or not silent.issuperset(still_bidding(rules, hand)):
            return False
        pays = rules.bidder_scores == "bid" or (rules.sweep == "bid" and contract.amount == rules.points)
        return contract.amount > legal_bids(rules, hand)[0] and not pays

    def _only_blocks(self, contract: Contract) -> bool:
        """Such bids drag an ending out. The lowest opening bid is free, or a game might never move."""
        view, rules, scores = self._view, self._view.rules, self._view.standing.scores
        is_ending = rules.win_on_bid and not rules.hands and max(scores) + rules.points >= rules.target
        wanted = _IN_AN_ENDING if is_ending else _WITH_NO_HOPE * is_hopeless(view)
        if not wanted or (view.hand.bidder is None and contract.amount == rules.min_bid):
            return False
        wanted = _FOR_THE_GAME if contract.goes_out(scores[view.team]) else wanted
        return self._prospects.chance_of(contract.points_needed) < wanted

    @cached_property
    def _prospects(self) -> Prospects:
        return best_prospects(self._view)

    @cached_property
    def _bolder(self) -> list[int]:
        return [_amount(regular.choose(self._view, self._boldness + step)) for step in _BOLDER]

    @cached_property
    def _more_careful(self) -> list[int]:
        return [_amount(regular.choose(self._view, self._boldness + step)) for step in _MORE_CAREFUL]


def _amount(action: Action) -> int:
    return action.amount if isinstance(action, Bid) else 0
