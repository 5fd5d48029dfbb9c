"""The person's own game in a round.

The tournament holds its moves, so the game cannot be lost or begun again by deleting it. The saved game is a
copy that stops at the last finished deal, so nothing that exports or reviews it can show a card too soon.
"""

from collections.abc import Callable
from dataclasses import replace

from schmear.core.record import Record
from schmear.play.live import LiveMatch
from schmear.scores.tournament.field import seat_names
from schmear.scores.tournament.model import OURS, Tournament
from schmear.scores.tournament.schedule import Pairing
from schmear.scores.tournament.sitting import Sitting
from schmear.scores.tournament.wording import round_name
from schmear.storage.games import Games
from schmear.storage.saved_game import SavedGame


class OurMatch(LiveMatch):
    def __init__(
        self, tournament: Tournament, pairing: Pairing, games: Games, moved: Callable[[Sitting], object]
    ) -> None:
        """`moved` is told of every deal and action."""
        self.pairing = pairing
        self._tournament, self._games, self._moved = tournament, games, moved
        self._sitting = Sitting(tournament, pairing, tournament.moves)
        self._copies: dict[int, SavedGame] = {}  # by record
        game = self._store_copy(len(self._sitting.records) - 1)
        super().__init__(game, self._follow, lambda _: self._sitting.deal())

    @property
    def tied(self) -> bool:
        """It ended level and must go on, which takes a new match."""
        return self.view.standing.over and not self._sitting.state.standing.over

    def _follow(self, game: SavedGame) -> None:
        sitting, part = self._sitting, len(self._sitting.records) - 1
        for action in game.record.hands[-1].actions[len(sitting.records[-1].hands[-1].actions) :]:
            sitting.act(action)
        # The copy goes first: a kill between the two then costs only a last card, which is no choice.
        if sitting.state.turn is None:
            for changed in range(part, len(sitting.records)):
                self._store_copy(changed)
        self._moved(sitting)

    def _store_copy(self, part: int) -> SavedGame:
        """Returns the whole of this record of the game, the deal in play included."""
        sitting = self._sitting
        names = seat_names(self._tournament, self.pairing.teams[1])
        record = replace(sitting.records[part], names=names, rules_name=self._tournament.rules_name)
        if part not in self._copies:
            self._copies[part] = self._as_saved(record, part)
        game = replace(self._copies[part], record=record)
        self._games.save(game if sitting.state.turn is None else _less_last_deal(game))
        return game

    def _as_saved(self, record: Record, part: int) -> SavedGame:
        tournament, number = self._tournament, self.pairing.round
        game = SavedGame.new(
            record,
            id=f"{tournament.id}-{number + 1}{'-on' * part}",
            title=f"{tournament.title}, {round_name(tournament, number).lower()}",
            seed=self._sitting.seed,
            players_seed=self._sitting.players_seed,
            partner=tournament.teams[OURS].level,
            opponents=tournament.teams[self.pairing.teams[1]].level,
            tournament=tournament.id,
        )
        # Reading it also lets the shelf replace it, instead of taking it for another window's work.
        stored = self._games.shelf.get(game.id)
        return replace(game, title=stored.title, created=stored.created) if stored else game


def _less_last_deal(game: SavedGame) -> SavedGame:
    return replace(game, record=replace(game.record, hands=game.record.hands[:-1]))
