"""The customs of other families, from the bid to the points of a hand, by worked example."""

from itertools import combinations
from random import Random

import pytest

from schmear.core import events
from schmear.core.actions import Discard, parse_action
from schmear.core.bidding import still_bidding
from schmear.core.cards import Suit, parse_card, parse_cards, write_cards
from schmear.core.engine import act, advance, why_not
from schmear.core.hand import Phase, sides_known, sides_of
from schmear.core.outlook import outlook
from schmear.core.ranking import ranking
from schmear.core.record import positions
from schmear.core.rules import Rules
from schmear.core.view import view_of, view_to_act
from tests.core.test_tables import HANDS, legal, refusal
from tests.helpers import random_game, random_rules, state_of

BID = "bid 2; pass; pass; pass"
SPADES = f"{BID}; trump S"


def played_out(state):
    while view := view_to_act(state):
        choice = view.prompt.discard
        state = advance(state, Discard(choice.may_go[: choice.least]) if choice else view.prompt.actions[0])
    return state


def awards(state):
    return {award.prize.key: award.side for award in played_out(state).hand.score.awards}


def test_the_off_5_ranks_below_the_5_and_adds_five_points():
    rules = Rules(five=True, off_five=True)
    assert write_cards(ranking(rules, Suit.SPADES).trumps[-6:]) == "6S 5S 5C 4S 3S 2S"
    assert rules.points == 14


def test_a_short_deck_keeps_one_low_rank():
    assert len(Rules(lowest_rank=9, kept_rank=6, jokers=1).deck) == 29
    assert [Rules(lowest_rank=7, kept_rank=kept).bottom_rank for kept in (0, 2, 7, 9)] == [7, 2, 7, 7]


def test_the_kept_rank_is_the_one_that_spoils_a_misdeal():
    rules = Rules(lowest_rank=7, kept_rank=4, misdeal=True)
    assert "misdeal" in legal(state_of(rules, ["7C 7D 8C 8D 9C 9D"]))
    assert "4 of clubs" in refusal(state_of(rules, ["4C 7D 8C 8D 9C 9D"]), "misdeal")


def test_fixed_high_and_low_are_nobodys_unless_played():
    hands = ("KS QS 9S 2H 3H 4H", "3S 5H 6H 7H 8H 9H", "5S 4S 2D 3D 4D 5D", "JS TS 6D 7D 8D 9D")
    assert {"high", "low"} <= set(awards(state_of(Rules(), hands, f"{BID}; play KS")))
    assert not {"high", "low"} & set(awards(state_of(Rules(high_low="fixed"), hands, f"{BID}; play KS")))
    fixed = awards(state_of(Rules(high_low="fixed"), HANDS, f"{BID}; play KS"))
    assert (fixed["high"], fixed["low"]) == (0, 1)


@pytest.mark.parametrize(("to", "side", "points"), [("taker", 0, 5), ("player", 1, 5), ("nobody", None, 4)])
def test_who_gets_a_jokers_point(to, side, points):
    rules = Rules(jokers=1, jokers_score=to)
    state = state_of(rules, ("AS 2C 3C 4C 5C 6C", "RJ 2H 3H 4H 5H 6H"), f"{BID}; play AS; play RJ")
    assert (awards(state).get("red_joker"), rules.points) == (side, points)


def test_the_bidders_discards_count_for_game_but_are_secret_until_the_end():
    actions = f"{BID}; discard TH AH; play KS"
    counting, plain = (
        state_of(Rules(blind=2, discards_count=on), HANDS, actions, blind="TH AH") for on in (True, False)
    )
    assert counting.hand == plain.hand
    ours, theirs = played_out(plain).hand.score.count
    assert played_out(counting).hand.score.count == (ours + 14, theirs)
    assert played_out(counting).hand.turned_up == parse_cards("TH AH")


