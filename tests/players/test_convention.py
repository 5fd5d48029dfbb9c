"""The upper levels do what a club player expects, unless a departure clearly pays. Spades are trump."""

from itertools import islice

import pytest

from schmear.core.actions import Bid, Discard, Pass, Play
from schmear.core.cards import parse_card, parse_cards
from schmear.core.engine import why_not
from schmear.core.view import view_to_act
from schmear.players.convention import Convention, slip
from schmear.players.kernel import COMPILED
from schmear.players.learned import expert
from schmear.players.levels import choose, keep_best
from tests.helpers import record_of
from tests.players.positions import bidding, playing, playing_record, rules, view_at, wandering

FOUR, SEVEN, TEN = (rules(f"{name}-point") for name in ("four", "seven", "ten"))
SIDE_CARDS = parse_cards("2H 3H 4H 5H 6H 7H 8H 9H 2D 3D 4D 5D 6D 7D 8D 9D 2C 3C 4C 5C 6C 7C 8C 9C")


@pytest.fixture(params=["regular", "strong", "expert"])
def answers(request):
    """With several seeds, where the level has any use for one."""
    seeds = range(3 if request.param == "expert" and COMPILED else 1)
    return lambda view: {choose(view, request.param, seed, 0.1) for seed in seeds}


def play(card):
    return Play(parse_card(card))


def discarding(trumps, house=TEN):
    """South bid 8, and with the stock holds these trumps and small side cards."""
    cards = [*trumps.split(), *map(str, SIDE_CARDS)][:24]
    actions = "bid 8; pass; pass; pass; trump S"
    return view_at(record_of(house, [" ".join(cards[:10])], actions, stock=" ".join(cards[10:])))


def keeping(view, cards):
    return Discard(tuple(card for card in view.cards if card not in parse_cards(cards)))


@pytest.mark.parametrize(
    ("trumps", "kept"),
    [
        ("AS KS QS JS TS 9S 8S 2S", "AS KS QS JS 2S"),
        ("AS KS QS JS JC RJ BJ 3S 9S 7S 4S", "AS"),
        ("AS KS QS TS 9S 8S 7S 6S", "AS KS QS"),
        ("AS KS JS JC 3S 2S 6S", "AS KS JS JC 3S 2S"),
        ("KS QS JC BJ 2S 8S 6S 5S", "KS QS JC BJ 2S"),
    ],
)
def test_it_buries_blanks_and_never_the_higher_of_equals(answers, trumps, kept):
    view = discarding(trumps)
    for discard in {*answers(view), keep_best(view)}:
        assert not set(parse_cards(kept)) & set(discard.cards)
        assert Convention(view).natural(discard) == discard


@pytest.mark.parametrize(
    ("house", "cards"),
    [
        (FOUR, "AS KS QS 8H 6D 4C"),
        (FOUR, "AS QS 5S 8H 6D 4C"),
        (SEVEN, "AS KS 2S 8H 6D 4C"),
        (TEN, "AS KS QS 9S 5S 2S"),
        (TEN, "AS KS QS JS JC 2S"),
        (rules("minnesota"), "AS KS QS 7S 6S 2S"),
    ],
)
def test_the_bidder_opens_with_the_ace(answers, house, cards):
    assert answers(playing(house, cards)) == {play("AS")}


@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (FOUR, "9S 8S 7S 8H 6D 4C", "AS", "7S"),
        (FOUR, "KS QS 9H 8H 6D 4C", "AS 4S 5S", "QS"),
        (FOUR, "9H 7H 3H 8D 4C", "AS 4S 5S 6S AH", "3H"),
        (TEN, "9S 7S 5S 8H 6D 4C", "AS", "5S"),
    ],
)
def test_of_cards_that_come_to_the_same_it_plays_the_natural_one(answers, house, cards, played, wanted):
    assert answers(playing(house, cards, played)) == {play(wanted)}


