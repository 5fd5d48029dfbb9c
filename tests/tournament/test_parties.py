"""Mixers and progressive parties: fixed seats, moving up, and what a leaver disturbs."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from screens.nights import night, played, under_way
from screens.tournament import MIXER, SWISS

from schmear.tournament import draw, round_progress
from schmear.tournament.model import Refused, System
from schmear.tournament.night import changes, consequences

PROGRESSIVE = System.PROGRESSIVE


def seats(tables):
    return {one: table for table in tables if table.is_game for one in table.entrants}


def assert_fair_byes(tournament):
    games = Counter(one for table in round_progress.games(tournament) for one in table.entrants)
    counts = [games[one] for one in tournament.present]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("size", [4, 8, 20])
def test_winners_move_up_and_everybody_changes_partners(size):
    tournament, foot = played(night(PROGRESSIVE, size, 6)), size // 4 - 1
    for before, after in pairwise(tournament.rounds):
        now = seats(after)
        for table in before:
            assert {now[one].number for one in table.winners} == {max(table.number - 1, 0)}
            assert {now[one].number for one in table.losers} == {table.number or foot}
        assert not {frozenset(side) for one in before for side in one.sides} & {
            frozenset(side) for one in after for side in one.sides
        }


@pytest.mark.parametrize("size", [5, 10, 15])
def test_a_progressive_party_shares_its_byes(size):
    for rounds in range(1, 8):
        assert_fair_byes(played(night(PROGRESSIVE, size, 7), rounds))


def test_nobody_moves_until_every_table_has_its_result():
    with pytest.raises(Refused, match="winners move up"):
        draw.with_next_round(under_way(night(PROGRESSIVE, 8, 4), 0, 1))


@pytest.mark.parametrize(("system", "size"), [(MIXER, 16), (MIXER, 18), (PROGRESSIVE, 16), (PROGRESSIVE, 13)])
@pytest.mark.parametrize("drawn", [0, 1])
def test_those_who_cannot_move_keep_their_chairs(system, size, drawn):
    tournament = played(night(system, size, 6), drawn)
    for person, table in ((0, 2), (5, 0), (6, 1)):
        tournament = changes.described(tournament, person, f"Fixed {table}", "", table)
    tournament = played(tournament)
    for tables in tournament.rounds[drawn:]:
        assert sorted(one for table in tables for one in table.entrants) == list(range(size))
        for person, number in tournament.fixed_tables.items():
            table = seats(tables).get(person)
            assert table is None or (table.number, table.entrants[0]) == (number, person)
    assert_fair_byes(tournament)
    assert drawn or system is PROGRESSIVE or set(round_progress.partners(tournament).values()) == {1}


@pytest.mark.parametrize("size", [16, 17, 19])
def test_no_winner_goes_down_to_make_room_for_one_who_cannot_move(size):
    tournament = played(changes.described(night(PROGRESSIVE, size, 12), 0, "Fixed", "", 0))
    for before, after in pairwise(tournament.rounds):
        now = seats(after)
        for table in (table for table in before if table.is_game):
            assert all(now[one].number <= table.number for one in table.winners if one in now)


def test_a_team_can_keep_a_table_and_no_two_can_keep_the_same():
    start = changes.described(night(SWISS, 8, 4), 3, "Fixed", "", 2)
    over = played(start)
    assert {table.number for table in over.tables if {*over.fixed_tables} & {*table.entrants}} == {2}
    with pytest.raises(Refused, match="keeps a seat at table 3"):
        changes.described(start, 4, "Other", "", 2)


@pytest.mark.parametrize("size", [13, 14, 15, 16, 24, 33, 48])
def test_one_who_leaves_a_mixer_changes_little_more_than_their_own_tables(size):
    before = played(night(MIXER, size, 5), 1)
    for gone in range(0, size, 5):
        after = changes.left(before, gone)
        old, new = draw.foreseen(before), draw.foreseen(after)
        changed = [table for table in round_progress.games(old) if table not in new.tables]
        others = [table for table in changed if gone not in table.entrants]
        assert len(others) <= (0 if size > 30 else 4)  # only so that nobody sits out twice
        assert_fair_byes(new)
        assert [table.sides for table in played(after).tables] == [table.sides for table in new.tables]

        def card(tournament, person):
            tables = (seats(tables).get(person) for tables in tournament.rounds)
            return [one and (one.number, {*one.sides[person in one.sides[1]]}) for one in tables]

        reprint = consequences.cards_to_reprint(after)
        assert list(reprint) == [one for one in after.present if card(old, one) != card(new, one)] != []


def test_a_mixer_stored_with_no_plan_is_disturbed_no_more():
    before = played(night(MIXER, 32, 4), 1)
    old = replace(before, plan=())
    assert changes.left(old, 3) == changes.left(before, 3)
