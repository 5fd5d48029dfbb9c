"""What holds for every level."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from threading import Event

import pytest

from schmear.core.cards import parse_cards
from schmear.core.engine import why_not
from schmear.core.hand import Phase
from schmear.core.view import view_to_act
from schmear.players.cancel import Cancelled
from schmear.players.kernel import COMPILED
from schmear.players.levels import LEVELS, choose, keep_best
from tests.helpers import record_of, with_unseen_redealt
from tests.players.positions import bidding, rules, view_at, wandering

EFFORT = 0.05
every_level = pytest.mark.parametrize("level", LEVELS)


def answers(level, seed):
    return [str(choose(view_to_act(state), level, seed, EFFORT)) for _, state in wandering(4, 2)]


@every_level
def test_every_action_is_legal_however_foolish_the_others_were(level):
    phases = set()
    for _, state in wandering(1, 25 if COMPILED else 4, foolishness=0.7):
        view = view_to_act(state)
        phases.add(view.hand.phase)
        assert why_not(view, choose(view, level, 0, EFFORT)) is None
    assert phases >= set(Phase) - {Phase.DONE} - (set() if COMPILED else {Phase.PARTNER})


@every_level
def test_neither_unseen_cards_nor_the_order_of_a_hand_change_the_answer(level):
    rng, changed = random.Random(2), 0
    for record, state in islice(wandering(2, 8), 0, None, 9):
        other = with_unseen_redealt(rng, record, state.turn, tries=8)
        changed += other != record
        last = other.hands[-1]
        deal = replace(last.deal, cards=tuple(cards[::-1] for cards in last.deal.cards))
        other = replace(other, hands=(replace(last, deal=deal),))
        assert choose(view_at(other), level, 5, EFFORT) == choose(view_to_act(state), level, 5, EFFORT)
    assert changed > 10


def test_another_process_gives_the_same_answers():
    program = "from tests.players.test_levels import *; print([answers(level, 7) for level in LEVELS])"
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        text=True,
    )
    assert printed.strip() == str([answers(level, 7) for level in LEVELS])


def test_the_seed_matters_to_the_random_level():
    assert answers("random", 1) != answers("random", -1)


@every_level
def test_a_cancelled_player_gives_no_answer(level):
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        choose(bidding(rules(), "AS KS 2S 4H 5D 6C"), level, 0, cancel=cancel)


def test_only_the_random_level_is_kept_off_the_screen():
    assert [key for key, level in LEVELS.items() if level.offered] == [
        "novice",
        "regular",
        "strong",
        "expert",
    ]


@pytest.mark.parametrize(
    ("house", "cards", "piles", "called", "kept"),
    [
        (rules(blind=3), "AS 4S 9H 5H 6D 4C", {"blind": "KS 2S AH"}, "", "AS KS 4S 2S AH"),
        (rules(deal="nine"), "AS KS 4S AH TD 7H 5D 6C 4C", {}, "trump S", "AS KS 4S AH"),
        (rules("seven-point", deal="nine"), "AS KS JS JC RJ 9S 7S 2S AH", {}, "trump S", "AS KS JS JC RJ 2S"),
        (rules(jick="plain", deal="nine"), "AS KS QS 4S 2S JC KH KD QD", {}, "trump S", "JC"),
    ],
)
def test_keeping_the_best_six(house, cards, piles, called, kept):
    view = view_at(record_of(house, [cards], f"bid 2; pass; pass; pass; {called}", **piles))
    assert not set(keep_best(view).cards) & set(parse_cards(kept))


def test_in_the_draw_small_side_cards_are_changed():
    view = view_at(record_of(rules(deal="draw"), ["AS 4S AH 5H 6D 4C"], "bid 2; pass; pass; pass; trump S"))
    assert set(keep_best(view).cards) >= set(parse_cards("5H 6D 4C"))
