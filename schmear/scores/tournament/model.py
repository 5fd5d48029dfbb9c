"""All that is kept of a tournament. Its schedule, standings and winner are worked out from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from schmear.core.actions import Action
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.seating import Scores

SIZES = (4, 8, 16)  # teams, counting the person's
OURS = 0  # the person's team. It always sits South and North, at table 0.

Moves = tuple[tuple[Action, ...], ...]  # by deal; the cards come from the seed


class System(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"


class Team(NamedTuple):
    name: str
    level: str  # of both its players; for the person's team, of their partner


class GameResult(NamedTuple):
    """Of one table's game. Side 0 sat South and North."""

    scores: Scores
    winner: int | None  # a side
    extra_hands: int = 0  # played to break a tie
    stopped: bool = False  # because it would not end
    deals: tuple[DealResult, ...] = ()  # kept only in duplicate


@dataclass(frozen=True)
class Tournament:
    id: str
    title: str
    seed: str  # makes every deal
    players_seed: int  # for the computer players, who must learn nothing of `seed`
    system: System
    rules: Rules
    duplicate: bool
    names: tuple[str, ...]  # of the seats on the person's side, theirs first
    teams: tuple[Team, ...]  # in the order of the draw
    updated: float  # seconds since 1970
    results: Mapping[tuple[int, int], GameResult] = field(default_factory=dict)  # by round and table, from 0
    moves: Moves = ()  # of the game that the person is in the middle of
    celebrated: bool = False  # its ending has been shown
    rules_name: str = ""  # of the saved rule set, if any

    @property
    def knockout(self) -> bool:
        return self.system is System.KNOCKOUT

    @property
    def rounds(self) -> int:
        return round_count(self.system, len(self.teams))


def round_count(system: System, size: int) -> int:
    return size.bit_length() - 1 if system is System.KNOCKOUT else size - 1
