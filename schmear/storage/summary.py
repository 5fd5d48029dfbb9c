"""What the lists and the statistics know of a game without opening it."""

from functools import cache

from msgspec import Struct

from schmear.core.presets import rules_title
from schmear.core.seating import Scores, Seating
from schmear.core.words import listed
from schmear.storage.saved_game import SavedGame
from schmear.storage.seat_statistics import SeatStatistics, statistics_of


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """A game played with real cards has only the fields without defaults.

    There may be thousands, so they are kept from the garbage collector, which would stop a frame for them.
    """

    id: str
    updated: float
    title: str  # empty unless the person named the game
    rules: str  # "Five-point, house rules"
    names: tuple[str, ...]
    scores: Scores
    winners: tuple[int, ...]  # teams
    deals: int
    players: tuple[str, ...] = ()
    practice: bool = False
    helped: tuple[int, ...] = ()  # seats
    tournament: str | None = None
    identity: tuple[float, int | str] = (0, 0)  # its time and players' seed, the same in every copy
    tallies: tuple[SeatStatistics, ...] = ()  # for each person, once it is finished
    conceded: tuple[int, ...] = ()  # teams
    team_names: tuple[str, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def seating(self) -> Seating:
        return _seating(len(self.names), len(self.scores))

    def team_of(self, seat: int) -> int:
        return self.seating.team_of(seat)

    def team_name(self, team: int) -> str:
        """Its own, or else its players'."""
        own = dict(enumerate(self.team_names)).get(team)
        return own or listed(self.names[seat] for seat in self.seating.seats_of(team))


@cache
def _seating(seats: int, teams: int) -> Seating:
    return Seating(range(seats), range(teams))


def summary_of(game: SavedGame) -> Summary:
    record, standing = game.record, game.standing
    tallies = tuple(statistics_of(game.results, seat) for seat in game.people if standing.over)
    return Summary(
        id=game.id,
        updated=game.updated,
        title=game.title,
        rules=rules_title(record.rules, record.rules_name),
        names=record.names,
        scores=standing.scores,
        winners=standing.winners,
        deals=len(record.hands),
        players=game.players,
        practice=game.practice,
        helped=game.helped,
        tournament=game.tournament,
        identity=(game.created, game.players_seed),
        tallies=tallies,
        conceded=game.conceded,
        team_names=game.team_names,
    )
