"""What people complain of in a computer partner. Spades are trump, and South is the bidder."""

import pytest

from schmear.core.actions import Bid, Pass
from schmear.core.cards import parse_cards
from schmear.players.levels import choose
from tests.players.positions import bidding, playing, playing_record, rules, view_at

SOUND_LEVELS = ["regular", "strong", "expert"]

FOUR, FIVE, SEVEN, TEN = (rules(f"{name}-point") for name in ("four", "five", "seven", "ten"))
SETBACK, MINNESOTA = rules("setback"), rules("minnesota")


@pytest.fixture(params=SOUND_LEVELS)
def act(request):
    return lambda view: choose(view, request.param, 0)


def plays_one_of(act, house, cards, played, wanted):
    return act(playing(house, cards, played)).card in parse_cards(wanted)


@pytest.mark.parametrize(
    ("house", "cards", "before", "most"),
    [
        (FOUR, "9S 7S 5S 8H 6D 4C", "", 2),
        (FOUR, "TS 8S 6S 9H 7D 5C", "bid 3", 0),
        (SEVEN, "9S 8S 5S 8H 6D 4C", "bid 4", 0),
        (SETBACK, "TS 9S 8S 7H 6D 5C", "bid 3; pass", 0),
        (TEN, "9S 7S 8H 6H 5H 9D 6D 4D 8C 5C", "bid 8", 0),
    ],
)
def test_does_not_bid_high_without_top_trumps(act, house, cards, before, most):
    action = act(bidding(house, cards, before))
    assert action == Pass() or action.amount <= most


@pytest.mark.parametrize(
    ("house", "others", "before"),
    [
        (FOUR, "8H 6D 4C", ""),
        (FOUR, "8H 6D 4C", "pass; pass; pass"),
        (FOUR, "8H 6D 4C", "pass; pass; bid 2"),
        (FIVE, "8H 6D 4C", "bid 2"),
        (SEVEN, "8H 6D 4C", ""),
        (SETBACK, "8H 6D 4C", "pass"),
        (MINNESOTA, "8H 6H 7D 6D 5C 4C", "pass; pass"),
        (TEN, "8H 6H 7D 6D 8C 5C 4C", "bid 5"),
    ],
)
def test_bids_ace_king_deuce(act, house, others, before):
    assert isinstance(act(bidding(house, f"AS KS 2S {others}", before)), Bid)


@pytest.mark.parametrize(
    ("house", "cards", "before", "least"),
    [
        (FOUR, "AS KS QS JS 2S AH", "pass; pass; pass", 2),
        (FOUR, "AS KS QS JS 2S AH", "pass; pass; bid 2", 3),
        (FOUR.changed(dealer_may_match=True), "AS KS JS 2S 7D AH", "bid 2; pass; pass", 2),
        (SETBACK, "AS KS JS 2S 7D AH", "pass; pass; bid 3", 3),
        (SETBACK, "9S 7H 5H 8D 4D 6C", "pass; pass; pass", 2),
        (TEN, "AS KS QS JS 3S 2S RJ 4H 5D 6C", "bid 5; pass; bid 6", 7),
    ],
)
def test_as_dealer_bids_no_more_than_it_needs(act, house, cards, before, least):
    assert act(bidding(house, cards, before)) == Bid(least)


@pytest.mark.parametrize(
    ("house", "cards", "before", "scores"),
    [
        (FOUR, "AS QS 5S 9H 8D 7C", "pass; pass; bid 2", (10, 13)),
        (FOUR.changed(win_on_bid=True), "9S 7S 8H 5H 6D 4C", "pass; pass; bid 2", (10, 15)),
        (FOUR.changed(win_on_bid=True), "QS 6S 8H 5H 6D 4C", "pass; bid 2", (13, 14)),
        (SETBACK, "KS 9S 4S 8H 6D 5C", "bid 2; pass; pass", (15, 19)),
        (TEN, "KS QS 7S 8H 5H 9D 6D 8C 5C 4C", "pass; pass; bid 6", (40, 46)),
    ],
)
def test_does_not_pass_while_the_opponents_go_out(act, house, cards, before, scores):
    assert isinstance(act(bidding(house, cards, before, scores)), Bid)