def test_surprise_runs_from_the_expected_card_to_an_underlead():
    convention = Convention(playing(FOUR, "AS QS 5S 8H 6D 4C"))
    assert convention.expected == play("AS") and convention.price(play("AS")) == 0
    assert convention.departs(play("QS"))
    convention = Convention(playing(FOUR, "9H 8H 6D 5D 4C 3C", "AS"))
    blanks = [convention.surprise(play(card)) for card in ("8H", "5D", "3C")]
    assert min(blanks) == 0 < max(blanks) < 0.5


@pytest.mark.parametrize(
    ("cards", "played", "card", "departs"),
    [
        ("KS 7S 4H 6D 8C", "AS 4S 5S 6S 5H AH 6H", "7S", True),  # partner's sure trick trumped
        ("TH 4H 8D 6D 7C 4C", "AS", "4H", True),  # a ten's guard thrown
        ("TH 5H 8D 6D 7C 4C", "AS 4S", "8D", True),  # a ten kept from partner's Ace
        ("KH 4H 8D 7C 3C", "5S 4S AS 6S", "4H", False),  # which side card to lead is a matter of taste
    ],
)
def test_what_an_old_hand_would_notice_costs_a_slip_and_a_close_call_hardly_anything(
    cards, played, card, departs
):
    price = Convention(playing(FOUR, cards, played)).price(play(card))
    assert price >= 1 if departs else price < 0.2


def test_burying_a_card_that_counts_is_a_departure_and_another_blank_is_not():
    view = discarding("AS KS JS TS 9S 6S 2S")
    convention = Convention(view)
    assert convention.expected == keeping(view, "AS KS JS TS 9S 2S")
    assert convention.departs(keeping(view, "AS KS JS 9S 6S 2S"))
    assert convention.departs(keeping(view, "AS KS JS TS 9S 6S"))
    assert not convention.departs(keeping(view, "AS KS JS TS 6S 2S"))
    assert convention.natural(keeping(view, "AS KS JS TS 6S 2S")) == convention.expected


def test_a_bid_surprises_by_how_bold_or_careful_a_player_would_have_to_be():
    poor, rich = (Convention(bidding(FOUR, cards)) for cards in ("9S 7S 5S 8H 6D 4C", "AS KS JS 2S 6D 4C"))
    assert poor.departs(Bid(4)) and rich.departs(Pass())
    assert not rich.departs(Bid(2))


@pytest.mark.parametrize(
    ("house", "before", "barred"),
    [
        (FOUR, "pass; pass; bid 2", True),
        (FOUR, "pass; bid 2", False),
        (rules(bidding="rounds"), "pass; pass; bid 2", False),
        (rules(bidding="rounds"), "pass; pass; pass", True),
        (rules(bidder_scores="bid"), "pass; pass; pass", False),
        (rules(sweep="bid"), "pass; pass; pass", False),
    ],
)
def test_a_raise_is_needless_only_with_the_last_word_and_nothing_to_gain(house, before, barred):
    assert Convention(bidding(house, "AS KS 8S 2S 6D 4C", before)).bars(Bid(4)) == barred


def test_under_any_rules_the_natural_action_is_legal_and_is_the_one_chosen():
    for _, state in islice(wandering(11, 20 if COMPILED else 3), 0, None, 3):
        view = view_to_act(state)
        convention, action = Convention(view), choose(view, "strong", 0)
        assert all(why_not(view, convention.natural(one)) is None for one in (action, *view.prompt.actions))
        assert not convention.bars(action)
        if view.hand.trump:
            assert convention.natural(action) == action


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the policy decides alone")
def test_the_expert_departs_now_and_then_and_only_for_a_clear_gain():
    alone = view_at(playing_record(rules("five-handed"), "AS KS QS JS 9S 2S"))
    gains = []
    for view in (alone, *(view_to_act(state) for _, state in wandering(12, 5, foolishness=0))):
        if view.has_choice and Convention(view).departs(expert.choose(view, 0, 0.1)):
            gains.append(expert.evaluate(view, 0, 0.1).gain / slip(view.rules))
    assert gains and min(gains) > 0.9
