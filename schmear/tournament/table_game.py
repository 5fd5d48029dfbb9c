"""One table's game, from its first deal until it has a result."""

from __future__ import annotations

from dataclasses import dataclass, replace

from schmear.core.deal import derive_seed, shuffled_deal
from schmear.core.game import Game
from schmear.core.record import Record
from schmear.core.rules import OPTIONS
from schmear.tournament.model import GameResult, Moves, Table, Tournament

_MOST_HANDS = OPTIONS["hands"].numbers[-1]


def deal_seed(tournament: Tournament, table: Table) -> str:
    """It fixes the first dealer too. In duplicate, every table of a round has the same."""
    return f"{tournament.seed}/{table.round}/{0 if tournament.own_cup.duplicate else table.number}"


@dataclass(frozen=True)
class TableGame:
    """A drawn knockout game gets one more hand, by raising its record's `hands`.

    A record that can hold no more is left as a draw, and the game goes on from its score in a new one.
    """

    game: Game
    seed: str
    players_seed: int
    knockout: bool
    earlier: tuple[Game, ...] = ()  # whose records are full
    extra_hands: int = 0
    conceded_by: int | None = None  # a side

    @staticmethod
    def at(tournament: Tournament, table: Table, moves: Moves = ()) -> TableGame:
        """Raises IllegalAction if the moves do not fit the deals."""
        seed = deal_seed(tournament, table)
        players_seed = derive_seed(tournament.own_cup.players_seed, table.round, table.number)
        table_game = TableGame(Game.new(tournament.rules, seed), seed, players_seed, tournament.knockout)
        for actions in moves:
            game = table_game.game.deal()
            for action in actions:
                game = game.act(action)
            table_game = table_game.after(game)
        return table_game

    @property
    def over(self) -> bool:
        return self.game.state.standing.over or self.conceded_by is not None

    @property
    def moves(self) -> Moves:
        return tuple(hand.actions for game in (*self.earlier, self.game) for hand in game.record.hands)

    @property
    def deals_before(self) -> int:
        """In the earlier records."""
        return sum(len(game.record.hands) for game in self.earlier)

    def after(self, game: Game) -> TableGame:
        """Once its game has gone on to this."""
        record, state = game.record, game.state
        if not self.knockout or len(state.standing.winners) < 2:
            return replace(self, game=game)
        table_game = replace(self, extra_hands=self.extra_hands + 1)
        if record.rules.hands < _MOST_HANDS:
            rules = record.rules.changed(hands=record.rules.hands + 1)
            state = state._replace(rules=rules, standing=replace(state.standing, winners=()))
            return replace(table_game, game=Game(replace(record, rules=rules), state, game.deals))
        sequel = Record(record.rules.changed(hands=1), state.next_dealer, state.standing.scores)
        dealt = self.deals_before + len(record.hands)
        going_on = Game.resumed(sequel, lambda number: shuffled_deal(record.rules, self.seed, dealt + number))
        return replace(table_game, game=going_on, earlier=(*self.earlier, game))

    def result(self) -> GameResult:
        """A game that is not over goes to the higher score. If that is level too, a knockout draws lots."""
        standing = self.game.state.standing
        scores, winner = standing.scores, standing.winner
        if self.conceded_by is not None:
            winner = 1 - self.conceded_by
        elif not standing.over and scores[0] != scores[1]:
            winner = scores.index(max(scores))
        elif not standing.over and self.knockout:
            winner = derive_seed(self.players_seed, "lot") % 2
        deals = tuple(deal for game in (*self.earlier, self.game) for deal in game.results)
        conceded = self.conceded_by is not None
        return GameResult(scores, winner, False, self.extra_hands, not self.over, conceded, deals)