def test_with_trump_named_aloud_only_a_bidder_with_a_blind_discards():
    assert state_of(Rules(deal="named"), HANDS, SPADES).hand.phase is Phase.PLAY
    state = state_of(Rules(deal="named", blind=2), HANDS, SPADES, blind="3S TH")
    assert "keep every trump" in refusal(state, "discard 3S TH")
    hand = advance(state, parse_action("discard 2H TH")).hand
    assert (hand.phase, hand.discards) == (Phase.PLAY, (2, None, None, None))


@pytest.mark.parametrize(
    ("deal", "stock", "order", "taker"),
    [
        ("draw", "usual", (1, 2, 3, 0), None),
        ("draw", "dealer", (1, 3, 0, 2), 2),
        ("fill", "usual", (2, 3, 0, 1), 1),
        ("fill", "dealer", (3, 0, 1, 2), 2),
        ("fill", "nobody", (2, 3, 0, 1), None),
        ("nine", "dealer", (1, 2, 3, 0), 2),
        ("ten", "nobody", (1, 2, 3, 0), None),
        ("named", "dealer", (), None),
    ],
)
def test_who_discards_when_and_who_takes_the_stock(deal, stock, order, taker):
    rules = Rules(deal=deal, stock=stock)
    assert rules.exchange.order(rules.seating, bidder=1, dealer=2) == order
    assert rules.exchange.taker(bidder=1, dealer=2) == taker


def test_the_dealer_robs_the_pack_after_the_others_have_drawn():
    state = state_of(
        Rules(deal="draw", stock="dealer"), HANDS, f"{SPADES}; discard 2H 3H; discard; discard 2D"
    )
    assert (state.hand.drawn, state.hand.held[3], state.hand.stock) == ((2, 0, 1, 25), 31, 0)
    assert view_to_act(state).prompt.discard.most == 25


@pytest.mark.parametrize(
    ("customs", "counts"),
    [
        ({}, (0, 5)),
        ({"must_draw": True}, (5, 5)),
        ({"draw_limit": 3}, (0, 3)),
        ({"draw_limit": 3, "must_draw": True}, (3, 3)),
    ],
)
def test_how_many_may_be_put_down(customs, counts):
    choice = view_to_act(
        state_of(Rules(deal="draw", **customs), HANDS, f"{SPADES}; discard 2H 3H 4H")
    ).prompt.discard
    assert (choice.least, choice.most) == counts
    assert choice.forced == (parse_cards("5H 6H 7H 8H 9H") if counts == (5, 5) else None)


BURNING = Rules(deal="nine", burn="blanks", jick="trump", jokers=2, three=True, five=True)


def test_blank_trumps_are_burnt_first_and_shown_to_all():
    state = state_of(BURNING, ["AS KS QS JS 9S 3S 2S 4H 5H"], SPADES)
    assert "which scores" in refusal(state, "discard 4H 5H JS")
    assert "always kept" in refusal(state, "discard 4H 5H 2S")
    event, after = act(state, parse_action("discard 4H 5H 9S"))[0]
    assert events.seen_by(event, 1) == events.Discarded(0, 3, (), parse_cards("9S"))
    assert after.hand.burner(parse_card("9S")) == 0 and parse_card("9S") not in view_of(after, 1).unseen


@pytest.mark.parametrize(("teams", "side"), [("two", 1), ("none", None)])
def test_a_burnt_scoring_card_goes_to_the_other_side_if_there_is_just_one(teams, side):
    state = state_of(BURNING.changed(teams=teams), ["AS JS JC RJ BJ 5S 3S 2S 9S"], SPADES)
    assert "before any trump that scores" in refusal(state, "discard JS JC RJ")
    state = advance(state, parse_action("discard 9S JS JC"))
    claim = next(claim for claim in outlook(state.rules, state.hand).claims if claim.prize.key == "jack")
    assert (claim.side, claim.certain, awards(state).get("jack")) == (side, True, side)


