from collections import Counter
from random import Random

import pytest

from schmear.core.cards import parse_card, parse_cards
from schmear.core.deal import first_dealer, shuffled_deal
from schmear.core.errors import BadRules
from schmear.core.presets import PRESETS, rules_from
from schmear.core.rule_clashes import clashes, nearest_playable
from schmear.core.rules import OPTIONS, Rules


def test_the_points_in_each_preset():
    assert [preset.rules.points for preset in PRESETS.values()] == [
        4,
        5,
        6,
        7,
        10,
        7,
        4,
        6,
        4,
        10,
        13,
        4,
        4,
        10,
        6,
        10,
        7,
    ]


def test_a_short_deck():
    assert [len(Rules(lowest_rank=rank, jokers=1).deck) for rank in (2, 7, 9)] == [53, 33, 25]


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"min_bid": 5}, "min_bid"),
        ({"three": True, "lowest_rank": 7}, "three, lowest_rank"),
        (
            {"lowest_rank": 9, "blind": 1},
            "4 players with 6 cards each and a Blind of 1 need 25 cards, but the deck has only 24",
        ),
        ({"deal": "draw", "players": 6}, "need 54 cards"),
        ({"players": 5}, "5 players cannot make two equal teams.*players, teams"),
        ({"players": 3, "teams": "called", "deal": "nine"}, "no partners.*players, teams"),
        ({"teams": "called"}, "teams, deal"),
        ({"trumps_only": True}, "trumps_only, deal"),
        ({"off_three": True, "lowest_rank": 4}, "off_three, lowest_rank"),
        ({"five": True, "lowest_rank": 7}, "five, lowest_rank"),
        ({"five": True, "lowest_rank": 7, "kept_rank": 3}, "no 5s.*can be played has five = false"),
        ({"preset": "ten-point", "players": 6}, "can be played has deal = eight"),
        ({"deal": "draw", "players": 6, "stock": "dealer", "blind": 2}, "need 53 cards"),
        ({"jokers": 1, "jokers_score": "nobody", "min_bid": 5}, "only 4 points"),
        ({"preset": "ten-piont"}, 'nearest is "ten-point"'),
        ({"jokrs": 1}, 'nearest is "jokers"'),
        ({"jokers": True}, "cannot be true"),
        ({"target": 201}, "nearest is 200"),
    ],
)
def test_impossible_rules_are_refused_by_name(values, named):
    with pytest.raises(BadRules, match=named):
        rules_from(values)


def test_any_mix_has_a_playable_one_near_it_at_the_same_table():
    rng = Random(0)
    for _ in range(100):
        rules = Rules(**{key: rng.choice(option.values) for key, option in OPTIONS.items()})
        changes = nearest_playable(rules)
        assert bool(changes) == bool(clashes(rules)) and "players" not in changes
        assert not clashes(rules.changed(**changes))


def test_a_rule_with_nothing_to_act_on_is_accepted_and_says_so():
    assert (
        OPTIONS["joker_tie"].why_no_effect(rules_from({"joker_tie": "red"})) == "It takes two Jokers to tie."
    )


def test_cards_are_read_as_people_type_them():
    assert parse_cards("10♥, a♠\ufe0f  rj") == parse_cards("TH AS RJ")


def test_the_shuffle_favours_nobody():
    deals, ace = 2600, parse_card("AS")
    places = Counter()
    for number in range(deals):
        deal = shuffled_deal(Rules(), "fair", number)
        places[(*(card for hand in deal.cards for card in hand), *deal.stock).index(ace) // 6] += 1
    expected = deals * 6 / 52
    # Chi-squared over the four hands and four runs of the stock; 26.1 is exceeded one time in a thousand.
    assert sum((places[place] - expected) ** 2 / expected for place in range(8)) < 26.1
    assert all(
        200 < count < 300 for count in Counter(first_dealer(Rules(), seed) for seed in range(1000)).values()
    )


def test_a_seed_deals_the_same_cards_in_every_release():
    assert shuffled_deal(Rules(), "kept", 3).cards[0] == parse_cards("7C 9C QC KD TH 4S")


def test_a_value_may_be_typed_as_the_screen_shows_it():
    for option in OPTIONS.values():
        assert all(option.parse(option.value_label(value)) == value for value in option.values)


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("deal", "8", "eight"),
        ("players", "Three", 3),
        ("game_point", "10", "ten"),
        ("partner_shows", "when played", "when_played"),
        ("moon", "Costs target", "costs_target"),
    ],
)
def test_a_value_is_read_in_figures_or_in_words(key, typed, value):
    assert OPTIONS[key].parse(typed) == value


def test_a_far_fetched_value_is_not_called_near():
    with pytest.raises(BadRules) as refusal:
        OPTIONS["teams"].parse("cut-throat")
    assert "nearest" not in str(refusal.value) and '"none"' in str(refusal.value)
