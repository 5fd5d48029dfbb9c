"""The person's own game in a round.

The tournament holds its moves, so the game cannot be lost or begun again by deleting it. The saved game is a
copy that stops at the last finished deal, so nothing that exports or reviews it can show a card too soon.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from schmear.core.game import Game
from schmear.play.live import LiveMatch
from schmear.storage.games import Games
from schmear.storage.saved_game import SavedGame
from schmear.tournament.cup.computer_teams import with_names
from schmear.tournament.model import Table, Tournament
from schmear.tournament.table_game import TableGame
from schmear.tournament.wording import round_name


class OurMatch(LiveMatch):
    def __init__(
        self,
        tournament: Tournament,
        table: Table,
        games: Games,
        moved: Callable[[TableGame], object],
        renamed: Callable[[Sequence[str]], object],
    ) -> None:
        """`moved` is told of every deal and action, and `renamed` of the seats' names when one changes."""
        self.table, self._renamed = table, renamed
        self._tournament, self._games, self._moved = tournament, games, moved
        self._first_copies: dict[str, SavedGame] = {}
        self._table_game = table_game = TableGame.at(tournament, table, tournament.own_cup.moves)
        saved, game = self._as_saved(table_game), table_game.game
        self._hands_kept = saved.record.hands
        self._store_copy(saved, game)
        super().__init__(saved.at(saved.record, game.state), self._keep, game.deals)

    @property
    def tied(self) -> bool:
        """It ended level and must go on, which takes a new match."""
        return self.view.standing.over and not self._table_game.over

    @property
    def may_concede(self) -> bool:
        return True

    def _keep(self, saved: SavedGame) -> None:
        if saved.conceded and not self._table_game.over:
            self._table_game = replace(self._table_game, conceded_by=saved.conceded[0])
            self._store_copy(self._as_saved(self._table_game), self._table_game.game)
            self._moved(self._table_game)
        elif list(self.names) != [one.name for one in self._tournament.players_at(self.table)]:
            self._tournament = with_names(self._tournament, self.table, self.names)
            self._store_copy(self._as_saved(self._table_game), self._table_game.game)
            self._renamed(self.names)
        elif self._game.record.hands is not self._hands_kept:
            self._hands_kept = self._game.record.hands
            self._keep_move(saved)

    def _keep_move(self, saved: SavedGame) -> None:
        self._table_game = table_game = self._table_game.after(self._game)
        # The copy goes first: a kill between the two then costs only a last card, which is no choice.
        if self._game in table_game.earlier:
            self._games.save(saved)
        if self._game.state.turn is None:
            self._store_copy(self._as_saved(table_game), table_game.game)
        self._moved(table_game)

    def _store_copy(self, saved: SavedGame, game: Game) -> None:
        hands = saved.record.hands if game.state.turn is None else saved.record.hands[:-1]
        self._games.save(replace(saved, record=replace(saved.record, hands=hands)))

    def _as_saved(self, table_game: TableGame) -> SavedGame:
        tournament, number = self._tournament, self.table.round
        players, names = zip(*tournament.players_at(self.table), strict=True)
        game = SavedGame.new(
            replace(table_game.game.record, names=names, rules_name=tournament.rules_name),
            id=f"{tournament.id}-{number + 1}{'-on' * len(table_game.earlier)}",
            title=f"{tournament.title}, {round_name(tournament, number).lower()}",
            seed=table_game.seed,
            players_seed=table_game.players_seed,
            players=players,
            tournament=tournament.id,
            conceded=() if table_game.conceded_by is None else (table_game.conceded_by,),
            team_names=tuple(tournament.entrants[team].name for team in self.table.entrants),
        )
        # Reading it also lets the folder replace it, instead of taking it for another window's work.
        if game.id not in self._first_copies:
            self._first_copies[game.id] = self._games.documents.get(game.id) or game
        first = self._first_copies[game.id]
        return replace(game, title=first.title, created=first.created)
