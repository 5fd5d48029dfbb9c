from schmear.core.cards import Suit
from schmear.core.hand import Phase
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from tests.helpers import record_of
from tests.players.positions import can_be_beaten, playing, rules, true_side, view_at, wandering


def test_trumping_in_proves_a_void_only_when_suit_must_be_followed():
    for strict in (False, True):
        view = playing(rules(strict_suit=strict), "9H 8D 7C 4C 3C", "AS 4S 5S 6S KH 7S")
        assert ((1, Suit.HEARTS) in Deductions(view).voids) == strict


def test_what_is_read_as_certain_is_true_of_the_hidden_cards():
    voids = sure = cleared = 0
    for _, state in wandering(3, 80):
        view = view_to_act(state)
        if view.hand.phase is not Phase.PLAY or not view.hand.trump:
            continue
        known, side = Deductions(view), true_side(state)
        for seat, suit in known.voids:
            voids += 1
            assert not known.order.in_suit(state.holdings[seat].cards, suit)
        for seat, least in known.least_trumps.items():
            assert len(known.order.trumps_in(state.holdings[seat].cards)) >= least
        assert set(known.side) <= set(side) and not any(map(known.is_theirs, side))
        assert {card for seat in known.others for card in state.holdings[seat].cards} <= set(known.unseen)
        cleared += not view.knows_sides and len(known.side) > 1
        for action in view.prompt.actions:
            if known.is_sure(best := known.winning_after(action.card)):
                sure += 1
                assert best.seat in side and not can_be_beaten(state, known.order, best)
    assert min(voids, sure) > 100 and cleared


def test_a_forced_draw_tells_how_many_trumps_a_seat_kept():
    hands = ["AS KS QS 9H 8H 7H", "JS 5S 9D 8D 7D 6D", "4S 2H 3H 4H 5H 6H", "2C 3C 4C 5C 6C 7C"]
    actions = "bid 2; pass; pass; pass; trump S; discard 9H 8H 7H; discard 9D 8D 7D 6D"
    for must_draw, least in ((True, 2), (False, 0)):
        view = view_at(record_of(rules(deal="draw", must_draw=must_draw), hands, actions))
        assert Deductions(view).least_trumps[1] == least
