"""The live match, without a window."""

import time
from dataclasses import replace

import pytest

from schmear.core import events
from schmear.core.actions import Bid
from schmear.core.dead_hand import DeadHand
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.play.live import LiveMatch, new_game
from schmear.players.levels import choose
from tests.helpers import record_of

NAMES = ("Ann", "Bo", "Cy", "Di")


class TableGame:
    def __init__(self, rules=None, **details):
        details = {"seed": "live", "players_seed": 1, "partner": "regular", **details}
        self.saves, self.seen = [], []
        self.match = LiveMatch(
            new_game(rules or Rules(all_pass="stick"), NAMES, **details), self.saves.append
        )

    def to_our_turn(self):
        """Deals if it must. Stops early at the end of a hand."""
        if self.match.needs_deal:
            self.seen += self.match.deal()
        while self.match.view.hand.turn not in (None, self.match.view.seat):
            self.seen += self.match.poll()
            time.sleep(0.0005)
        return self.match.view

    def take_turn(self):
        if (view := self.to_our_turn()).prompt:
            self.seen += self.match.act(choose(view, "regular", 0))

    def play_hand(self):
        self.take_turn()
        while self.match.view.hand.phase is not Phase.DONE:
            self.take_turn()


def test_every_deal_and_action_is_saved():
    sitting = TableGame()
    sitting.play_hand()
    assert [len(save.record.hands[0].actions) for save in sitting.saves] == list(range(4 + 24 + 1))
    assert not sitting.saves[-1].aided


def test_the_person_is_shown_only_their_own_cards():
    sitting = TableGame(Rules(deal="draw", blind=3, all_pass="stick"))
    sitting.play_hand()
    for event, view in sitting.seen:
        assert view.seat == 0
        if isinstance(event, events.Dealt):
            assert not any((*event.deal.cards[1:], event.deal.blind, event.deal.stock))
        elif isinstance(event, events.PickedUp | events.Discarded):
            assert len(event.cards) == (event.count if event.seat == 0 else 0)


def test_an_illegal_action_changes_nothing():
    sitting = TableGame()
    view, saves = sitting.to_our_turn(), len(sitting.saves)
    with pytest.raises(IllegalAction, match="9"):
        sitting.match.act(Bid(9))
    assert (sitting.match.view, len(sitting.saves)) == (view, saves)


def test_undo_returns_to_the_last_turn_and_redo_comes_back():
    sitting = TableGame()
    first = sitting.to_our_turn()
    assert not sitting.match.has_acted and not sitting.match.undo()
    sitting.take_turn()
    second = sitting.to_our_turn()
    assert sitting.match.has_acted and sitting.match.undo()
    assert sitting.match.view == first and sitting.saves[-1].aided
    assert sitting.match.redo() and sitting.match.view == second and not sitting.match.can_redo


def test_undoing_into_the_last_hand_gives_the_same_next_deal_and_the_same_replies():
    sitting = TableGame()
    sitting.play_hand()
    before = sitting.to_our_turn()
    assert sitting.match.undo() and sitting.match.view.standing.hands_scored == 0
    sitting.play_hand()
    assert sitting.to_our_turn() == before


def test_a_saved_game_carries_on_where_it_stopped():
    sitting = TableGame()
    sitting.play_hand()
    view = sitting.to_our_turn()
    assert LiveMatch(sitting.saves[-1], lambda game: None).view == view


def test_a_tournament_game_has_no_undo():
    sitting = TableGame(tournament="cup")
    sitting.take_turn()
    assert not sitting.match.aids_allowed and not sitting.match.undo()


def finish(sitting):
    while sitting.match.view.hand.phase is not Phase.DONE:
        sitting.seen += sitting.match.poll()
        time.sleep(0.0005)


def test_finishing_a_hand_for_the_person_counts_as_help_and_stops_with_the_hand():
    sitting = TableGame()
    sitting.to_our_turn()
    assert sitting.match.finish_hand() and sitting.match.finishing and sitting.saves[-1].aided
    finish(sitting)
    assert len(sitting.saves[-1].record.hands[0].actions) == 4 + 24
    assert not sitting.match.finishing and sitting.to_our_turn().prompt


def test_a_dead_hand_is_ended_without_help_even_in_a_tournament():
    hands = ("AS KS QS JS TS 9S", "2S", "2D", "2H")
    record = record_of(Rules(), hands, "bid 2; pass; pass; pass; play AS; play 2S; play 2D; play 2H")
    sitting = TableGame(tournament="cup")
    sitting.to_our_turn()
    assert not sitting.match.finish_hand()
    sitting.match = LiveMatch(replace(sitting.saves[-1], record=record), sitting.saves.append)
    assert sitting.match.dead_hand is DeadHand.REST_ARE_MINE and sitting.match.finish_hand()
    finish(sitting)
    assert sitting.match.view.standing.scores == (3, 1) and not sitting.saves[-1].aided


def test_a_new_name_outlasts_undo_and_redo():
    sitting = TableGame()
    sitting.take_turn()
    sitting.match.undo()
    sitting.match.rename(2, "  Grandma ")
    sitting.match.rename(1, " ")
    assert sitting.match.redo() and sitting.saves[-1].record.names == ("Ann", "Bo", "Grandma", "Di")
