"""The kernel's rules are the core's, under any mix of house rules."""

import random

import pytest

from schmear.core.actions import Bid, Misdeal, Pass
from schmear.core.cards import SUITS
from schmear.core.deal import shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.prizes import PRIZES, Prize
from schmear.core.record import Record, opening_state
from schmear.core.rules import Rules
from schmear.core.standing import why_not_on
from schmear.core.tricks import legal_cards
from schmear.core.view import view_to_act
from schmear.players.kernel.api import Auction, Odds, Ruleset, Stakes, Table
from schmear.players.kernel.constants import MISDEAL, NOBODY, OUT
from schmear.players.kernel.encoding import facts_of, mask_of, move_of, slots
from tests.helpers import random_action, random_rules, state_of


def random_hand(rng, rules):
    """The states of one deal from its first lead on, at a score near the end; none if it is thrown in."""
    ends = [1 - rules.target, -1, rules.target - 4, rules.target - 1]
    ends += [end for end in (rules.target, rules.target + 2) if not why_not_on(rules, (end,))]
    scores = tuple(rng.choice(ends) for _ in rules.seating.teams)
    record = Record(rules, rng.choice(rules.seating.seats), scores)
    state, states = start_hand(opening_state(record), shuffled_deal(rules, rng.random(), 0)).state, []
    while view := view_to_act(state):
        if view.hand.phase is Phase.PLAY:
            states.append(state)
        is_wild = view.hand.phase is Phase.BID and rng.random() < 0.05
        state = advance(state, view.prompt.actions[-1] if is_wild else random_action(rng, view.prompt))
    return [*states, state] if states else []


def check_hand(states, stop_early=False):
    first, last = states[0], states[-1]
    rules, hand, ruleset = first.rules, last.hand, Ruleset(facts_of(first.rules))
    auction, slot = Auction(ruleset, hand.dealer), slots(rules, hand.trump)
    for spoken in hand.bids:
        auction.speak(move_of(spoken.amount))
    table = Table(ruleset, auction)
    for seat in rules.seating.seats:
        held = first.holdings[seat]
        piles = (held.cards, held.dealt + held.picked_up)
        table.give(seat, *(mask_of(rules, hand.trump, cards) for cards in piles), 0)
    table.start(slot[hand.called] if hand.called else NOBODY)
    for state, play in zip(states, hand.plays, strict=False):
        while not table.legal():
            table.play(OUT)
        if stop_early and not state.hand.trick and table.settle_early():
            break
        legal = legal_cards(rules, state.hand, state.holdings[play.seat].cards)
        if state.hand.trump is None:
            legal = [card for card in legal if card.suit is hand.trump]
        assert table.legal() == mask_of(rules, hand.trump, legal)
        table.play(slot[play.card])
    else:
        while not table.is_over():
            assert not table.legal()
            table.play(OUT)
    stakes = Stakes(Odds(ruleset, {}), first.standing.scores, first.standing.hands_scored, hand.dealer, False)
    assert stakes.judge(table) == (hand.score.made, list(last.standing.scores), list(last.standing.winners))
    return hand.score.made, last.standing.over


@pytest.mark.parametrize(
    "fixed",
    [
        {},
        {"jokers": 2, "players": 4},
        {"lowest_rank": 9, "smudge": True},
        {"teams": "called"},
        {"teams": "none"},
        {"teams": "none", "both_out": "count_out", "win_on_bid": False, "hands": 0, "win_by": 0},
        {"players": 2, "burn": "blanks", "deal": "ten", "lowest_rank": 2, "sweep": "any"},
        {"teams": "called", "players": 4, "burn": "blanks", "deal": "eight", "both_out": "count_out"},
    ],
)
def test_legal_cards_scores_and_winners_are_the_cores(fixed):
    rng = random.Random(str(fixed))
    hands = [random_hand(rng, random_rules(rng, **fixed)) for _ in range(70)]
    assert len({check_hand(states, early) for states in hands if states for early in (False, True)}) == 4


def test_turns_to_bid_and_the_end_of_the_bidding_are_the_cores():
    rng, lengths = random.Random(1), set()
    for _ in range(400):
        rules = random_rules(rng)
        record = Record(rules, rng.choice(rules.seating.seats))
        state = start_hand(opening_state(record), shuffled_deal(rules, rng.random(), 0)).state
        auction = Auction(Ruleset(facts_of(rules)), state.hand.dealer)
        while state.hand.phase is Phase.BID:
            prompt = view_to_act(state).prompt
            bids = [move_of(one.amount) for one in prompt.actions if isinstance(one, Bid)]
            assert auction.to_speak() == state.turn
            assert auction.is_first_turn() == all(seat != state.turn for seat, _ in state.hand.bids)
            assert auction.may_pass() == (Pass() in prompt.actions)
            assert [bid for bid in map(move_of, rules.bids) if bid >= auction.least_bid()] == bids
            action = rng.choice(prompt.actions[-2:]) if rng.random() < 0.1 else random_action(rng, prompt)
            auction.speak(MISDEAL if action == Misdeal() else move_of(getattr(action, "amount", None)))
            state = advance(state, action)
        assert auction.to_speak() == NOBODY
        lengths.add(len(state.hand.bids))
    assert len(lengths) > 5


@pytest.mark.parametrize(("last", "made"), [("AC", True), ("2C", False)])
@pytest.mark.parametrize("bid", ["5", "moon"])
def test_a_smudge_and_its_moon_need_every_trick(last, made, bid):
    rules = PRESETS["setback"].rules.changed(moon="costs_game")
    hands = [f"AS KS QS JS 2S {last}", "3H 4H 5H 6H 7H 3C", "3D 4D 5D 6D 7D 4C", "8H 9H 8D 9D 2H 5C"]
    states = [state_of(rules, hands, f"bid {bid}; pass; pass; pass")]
    while view := view_to_act(states[-1]):
        states.append(advance(states[-1], view.prompt.actions[-1]))
    assert check_hand(states) == (made, bid == "moon")


def test_cards_are_laid_out_for_each_trump_as_the_tables_expect():
    rng = random.Random(1)
    for _ in range(40):
        rules = random_rules(rng)
        cards, ruleset = rng.sample(rules.deck, 12), Ruleset(facts_of(rules))
        for number, trump in enumerate(SUITS):
            assert ruleset.relative(mask_of(rules, None, cards), number) == mask_of(rules, trump, cards)


def test_a_new_scoring_card_needs_nothing_of_the_kernel(monkeypatch):
    new = (
        Prize("nine", "Nine", "the Nine", 9, rank=9, to_player=True),
        Prize("off_six", "Off Six", "the off Six", 5, rank=6, off=True, joins_trump=True),
    )
    monkeypatch.setattr("schmear.core.rules.PRIZES", (*PRIZES, *new))
    rng, rules = random.Random(1), Rules(target=187)  # which no other test leaves in a cache
    assert rules.points == 18
    assert {check_hand(states)[0] for _ in range(40) if (states := random_hand(rng, rules))} == {False, True}
