import random
from dataclasses import replace
from itertools import islice
from threading import Event

import pytest

from schmear.coach.card_tracker import tracker
from schmear.coach.review.decisions import Decision, GameReview, review_game, review_hand, win_chances
from schmear.coach.verdicts import Grade, Verdict
from schmear.core.actions import Pass
from schmear.core.cards import parse_cards
from schmear.core.record import Record, positions, replay
from schmear.core.view import view_of
from schmear.play.unattended import play_game
from schmear.players.cancel import Cancelled
from tests.helpers import random_game, record_of, with_unseen_redealt
from tests.players.positions import bidding, playing, rules, view_at, wandering

EFFORT = 0.05
GAME = play_game(rules(blind=3, hands=2), 1, ["novice"] * 4)


def test_a_game_is_reviewed_at_each_turn_with_a_choice_and_hand_by_hand_alike():
    told = []
    review = review_game(GAME, 1, progress=lambda *counts: told.append(counts), effort=EFFORT)
    turns = [(hand, done) for hand, done, state in positions(GAME) if view_of(state, 1).has_choice]
    assert [(one.hand, one.actions) for one in review.decisions] == turns
    assert all(one.verdict.chosen == GAME.hands[one.hand].actions[one.actions] for one in review.decisions)
    assert told == [(done, len(turns)) for done in range(len(turns) + 1)]
    assert review_hand(GAME, 1, 1, effort=EFFORT) == tuple(one for one in review.decisions if one.hand == 1)


def test_a_grade_does_not_depend_on_how_the_hand_turned_out():
    whole = review_hand(GAME, 0, effort=EFFORT)
    assert review_hand(GAME.cut(0, whole[1].actions + 1), 0, effort=EFFORT) == whole[:2]


def test_a_turn_not_yet_taken_is_not_graded():
    assert review_game(record_of(rules(), ["AS"])).decisions == ()
    assert review_game(Record(rules(), 0)).decisions == ()


def test_a_review_can_be_cancelled_midway():
    cancel = Event()
    with pytest.raises(Cancelled):
        review_game(GAME, progress=lambda done, _: done and cancel.set(), cancel=cancel, effort=EFFORT)


def test_the_chance_of_winning_runs_from_even_to_the_result():
    ours, theirs = win_chances(GAME, 0), win_chances(GAME, 1)
    assert len(ours) == 3
    assert (ours[0].hand, ours[-1].hand) == (None, len(GAME.hands) - 1)
    assert 0.35 < ours[0].chance < 0.65
    assert ours[-1].chance == (replay(GAME).state.standing.winner == 0)
    assert [one.chance for one in theirs] == pytest.approx([1 - one.chance for one in ours])


def test_the_costliest_decisions_are_the_three_worst_faults():
    verdict = Verdict(Pass(), Pass(), 0, Grade.MISTAKE, "")
    faults = [Decision(0, n, replace(verdict, cost=cost)) for n, cost in enumerate([0.4, 2, 0.5, 1])]
    noise = Decision(1, 0, replace(verdict, cost=3, grade=Grade.GOOD))
    assert GameReview((*faults, noise), ()).costliest == (faults[1], faults[3], faults[2])
    blunder = Decision(2, 0, replace(verdict, cost=0.3, grade=Grade.BLUNDER))
    assert GameReview((*faults, blunder), ()).costliest == (blunder, faults[1], faults[3])


def test_the_loss_is_shared_among_the_hands_that_were_not_thrown_in():
    thrown_in = record_of(rules(), [], "pass; pass; pass; pass")
    (deal,) = (hand.deal for hand in thrown_in.hands)
    record = thrown_in.with_deal(deal).with_action(Pass())
    review = review_game(record, effort=0.02)
    assert review.hands == 1 and review.loss_per_hand == sum(one.verdict.cost for one in review.decisions)
    assert replace(review, hands=4).loss_per_hand == review.loss_per_hand / 4


def test_a_forced_discard_is_no_decision():
    house, called = rules(deal="nine"), "bid 2; pass; pass; pass; trump S"
    assert not view_at(record_of(house, ["AS KS QS JS TS 9S 4H 5H 6H"], called)).has_choice
    assert view_at(record_of(house, ["AS KS QS JS TS 9H 4H 5H 6H"], called)).has_choice
    assert view_at(record_of(house, ["AS KS QS JS TS 9S 8S 5H 6H"], called)).has_choice


def test_the_tracker_lists_the_trumps_and_tens_not_yet_seen():
    found = tracker(playing(rules("wisconsin-six", jick="trump"), "KS 7S TD 8D 9C", "AS TH 8S RJ"))
    assert found.trumps == parse_cards("QS JS JC TS 9S BJ")
    assert found.tens == parse_cards("TC TS")
    assert found.out_of_trumps == (1,)


def test_before_trump_is_named_the_tracker_has_only_tens():
    found = tracker(bidding(rules(), "AS TS TH 4D 5D 6D"))
    assert (found.trumps, found.tens) == ((), parse_cards("TC TD"))


def test_the_tracker_tells_only_what_is_true_and_public_at_every_table():
    rng, outs = random.Random(0), 0
    for record, state in islice(wandering(8, 40), 0, None, 7):
        view = view_of(state, seat := rng.choice(state.rules.seating.seats))
        found = tracker(view)
        assert found == tracker(view_of(replay(with_unseen_redealt(rng, record, seat, 2)).state, seat))
        for other in view.rules.seating.seats if view.ranking else ():
            trumps = view.ranking.trumps_in(state.holdings[other].cards)
            assert other == seat or set(trumps) <= set(found.trumps)
            assert not (trumps and other in found.out_of_trumps)
        assert not view.rules.trumps_only or set(found.out_of_trumps) == set(view.hand.out) - {seat}
        outs += len(found.out_of_trumps)
    assert outs > 20


def test_at_a_table_of_five_the_seats_chances_add_up_to_the_game():
    record = random_game(random.Random(1), rules("five-handed"), deals=1)
    chances = [win_chances(record, seat)[-1] for seat in range(5)]
    assert sum(one.chance for one in chances) == pytest.approx(1, abs=0.05)
    scores = chances[0].scores
    assert chances[scores.index(max(scores))].chance > chances[scores.index(min(scores))].chance
