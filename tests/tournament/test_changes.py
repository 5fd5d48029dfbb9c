import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

import pytest
from screens.nights import night, played, result, round_played

from schmear.tournament import draw, knockout, round_progress
from schmear.tournament.file_format import from_json, to_json
from schmear.tournament.model import Refused, SecondChance, System
from schmear.tournament.night import changes, consequences, reseating
from schmear.tournament.standings import champion, standings

KNOCKOUT, ROUND_ROBIN, SWISS, MIXER, PROGRESSIVE, LEAGUE = System


def under_way(system, size, rounds=0, length=0, **more):
    tournament = played(night(system, size, length, **more), rounds)
    return tournament if round_progress.due(tournament) else draw.with_next_round(tournament)


def byes(tournament):
    return [one for table in tournament.rounds[-1] if table.is_bye for one in table.entrants]


def test_a_late_team_can_play_the_team_with_the_bye_at_a_new_table():
    before = under_way(SWISS, 11, 1, 4)
    after = reseating.seated_at_once(changes.added(before, ["Latecomers"]))
    assert after.rounds[1] == [*before.rounds[1][1:], after.table_at(1, 5)]
    assert after.table_at(1, 5).entrants == (11, *byes(before))
    assert consequences.of_seating(before, after)[0].startswith("Round 2, table 6: Latecomers against ")


def test_a_late_name_can_be_removed_until_it_is_drawn():
    start = under_way(SWISS, 5, 0, 3)
    both = reseating.swapped(changes.added(start, ["Slip", "Late"]), 0, 6, byes(start)[0])
    assert changes.has_been_drawn(both, 6) and not changes.has_been_drawn(both, 5)
    assert changes.removed(both, 5) == reseating.swapped(changes.added(start, ["Late"]), 0, 5, byes(start)[0])


def test_a_late_person_waits_unless_there_are_four_and_is_not_the_first_to_sit_out():
    one = changes.added(under_way(MIXER, 14, 2, 7), ["Late"])
    assert reseating.seated_at_once(one) == one
    assert not byes(reseating.seated_at_once(changes.added(one, ["Later"])))
    evening = played(one)
    assert max(round_progress.partners(evening).values()) == 1
    lines = {line.entrant: line for line in standings(evening)}
    assert (lines[14].won + lines[14].lost, lines[14].byes) == (4, 0)
    assert {lines[person].byes for person in range(14)} == {1, 2}


@pytest.mark.parametrize(("size", "rounds"), [(11, 13), (10, 12)])
def test_a_round_robin_goes_on_until_a_late_team_has_met_everybody(size, rounds):
    tournament = played(changes.added(played(night(ROUND_ROBIN, size), 2), ["Late"]))
    assert round_progress.opponents(tournament) == Counter(combinations(range(size + 1), 2))
    assert len(tournament.rounds) <= rounds


def test_however_the_field_changes_each_round_of_a_round_robin_has_a_game_and_none_is_a_rematch():
    for seed in range(40):
        dice, tournament = random.Random(seed), played(night(ROUND_ROBIN, 3 + seed % 4), 1)
        for _ in range(4):
            anybody = dice.randrange(len(tournament.entrants))
            choices = (changes.added(tournament, ["Late"]), changes.left(tournament, anybody))
            tournament = dice.choice([one for one in choices if len(one.present) > 2])
            tournament = played(changes.come_back(tournament, dice.randrange(3)), dice.randrange(4))
        tournament = played(tournament, 30)
        assert all(any(table.is_game for table in tables) for tables in tournament.rounds)
        assert not round_progress.unmet(tournament) and set(
            round_progress.opponents(tournament).values()
        ) == {1}


def test_a_round_robin_with_a_pairing_changed_by_hand_still_ends_on_time():
    start = under_way(ROUND_ROBIN, 8)
    tournament = played(reseating.swapped(start, 0, start.tables[0].entrants[0], start.tables[1].entrants[0]))
    assert round_progress.opponents(tournament) == Counter(combinations(range(8), 2))
    assert len(tournament.rounds) == 7


@pytest.mark.parametrize(("system", "size"), [(SWISS, 11), (MIXER, 14)])
def test_the_seat_of_one_who_leaves_goes_to_one_who_sits_out(system, size):
    before = under_way(system, size, 0, 4)
    gone, *rest = before.table_at(0, 1).entrants
    after = changes.left(before, gone)
    assert after.table_at(0, 1).entrants == (byes(before)[0], *rest) and byes(after) == byes(before)[1:]
    assert all(gone not in table.entrants for table in played(after).tables)


def test_with_nobody_to_stand_in_the_table_sits_out_and_the_others_keep_their_numbers():
    before = under_way(MIXER, 12, 1, 4)
    gone, *rest = before.table_at(1, 0).entrants
    after = changes.left(before, gone)
    assert byes(after) == rest and after.rounds[1][1:] == before.rounds[1][1:]
    assert after.rounds[0] == before.rounds[0]


