"""All that is kept of a tournament, whether it is played against computers or in a hall with real cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Any

from schmear.core.actions import Action
from schmear.core.errors import SchmearError
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.play.lineup import SeatedPlayer
from schmear.tournament.round_clock import RoundClock
from schmear.tournament.undo import Step

TEAM_COUNTS = range(3, 65)
PEOPLE_COUNTS = range(4, 129)  # in a mixer
ROUND_COUNTS = range(1, 201)
TABLE_NUMBERS = range(32)
YEARS = range(1900, 3000)
NOBODY = -1  # in a mixer's plan, in the seat of one who was removed
OURS = 0  # in a cup, the person's team. It is always a table's first side.
SITTING_OUT = -1  # the number of the table that holds a round's byes, outside a knockout

Side = tuple[int, ...]  # entrants: a team, or partners in a mixer
Meeting = tuple[Side, Side]
Place = tuple[int, int]  # a table's round and number
Moves = tuple[tuple[Action, ...], ...]  # by deal; the cards come from the seed


class Refused(SchmearError):
    """A change that the tournament cannot take."""


class System(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    MIXER = "mixer"
    PROGRESSIVE = "progressive"
    LEAGUE = "league"  # one night of it: in every round the same teams meet


MIXERS = (System.MIXER, System.PROGRESSIVE)  # people come alone, and change partners


class SecondChance(StrEnum):
    """In a knockout."""

    NONE = "none"
    CONSOLATION = "consolation"
    DOUBLE = "double-elimination"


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
    forfeits: bool = False  # has left, but is still drawn, so that the schedule holds
    substitute: str = ""  # who plays for them tonight
    fixed_table: int | None = None  # if they cannot move
    roster_name: str = ""  # in a season, whatever they are called tonight


@dataclass(frozen=True)
class GameResult:
    scores: Scores
    winner: int | None  # a side
    forfeit: bool = False  # then with no winner, neither side came
    extra_hands: int = 0  # played to break a tie
    stopped: bool = False  # because it would not end
    conceded: bool = False  # in a cup, at these scores
    deals: tuple[DealResult, ...] = ()  # kept only in duplicate


@dataclass(frozen=True)
class Feed:
    """The earlier table from which one side of a knockout's table comes."""

    round: int
    number: int
    loser: bool = False

    @property
    def place(self) -> Place:
        return self.round, self.number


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
    second_bracket: bool = False  # the consolation, or the losers'
    hall_number: int | None = None  # in a knockout, where it is played; SITTING_OUT if it never will be
    postponed: bool = False  # to be made up later

    @property
    def place(self) -> Place:
        return self.round, self.number

    @property
    def shown_number(self) -> int:
        """From 1."""
        return 1 + (self.number if self.hall_number is None else self.hall_number)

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
    def may_be_played(self) -> bool:
        return not self.is_bye and self.hall_number != SITTING_OUT

    @property
    def done(self) -> bool:
        return self.result is not None or self.postponed or self.is_bye

    @property
    def winner(self) -> int | None:
        """A side."""
        return self.result.winner if self.result else None

    @property
    def winners(self) -> Side:
        """Those with a bye go on as winners do."""
        if self.winner is None:
            return self.entrants if self.is_bye else ()
        return self.sides[self.winner]

    @property
    def losers(self) -> Side:
        return () if self.winner is None else self.sides[1 - self.winner]

    def exchanging(self, first: int, second: int) -> Table:
        other = {first: second, second: first}
        one, two = (tuple(other.get(entrant, entrant) for entrant in side) for side in self.sides)
        return replace(self, sides=(one, two))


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
    planned_length: int = 0  # what it was, once the night has finished early or played on
    ranking: Ranking = Ranking.WINS
    second_chance: SecondChance = SecondChance.NONE
    seeded: bool = False  # a playoff: the entrants are in order of merit
    shares_places: bool = False  # instead of drawing lots
    breaks_ties_by_totals: bool = False  # not by the game played: it was finished under that rule
    day: date = field(default_factory=date.today)
    clock: RoundClock = field(default_factory=RoundClock)
    entrants: tuple[Entrant, ...] = ()  # in the order of the draw, once it is made
    tables: tuple[Table, ...] = ()  # of the rounds drawn so far, in order; a knockout is drawn whole
    plan: tuple[tuple[Side, ...], ...] = ()  # of a mixer: by round and table, four people or none
    tally_cards: tuple[int, ...] = ()  # of a mixer: a mark for each, as last printed or first drawn
    struck_out: tuple[Table, ...] = ()  # of a knockout: results that stand again if their teams come back
    cup: Cup | None = None  # None at a card night
    updated: float = 0.0  # seconds since 1970
    undo: tuple[Step, ...] = field(default=(), compare=False, repr=False)
    redo: tuple[Step, ...] = field(default=(), compare=False, repr=False)

    @property
    def knockout(self) -> bool:
        return self.system is System.KNOCKOUT

    @property
    def double_elimination(self) -> bool:
        return self.second_chance is SecondChance.DOUBLE

    @property
    def mixer(self) -> bool:
        return self.system in MIXERS

    @property
    def needs_winners(self) -> bool:
        """No game can be a tie, or be put off."""
        return self.system in (System.KNOCKOUT, System.PROGRESSIVE)

    @property
    def side_size(self) -> int:
        """How many entrants make a side."""
        return 2 if self.mixer else 1

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.present]

    @property
    def in_draw(self) -> list[int]:
        return [number for number, one in enumerate(self.entrants) if one.present or one.forfeits]

    @property
    def fixed_tables(self) -> dict[int, int]:
        """By entrant."""
        tables = {number: self.entrants[number].fixed_table for number in self.present}
        return {number: table for number, table in tables.items() if table is not None}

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

    def conceded(self, table: Table) -> Table:
        """Forfeited, if it is a game to play and a side has left."""
        first, second = (all(self.entrants[one].present for one in side) for side in table.sides)
        if table.result or not table.is_game or (first and second):
            return table
        winner = int(second) if first or second or self.needs_winners else None
        return replace(table, result=GameResult((0, 0), winner, forfeit=True), kept_game="", postponed=False)

    def with_entrant(self, number: int, **changes: Any) -> Tournament:
        entrants = list(self.entrants)
        entrants[number] = replace(entrants[number], **changes)
        return replace(self, entrants=tuple(entrants))

    def with_tables(self, changed: Iterable[Table]) -> Tournament:
        """Each takes the place of any that has its round and number."""
        tables = {table.place: table for table in (*self.tables, *changed)}
        return replace(self, tables=tuple(tables[place] for place in sorted(tables)))

    def keeping(self, tables: Iterable[Table]) -> Tournament:
        return replace(self, tables=()).with_tables(tables)
