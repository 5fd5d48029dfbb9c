"""Other tables and other games, by worked example."""

import pytest

from schmear.core import events
from schmear.core.actions import MOON, CallPartner, Misdeal, parse_action
from schmear.core.cards import parse_card, parse_cards
from schmear.core.contract import Contract
from schmear.core.dead_hand import DeadHand, dead_hand
from schmear.core.engine import act
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.outlook import outlook
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.scoring import game_goes_to, settle
from schmear.core.standing import Standing, standing_after
from schmear.core.view import view_of, view_to_act
from tests.helpers import state_of

HANDS = ("KS QS 9S 2H 3H 4H", "2S 5H 6H 7H 8H 9H", "AS 4S 2D 3D 4D 5D", "JS TS 6D 7D 8D 9D")
DRAWN = "bid 2; pass; pass; pass; trump S" + "; discard" * 4


def legal(state):
    return {str(action) for action in view_to_act(state).prompt.actions}


def refusal(state, action):
    with pytest.raises(IllegalAction) as error:
        act(state, parse_action(action))
    return str(error.value)


@pytest.mark.parametrize(
    ("players", "teams", "sides"),
    [
        (6, "two", ((0, 2, 4), (1, 3, 5))),
        (6, "pairs", ((0, 3), (1, 4), (2, 5))),
        (3, "none", ((0,), (1,), (2,))),
        (5, "called", ((1, 4), (0, 2, 3))),
    ],
)
def test_the_sides_when_seat_4_bids_and_seat_1_holds_any_called_card(players, teams, sides):
    assert Rules(players=players, teams=teams).seating.sides(4, 1) == sides


def test_off_cards_rank_just_below_their_trump():
    order = ranking(Rules(off_ace=True, off_three=True, jick="trump"), parse_card("AS").suit)
    assert order.trumps == parse_cards("AS AC KS QS JS JC TS 9S 8S 7S 6S 5S 4S 3S 3C 2S")


def test_the_bidder_calls_a_trump_that_they_never_held():
    state = state_of(Rules(teams="called", deal="draw"), HANDS, DRAWN)
    assert {"call AS", "call 3S", "alone"} <= legal(state) and len(legal(state)) == 13 - 3 + 1
    assert "having held it" in refusal(state, "call KS")
    assert "must call a trump" in refusal(state, "call AH")
    assert act(state, CallPartner(None))[-1].state.hand.phase is Phase.PLAY


def test_the_called_card_goes_to_the_first_trick_whatever_was_led():
    state = state_of(Rules(teams="called", deal="draw"), HANDS, f"{DRAWN}; call AS; play 2H; play 5H")
    assert legal(state) == {"play AS"}


def test_only_its_holder_knows_a_secret_partner_until_the_card_is_played():
    rules = Rules(teams="called", deal="draw", partner_shows="when_played")
    first_trick = f"{DRAWN}; call AS; play 9S; play 2S; play 4S; play JS"
    state, apart, known = state_of(rules, HANDS, first_trick), ((0,), (1,), (2,), (3,)), ((0, 2), (1, 3))
    assert [view_of(state, seat).sides for seat in range(4)] == [apart, apart, known, apart]
    assert outlook(rules, state.hand).sides == apart
    state = state_of(rules, HANDS, f"{first_trick}; play 6D; play 2H; play 5H; play AS")
    assert {view_of(state, seat).sides for seat in range(4)} == {known}


def test_with_trumps_only_a_seat_is_seen_to_be_out_when_its_turn_comes():
    rules = Rules(deal="draw", trumps_only=True)
    state = state_of(rules, HANDS, f"{DRAWN}; play KS; play 2S; play 4S; play TS")
    assert state.hand.out == () and legal(state) == {"play QS", "play 9S"}
    steps = act(state, parse_action("play 9S"))
    assert steps[-1].event == events.WentOut(1) and steps[-1].state.turn == 2
    state = state_of(rules, HANDS, f"{DRAWN}; play KS; play 2S; play 4S; play TS; play 9S; play AS; play JS")
    assert state.turn == 0  # the taker is out, so the lead passes
    hand = act(state, parse_action("play QS"))[-1].state.hand
    assert [len(trick.plays) for trick in hand.tricks] == [4, 3, 1] and hand.score.points == (3, 1)


def test_in_the_fill_the_others_draw_first_and_the_bidder_takes_what_is_left():
    hands = ("AS", "2H 3H 4H 5H 6H 7H 8H 9H TH")
    state = state_of(Rules(deal="fill"), hands, "bid 2; pass; pass; pass; trump S")
    assert state.turn == 1 and view_to_act(state).prompt.discard.most == 9
    state = act(state, parse_action(f"discard {hands[1]}"))[-1].state
    for _ in range(2):
        state = act(state, parse_action("discard " + " ".join(map(repr, view_to_act(state).cards[:3]))))[
            -1
        ].state
    assert (state.turn, state.hand.held, state.hand.stock) == (0, (19, 6, 6, 6), 0)


def test_nobody_draws_more_than_the_stock_holds():
    rules = Rules(players=5, teams="none", deal="fill", blind=5)
    state = state_of(rules, ("AS", "2H 3H 4H 5H 6H 7H"), "bid 2" + "; pass" * 4 + "; trump S", dealer=4)
    assert "the stock has only 2 left" in refusal(state, "discard 2H 3H 4H 5H 6H 7H")


