"""All that is kept of a tournament, whether it is played against computers or in a hall with real cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from schmear.core.actions import Action
from schmear.core.errors import SchmearError
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.play.lineup import SeatedPlayer

TEAM_COUNTS = range(3, 65)
PEOPLE_COUNTS = range(4, 129)  # in a mixer
ROUND_COUNTS = range(1, 201)
OURS = 0  # in a cup, the person's team. It is always a table's first side.
SITTING_OUT = -1  # the number of the table that holds a round's byes, outside a knockout

Side = tuple[int, ...]  # entrants: a team, or partners in a mixer
Moves = tuple[tuple[Action, ...], ...]  # by deal; the cards come from the seed


class Refused(SchmearError):
    """A change that the tournament cannot take."""


class System(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    MIXER = "mixer"


class Ranking(StrEnum):
    """What places the entrants, ahead of any tie-break."""

    WINS = "wins"  # a draw is half of one
    OUTRIGHT_WINS = "outright-wins"
    POINTS = "points"


@dataclass(frozen=True)
class Entrant:
    name: str
    players: tuple[SeatedPlayer, ...] = ()  # in a cup, one for each of its seats
    present: bool = True


@dataclass(frozen=True)
class GameResult:
    scores: Scores
    winner: int | None  # a side
    walkover: bool = False  # the other side had left
    extra_hands: int = 0  # played to break a tie
    stopped: bool = False  # because it would not end
    deals: tuple[DealResult, ...] = ()  # kept only in duplicate


@dataclass(frozen=True)
class Feed:
    """The earlier table from which one side of a knockout's table comes."""

    round: int
    number: int
    loser: bool = False


@dataclass(frozen=True)
class Table:
    """One game; or, with a side empty, a bye. Side 0 sits South and North."""

    round: int  # from 0
    number: int  # from 0
    sides: tuple[Side, Side] = ((), ())
    result: GameResult | None = None
    kept_game: str = ""  # the scorekeeper's id for it, if it is kept hand by hand
    feeds: tuple[Feed | None, Feed | None] = (None, None)
    waiting: bool = False  # for the result at a table that feeds it
    consolation: bool = False

    @property
    def place(self) -> tuple[int, int]:
        return self.round, self.number

    @property
    def entrants(self) -> Side:
        return self.sides[0] + self.sides[1]

    @property
    def is_game(self) -> bool:
        return all(self.sides)

    @property
    def is_bye(self) -> bool:
        return not self.waiting and not self.is_game

    @property
    def done(self) -> bool:
        return self.is_bye or self.result is not None

    @property
    def winners(self) -> Side:
        """Those with a bye go on as winners do."""
        if self.result is None or self.result.winner is None:
            return self.entrants if self.is_bye else ()
        return self.sides[self.result.winner]

    @property
    def losers(self) -> Side:
        return () if self.result is None or self.result.winner is None else self.sides[1 - self.result.winner]


@dataclass(frozen=True)
class Cup:
    """What a tournament against computers has besides."""

    players_seed: int  # for the computer players, who must learn nothing of the deals' seed
    duplicate: bool = False
    moves: Moves = ()  # of the game that the person is in the middle of
    celebrated: bool = False  # its ending has been shown


@dataclass(frozen=True)
class Tournament:
    id: str
    title: str
    seed: str  # makes every lot and every deal
    system: System
    rules: Rules
    rules_name: str = ""  # of the saved rule set, if any
    length: int = 0  # in rounds; 0 in a knockout, and in a round robin that is played out
    ranking: Ranking = Ranking.WINS
    consolation: bool = False
    entrants: tuple[Entrant, ...] = ()  # in the order of the draw, once it is made
    tables: tuple[Table, ...] = ()  # of the rounds drawn so far, in order; a knockout is drawn whole
    cup: Cup | None = None  # None at a card night
    updated: float = 0.0  # seconds since 1970

    @property
    def knockout(self) -> bool:
        return self.system is System.KNOCKOUT

    @property
    def mixer(self) -> bool:
        return self.system is System.MIXER

    @property
    def side_size(self) -> int:
        """How many entrants make a side."""
        return 2 if self.mixer else 1

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.present]

    @cached_property
    def rounds(self) -> list[list[Table]]:
        rounds: list[list[Table]] = [[] for _ in range(self.tables[-1].round + 1 if self.tables else 0)]
        for table in self.tables:
            rounds[table.round].append(table)
        return rounds

    @property
    def own_cup(self) -> Cup:
        assert self.cup is not None, "a card night has no cup"
        return self.cup

    def with_cup(self, **changes: Any) -> Tournament:
        return replace(self, cup=replace(self.own_cup, **changes))

    def players_at(self, table: Table) -> list[SeatedPlayer]:
        """By seat."""
        teams = (self.entrants[team].players for team in table.entrants)
        return [player for seats in zip(*teams, strict=True) for player in seats]

    def table_at(self, number: int, table: int) -> Table:
        return next(one for one in self.rounds[number] if one.number == table)

    def with_tables(self, changed: Iterable[Table]) -> Tournament:
        """Each takes the place of any that has its round and number."""
        tables = {table.place: table for table in (*self.tables, *changed)}
        return replace(self, tables=tuple(tables[place] for place in sorted(tables)))

    def keeping(self, tables: Iterable[Table]) -> Tournament:
        return replace(self, tables=()).with_tables(tables)
