"""What holds in every game, tried on random games under random mixes of rules."""

from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from schmear.core.actions import Bid, CallTrump, Pass, Play
from schmear.core.cards import ALL_CARDS, SUITS, Card
from schmear.core.engine import act, start_hand, why_not
from schmear.core.errors import BadRecord
from schmear.core.events import seen_by
from schmear.core.limits import clashes
from schmear.core.outlook import outlook
from schmear.core.record import opening_state, positions, replay
from schmear.core.rules import OPTIONS
from schmear.core.state import apply
from schmear.core.view import view_of, view_to_act
from tests.helpers import random_game, random_rules

ANY_ACTION = (Pass(), *map(Bid, range(13)), *map(CallTrump, SUITS), *map(Play, ALL_CARDS))


@pytest.fixture(params=range(25))
def record(request):
    rng = Random(request.param)
    return random_game(rng, random_rules(rng), deals=2)


def steps_of(record):
    state = opening_state(record)
    for hand in record.hands:
        yield (step := start_hand(state, hand.deal))
        for action in hand.actions:
            yield from (steps := act(step.state, action))
            step = steps[-1]
        state = step.state


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    parts = [getattr(value, one.name) for one in fields(value)] if is_dataclass(value) else value
    return set().union(*map(cards_in, parts)) if isinstance(parts, tuple | list) else set()


def test_no_card_is_lost_or_doubled(record):
    for _, state in steps_of(record):
        private = [card for holding in state.holdings for card in (*holding.cards, *holding.discarded)]
        played = [play.card for play in state.hand.plays]
        assert sorted([*private, *played, *state.blind, *state.stock]) == list(record.rules.deck)


def test_the_prompt_offers_something_and_exactly_what_is_legal(record):
    for _, _, state in positions(record):
        if view := view_to_act(state):
            accepted = {one for one in ANY_ACTION if why_not(view, one) is None}
            assert accepted == set(view.prompt.actions)
            assert accepted or view.prompt.discard.least <= len(view.prompt.discard.may_go)


def test_the_events_alone_give_the_state_that_a_replay_does(record):
    state = opening_state(record)
    for event, _ in steps_of(record):
        state = apply(state, event)
    assert state == replay(record).state


def test_no_view_or_event_shows_a_hidden_card(record):
    for event, state in steps_of(record):
        played = {play.card for play in state.hand.plays}
        for seat in record.rules.seating.seats:
            own = {*state.holdings[seat].dealt, *state.holdings[seat].picked_up}
            assert (
                cards_in((replace(view_of(state, seat), rules=None, earlier=()), seen_by(event, seat)))
                <= own | played
            )


def test_what_the_outlook_calls_certain_comes_true():
    early = 0
    for seed in range(150):
        rng = Random(seed)
        game = random_game(rng, random_rules(rng, all_pass="stick"), deals=1)
        hands = [state.hand for _, state in steps_of(game)]
        teams = {award.prize: award.side for award in hands[-1].score.awards}
        for hand in hands:
            so_far = outlook(game.rules, hand)
            assert all(claim.side == teams.get(claim.prize) for claim in so_far.claims if claim.certain)
            assert so_far.made in (None, hands[-1].score.made)
            early += so_far.made is not None and len(hand.tricks) < 5
        assert all(claim.certain for claim in so_far.claims)
    assert early > 100


def outcome(record):
    try:
        return [
            (state.hand, state.standing, view_to_act(state) and view_to_act(state).prompt)
            for *_, state in positions(record)
        ]
    except BadRecord as fault:
        return str(fault)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_rule_changes_some_outcome(key):
    for seed in range(400):
        rng = Random(seed)
        rules = random_rules(rng, target=5)
        other = rules.changed(**{key: rng.choice(OPTIONS[key].values)})
        if clashes(other) or other == rules:
            continue
        if other.deck != rules.deck or key in ("deal", "blind"):
            games = [random_game(Random(seed), one, deals=1) for one in (rules, other)]
        else:
            game = random_game(rng, rules, deals=2, scores=rng.choice([(4, 4), (3, 4), (-4, -4)]))
            games = [game, replace(game, rules=other)]
        if outcome(games[0]) != outcome(games[1]):
            return
    pytest.fail(f"{key} made no difference")