def test_the_choice_of_discards_is_exactly_the_legal_ones():
    burnt = 0
    for seed in range(24):
        rng = Random(seed)
        rules = random_rules(
            rng, players=2, teams="none", deal="nine", lowest_rank=9, blind=2, jokers=2, stock="usual"
        )
        for *_, state in positions(random_game(rng, rules, deals=1)):
            if (view := view_to_act(state)) and (choice := view.prompt.discard):
                sizes = range(choice.least - 1, choice.most + 2)
                sets = [cards for size in sizes for cards in combinations(view.cards, size)]
                offered = [
                    cards
                    for cards in sets
                    if choice.least <= len(cards) <= choice.most
                    and {*choice.must_go} <= {*cards} <= {*choice.may_go}
                ]
                assert offered == [cards for cards in sets if not why_not(view, Discard(cards))] != []
                assert choice.forced == (offered[0] if len(offered) == 1 else None)
                burnt += choice.burns
    assert burnt


ROUNDS = Rules(bidding="rounds", misdeal=True)


def test_the_bidding_goes_round_until_one_is_left():
    state = state_of(ROUNDS, ["3C 4C 5C 6C 7C 8C"], "bid 2; pass; bid 3; pass")
    assert (state.turn, still_bidding(ROUNDS, state.hand), legal(state)) == (0, (0, 2), {"pass", "bid 4"})
    assert "after having bid" in refusal(state, "misdeal")
    hand = state_of(ROUNDS, HANDS, "bid 2; pass; bid 3; pass; bid 4; pass").hand
    assert (hand.phase, hand.bidder, hand.bid) == (Phase.PLAY, 0, 4)


@pytest.mark.parametrize(
    ("match", "dealer_may", "second", "dealer"),
    [
        ("usual", False, False, False),
        ("usual", True, False, True),
        ("dealer", False, False, True),
        ("anyone", False, True, True),
        ("nobody", True, False, False),
    ],
)
def test_who_may_equal_the_top_bid(match, dealer_may, second, dealer):
    rules = Rules(top_bid_match=match, dealer_may_match=dealer_may)
    assert ("bid 4" in legal(state_of(rules, HANDS, "bid 4"))) == second
    assert ("bid 4" in legal(state_of(rules, HANDS, "bid 4; pass; pass"))) == dealer
    assert ("bid 3" in legal(state_of(rules, HANDS, "bid 3; pass; pass"))) == dealer_may


def test_nobody_repeats_a_bid():
    rules = ROUNDS.changed(top_bid_match="anyone")
    assert legal(state_of(rules, HANDS, "bid 4; bid 4; pass; pass")) == {"pass"}


def test_a_joker_is_led_last_or_frees_the_trick():
    rules, hands = Rules(deal="named", jokers=1, first_lead="trump"), ("RJ KS 2H 3H 4H TH", *HANDS[1:])
    assert legal(state_of(rules.changed(joker_lead="last"), hands, SPADES)) == {"play KS"}
    assert legal(state_of(rules.changed(joker_lead="last"), hands, f"{BID}; trump C")) == {"play RJ"}
    assert legal(state_of(rules, hands, f"{SPADES}; play RJ")) == {"play 2S"}
    assert len(legal(state_of(rules.changed(joker_lead="free"), hands, f"{SPADES}; play RJ"))) == 6


@pytest.mark.parametrize(
    ("customs", "calls"),
    [
        ({}, 10),
        ({"callable": "not_three"}, 9),
        ({"callable": "any"}, 46),
        ({"callable": "any", "trumps_only": True}, 10),
    ],
)
def test_which_cards_may_be_called(customs, calls):
    assert (
        len(legal(state_of(Rules(teams="called", deal="named", **customs), HANDS, SPADES)) - {"alone"})
        == calls
    )


@pytest.mark.parametrize(("card", "bidders"), [("AS", (0, 2)), ("3S", (0,))])
def test_a_card_shown_at_once_tells_everyone_the_sides(card, bidders):
    rules = Rules(teams="called", deal="named", partner_shows="at_once")
    hand = state_of(rules, HANDS, f"{SPADES}; call {card}").hand
    assert sides_known(rules, hand) and sides_of(rules, hand)[0] == bidders
