"""Hands for the club weights to learn from, played by `regular`, `novice` and the teachers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from schmear.core.actions import Action, Play
from schmear.core.exchange import TRICKS
from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.state import State
from schmear.core.view import View
from schmear.players.deductions import Deductions
from schmear.players.kernel.constants import NOBODY
from schmear.players.kernel.encoding import mask_of, move_of, slots
from schmear.players.levels import choose
from schmear.players.regular.prospects import best_prospects
from train.situations import common_rules
from train.teachers import TEACHERS

_LEVELS = ("regular", "novice")  # the first two teachers
_SHARES = (3, 1, *[1] * len(TEACHERS))
_DEALS_A_GAME = 8


class PlayedHand(NamedTuple):
    """In the kernel's numbers."""

    rules: Rules
    standing: Standing
    dealer: int
    bids: list[int]
    holdings: list[tuple[int, int, int]]  # as `Table.give` takes them
    called: int
    plays: list[int]
    teachers: list[int]  # by seat


def watch(seed: int, number: int) -> list[PlayedHand]:
    """The hands of one game."""
    rng = Random(f"{seed}/club/{number}")
    rules = common_rules(rng)
    teachers = rng.choices(range(len(_SHARES)), _SHARES, k=len(rules.seating.seats))
    games = Game.new(rules, f"{seed}/club/{number}").play(
        lambda view: _action_of(teachers[view.seat], view, number), _DEALS_A_GAME
    )
    return list(_played_hands((game.state for game in games), teachers))


def _action_of(teacher: int, view: View, seed: int) -> Action:
    """Those after the levels have only their cards to teach, and leave the rest to `novice`."""
    if teacher < len(_LEVELS) or view.hand.phase is not Phase.PLAY:
        return choose(view, _LEVELS[min(teacher, 1)], seed)
    seen = Deductions(view, view.hand.trump or best_prospects(view).trump)
    return Play(TEACHERS[teacher - len(_LEVELS)].card(seen))


def _played_hands(states: Iterator[State], teachers: list[int]) -> Iterator[PlayedHand]:
    first = None
    for state in states:
        rules, hand = state.rules, state.hand
        assert hand is not None
        if hand.phase is Phase.PLAY and not hand.plays:
            first = state
        elif first and hand.trump and hand.bidder is not None and hand.phase is Phase.DONE:
            slot, holdings = slots(rules, hand.trump), []
            for seat, held in enumerate(first.holdings):
                cards, known = (
                    mask_of(rules, hand.trump, pile) for pile in (held.cards, held.dealt + held.picked_up)
                )
                draws = rules.exchange.may_draw(seat, hand.bidder, hand.dealer)
                holdings.append((cards, known, TRICKS - hand.drawn[seat] * draws))
            bids, called = (
                [move_of(one.amount) for one in hand.bids],
                slot[hand.called] if hand.called else NOBODY,
            )
            plays = [slot[play.card] for play in hand.plays]
            yield PlayedHand(rules, first.standing, hand.dealer, bids, holdings, called, plays, teachers)
            first = None