@pytest.mark.parametrize(
    ("cards", "changes", "allowed"),
    [
        ("3H 4H 5H 7D 8D 9S", {}, True),
        ("3H 4H 5H 7D 8D TS", {}, False),
        ("2H 4H 5H 7D 8D 9S", {}, False),
        ("3H 4H 6H 7D 8D 9S", {"off_three": True}, False),
        ("5H 4H 6H 7D 8D 9S", {"five": True}, False),
        ("5H 4H 6H 7D 8D 9S", {"lowest_rank": 4}, False),
    ],
)
def test_a_misdeal_is_a_hand_in_which_nothing_could_score(cards, changes, allowed):
    assert ("misdeal" in legal(state_of(Rules(misdeal=True, **changes), [cards]))) == allowed


@pytest.mark.parametrize(("redeal", "dealer"), [("next", 0), ("same", 3)])
def test_a_misdeal_throws_in_even_a_bid_hand(redeal, dealer):
    state = state_of(Rules(misdeal=True, redeal=redeal), ["AS", "3H 4H 5H 7D 8D 9S"], "bid 4")
    state = act(state, Misdeal())[-1].state
    assert (state.hand.bidder, state.hand.phase, state.next_dealer) == (None, Phase.DONE, dealer)


def test_the_moon_is_above_every_bid_and_needs_a_target():
    assert legal(state_of(Rules(moon="costs_game", smudge=True), [], "bid 5")) == {"pass", "bid moon"}
    assert "cannot shoot the moon" in refusal(state_of(Rules(moon="costs_game", hands=3), []), "bid moon")


@pytest.mark.parametrize(
    ("tie", "count", "side"),
    [
        ("bidders", (9, 9, 2), 0),
        ("bidders", (2, 9, 9), None),
        ("defenders", (9, 9, 2), 1),
        ("defenders", (2, 9, 9), None),
    ],
)
def test_a_tie_for_game_among_three_sides(tie, count, side):
    assert game_goes_to(Rules(game_tie=tie), count, 0) == side


CALLED = {"players": 5, "teams": "called", "deal": "draw"}
THREE = {"players": 3, "teams": "none"}


@pytest.mark.parametrize(
    ("rules", "before", "bid", "points", "after", "winners"),
    [
        (CALLED, (0, 0, 0, 0, 0), 2, (3, 1), (3, 1, 3, 1, 1), ()),
        (CALLED, (0, 0, 0, 0, 0), 4, (3, 1), (-4, 1, -4, 1, 1), ()),
        (CALLED, (13, 0, 13, 0, 0), 2, (3, 1), (16, 1, 16, 1, 1), (0, 2)),
        ({**CALLED, "win_on_bid": True}, (0, 0, 14, 0, 0), 2, (3, 1), (3, 1, 15, 1, 1), ()),
        ({"bidder_scores": "bid"}, (0, 0), 2, (4, 0), (2, 0), ()),
        ({"moon": "costs_target"}, (3, 0), MOON, (4, 0), (15, 0), (0,)),
        ({"moon": "costs_target"}, (-3, 0), MOON, (4, 0), (0, 0), ()),
        ({"moon": "costs_target"}, (3, 0), MOON, (3, 1), (-12, 1), ()),
        ({**THREE, "moon": "costs_game"}, (14, 2, 5), MOON, (3, 1, 0), (-1, 3, 5), (2,)),
        (THREE, (0, 14, 14), 2, (2, 1, 1), (2, 15, 15), (1, 2)),
    ],
)
def test_scores_and_winners_when_seat_0_bid_and_seat_2_helped(rules, before, bid, points, after, winners):
    contract = Contract(Rules(**rules), 0, bid)
    sides = contract.rules.seating.sides(0, 2)
    standing = standing_after(
        Standing(before), contract, sides, settle(before, contract, sides, points, False)
    )
    assert (standing.scores, standing.winners) == (after, winners)


@pytest.mark.parametrize(
    ("south", "dead"),
    [("AS KS QS JS TS 9S", DeadHand.REST_ARE_MINE), ("AS KS QS JS TS AH", None), ("AS KS QS JS TS 4S", None)],
)
def test_the_rest_are_mine_only_if_the_order_cannot_matter(south, dead):
    state = state_of(
        Rules(), (south, "2S", "2D", "2H"), "bid 2; pass; pass; pass; play AS; play 2S; play 2D; play 2H"
    )
    assert dead_hand(view_to_act(state)) is dead


def test_a_hand_is_thrown_in_once_no_point_can_move():
    hands = ("AS KS 2H 3H 4H 5H", "JS 2D 3D", "TS 2C 3C", "2S 6D 7D")
    actions = "bid 2; pass; pass; pass; trump S" + "; discard" * 4 + "; play AS; play JS; play TS; play 2S"
    assert (
        dead_hand(view_to_act(state_of(Rules(deal="draw", game_point="ten"), hands, actions)))
        is DeadHand.THROW_IN
    )
    assert dead_hand(view_to_act(state_of(Rules(deal="draw"), hands, actions))) is None
