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
from schmear.storage.saved_game import one_person
from tests.helpers import record_of

NAMES = ("Ann", "Bo", "Cy", "Di")


class Seated:
    def __init__(self, rules=None, **details):
        rules = rules or Rules(all_pass="stick")
        details = {
            "seed": "live",
            "players_seed": 1,
            "players": one_person(rules, "regular", "regular"),
            **details,
        }
        self.saves, self.seen = [], []
        self.match = LiveMatch(new_game(rules, NAMES, **details), self.saves.append)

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
    seated = Seated()
    seated.play_hand()
    assert [len(save.record.hands[0].actions) for save in seated.saves] == list(range(4 + 24 + 1))
    assert not seated.saves[-1].helped


def test_the_person_is_shown_only_their_own_cards():
    seated = Seated(Rules(deal="draw", blind=3, all_pass="stick"))
    seated.play_hand()
    for event, view in seated.seen:
        assert view.seat == 0
        if isinstance(event, events.Dealt):
            assert not any((*event.deal.cards[1:], event.deal.blind, event.deal.stock))
        elif isinstance(event, events.PickedUp | events.Discarded):
            assert len(event.cards) == (event.count if event.seat == 0 else 0)


def test_an_illegal_action_changes_nothing():
    seated = Seated()
    view, saves = seated.to_our_turn(), len(seated.saves)
    with pytest.raises(IllegalAction, match="9"):
        seated.match.act(Bid(9))
    assert (seated.match.view, len(seated.saves)) == (view, saves)


def test_undo_returns_to_the_last_turn_and_redo_comes_back():
    seated = Seated()
    first = seated.to_our_turn()
    assert not seated.match.has_acted and not seated.match.undo()
    seated.take_turn()
    second = seated.to_our_turn()
    assert seated.match.has_acted and seated.match.undo()
    assert seated.match.view == first and seated.saves[-1].helped
    assert seated.match.redo() and seated.match.view == second and not seated.match.can_redo


def test_undoing_into_the_last_hand_gives_the_same_next_deal_and_the_same_replies():
    seated = Seated()
    seated.play_hand()
    before = seated.to_our_turn()
    assert seated.match.undo() and seated.match.view.standing.hands_scored == 0
    seated.play_hand()
    assert seated.to_our_turn() == before


def test_a_saved_game_carries_on_where_it_stopped():
    seated = Seated()
    seated.play_hand()
    view = seated.to_our_turn()
    assert LiveMatch(seated.saves[-1], lambda game: None).view == view


def test_a_tournament_game_has_no_undo():
    seated = Seated(tournament="cup")
    seated.take_turn()
    assert not seated.match.aids_allowed and not seated.match.undo()


def finish(seated):
    while seated.match.view.hand.phase is not Phase.DONE:
        seated.seen += seated.match.poll()
        time.sleep(0.0005)


def test_finishing_a_hand_for_the_person_counts_as_help_and_stops_with_the_hand():
    seated = Seated()
    seated.to_our_turn()
    assert seated.match.finish_hand() and seated.match.finishing and seated.saves[-1].helped
    finish(seated)
    assert len(seated.saves[-1].record.hands[0].actions) == 4 + 24
    assert not seated.match.finishing and seated.to_our_turn().prompt


def test_a_dead_hand_is_ended_without_help_even_in_a_tournament():
    hands = ("AS KS QS JS TS 9S", "2S", "2D", "2H")
    record = record_of(Rules(), hands, "bid 2; pass; pass; pass; play AS; play 2S; play 2D; play 2H")
    seated = Seated(tournament="cup")
    seated.to_our_turn()
    assert not seated.match.finish_hand()
    seated.match = LiveMatch(replace(seated.saves[-1], record=record), seated.saves.append)
    assert seated.match.dead_hand is DeadHand.REST_ARE_MINE and seated.match.finish_hand()
    finish(seated)
    assert seated.match.view.standing.scores == (3, 1) and not seated.saves[-1].helped


def test_a_new_name_outlasts_undo_and_redo():
    seated = Seated()
    seated.take_turn()
    seated.match.undo()
    seated.match.rename(2, "  Grandma ")
    seated.match.rename(1, " ")
    assert seated.match.redo() and seated.saves[-1].record.names == ("Ann", "Bo", "Grandma", "Di")
