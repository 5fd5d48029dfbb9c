"""The kernel's rules are the core's, under any mix of house rules."""

import random

import pytest

from schmear.core.cards import SUITS
from schmear.core.deal import shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.record import Record, opening_state
from schmear.core.tricks import legal_cards
from schmear.core.view import view_to_act
from schmear.players.kernel.api import Ruleset, Table
from schmear.players.kernel.encoding import mask_of, outcome_of, outcome_parts, slots
from schmear.players.kernel.seats import SEATS, other_team, team_of
from tests.helpers import random_action, random_rules, state_of


def random_hand(rng, rules):
    """The states of one deal from its first lead on; none if it is thrown in."""
    state = start_hand(
        opening_state(Record(rules, rng.choice(SEATS))), shuffled_deal(rules, rng.random(), 0)
    ).state
    states = []
    while view := view_to_act(state):
        if view.hand.phase is Phase.PLAY:
            states.append(state)
        is_bid = view.hand.phase is Phase.BID and rng.random() < 0.2
        state = advance(state, view.prompt.actions[-1] if is_bid else random_action(rng, view.prompt))
    return [*states, state] if states else []


def check_hand(states, stop_when_decided=False):
    rules, last = states[0].rules, states[-1].hand
    table = Table(Ruleset(rules))
    for seat in SEATS:
        table.give(seat, mask_of(rules, last.trump, states[0].holdings[seat].cards), 0)
    table.start(last.bidder, last.bid)
    for state, play in zip(states, last.plays, strict=False):
        if stop_when_decided and not state.hand.trick and table.is_decided():
            table.show_trumps()
            break
        legal = legal_cards(rules, state.hand, state.holdings[play.seat].cards)
        if state.hand.trump is None:
            legal = [card for card in legal if card.suit is last.trump]
        assert table.legal() == mask_of(rules, last.trump, legal)
        table.play(slots(rules, last.trump)[play.card])
    bidders, score = team_of(last.bidder), last.score
    expected = (bidders, score.made, abs(score.change[bidders]), score.points[other_team(bidders)])
    assert outcome_parts(table.outcome()) == expected
    return expected


@pytest.mark.parametrize("fixed", [{}, {"jokers": 2}, {"lowest_rank": 9, "smudge": True}])
def test_legal_cards_and_scores_are_the_cores(fixed):
    rng = random.Random(str(fixed))
    hands = [random_hand(rng, random_rules(rng, **fixed)) for _ in range(150)]
    assert len({check_hand(states, early) for states in hands if states for early in (False, True)}) > 25


@pytest.mark.parametrize(("last", "made"), [("AC", True), ("2C", False)])
def test_a_smudge_needs_every_trick(last, made):
    rules = PRESETS["setback"].rules
    hands = [f"AS KS QS JS 2S {last}", "3H 4H 5H 6H 7H 3C", "3D 4D 5D 6D 7D 4C", "8H 9H 8D 9D 2H 5C"]
    states = [state_of(rules, hands, "bid 5; pass; pass; pass")]
    while view := view_to_act(states[-1]):
        states.append(advance(states[-1], view.prompt.actions[-1]))
    assert check_hand(states) == (0, made, 5, 0)


def test_cards_are_laid_out_for_each_trump_as_the_tables_expect():
    rng = random.Random(1)
    for _ in range(100):
        rules = random_rules(rng)
        cards, ruleset = rng.sample(rules.deck, 12), Ruleset(rules)
        for number, trump in enumerate(SUITS):
            assert ruleset.relative(mask_of(rules, None, cards), number) == mask_of(rules, trump, cards)


def test_an_outcome_number_can_be_read_back():
    for parts in [(0, False, 1, 0), (1, True, 11, 0), (1, False, 11, 10), (0, True, 4, 6)]:
        assert outcome_parts(outcome_of(*parts)) == parts
