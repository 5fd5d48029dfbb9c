"""All that is kept of a season. Each of its nights is a Tournament, in a file of its own."""

from dataclasses import dataclass, field
from enum import StrEnum

from schmear.tournament.model import System, Tournament
from schmear.tournament.undo import Step

MOST_ON_ROSTER = 500
NIGHT_COUNTS = range(1, 201)
CYCLES = range(1, 9)
DAYS_APART = range(1, 92)


class Counting(StrEnum):
    TOTAL = "total"
    AVERAGE = "average"
    BEST = "best-nights"


@dataclass(frozen=True)
class Member:
    """A team, or in a season of mixers a person. A night knows them by name."""

    name: str
    other_names: tuple[str, ...] = ()  # that they had before, or that were typed by mistake


@dataclass(frozen=True)
class Season:
    id: str
    first_night: Tournament  # with nobody in it. Its title, and how it places entrants, are the season's
    counting: Counting = Counting.TOTAL
    nights_counted: int = 5  # the fewest for an average, or how many of the best count
    days_apart: int = 7
    cycles: int = 1  # of a league: how often every two teams meet
    roster: tuple[Member, ...] = ()
    nights: tuple[str, ...] = ()  # their ids; in a league, in the order of its schedule
    playoffs: tuple[str, ...] = ()
    updated: float = 0.0  # seconds since 1970
    undo: tuple[Step, ...] = field(default=(), compare=False, repr=False)
    redo: tuple[Step, ...] = field(default=(), compare=False, repr=False)

    @property
    def title(self) -> str:
        return self.first_night.title

    @property
    def league(self) -> bool:
        return self.first_night.system is System.LEAGUE

    @property
    def people(self) -> bool:
        return self.first_night.mixer