def test_leaving_a_knockout_gives_a_walkover_and_coming_back_undoes_it():
    before = under_way(KNOCKOUT, 8, 1)
    gone, other = before.table_at(1, 0).entrants
    kept = before.with_tables([replace(before.table_at(1, 0), kept_game="begun")])
    assert not changes.left(kept, gone).table_at(1, 0).kept_game
    after = changes.left(before, gone)
    assert after.table_at(2, 0).sides[0] == (other,)
    assert "will win by forfeit" in consequences.of_seating(before, after)[0]
    assert changes.come_back(after, gone) == before
    over = played(after)
    assert changes.come_back(over, gone).tables == changes.left(over, other).tables == over.tables


def test_a_late_team_takes_a_byes_place_in_a_knockout_or_is_told_why_not():
    tournament = changes.added(under_way(KNOCKOUT, 7, 1), ["Late"])
    assert tournament.table_at(0, 3).sides[1] == (7,) and tournament.table_at(0, 0).result
    with pytest.raises(Refused, match="The bracket is full"):
        changes.added(tournament, ["Later"])
    assert len(changes.added(under_way(KNOCKOUT, 8), ["Late"]).rounds) == 4


def test_a_later_knockout_round_can_be_changed_by_hand():
    before = under_way(KNOCKOUT, 8, 1)
    (a, b), (c, d) = (table.entrants for table in before.rounds[1])
    after = reseating.swapped(before, 1, b, c)
    assert [table.entrants for table in after.rounds[1]] == [(a, c), (b, d)]
    assert [table.winners[0] for table in knockout.columns(after)[0]] == [a, c, b, d]


def test_correcting_a_knockouts_winner_strikes_out_only_what_depended_on_it():
    before = played(night(KNOCKOUT, 8))
    table = next(one for one in before.rounds[0] if one.winners == (champion(before),))
    after = round_progress.with_result(before, table, result(*table.result.scores[::-1]))
    assert len(round_progress.played(after)) == 5 and champion(after) is None
    told = " ".join(consequences.of_correction(before, after, table))
    assert told.count("is struck out") == 2 and "The tournament is open again" in told
    closer = round_progress.with_result(before, table, result(*(score + 1 for score in table.result.scores)))
    assert consequences.of_correction(before, closer, table) == ["Nobody's place changes."]


def test_a_correction_tells_who_moves_and_that_later_rounds_stay_as_drawn():
    before = under_way(SWISS, 11, 2, 4)
    table = before.table_at(0, 0)
    after = round_progress.with_result(before, table, result(*table.result.scores[::-1]))
    told = consequences.of_correction(before, after, table)
    winner = before.entrants[table.losers[0]].name
    assert told[0] == f"This game goes to {winner}." and any(one.startswith(f"{winner}: up") for one in told)
    assert told[-1].startswith("Rounds 2 and 3 had been drawn") and after.rounds[1:] == before.rounds[1:]


def test_a_rematch_made_by_hand_is_pointed_out():
    before = under_way(SWISS, 4, 1, 3)
    first, second = before.table_at(0, 0).entrants
    (other,) = {one for table in before.rounds[1] if first in table.entrants for one in table.entrants} - {
        first
    }
    assert "(a rematch)" in consequences.of_seating(before, reseating.swapped(before, 1, other, second))[0]


def meddled(tournament, dice):
    anybody = dice.randrange(len(tournament.entrants))
    number = dice.randrange(len(tournament.rounds))
    movable, games = reseating.movable(tournament, number), round_progress.games(tournament)
    match dice.randrange(7):
        case 0:
            return reseating.seated_at_once(changes.added(tournament, [str(dice.random())]))
        case 1:
            return changes.left(tournament, anybody, tournament.system is ROUND_ROBIN and anybody % 2 == 0)
        case 2:
            return reseating.seated_at_once(changes.come_back(tournament, anybody))
        case 3 if len(movable) > 1:
            return reseating.swapped(tournament, number, *dice.sample(movable, 2))
        case 4 if games:
            return round_progress.with_result(
                tournament, dice.choice(games), dice.choice([None, result(1, 9)])
            )
        case 5:
            return changes.described(tournament, anybody, str(dice.random()), "Sub", dice.randrange(3))
    return played(tournament, 1)


@pytest.mark.parametrize("system", [KNOCKOUT, ROUND_ROBIN, SWISS, MIXER, PROGRESSIVE])
def test_whatever_the_organiser_does_nobody_sits_twice_and_the_file_reads_back(system):
    for seed in range(12):
        dice = random.Random(seed)
        chance = list(SecondChance)[seed % 3 * (system is KNOCKOUT)]
        length = 5 * (system is not KNOCKOUT)
        tournament = under_way(system, dice.randrange(5, 12), 0, length, second_chance=chance)
        for _ in range(16):
            with suppress(Refused):
                before, tournament = tournament, meddled(tournament, dice)
                consequences.of_seating(before, tournament)
            for tables in tournament.rounds:
                assert (
                    max(Counter(one for table in tables for one in table.entrants).values(), default=1) == 1
                )
            assert from_json(json.loads(json.dumps(to_json(tournament))), tournament.id) == tournament
        if not draw.why_no_draw(tournament):
            assert (
                champion(played(round_played(tournament) if round_progress.due(tournament) else tournament))
                is not None
            )
