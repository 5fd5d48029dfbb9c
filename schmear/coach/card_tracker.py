"""The card tracker: what a player who counted the cards would know."""

from dataclasses import dataclass

from schmear.core.cards import TEN, Cards
from schmear.core.view import View
from schmear.players.deductions import Deductions


@dataclass(frozen=True)
class Tracker:
    """A card that is not yet seen may be in another hand, or out of play."""

    trumps: Cards  # highest first; none until trump is named
    tens: Cards  # the ten of trump is in both
    out_of_trumps: tuple[int, ...]  # the other seats that have shown they have none


def tracker(view: View) -> Tracker:
    unseen, order = view.unseen, view.ranking
    tens = tuple(card for card in unseen if card.rank == TEN)
    if order is None:
        return Tracker((), tens, ())
    out = tuple(
        sorted(seat for seat, suit in Deductions(view).voids if suit is order.trump and seat != view.seat)
    )
    return Tracker(tuple(card for card in order.trumps if card in unseen), tens, out)
