"""The games between two computer teams."""

from collections.abc import Callable
from threading import Event

from schmear.core.actions import Action
from schmear.core.game import Game
from schmear.core.view import View
from schmear.play.unattended import MOST_DEALS
from schmear.players import levels
from schmear.tournament.model import GameResult, Table, Tournament
from schmear.tournament.table_game import TableGame

EFFORT = 0.1  # of an expert's thinking at the person's table, so that seven tables are soon done


def play_table(
    tournament: Tournament,
    table: Table,
    cancel: Event | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> GameResult:
    """Always the same for the same tournament. Raises Cancelled once `cancel` is set.

    `progress` is told after every action about how much is done, from 0 to 1.
    """
    table_game, share = TableGame.at(tournament, table), 0.0
    players = tournament.players_at(table)

    def chosen(view: View) -> Action:
        seed = table_game.players_seed + table_game.deals_before + len(view.earlier)
        return levels.choose(view, players[view.seat].player, seed, EFFORT, cancel)

    while table_game.game.state.needs_deal and len(table_game.moves) < MOST_DEALS:
        for game in table_game.game.play(chosen, MOST_DEALS - table_game.deals_before):
            share = max(share, _share_done(game))
            progress(share)
        table_game = table_game.after(game)
    return table_game.result()


def _share_done(game: Game) -> float:
    rules, standing = game.state.rules, game.state.standing
    share = standing.hands_scored / rules.hands if rules.hands else max(standing.scores) / rules.target
    return min(max(share, len(game.record.hands) / MOST_DEALS), 1)
