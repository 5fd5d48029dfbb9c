"""The expert learns each seat's habits from the earlier hands."""

from dataclasses import replace
from itertools import pairwise

import pytest
from train.bidders import BIDDERS
from train.teachers import TEACHERS

from schmear.core.actions import Pass, Play
from schmear.core.game import Game
from schmear.core.presets import rules_from
from schmear.core.rules import Rules
from schmear.players.deductions import Deductions
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import (
    BID_STYLES,
    CARD_STYLES,
    CLUB,
    COUNTING,
    NERVES,
    NOVICE_BIDS,
    REGULAR_BIDS,
    SOUND,
    SOUND_BIDS,
)
from schmear.players.learned import expert
from schmear.players.learned.habits import habits_of
from schmear.players.levels import choose

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, the policy decides alone")


def after_hands(players, hands, seat=0):
    """The view at the first turn of the next hand, which is the seat's."""
    game = Game.new(Rules(target=200), "habits")
    while len(game.record.hands) < hands or game.deal().state.turn != seat:
        game = game.played_out(lambda view: players[view.seat](view), len(game.record.hands) + 1)
    return game.deal().view(seat)


def level(key):
    return lambda view: choose(view, key, 0)


def never_bids(view):
    return Pass() if Pass() in view.prompt.actions else choose(view, "regular", 0)


def test_a_sound_player_is_told_from_a_novice_and_from_one_who_never_schmears_partner_too():
    def hoarding(view):
        if view.hand.trump is None:
            return choose(view, "novice", 0)
        return Play(TEACHERS[4].card(Deductions(view)))

    view = after_hands([level("strong"), level("regular"), level("novice"), hoarding], 10)
    playing = habits_of(view).playing
    assert [likeliest(playing, seat, CARD_STYLES) for seat in (1, 2, 3)] == [CLUB, CLUB + 1, CLUB + 2 + 4]
    assert CLUB + 2 + len(TEACHERS) == CARD_STYLES


def test_a_seat_that_never_bids_is_taken_to_be_cautious_and_the_search_knows_it():
    view = after_hands([level("regular"), never_bids, level("regular"), never_bids], 10)

    def nerve(view):
        chances = habits_of(view).bidding[BID_STYLES + COUNTING : 2 * BID_STYLES]
        return sum(style % NERVES * chance for style, chance in enumerate(chances)) / sum(chances)

    def passing(view):
        return next(one for one in expert.evaluate(view, 0, 0.1).values if one.action == Pass())

    forgetful = replace(view, earlier=())
    assert nerve(view) < nerve(forgetful) - 1
    assert passing(view) != passing(forgetful)


def likeliest(chances, seat, count):
    own = chances[seat * count : (seat + 1) * count]
    return own.index(max(own))


def test_each_level_is_known_by_its_bids():
    bidding = habits_of(
        after_hands([level(key) for key in ("regular", "strong", "regular", "novice")], 12)
    ).bidding
    families = pairwise((SOUND_BIDS, REGULAR_BIDS, NOVICE_BIDS, COUNTING))
    shares = [
        [sum(bidding[seat * BID_STYLES + first : seat * BID_STYLES + last]) for seat in (1, 2, 3)]
        for first, last in families
    ]
    assert [one.index(max(one)) for one in shares] == [0, 1, 2]
    assert len(BIDDERS) + SOUND_BIDS == BID_STYLES


@pytest.mark.parametrize("preset", ["four-point", "five-handed"])
def test_an_upper_level_is_not_taken_for_the_club_player_whose_conventions_it_keeps(preset):
    game = Game.new(rules_from({"preset": preset, "target": 200}), 1).played_out(level("strong"), 10).deal()
    playing = habits_of(game.view(0)).playing
    assert [likeliest(playing, seat, CARD_STYLES) for seat in (1, 2, 3)] == [SOUND] * 3
