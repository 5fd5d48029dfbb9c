from schmear.core.cards import Suit
from schmear.core.engine import advance
from schmear.core.hand import Phase
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from tests.players.positions import playing, rules, wandering


def test_trumping_in_proves_a_void_only_when_suit_must_be_followed():
    for strict in (False, True):
        view = playing(rules(strict_suit=strict), "9H 8D 7C 4C 3C", "AS 4S 5S 6S KH 7S")
        assert ((1, Suit.HEARTS) in Deductions(view).voids) == strict


def test_what_is_read_as_certain_is_true_of_the_hidden_cards():
    voids = sure = 0
    for _, state in wandering(3, 40):
        view = view_to_act(state)
        if view.hand.phase is not Phase.PLAY or not view.hand.trump:
            continue
        reading = Deductions(view)
        for seat, suit in reading.voids:
            voids += 1
            assert not reading.order.in_suit(state.holdings[seat].cards, suit)
        for action in view.prompt.actions:
            if reading.is_sure(reading.winning_after(action.card)):
                sure += 1
                assert all(map(reading.is_ours, takers(advance(state, action), len(view.hand.tricks))))
    assert min(voids, sure) > 100


def takers(state, number):
    """Everyone who can still take this trick."""
    if len(state.hand.tricks) > number:
        return {state.hand.tricks[number].taker}
    actions = view_to_act(state).prompt.actions
    return set().union(*(takers(advance(state, action), number) for action in actions))
