"""The rule-of-thumb levels at tables other than four in two teams. Spades are trump, and South bid."""

import pytest

from schmear.core.actions import MOON, Bid, Misdeal, Pass
from schmear.core.cards import parse_cards
from schmear.core.game import Game
from schmear.core.presets import PRESETS
from schmear.players import novice, regular
from schmear.players.regular.guesses import Guesses
from tests.players.positions import bidding, playing, rules

SECRET = rules("five-handed", partner_shows="when_played")
PITCH = rules("ten-point-pitch")
both_levels = pytest.mark.parametrize(
    "choose", [regular.choose, lambda view: novice.choose(view, 0)], ids=["regular", "novice"]
)


def test_whoever_schmears_on_the_bidders_trick_is_taken_for_the_partner():
    odds = Guesses(playing(SECRET, "9S 8H 7D 6C 5C 4C", "AS JS 5S 6S", "KS")).partner_odds
    assert odds[1] > 2 * odds[2] > 0 and odds[0] == 0


def test_a_seat_that_shows_out_of_trumps_is_not_the_partner():
    guesses = Guesses(playing(SECRET, "9S 8H 7D 6C 5C 4C", "AS 4H 5S 6S", "KS"))
    assert guesses.partner_odds[1] == 0 and guesses.is_ours(1) and not guesses.is_ours(2)


def test_the_bidder_does_not_crash_its_ace_on_the_king_that_it_called():
    assert str(regular.choose(playing(rules("five-handed"), "AS TS 8S 7S 4S RJ", "", "KS"))) == "play 4S"


def test_the_secret_partner_schmears_to_the_bidder():
    assert str(regular.choose(playing(SECRET, "KS 3S 9S 8H 7D 6C", "AS 4S", "KS"))) == "play 3S"


@pytest.mark.parametrize(("played", "wanted"), [("AS 4S", "5S"), ("4S AS", "5S"), ("4S 6S", "JS")])
def test_each_for_themselves_nobody_is_a_partner(played, wanted):
    assert regular.choose(playing(rules("three-handed"), "JS 5S 9H 8D 7C 4C", played)).card in parse_cards(
        wanted
    )


@both_levels
def test_with_trumps_only_every_other_card_is_changed(choose):
    views = []
    Game.new(PITCH, 1).played_out(lambda view: views.append(view) or regular.choose(view), 3)
    drawing = [view for view in views if view.prompt.discard and view.seat != view.hand.bidder]
    assert drawing and all(len(choose(view).cards) == view.prompt.discard.most for view in drawing)


@both_levels
def test_a_worthless_hand_is_thrown_in(choose):
    assert choose(bidding(rules(misdeal=True), "9S 7S 8H 5H 6D 4C", "bid 3")) == Misdeal()


def test_but_not_over_a_partners_bid():
    assert regular.choose(bidding(rules(misdeal=True), "9S 7S 8H 5H 6D 4C", "bid 3; pass")) == Pass()


@pytest.mark.parametrize(
    ("cards", "scores", "shoots"),
    [
        ("AS KS QS JS JC 2S 4H 5D 6C", (0, 0), True),
        ("AS KS QS JS JC 2S 4H 5D 6C", (47, 0), False),  # a plain bid will do
        ("AS KS QS JS JC 2S 4H 5D 6C", (-5, 0), False),  # it would only bring the score to 0
        ("AS KS QS JS JC 8S 4H 5D 6C", (0, 0), False),  # the deuce is somebody's Low
        ("AS 9S 8S 2S 7H 6H 4H 5D 6C", (0, 0), False),
    ],
)
def test_it_shoots_the_moon_only_with_every_point_in_sight(cards, scores, shoots):
    assert (regular.choose(bidding(PITCH, cards, scores=scores)) == Bid(MOON)) == shoots


def test_a_dealer_who_scores_only_the_bid_bids_what_the_hand_is_worth():
    view = bidding(rules(bidder_scores="bid"), "AS KS QS JS 2S AH", "pass; pass; pass")
    assert regular.choose(view) == Bid(4)


@pytest.mark.parametrize(
    "choose",
    [regular.choose, lambda view, boldness: novice.choose(view, 0, boldness)],
    ids=["regular", "novice"],
)
def test_a_bolder_player_never_bids_less_and_often_more(choose):
    def amount(view, boldness):
        return getattr(choose(view, boldness), "amount", 0)

    games = [Game.new(preset.rules, seed).deal() for preset in PRESETS.values() for seed in range(6)]
    bids = [[amount(game.view(game.state.turn), boldness) for boldness in (-1, 0, 1)] for game in games]
    assert all(careful <= usual <= bold for careful, usual, bold in bids)
    assert (
        sum(careful < usual for careful, usual, _ in bids) > 5 < sum(usual < bold for _, usual, bold in bids)
    )
