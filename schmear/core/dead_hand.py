"""When a seat can tell that nothing which it does in the rest of a hand can change a point."""

from enum import Enum, auto

from schmear.core.cards import Card, Cards
from schmear.core.hand import Phase
from schmear.core.outlook import is_certain, may_yet_be_played, outlook
from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import Ranking
from schmear.core.scoring import awards_so_far
from schmear.core.tricks import winning_play
from schmear.core.view import View


class DeadHand(Enum):
    REST_ARE_MINE = auto()  # every card wins, in any order
    THROW_IN = auto()  # every point is beyond the seat's reach, or safely its own


def dead_hand(view: View) -> DeadHand | None:
    """At the seat's turn to play, when it has more than one card left to play."""
    hand, order = view.hand, view.ranking
    if hand.phase is not Phase.PLAY or hand.turn != view.seat or order is None or not hand.plays:
        return None
    ours = order.trumps_in(view.cards) if view.rules.trumps_only else view.cards
    if len(ours) < 2:
        return None
    # What the others may hold: our own hand is left out, so that it counts for none of them.
    others = hand._replace(held=tuple(held * (seat != view.seat) for seat, held in enumerate(hand.held)))
    unseen = set(view.unseen)
    theirs = tuple(card for card in may_yet_be_played(order, others) if card in unseen)
    if _takes_every_trick(view, order, ours, theirs):
        return DeadHand.REST_ARE_MINE
    contract = view.contract
    if contract and contract.needs_every_trick and outlook(view.rules, hand).made is None:
        return None
    settled = all(_is_beyond_choice(view, order, prize, ours, theirs) for prize in view.rules.prizes)
    return DeadHand.THROW_IN if settled else None


def _is_master(order: Ranking, card: Card, rivals: Cards) -> bool:
    """Once it leads a trick, none of these can beat it."""
    return not any(order.beats(rival, card) for rival in rivals)


def _takes_every_trick(view: View, order: Ranking, ours: Cards, theirs: Cards) -> bool:
    hand, trick = view.hand, view.hand.trick
    if view.rules.trumps_only:  # a seat with more trumps would play on after our last
        played = {play.seat for play in trick}
        rivals = (seat for seat in view.rules.seating.seats if seat != view.seat and seat not in hand.out)
        if any(min(hand.held[seat], len(theirs)) + (seat in played) > len(ours) for seat in rivals):
            return False
    if trick and not all(order.beats(card, winning_play(order, trick).card) for card in ours):
        return False
    return all(_is_master(order, card, theirs) for card in ours) and not _jokers_race(
        view, order, ours, theirs
    )


def _jokers_race(view: View, order: Ranking, ours: Cards, theirs: Cards) -> bool:
    """Whether High or Low could hang on which of two equal Jokers is played first."""
    jokers = [card for card in (*ours, *theirs) if card.is_joker and order.can_be_high_or_low(card)]
    return len(jokers) == 2 and view.rules.joker_tie != "red" and not set(jokers) <= set(ours)


def _is_beyond_choice(view: View, order: Ranking, prize: Prize, ours: Cards, theirs: Cards) -> bool:
    award = next((award for award in awards_so_far(view.rules, view.hand) if award.prize == prize), None)
    if is_certain(order, view.hand, prize, award, (*ours, *theirs)):
        return True
    if prize.to_player:  # every card is played in the end, so it goes with whoever holds it
        return not _jokers_race(view, order, ours, theirs)
    card = prize.card(order.trump)
    if prize.won_by is not WonBy.CARD or card is None or card not in ours or not order.is_trump(card):
        return False
    # The highest trump left takes itself home, whenever it is played.
    rivals = (*theirs, *(play.card for play in view.hand.trick))
    return all(not order.is_trump(rival) or order.strength(rival) < order.strength(card) for rival in rivals)
