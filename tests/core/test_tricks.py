import pytest

from schmear.core.cards import Suit, parse_cards, write_cards
from schmear.core.hand import Hand, Phase, Played, Trick
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.tricks import legal_cards, winning_play
from tests.helpers import state_of

EVERYTHING = {"jick": "trump", "jokers": 2}
CALLED = {"deal": "nine", **EVERYTHING}


def plays(cards):
    return tuple(Played(seat, card) for seat, card in enumerate(parse_cards(cards)))


def legal(rules, cards, trick="", trump=Suit.SPADES, first=False):
    earlier = () if first else (Trick((), 0),)
    hand = Hand(3, Phase.PLAY, 0, (), 0, 0, (), trump=trump, tricks=earlier, trick=plays(trick))
    return write_cards(legal_cards(Rules(**rules), hand, parse_cards(cards)))


@pytest.mark.parametrize(
    ("rules", "lead", "cards", "expected"),
    [
        ({}, "AS", "2S 3H 4D", "2S"),
        ({}, "AS", "3H 4D", "3H 4D"),
        ({}, "AH", "2S 3H 4D", "2S 3H"),
        ({"strict_suit": True}, "AH", "2S 3H 4D", "3H"),
        ({}, "AH", "2S 4D", "2S 4D"),
        ({"strict_trump": True}, "AH", "2S 4D", "2S"),
        ({"strict_trump": True}, "AH", "5C 4D", "5C 4D"),
        (EVERYTHING, "RJ", "JC 2C BJ", "JC BJ"),
        (EVERYTHING, "JC", "2S 2C", "2S"),
        ({"jick": "trump"}, "AC", "JC 4D", "JC 4D"),
        ({"jick": "plain"}, "AC", "JC 4D", "JC"),
    ],
)
def test_following_with_spades_trump(rules, lead, cards, expected):
    assert legal(rules, cards, lead) == expected


@pytest.mark.parametrize(
    ("first_lead", "cards", "expected"),
    [
        ("natural", "JC RJ 2S 4D", "2S 4D"),
        ("any", "JC RJ 2S 4D", "JC RJ 2S 4D"),
        ("trump", "JC RJ 2S 4D", "JC RJ 2S"),
        ("trump", "4D 5H", "4D 5H"),
    ],
)
def test_the_first_lead_after_a_call(first_lead, cards, expected):
    assert legal({**CALLED, "first_lead": first_lead}, cards, first=True) == expected
    assert legal({**CALLED, "first_lead": first_lead}, cards) == cards


def test_with_six_cards_the_lead_names_trump_so_it_is_no_joker_and_never_the_jick():
    assert legal(EVERYTHING, "JC RJ 4D", trump=None, first=True) == "JC 4D"
    assert state_of(Rules(**EVERYTHING), ["JC"], "bid 2; pass; pass; pass; play JC").hand.trump is Suit.CLUBS


@pytest.mark.parametrize(
    ("rules", "trick", "winner"),
    [
        ({}, "5H AD KH 6H", "KH"),
        ({}, "AH KH 2S QH", "2S"),
        (EVERYTHING, "TS RJ JC 2S", "JC"),
        (EVERYTHING, "JC JS RJ 2S", "JS"),
        ({"jick": "plain"}, "2C JC QC 3C", "QC"),
        ({"jokers": 2}, "TS BJ RJ 2S", "BJ"),
        ({"jokers": 2, "joker_tie": "last"}, "TS RJ BJ 2S", "BJ"),
        ({"jokers": 2, "joker_tie": "red"}, "TS BJ RJ 2S", "RJ"),
        ({"jokers": 2, "joker_rank": "bottom"}, "AH RJ 2S BJ", "2S"),
        ({"jokers": 2, "joker_rank": "bottom"}, "AH RJ KH QH", "RJ"),
    ],
)
def test_who_takes_a_trick_with_spades_trump(rules, trick, winner):
    assert repr(winning_play(ranking(Rules(**rules), Suit.SPADES), plays(trick)).card) == winner
