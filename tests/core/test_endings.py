"""The moon's terms, sweeps, caps, leads and counting out, by worked example. Seat 0 bids."""

import pytest

from schmear.core.actions import MOON
from schmear.core.contract import Contract
from schmear.core.hand import Award
from schmear.core.rules import Rules
from schmear.core.scoring import points_by_side, settle
from schmear.core.standing import Ending, Standing, standing_after, why_not_on

ALL = (0, 0, 0, 0)  # the side that takes each of High, Low, Jack and Game
MOONS = {"moon": "costs_target"}
OWN_BID = {"win_on_bid": True}
THREE = {"players": 3, "teams": "none"}


@pytest.mark.parametrize(
    ("customs", "before", "bid", "takers", "after", "winners", "ending"),
    [
        (MOONS, (3, 9), MOON, ALL, (15, 9), (0,), Ending.MOON),
        (MOONS, (-3, 9), MOON, ALL, (0, 9), (), None),
        (MOONS | {"moon_wins": "game"}, (-3, 9), MOON, ALL, (15, 9), (0,), Ending.MOON),
        (MOONS | {"moon_wins": "target"}, (-3, 9), MOON, ALL, (12, 9), (), None),
        (MOONS | {"moon_wins": "target", "win_by": 2}, (0, 14), MOON, ALL, (15, 14), (), None),
        (MOONS | {"win_by": 2}, (17, 18), MOON, ALL, (17, 18), (0,), Ending.MOON),
        (MOONS | {"moon_needs": "tricks"}, (3, 9), MOON, ALL, (-12, 9), (), None),
        (MOONS | {"sweep": "any"}, (-3, 9), MOON, ALL, (0, 9), (), None),
        ({"sweep": "any"}, (-3, 9), 2, ALL, (15, 9), (0,), Ending.SWEEP),
        ({"sweep": "any"}, (14, 0), 2, ALL, (18, 0), (0,), Ending.SWEEP),
        ({"sweep": "any"}, (3, 1), 2, (1, 1, 1, 1), (1, 15), (1,), Ending.SWEEP),
        ({"sweep": "any", "smudge": True}, (3, 1), 5, ALL, (-2, 1), (), None),
        ({"sweep": "any", "hands": 3}, (3, 1), 2, ALL, (7, 1), (), None),
        ({"sweep": "any"} | OWN_BID, (3, 1), 2, (1, 1, 1, 1), (1, 5), (), None),
        ({"sweep": "bid"}, (1, 9), 4, ALL, (15, 9), (0,), Ending.SWEEP),
        ({"sweep": "bid"}, (0, 9), 4, ALL, (4, 9), (), None),
        ({"sweep": "bid"}, (1, 9), 3, ALL, (5, 9), (), None),
        (OWN_BID, (0, 13), 2, (0, 1, 1, 1), (-2, 15), (), None),
        (OWN_BID | {"cap": "short"}, (0, 13), 2, (0, 1, 1, 1), (-2, 14), (), None),
        (OWN_BID | {"cap": "none"}, (13, 20), 2, (0, 0, 1, 1), (15, 22), (0,), Ending.TARGET),
        (OWN_BID | {"win_by": 2}, (13, 16), 2, (0, 0, 1, 1), (15, 16), (), None),
        ({"win_by": 1}, (13, 13), 2, (0, 0, 1, 1), (15, 15), (), None),
        ({"win_by": 2}, (13, 12), 2, (0, 0, 1, 1), (15, 14), (), None),
        ({"win_by": 2}, (13, 12), 2, (0, 0, 0, 1), (16, 13), (0,), Ending.TARGET),
        ({"both_out": "count_out"}, (13, 14), 2, (1, 1, 0, 0), (15, 16), (0,), Ending.BIDDERS_FIRST),
        (
            THREE | {"both_out": "count_out"},
            (0, 14, 14),
            2,
            (1, 2, 2, 2),
            (-2, 15, 17),
            (1,),
            Ending.COUNTED_OUT,
        ),
        (THREE | {"both_out": "bidders"}, (0, 14, 14), 2, (1, 2, 2, 2), (-2, 15, 17), (2,), Ending.TARGET),
        ({"moon": "costs_game"}, (9, 0), MOON, (0, 0, 0, 1), (-6, 1), (1,), Ending.FAILED_MOON),
        ({"lose_at_minus": True}, (-13, 0), 2, (0, 1, 1, 1), (-15, 3), (1,), Ending.MINUS_TARGET),
    ],
)
def test_a_hand_in_which_the_bidders_lose_a_trick(customs, before, bid, takers, after, winners, ending):
    rules = Rules(**customs)
    contract, sides, awards = (
        Contract(rules, 0, bid),
        rules.seating.sides(0),
        tuple(map(Award, rules.prizes, takers)),
    )
    score = settle(before, contract, sides, points_by_side(awards, sides), False, awards)
    standing = standing_after(Standing(before), contract, sides, score)
    assert (standing.scores, standing.winners, standing.ending) == (after, winners, ending)


def test_game_is_counted_out_before_the_3():
    rules = Rules(**THREE, three=True, both_out="count_out")
    sides, prizes = rules.seating.sides(0), {prize.key: prize for prize in rules.prizes}
    awards = (Award(prizes["three"], 1), Award(prizes["game"], 2))
    score = settle((0, 14, 14), Contract(rules, 0, 2), sides, (0, 3, 1), False, awards)
    assert standing_after(Standing((0, 14, 14)), Contract(rules, 0, 2), sides, score).winners == (2,)


@pytest.mark.parametrize(
    ("customs", "highest"),
    [
        ({}, 14),
        (OWN_BID, 15),
        (OWN_BID | {"cap": "short"}, 14),
        (OWN_BID | {"cap": "none"}, 99),
        ({"win_by": 1}, 99),
        ({"cap": "none"}, 14),
    ],
)
def test_the_highest_score_at_which_a_game_is_still_on(customs, highest):
    assert max(score for score in range(100) if not why_not_on(Rules(**customs), (score, 0))) == highest
