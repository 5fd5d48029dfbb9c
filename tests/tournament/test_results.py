"""Byes, forfeits and shared places, and scores that are worth a question."""

import random
from dataclasses import replace

import pytest
from screens.nights import night, played, result, under_way
from screens.tournament import ROUND_ROBIN, SWISS

from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.core.scoring import settle
from schmear.core.standing import Standing, standing_after
from schmear.tournament import draw, round_progress, wording
from schmear.tournament.model import Ranking
from schmear.tournament.night import changes, typed_scores
from schmear.tournament.night.plausible_scores import why_unfinished, why_unlikely, winner_in_doubt
from schmear.tournament.standings import champions, standings, totals
from schmear.tournament.standings_sheet import night_sheet
from tests.helpers import random_rules


@pytest.mark.parametrize(("size", "rounds", "nights"), [(3, 3, 5), (5, 5, 40), (7, 5, 15), (11, 5, 4)])
def test_the_bye_goes_to_the_lowest_team_that_has_not_had_one_and_forces_no_rematch(size, rounds, nights):
    for seed in range(nights):
        tournament = played(night(SWISS, size, rounds, seed=str(seed)), 1)
        while round_progress.has_more_to_draw(tournament):
            lowest = [line.entrant for line in standings(tournament) if not line.byes][-1]
            tournament = played(tournament, 1)
            assert tournament.rounds[-1][0].entrants == (lowest,)
        assert set(round_progress.opponents(tournament).values()) == {1}


def test_ties_are_broken_by_the_game_played():
    tournament = draw.with_next_round(night(SWISS, 3, 2))
    tournament = draw.with_next_round(
        round_progress.with_result(tournament, tournament.table_at(0, 0), result(15, 3))
    )
    (rested,), last = tournament.rounds[0][0].entrants, tournament.table_at(1, 0)
    tournament = round_progress.with_result(
        tournament, last, result(*(15, 14)[:: 1 if last.sides[0] == (rested,) else -1])
    )
    lines = standings(tournament)
    assert [(line.wins, line.a_game(line.difference)) for line in lines] == [(2, 1), (1, 5.5), (1, -12)]
    assert night_sheet(tournament).figures["Diff. a game"] == ["+1.00", "+5.50", "−12.00"]


def test_a_forfeit_is_a_win_and_a_loss_and_in_no_average():
    before = under_way(night(ROUND_ROBIN, 4, ranking=Ranking.POINTS), 1)
    table = before.table_at(1, 0)
    after = typed_scores.entered(before, table, typed_scores.forfeited_to(0))
    (old_winner, old_loser), (winner, loser) = (
        [totals(one)[n] for n in table.entrants] for one in (before, after)
    )
    assert (winner.wins, winner.games, winner.points) == (old_winner.wins + 1, 1, 2 * old_winner.points)
    assert loser == replace(old_loser, lost=old_loser.lost + 1)
    both = totals(typed_scores.entered(before, table, typed_scores.forfeited_to(None)))
    assert sum(line.lost for line in both) == 4 and not any(line.drawn for line in both)


@pytest.mark.parametrize("size", [3, 5, 6])
def test_a_team_that_leaves_a_round_robin_forfeits_and_the_schedule_holds(size):
    before = under_way(night(ROUND_ROBIN, size), 1)
    gone = before.table_at(1, 0).entrants[0]
    over = played(changes.left(before, gone, forfeits=True))
    assert [one.sides for one in round_progress.games(over)] == [
        one.sides for one in round_progress.games(played(before))
    ]
    later = [table for table in round_progress.games(over) if table.round and gone in table.entrants]
    assert all(table.result.forfeit and table.losers == (gone,) for table in later)
    assert size == 3 or changes.come_back(changes.left(before, gone, forfeits=True), gone) == before


def test_a_game_that_is_put_off_holds_up_only_the_winner():
    start = under_way(night(ROUND_ROBIN, 4))
    waiting = played(typed_scores.postponed(start, start.tables[0]))
    assert len(waiting.rounds) == 3 and wording.progress(waiting) == "1 game to be made up"
    assert champions(typed_scores.entered(waiting, waiting.tables[0], result(15, 2)))


def test_level_teams_can_share_a_place():
    tournament = draw.foreseen(night(ROUND_ROBIN, 4, shares_places=True))
    for table in tournament.tables:
        scores = [3 if team == 3 else 15 for team in table.entrants]
        tournament = round_progress.with_result(tournament, table, result(*scores))
    assert [*map(night_sheet(tournament).place, range(4))] == ["1=", "1=", "1=", "4"]
    assert wording.progress(tournament).startswith("Shared by") and len(champions(tournament)) == 3


@pytest.mark.parametrize(
    ("rules", "scores", "asked"),
    [
        ({}, (51, 8), True),
        ({}, (155, 8), True),
        ({}, (19, 8), True),
        ({}, (18, 18), False),
        ({}, (15, -88), True),
        ({}, (1, 8), True),
        ({"hands": 4}, (17, 0), True),
        ({"hands": 4}, (10, 9), True),
        ({"hands": 4}, (9, -8), False),
        ({"win_by": 2}, (27, 25), False),
        ({"win_by": 2}, (51, 8), True),
        ({"win_by": 2}, (16, 15), True),
        ({"win_on_bid": True, "cap": "none"}, (16, 24), False),
        ({"moon": "costs_target", "moon_wins": "target"}, (29, 8), False),
    ],
)
def test_scores_that_are_worth_a_question(rules, scores, asked):
    rules = Rules().changed(**rules)
    assert bool(why_unlikely(rules, scores) or why_unfinished(rules, scores)) == asked


def test_under_any_rules_a_real_game_is_taken_with_no_question_and_its_winner_is_known_or_asked():
    dice, ended = random.Random(0), 0
    while ended < 400:
        rules = random_rules(dice)
        standing = Standing((0, 0))
        while len(rules.seating.teams) == 2 and not standing.over and standing.hands_scored < 60:
            contract = Contract(rules, dice.randrange(2), dice.choice(rules.bids[:2] * 8 + rules.bids))
            taken = dice.randint(rules.points // 2, rules.points)
            points = (taken, rules.points - taken)[:: -1 if contract.bidder else 1]
            sides = rules.seating.sides(contract.bidder)
            score = settle(standing.scores, contract, sides, points, taken == rules.points)
            standing = standing_after(standing, contract, sides, score)
        if (
            standing.over
            and -2 * rules.target < min(standing.scores)
            and (rules.score_cap or not rules.win_on_bid)
        ):
            ended, scores = ended + 1, standing.scores
            assert not why_unlikely(rules, scores) and not why_unfinished(rules, scores), (rules, scores)
            assert winner_in_doubt(rules, scores) or typed_scores.by_score(scores).winner == standing.winner