@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (FOUR, "KS 7S 4H 6D 8C", "AS 4S 5S 6S 5H AH 6H", "4H"),
        (FOUR, "QS 8S 4D 6D 8C", "AS 4S 5S 6S 5H AH 6H", "4D 6D 8C"),
        (FIVE, "KS 9S 7H 6D 8C", "AS 4S 5S 6S 5H 2S 6H", "7H"),
        (SEVEN, "KS QS 3H 6D 8C", "AS 4S 5S 6S 5H KH 6H", "3H"),
    ],
)
def test_does_not_trump_its_partners_sure_trick(act, house, cards, played, wanted):
    assert plays_one_of(act, house, cards, played, wanted)


@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (FOUR, "JS 5S 9H 8D 7C 4C", "AS 4S", "JS"),
        (FOUR, "TH 5H 8D 6D 7C 4C", "AS 4S", "TH"),
        (FOUR, "TH 4H 8D 7C 4C", "AS 4S 5S 6S 5H AH 6H", "TH"),
        (FIVE, "JC 5S 9H 8D 7C 4C", "AS 4S", "JC"),
        (SEVEN, "RJ 5S 9H 8D 7C 4C", "AS 4S", "RJ"),
        (TEN, "3S 7S 9H 8D 7C 4C", "AS 4S", "3S"),
        (TEN, "3S 7S 9H 8D 7C 4C", "5S AS 4S", "3S"),
    ],
)
def test_schmears_on_its_partners_safe_trick(act, house, cards, played, wanted):
    assert plays_one_of(act, house, cards, played, wanted)


@pytest.mark.parametrize(
    ("house", "cards", "played"),
    [
        (FOUR, "JS 5S 9H 8D 7C 4C", "AS"),
        (FOUR, "JS 5S 9H 8D 7C 4C", "KS 4S 6S"),
        (FIVE, "JC 5S 9H 8D 7C 4C", "AS"),
        (SEVEN, "BJ 5S 9H 8D 7C 4C", "AS 4S 6S"),
        (TEN, "3S 5S 9H 8D 7C 4C", "AS"),
        (TEN, "3S JS 5S 8D 7C 4C", "AS 4S 6S"),
    ],
)
def test_does_not_drop_a_prize_under_a_higher_trump(act, house, cards, played):
    assert plays_one_of(act, house, cards, played, "5S")


@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (FOUR, "JS 5S 9H 8D 7C 4C", "9S 4S 6S", "JS"),
        (FOUR, "JS 9H 8D 7C 4C", "AS 4S 5S 6S KH 4H 6H", "JS"),
        (FOUR, "KS 7S 4H 8D 7C", "AS 4S 5S 6S AH 5H TH", "7S"),
        (SEVEN, "JS 7S 2S 4H 7C", "AS 4S 5S 6S KH 5H 6H", "JS"),
        (SEVEN, "RJ 9H 8D 7C 4C", "AS 4S 5S 6S KH 4H 6H", "RJ"),
        (TEN, "3S 9H 8D 7C 4C", "AS 4S 5S 6S KH 4H 6H", "3S"),
    ],
)
def test_last_to_play_takes_its_prize_home_or_trumps_a_ten(act, house, cards, played, wanted):
    assert plays_one_of(act, house, cards, played, wanted)


@pytest.mark.parametrize(
    ("house", "cards", "played", "prizes"),
    [
        (FOUR, "AS KS JS 4S 8D 7C", "", "JS"),
        (FOUR, "KS JS 4S 8D 7C", "AS 5S 6S 7S", "JS"),
        (FIVE, "KS JC 4S 8D 7C", "AS 5S 6S 7S", "JC"),
        (SEVEN, "AS JS RJ 4S 8D 7C", "", "JS RJ"),
        (TEN, "AS KS JS 3S 5S 7C", "", "JS 3S"),
        (TEN, "KS RJ 3S 5S 7C", "AS 4S 6S 7S", "RJ 3S"),
    ],
)
def test_as_bidder_does_not_lead_a_prize_before_its_top_trumps(act, house, cards, played, prizes):
    assert not plays_one_of(act, house, cards, played, prizes)


