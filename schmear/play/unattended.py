"""A whole game between four computer players."""

from collections.abc import Sequence
from threading import Event

from schmear.core.deal import first_dealer, shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.record import HandRecord, Record, Replay, opening_state
from schmear.core.rules import Rules
from schmear.core.view import view_to_act
from schmear.players.levels import choose

MOST_DEALS = 200  # bad players can sink for ever


def play_game(
    rules: Rules,
    deal_seed: str | int,
    levels: Sequence[str],
    effort: float = 1.0,
    cancel: Event | None = None,
) -> Record:
    """The game that these levels, by seat, play with the deals of this seed.

    It is stopped, unfinished, after MOST_DEALS deals. Raises Cancelled once `cancel` is set.
    """
    return play_out(rules, deal_seed, levels, effort, cancel)[0]


def play_out(
    rules: Rules,
    deal_seed: str | int,
    levels: Sequence[str],
    effort: float = 1.0,
    cancel: Event | None = None,
) -> tuple[Record, Replay]:
    """The same, with what replaying the record would give."""
    dealer = first_dealer(deal_seed)
    state = opening_state(Record(rules, dealer))
    hands: list[HandRecord] = []
    finished = []
    while state.needs_deal and len(hands) < MOST_DEALS:
        deal = shuffled_deal(rules, deal_seed, len(hands))
        state = start_hand(state, deal).state
        actions = []
        while view := view_to_act(state):
            # The players' seed owes nothing to the deal's, so it can tell them nothing about the cards.
            actions.append(choose(view, levels[view.seat], len(hands), effort, cancel))
            state = advance(state, actions[-1])
        assert state.hand is not None
        hands.append(HandRecord(deal, tuple(actions), state.hand.score))
        finished.append(state.hand)
    return Record(rules, dealer, hands=tuple(hands)), Replay(tuple(finished), state)
