import pytest

from schmear.core.cards import parse_cards, write_cards
from schmear.core.errors import BadRecord
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.view import view_of, view_to_act
from tests.helpers import state_of

WON = "bid 2; pass; pass; pass"


def held(state, seat=0):
    return set(view_of(state, seat).cards)


def test_with_six_cards_only_the_bidder_discards_and_any_card_may_go():
    game = (Rules(blind=2), ["AS KS QS JS TS 9S"])
    assert view_to_act(state_of(*game, WON, blind="AH KH")).prompt.discard.least == 2
    state = state_of(*game, f"{WON}; discard AS KH", blind="AH KH")
    assert held(state) == set(parse_cards("KS QS JS TS 9S AH"))
    assert (state.hand.phase, state.turn, state.hand.trump) == (Phase.PLAY, 0, None)


def test_in_the_nine_card_deal_everyone_discards_in_turn_and_keeps_their_trumps():
    game = (Rules(deal="nine", jick="trump"), ["AS KS JC 2H 3H 4H 5H 6H 7H"])
    with pytest.raises(BadRecord, match="must keep every trump, and the Jack of clubs is one"):
        state_of(*game, f"{WON}; trump S; discard JC 2H 3H")
    with pytest.raises(BadRecord, match="must discard 3 cards, not 2"):
        state_of(*game, f"{WON}; trump S; discard 2H 3H")
    state = state_of(*game, f"{WON}; trump S; discard 2H 3H 4H")
    assert (state.hand.phase, state.turn, state.hand.discards) == (Phase.DISCARD, 1, (3, None, None, None))


def test_more_than_six_trumps_keeps_exactly_six_of_them():
    game = (Rules(deal="nine"), ["AS KS QS JS TS 9S 8S 2H 3H"])
    with pytest.raises(BadRecord, match="must keep six trumps"):
        state_of(*game, f"{WON}; trump S; discard 8S 9S 2H")
    assert held(state_of(*game, f"{WON}; trump S; discard AS 2H 3H")) == set(parse_cards("KS QS JS TS 9S 8S"))


def test_the_ten_card_bidder_sees_the_blind_before_calling_and_the_stock_after():
    rules = Rules(deal="ten", jokers=2, blind=3)
    assert len(held(state_of(rules, [], WON))) == 13
    assert len(held(state_of(rules, [], f"{WON}; trump H"))) == 24


def test_the_draw_refills_from_the_top_of_the_stock_and_may_be_declined():
    game = (Rules(deal="draw"), ["AS KS 2H 3H 4H 5H"])
    state = state_of(*game, f"{WON}; trump S; discard 2H 3H; discard", stock="QS JS TS")
    assert held(state) == set(parse_cards("AS KS QS JS 4H 5H"))
    assert (state.turn, write_cards(state.stock[:1])) == (2, "TS")
