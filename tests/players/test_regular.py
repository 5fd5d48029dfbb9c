"""What is asked of the rule-of-thumb levels beyond the complaints."""

import pytest

from schmear.core.actions import Bid, CallTrump, Pass
from schmear.core.cards import Suit, parse_cards
from schmear.play.level_match import LevelMatch
from schmear.play.unattended import play_out
from schmear.players.levels import choose
from schmear.players.regular.prospects import prospects
from tests.helpers import record_of
from tests.players.positions import bidding, playing, rules, view_at


def regular(view):
    return choose(view, "regular", 0)


def test_it_leaves_the_bid_with_its_partner():
    assert regular(bidding(rules(), "AS KS 2S 4H 5D 6C", "pass; bid 2; pass")) == Pass()


def test_it_shuts_out_later_seats_with_a_strong_hand():
    assert regular(bidding(rules(), "AS KS QS JS 2S AH")) == Bid(4)


def test_it_does_not_save_the_game_by_losing_it_at_minus():
    house = rules(win_on_bid=True, lose_at_minus=True)
    assert regular(bidding(house, "9S 7S 8H 5H 6D 4C", "pass; pass; bid 3", (-12, 15))) == Pass()


def test_it_counts_the_jick_when_calling_trump():
    cards = "AS 9S 5S JC AH 9H 5H 4D 4C"
    record = record_of(rules("five-point", deal="nine"), [cards], "bid 2; pass; pass; pass")
    assert regular(view_at(record)) == CallTrump(Suit.SPADES)


@pytest.mark.parametrize(
    "house",
    [
        rules(min_bid=4),
        rules(min_bid=4, all_pass="stick"),
        rules(win_on_bid=True),
        rules("seven-point", min_bid=7, target=11),
    ],
)
def test_its_games_end_under_hard_rules(house):
    assert play_out(house, 0, ["regular"] * 4).state.standing.over


def test_a_novice_grabs_a_trick_with_its_highest_trump():
    view = playing(rules(), "AS 9S 9H 8D 7C 4C", "8S 4S 5S")
    assert [str(choose(view, level, 0)) for level in ("novice", "regular")] == ["play AS", "play 9S"]


@pytest.mark.parametrize(("better", "worse", "games"), [("regular", "novice", 30), ("novice", "random", 10)])
def test_each_level_beats_the_one_below(better, worse, games):
    result = LevelMatch(rules("seven-point", hands=8), (better, better), (worse, worse)).play(games)
    assert result.interval[0] > 0


def test_it_pitches_a_sure_high_and_not_a_small_card_under_a_bare_jack():
    view = view_at(record_of(rules(), ["6C JC 8D JH TS AS"], "bid 2; pass; pass; pass"))
    assert str(regular(view)) == "play AS"


@pytest.mark.parametrize("cards", ["6C KC JD 2H 6H 7H", "2C 8C 4D 6D 7D JS"])
def test_it_does_not_pitch_a_bare_jack(cards):
    view = view_at(record_of(rules(), [cards], "bid 2; pass; pass; pass"))
    assert not str(regular(view)).startswith("play J")


def test_on_a_smudge_it_keeps_winners_and_not_tens():
    house = rules("minnesota", smudge=True)
    record = record_of(
        house, ["3C QC 3D AD TH TS JS KS BJ"], "bid 8; pass; pass; pass; trump S", blind="KH TD 4C 7H"
    )
    assert (
        {*parse_cards("TH TD")}
        <= set(regular(view_at(record)).cards)
        <= set(parse_cards("3C QC 3D TH TD 4C 7H"))
    )


def test_as_a_defender_it_buries_what_would_count_for_the_bidders():
    record = record_of(
        rules(deal="nine"), ["", "4S TH AD KC 5H 6H 7D 8D 9C"], "bid 2; pass; pass; pass; trump S"
    )
    record = record.with_action(regular(view_at(record)))
    assert set(regular(view_at(record)).cards) == set(parse_cards("TH AD KC"))


@pytest.mark.parametrize(
    ("cards", "played", "wanted"),
    [
        ("KS 7H 8H 9D 6C", "2S 5S 6S 7S", "KS"),  # a defender's top trump may catch the Jack
        ("TS 4S 3S 9D 6C", "7S 4H 5S 6S", "4S 3S"),  # the ten is not led to lose
    ],
)
def test_it_leads_trumps_with_a_purpose(cards, played, wanted):
    assert regular(playing(rules(), cards, played)).card in parse_cards(wanted)


def test_in_rounds_it_bids_only_what_it_must_and_never_raises_its_partner_again():
    house, strong = rules(bidding="rounds"), "AS KS QS JS 2S AH"
    assert regular(bidding(house, strong)) == Bid(2)
    assert regular(view_at(record_of(house, [strong], "bid 2; bid 3; pass; pass"))) == Bid(4)
    assert regular(view_at(record_of(house, [strong], "bid 2; pass; bid 3; pass"))) == Pass()


def test_it_bids_all_the_points_where_that_wins_the_game():
    cards, before = "AS KS QS JS 2S AH", "pass; pass; pass"
    bids = [regular(bidding(rules(sweep="bid"), cards, before, (score, 0))) for score in (0, 1)]
    assert bids == [Bid(2), Bid(4)]


def test_a_fixed_high_and_low_are_worth_nothing_to_a_king_and_a_three():
    cards = "KS QS JS 3S AH AD"
    played, fixed = (
        prospects(bidding(rules(high_low=way), cards), Suit.SPADES) for way in ("played", "fixed")
    )
    assert fixed.expected < played.expected - 0.5


def test_a_hand_is_worth_more_when_our_own_dealer_robs_the_pack():
    house, cards = rules("seven-point", deal="nine", stock="dealer"), "AS KS 5S 9H 8H 7D 6D 4C 3C"
    views = [bidding(house, cards, before) for before in ("", "pass", "pass; pass; pass")]
    theirs, partners, ours = (prospects(view, Suit.SPADES).expected for view in views)
    assert theirs + 1 < min(partners, ours)


def test_a_bidder_banks_its_tens_where_discards_count():
    record = record_of(
        rules(blind=2, discards_count=True), ["AS KS 2S TH TD 4C"], "bid 2; pass; pass; pass", blind="5H 6D"
    )
    assert set(regular(view_at(record)).cards) == set(parse_cards("TH TD"))


def test_it_buries_no_ten_for_a_low_that_is_surely_in_another_hand():
    house = rules(deal="ten")
    others = ["2S 3S 6S 7S 8S 9S 2H 3H 4H 5H"]
    record = record_of(house, ["AS KS QS JS TS 5S 4S 6H 7H 8H", *others], "bid 2; pass; pass; pass; trump S")
    assert parse_cards("TS")[0] not in regular(view_at(record)).cards
