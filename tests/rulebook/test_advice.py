from itertools import product

import pytest

from schmear.core.presets import PRESETS
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.advice import for_a_bigger_game, ways_out
from schmear.rulebook.chosen import preset_set
from schmear.rulebook.draft import RulesDraft


def labels(draft):
    return [way.label for way in draft.ways_out(draft.clashes[0])]


def test_every_clash_has_ways_out_that_end_it_and_start_no_other():
    keys = ("jokers", "three", "deal", "lowest_rank")
    seen = 0
    mixes = list(product(*(OPTIONS[key].values for key in keys), (0, 6), (2, 10)))
    for *values, blind, min_bid in mixes[::5]:
        rules = Rules(**dict(zip(keys, values, strict=True)), blind=blind, min_bid=min_bid)
        before = {clash.keys for clash in clashes(rules)}
        for clash in clashes(rules):
            ways = ways_out(rules, clash, clash.keys[seen % len(clash.keys)])
            seen += 1
            assert 1 <= len({way.label for way in ways}) == len(ways) <= 3
            for way in ways:
                assert {one.keys for one in clashes(rules.changed(**way.values))} <= before - {clash.keys}
    assert seen > 200


def test_ways_that_keep_what_was_just_set_come_first():
    draft = RulesDraft(preset_set("wisconsin-four"))
    draft.set({"three": True})
    assert labels(draft) == ["Use 3s and up", "Keep the 3s in the deck", "Stop scoring the 3 of trump"]

    draft = RulesDraft(preset_set("ten-point"))
    draft.set({"min_bid": 9})
    draft.set({"three": False})
    assert (labels(draft)[0], labels(draft)[-1]) == ("Start bids at 7", "Score the 3 of trump")


def test_a_way_out_keeps_everyone_at_the_table():
    draft = RulesDraft(preset_set("ten-point-pitch"))
    draft.set({"players": 8})
    assert labels(draft) == ["Deal six cards with trump named aloud", "Play with six players"]


def test_all_but_the_clash_is_kept():
    draft = RulesDraft(preset_set("four-point"))
    draft.set({"min_bid": 6})
    draft.set({"target": 30})
    draft.set({"jokers": 1})
    assert draft.playable.rules == Rules(target=30, jokers=1)
    draft.set({"jokers": 2})
    assert draft.playable.rules == Rules(target=30, jokers=2, min_bid=6)


@pytest.mark.parametrize(
    ("changes", "suggested"),
    [
        ({"jick": "trump"}, None),
        ({"jokers": 2}, {"min_bid": 3, "target": 21}),
        ({"jokers": 2, "jick": "trump", "three": True}, {"min_bid": 4, "target": 52}),
        ({"jokers": 2, "target": 11}, {"min_bid": 3}),
        ({"three": True, "hands": 5}, {"min_bid": 3}),
        ({"jokers": 2, "target": 11, "min_bid": 1}, None),
    ],
)
def test_a_bigger_game_gets_a_suggestion_for_what_the_person_has_left_alone(changes, suggested):
    change = for_a_bigger_game(Rules(**changes), Rules())
    assert (change and change.values) == suggested


def test_no_preset_gets_a_suggestion():
    assert not any(for_a_bigger_game(preset.rules, preset.rules) for preset in PRESETS.values())