@pytest.mark.parametrize(
    ("house", "cards", "played", "guarded"),
    [
        (FOUR, "TH 4H 8D 6D 7C 5C", "AS", "TH 4H"),
        (FOUR, "TD 2D 9H 6H 7C 5C", "AS 4S 5S", "TD 2D"),
        (SEVEN, "TH 3H 9D 6D 8C", "AS 2C 5S 4S KS", "TH 3H"),
    ],
)
def test_keeps_the_card_that_guards_its_ten(act, house, cards, played, guarded):
    assert not plays_one_of(act, house, cards, played, guarded)


@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (FOUR, "2S QS 9H 8D 7C 4C", "AS", "2S"),
        (FOUR, "2S TS 9H 8D 7C 4C", "AS 4S 5S", "2S"),
        (SETBACK, "2S 8S 9H 8D 7C 4C", "AS", "8S"),
        (SETBACK, "2S 8S 9H 8D 7C 4C", "AS 4S", "2S"),
        (SETBACK, "AS KS 2S 8D 7C 4H", "", "AS KS"),
        (SETBACK, "2S 9H 8D 7C 4C", "AS 4S 5S 6S", "9H 8D 7C 4C"),
    ],
)
def test_minds_who_gets_low(act, house, cards, played, wanted):
    assert plays_one_of(act, house, cards, played, wanted)


FIVE_HANDED = rules("five-handed")
SECRET = FIVE_HANDED.changed(partner_shows="when_played")


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [("KS QS 3S 9S 5S 4H", "AS"), ("AS QS JS 9S 5S 4H", "KS")],
)
def test_calls_a_good_card(act, cards, wanted):
    assert str(act(view_at(playing_record(FIVE_HANDED, cards)))) == f"call {wanted}"


@pytest.mark.parametrize(
    ("house", "cards", "wanted"),
    [
        (FIVE_HANDED, "KS QS 9S 3S 5S 4H", "3S"),
        (SECRET, "KS 9S 3S 5S 6D 4H", "3S"),
    ],
)
def test_as_bidder_leads_a_point_to_the_called_top_trump(act, house, cards, wanted):
    assert act(playing(house, cards, "", "AS")).card in parse_cards(wanted)


@pytest.mark.parametrize(
    ("house", "cards", "played"),
    [
        (FIVE_HANDED, "JS 5S 9H 8D 7C 4C", "3S"),
        (FIVE_HANDED, "3S 5S 9H 8D 7C 4C", "4S QS"),
        (FIVE_HANDED, "RJ 5S 9H 8D 7C 4C", "4S AS 6S"),
        (SECRET, "RJ 5S 9H 8D 7C 4C", "JS"),
    ],
)
def test_as_defender_does_not_feed_the_called_cards_trick(act, house, cards, played):
    assert act(playing(house, cards, played, "AS")).card in parse_cards("5S")


def test_as_the_called_partner_leads_points_back(act):
    assert str(act(playing(FIVE_HANDED, "3S 9H 8D 7C 4C", "JS 4S 5S AS 6S", "AS"))) == "play 3S"


def test_as_the_called_partner_with_no_point_to_lead_returns_a_trump(act):
    assert str(act(playing(FIVE_HANDED, "7S AH 8D 7C 4C", "JS 4S 5S AS 6S", "AS"))) == "play 7S"


def test_regular_keeps_to_those_customs_where_playing_them_out_finds_something_better():
    views = (
        view_at(playing_record(FIVE_HANDED, "AS KS QS JS 9S 2S")),
        playing(FIVE_HANDED, "KS JS 9S 5S 6D 4H", "", "AS"),
        playing(FIVE_HANDED, "RJ 9S 8D 7C 4C", "JS 4S 5S AS 6S", "AS"),
    )
    assert [str(choose(view, "regular", 0)) for view in views] == ["call 3S", "play JS", "play RJ"]
