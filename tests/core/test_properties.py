"""What holds in every game, tried on random games under random mixes of rules."""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from schmear.core.actions import MOON, Bid, CallPartner, CallTrump, Misdeal, Pass, Play
from schmear.core.cards import ALL_CARDS, SUITS, Card
from schmear.core.dead_hand import DeadHand, dead_hand
from schmear.core.engine import act, advance, start_hand, why_not
from schmear.core.errors import BadRecord
from schmear.core.events import MisdealShown, seen_by
from schmear.core.game import Game
from schmear.core.hand import sides_of
from schmear.core.outlook import outlook
from schmear.core.record import opening_state, positions, replay
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS
from schmear.core.state import apply
from schmear.core.view import view_of, view_to_act
from tests.helpers import random_action, random_game, random_rules, with_unseen_redealt

ANY_ACTION = (
    Pass(),
    Misdeal(),
    *map(Bid, (*range(27), MOON)),
    *map(CallTrump, SUITS),
    *map(CallPartner, (*ALL_CARDS, None)),
    *map(Play, ALL_CARDS),
)


@pytest.fixture(params=range(40))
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
        played = {play.card for play in state.hand.plays} | {state.hand.called}
        played |= {*state.hand.turned_up, *(card for _, card in state.hand.burnt)}
        played |= set(event.cards) if isinstance(event, MisdealShown) else set()
        for seat in record.rules.seating.seats:
            own = {*state.holdings[seat].dealt, *state.holdings[seat].picked_up}
            assert (
                cards_in((replace(view_of(state, seat), rules=None, earlier=()), seen_by(event, seat)))
                <= own | played
            )


def test_nothing_public_tells_where_an_unplayed_card_lies(record):
    """Not a called card, nor the last trump of a seat that is about to go out."""
    rng = Random(0)
    for hand, done, state in list(positions(record))[::9]:
        if view := view_to_act(state):
            moved = replay(with_unseen_redealt(rng, record.cut(hand, done), view.seat, tries=4)).state
            other = view_of(moved, view.seat)
            assert (other.sides, outlook(other.rules, other.hand)) == (
                view.sides,
                outlook(view.rules, view.hand),
            )
            assert dead_hand(other) == dead_hand(view)


def test_a_dead_hand_scores_the_same_however_it_is_played():
    found = Counter()
    for seed in range(250):
        rng = Random(seed)
        record = random_game(rng, random_rules(rng, all_pass="stick", misdeal=False), deals=1)
        views = ((state, view_to_act(state)) for _, _, state in positions(record))
        for state, view in ((state, view) for state, view in views if view and dead_hand(view)):
            found[dead_hand(view)] += 1
            endings = [played_at_random(rng, state).hand for _ in range(4)]
            if dead_hand(view) is DeadHand.REST_ARE_MINE:
                later = [trick for hand in endings for trick in hand.tricks[len(view.hand.tricks) :]]
                assert all(trick.taker == view.seat for trick in later)
            assert len({(hand.score.points, hand.score.change) for hand in endings}) == 1
    assert min(found[kind] for kind in DeadHand) > 10


def played_at_random(rng, state):
    while view := view_to_act(state):
        state = advance(state, random_action(rng, view.prompt))
    return state


def test_undo_gives_the_game_that_a_replay_does(record):
    game = Game.resumed(record, None)
    while earlier := game.undo(lambda view: view.seat == 0):
        assert earlier.state == replay(earlier.record).state and earlier.state.turn == 0
        game = earlier
    assert len(game.record.hands) == 1 or record.hands[0].actions[-1] == Misdeal()


def test_what_the_outlook_calls_certain_comes_true():
    early = 0
    for seed in range(150):
        rng = Random(seed)
        game = random_game(rng, random_rules(rng, all_pass="stick", misdeal=False), deals=1)
        hands = [state.hand for _, state in steps_of(game)]
        sides = sides_of(game.rules, hands[-1])
        winners = {award.prize: sides[award.side] for award in hands[-1].score.awards}
        for hand in hands:
            so_far = outlook(game.rules, hand)
            for claim in (claim for claim in so_far.claims if claim.certain):
                assert (claim.side is None) == (claim.prize not in winners)
                assert claim.side is None or set(so_far.sides[claim.side]) <= set(winners[claim.prize])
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


# Random play hardly ever takes every point. These have worked examples in test_endings.py.
@pytest.mark.parametrize("key", [key for key in OPTIONS if key not in ("moon_wins", "moon_needs", "sweep")])
def test_every_rule_changes_some_outcome(key):
    for seed in range(400):
        rng = Random(seed)
        rules = random_rules(rng, target=5, **({"min_bid": 4} if key == "redeal" else {}))
        other = rules.changed(**{key: rng.choice(OPTIONS[key].values)})
        if clashes(other) or other == rules:
            continue
        if other.deck != rules.deck or key in ("deal", "blind", "players", "teams"):
            games = [random_game(Random(seed), one, deals=1) for one in (rules, other)]
        else:
            scores = tuple(rng.choice([4, 4, 3, -4]) for _ in rules.seating.teams)
            game = random_game(rng, rules, deals=2, scores=scores)
            games = [game, replace(game, rules=other)]
        if outcome(games[0]) != outcome(games[1]):
            return
    pytest.fail(f"{key} made no difference")
