import random
from collections import deque
from dataclasses import replace
from itertools import pairwise

import pytest

from schmear.core import events
from schmear.core.game import Game
from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import view_of
from schmear.players.cast import CAST, Mood
from schmear.players.levels import choose
from schmear.talk import occasions
from schmear.talk.banter import QUIET, REMEMBERED, Banter, lines
from tests.helpers import random_game, random_rules, record_of, with_unseen_redealt
from tests.players.positions import playing_record

KEYS = (None, *CAST)


def steps_of(record):
    game = Game.resumed(replace(record, hands=()), lambda number: record.hands[number].deal)
    for hand in record.hands:
        yield from (game := game.deal()).steps
        for action in hand.actions:
            yield from (game := game.act(action)).steps


def reactions(record, viewer=0, seed=0, keys=KEYS, heard=None):
    banter = Banter(keys[: len(record.names)], seed, heard)
    return [
        (event, banter.after(events.seen_by(event, viewer), view_of(state, viewer)))
        for event, state in steps_of(record)
    ]


@pytest.fixture(scope="module")
def evening():
    game = Game.new(Rules(hands=50), 0).played_out(lambda view: choose(view, "regular", 0), 200)
    return reactions(game.record, keys=(None, "beaver", "moose", "bear"))


def test_everyone_has_short_lines_of_their_own_for_every_occasion():
    known = {one.key for one in vars(occasions).values() if isinstance(one, occasions.Occasion)}
    assert set(lines()) == {*CAST, "anyone"} and all(set(voice) == known for voice in lines().values())
    every = [line for voice in lines().values() for some in voice.values() for line in some]
    assert len(set(every)) == len(every) and max(map(len, every)) <= 30


@pytest.mark.parametrize(("scorer", "cued"), [("taker", True), ("player", False), ("nobody", False)])
def test_a_joker_is_lost_only_where_its_taker_scores_it(scorer, cued):
    rules = Rules(jokers=2, jokers_score=scorer)
    hand = replay(playing_record(rules, "9H 8D 7C 4C 5C", "AS RJ 4S 5S")).state.hand
    found = occasions.cues(events.TrickTaken(0), rules, hand, Standing((0, 0)), set())
    assert ((1, occasions.LOST_POINT) in found) == cued


def test_reactions_are_the_same_from_every_seat_and_wherever_the_unseen_cards_lie():
    rng, moved = random.Random(0), 0
    for rules in [PRESETS["secret-partner"].rules] * 6 + [random_rules(rng) for _ in range(14)]:
        record = random_game(rng, rules, deals=2)
        record = record.cut(len(record.hands) - 1, len(record.hands[-1].actions) * 2 // 3)
        other = with_unseen_redealt(rng, record, 0, tries=8)
        moved += other != record
        shown = [reaction for _, reaction in reactions(record)]
        for twin, viewer in ((other, 0), *((record, seat) for seat in rules.seating.seats)):
            assert [reaction for _, reaction in reactions(twin, viewer)] == shown
    assert moved > 10


def test_words_are_seldom_and_not_repeated_soon(evening):
    said, tricks = [], 0
    for event, reaction in evening[:-1]:
        tricks += isinstance(event, events.TrickTaken)
        if reaction and reaction.line:
            said.append((tricks, reaction.line))
    assert 20 < len(said) <= min(50, REMEMBERED)
    assert all(later - earlier >= QUIET for (earlier, _), (later, _) in pairwise(said))
    assert len({line for _, line in said}) == len(said)
    assert {reaction.seat for _, reaction in evening if reaction} == {1, 2, 3}


def test_the_next_game_repeats_nothing_of_the_last():
    record, heard = random_game(random.Random(0), Rules(hands=6), 12), deque()
    said = [one.line for _ in range(2) for _, one in reactions(record, heard=heard) if one and one.line]
    assert len(set(said)) == len(said) > 6


HANDS = ["JS 2H 3H 4H 5H 6H", "AS KS QS 9S 8S 7S", "2S 2D 3D 4D 5D 6D", "TS 2C 3C 4C 5C 6C"]


def test_a_schmear_is_thanked_and_nobody_gloats_over_a_person():
    record = record_of(Rules(), HANDS, "bid 2; bid 3; pass; pass; play AS; play 2S; play TS; play JS")
    faces = {reactions(record, seed=seed)[-1][1] for seed in range(20)}
    assert {(one.seat, one.mood) for one in faces} == {(1, Mood.PLEASED)}
    state = [*steps_of(record)][-1].state
    after_trick = (events.TrickTaken(1), state.rules, state.hand, state.standing)
    assert (1, occasions.CAUGHT) not in occasions.cues(*after_trick, people={0})
    assert (1, occasions.CAUGHT) in occasions.cues(*after_trick, people=set())


def test_a_set_is_met_only_by_the_bidders_with_a_groan_or_a_kind_word():
    record, sets = random_game(random.Random(3), Rules(hands=20), 30), 0
    for event, state in steps_of(record):
        if isinstance(event, events.HandScored) and not event.score.made:
            sets, bidder = sets + 1, state.hand.bidder
            found = occasions.cues(event, state.rules, state.hand, state.standing, {0})
            assert set(found) == {(bidder, occasions.SET), ((bidder + 2) % 4, occasions.PARTNER_SET)}
    assert sets
