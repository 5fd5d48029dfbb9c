"""Every kind of sentence, for every legal action of random positions, with made-up results of the search."""

import random
from collections import Counter
from itertools import chain

from schmear.coach.reasons import bids, calls, discards, faults, follows, leads, search, why_right, why_wrong
from schmear.coach.reasons.move import Move
from schmear.core.cards import SUITS
from schmear.core.hand import Phase
from schmear.core.record import replay
from schmear.core.view import view_to_act
from schmear.players.learned.expert import ChoiceValue
from schmear.players.levels import choose
from tests.coach.claims import FAULTS, REASONS, Facts
from tests.helpers import random_action, record_of
from tests.players.positions import playing, playing_record, rules, wandering

ALL_REASONS = (search.FIRST, search.LAST, bids.BIDS, bids.PASSES, calls.CALLS, calls.NAMING_LEADS)
ALL_REASONS += (bids.MISDEALS, calls.PARTNER_CALLS, discards.DISCARDS, leads.LEADS, follows.FOLLOWS)
SEED, LEAST_TURNS, MOST_DEALS = 0, 1500, 400  # it goes on until every kind has come up
RARE = [
    record_of(rules("minnesota", smudge=True), ["AS KS QS AH"], "bid 8; pass; pass; pass; trump S"),
    record_of(rules(misdeal=True), ["9S 7S 8H 5H 6D 4C"]),
    playing_record(rules("five-handed", partner_shows="when_played"), "JS 5S 9H 8D 7C 4C", "4S AS", "6S"),
]
CHECKS = 100  # of each kind, at most


def actions_of(rng, view):
    if view.prompt.actions:
        return view.prompt.actions
    sensible = [choose(view, level, 0) for level in ("regular", "novice")]
    return list(dict.fromkeys([*sensible, *(random_action(rng, view.prompt) for _ in range(6))]))


def made_up_values(rng, view, actions, best):
    spread = rng.choice([0, 0.1, 1, 1, 1])
    suited = view.hand.phase is Phase.BID

    def value(action):
        loss = 0 if action == best else spread * rng.random()
        points = -loss * rng.choice([1, 1, -1])
        make = rng.choice([0, 1, rng.random(), rng.random(), rng.random()])
        return ChoiceValue(
            action, points, 0, -loss, 0, 0.5 - loss / 4, make, rng.choice(SUITS) if suited else None
        )

    return [value(action) for action in actions]


def check(claim, sentence, *facts):
    text, first = sentence.text, facts[0]
    assert claim(*facts), (sentence, first.view)
    assert text[0].isupper() and text.endswith(".") and ". " not in text and "  " not in text, text
    assert not set("[|]") & set(text + sentence.in_hindsight), text
    visible = {*first.view.dealt, *first.view.picked_up, *first.table}
    assert all(card in first.view.cards for card in first.named if first.says(f"your {card.name}")), text
    # An unseen card may be named only as one that is still out, never as one that somebody holds.
    assert set(first.named) <= visible | set(first.view.unseen), text


def test_every_kind_of_sentence_is_true_wherever_it_is_said():
    rng, said = random.Random(0), Counter()
    every_kind = {kind.__name__ for kinds in (*ALL_REASONS, faults.FAULTS) for kind in kinds.kinds}
    rare = ((record, replay(record).state) for record in RARE * 5)
    for number, (_, state) in enumerate(chain(rare, wandering(SEED, MOST_DEALS, foolishness=0.15))):
        if number > LEAST_TURNS and set(said) == every_kind:
            break
        view = view_to_act(state)
        actions = actions_of(rng, view)
        assert view.has_choice == (len(actions) > 1) or view.hand.phase is Phase.DISCARD
        for action in actions if len(actions) > 1 or not view.has_choice else ():
            values = made_up_values(rng, view, actions, action)
            best = Move(view, action, values)
            reason = why_right(best)
            facts = Facts(state, action, values, best.trump, reason.text)
            if said[reason.kind] < CHECKS:
                check(REASONS[reason.kind], reason, facts)
            said[reason.kind] += 1
            worse = Move(view, rng.choice(actions), values)
            if worse.action != action and (fault := why_wrong(worse, best)) and said[fault.kind] < CHECKS:
                check(
                    FAULTS[fault.kind],
                    fault,
                    Facts(state, worse.action, values, worse.trump, fault.text),
                    facts,
                )
                assert fault.in_hindsight.startswith("you "), fault
                said[fault.kind] += 1
    assert set(said) == every_kind == {*REASONS, *FAULTS}


def test_a_schmear_in_table_talk():
    view = playing(rules(), "TH 5H 8D 6D 7C 4C", "AS 4S")
    ten = next(action for action in view.prompt.actions if str(action) == "play TH")
    values = [ChoiceValue(one, float(one == ten), 0, 0, 0, 0.5, 0.5, None) for one in view.prompt.actions]
    assert (
        why_right(Move(view, ten, values)).text == "Partner has this trick won, so schmear your 10 of hearts."
    )
