from dataclasses import replace
from operator import sub
from threading import Event

import pytest
from screens.tournament import KNOCKOUT, ROUND_ROBIN, after, drawn, quick

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.lineup import SeatedPlayer
from schmear.players import levels
from schmear.players.cancel import Cancelled
from schmear.tournament.cup import other_tables
from schmear.tournament.cup.comparison import comparable_rounds, compare
from schmear.tournament.cup.other_tables import play_table
from schmear.tournament.model import Entrant
from schmear.tournament.round_progress import due, played
from schmear.tournament.table_game import TableGame


def openings(tournament):
    sittings = [TableGame.at(tournament, table) for table in due(tournament)]
    return {(table_game.game.record.dealer, table_game.game.deals(0)) for table_game in sittings}


def test_only_in_duplicate_do_the_tables_share_their_deals_and_never_with_another_round():
    duplicate = drawn(ROUND_ROBIN, 8, duplicate=True)
    assert len(openings(duplicate)) == 1
    assert len(openings(drawn(ROUND_ROBIN, 8))) == 4
    assert openings(after(duplicate, 1)) != openings(duplicate)


@pytest.mark.parametrize("preset", ["four-point", "ten-point", "setback"])
def test_a_table_is_really_played_and_the_same_every_time(preset):
    tournament = quick(drawn(KNOCKOUT, 4, PRESETS[preset].rules))
    table, shares = due(tournament)[1], []
    result = play_table(tournament, table, progress=shares.append)
    assert result == play_table(tournament, table)
    assert result.scores == tuple(
        sum(deal.score.change[side] for deal in result.deals if deal.score) for side in (0, 1)
    )
    assert result.scores[result.winner] >= tournament.rules.target
    assert shares == sorted(shares) and 0 < shares[-1] <= 1


def test_each_side_plays_at_its_own_level_with_less_effort(monkeypatch):
    asked, choose = set(), levels.choose

    def spy(view, level, seed, effort, cancel):
        asked.add((view.seat, level, effort))
        return choose(view, "regular", seed)

    monkeypatch.setattr(levels, "choose", spy)
    tournament = drawn(KNOCKOUT, 4)
    play_table(tournament, due(tournament)[1])
    players = tournament.players_at(due(tournament)[1])
    assert asked == {(seat, one.player, other_tables.EFFORT) for seat, one in enumerate(players)}


def test_a_table_can_be_cancelled():
    tournament, cancel = quick(drawn(KNOCKOUT, 4)), Event()
    with pytest.raises(Cancelled):
        play_table(tournament, due(tournament)[1], cancel, lambda share: cancel.set())


def test_a_draw_stands_in_a_round_robin_but_a_knockout_plays_on():
    start = drawn(ROUND_ROBIN, 4, Rules(hands=1))
    ours, novices = due(start)[0], (Entrant("Novices", (SeatedPlayer("novice", "Pat"),) * 2),) * 4
    tries = (replace(start, entrants=novices, seed=str(seed)) for seed in range(200))
    level = next(one for one in tries if play_table(one, ours).winner is None)
    result = play_table(replace(level, system=KNOCKOUT), ours)
    assert result.extra_hands == sum(deal.score is not None for deal in result.deals) - 1 > 0
    assert result.scores[result.winner] > result.scores[1 - result.winner]


def test_a_game_that_will_not_end_goes_to_the_higher_score_or_by_lot(monkeypatch):
    tournament = quick(drawn(KNOCKOUT, 4, Rules(target=200)))
    table = due(tournament)[1]
    monkeypatch.setattr(other_tables, "MOST_DEALS", 3)
    result = play_table(tournament, table)
    assert result.stopped and len(result.deals) == 3
    assert result.scores[result.winner] > result.scores[1 - result.winner]

    monkeypatch.setattr(levels, "choose", lambda view, *more: view.prompt.actions[0])  # always a pass
    assert play_table(replace(tournament, system=ROUND_ROBIN), table).winner is None
    assert {play_table(tournament.with_cup(players_seed=seed), table).winner for seed in range(12)} == {
        0,
        1,
    }


def test_the_comparison_sets_our_deals_beside_the_others_but_only_once_we_have_played():
    waiting = after(drawn(KNOCKOUT, 8, Rules(target=9), duplicate=True), 0)
    assert len(played(waiting)) == 3
    assert comparable_rounds(waiting) == compare(waiting, 0) == []

    tournament = after(waiting, 1)
    assert comparable_rounds(tournament) == [0]
    deals = compare(tournament, 0)
    dealt = TableGame.at(waiting, due(waiting)[3]).game.deals(0).cards
    assert deals[0].cards == (dealt[0], dealt[2])
    assert len(deals) == len(tournament.table_at(0, 0).result.deals)
    for deal in deals:
        theirs = [tournament.table_at(0, table).result.deals[deal.number :][:1] for table in (1, 2, 3)]
        nets = [sub(*one.score.change) if one.score else 0 for reached in theirs for one in reached]
        assert deal.edge == (deal.ours.net - sum(nets) / len(nets) if nets else None)


def test_there_is_no_comparison_without_duplicate_or_for_a_final():
    assert comparable_rounds(after(drawn(KNOCKOUT, 4), 9, we_win=True)) == []
    assert comparable_rounds(after(drawn(KNOCKOUT, 4, duplicate=True), 9, we_win=True)) == [0]
