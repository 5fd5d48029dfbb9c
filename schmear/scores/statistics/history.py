"""Each person's games, each once, and choosing among them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from schmear.players.cast import level_of
from schmear.storage.people import YOU, People
from schmear.storage.saved_game import PERSON
from schmear.storage.seat_statistics import SeatStatistics
from schmear.storage.summary import Summary


class PersonGame(NamedTuple):
    """One finished game, as it went for one person."""

    person: str
    updated: float
    rules: str
    teammates: tuple[str, ...]  # the players who shared the person's score
    rivals: tuple[str, ...]
    aided: bool
    won: bool | None  # None for a draw; a win that is shared with some but not all is a win
    margin: int  # the person's final score less the best of the others
    tallies: tuple[SeatStatistics, ...]  # one for each record that it took
    records: tuple[str, ...]  # their ids
    seat: int

    @property
    def partner(self) -> str:
        return _level_of_all(self.teammates)

    @property
    def opponents(self) -> str:
        return _level_of_all(self.rivals)


class History(NamedTuple):
    games: list[PersonGame]  # the earliest first
    unfinished: int


def history_of(listed: Iterable[Summary], own_name: str = YOU) -> History:
    # A game may be stored twice: copied by hand, or played on in two windows. The first to end stands.
    copies = sorted(listed, key=lambda game: (not game.finished, game.updated, not game.helped))
    # A knockout game that is level after the 50 hands that a record holds goes on in another.
    by_game: dict[object, dict[object, Summary]] = {}
    for game in copies:
        if not game.practice:
            key = (game.tournament, game.identity[1]) if game.tournament else game.identity
            by_game.setdefault(key, {}).setdefault(game.identity, game)
    games = [sorted(parts.values(), key=lambda part: len(part.winners) < 2) for parts in by_game.values()]
    finished = [records for records in games if records[-1].finished]
    people = People(copies, own_name)
    outings = [_outing(records, one.seat, people) for records in finished for one in records[-1].tallies]
    return History(sorted(outings, key=lambda game: game.updated), len(games) - len(finished))


def _outing(records: list[Summary], seat: int, people: People) -> PersonGame:
    game = records[-1]
    team = game.team_of(seat)
    others = [(game.team_of(other), player) for other, player in enumerate(game.players) if other != seat]
    return PersonGame(
        people.called(game.names[seat]),
        game.updated,
        records[0].rules,
        tuple(player for theirs, player in others if theirs == team),
        tuple(player for theirs, player in others if theirs != team),
        seat in game.helped,
        team in game.winners and (True if len(game.winners) < len(game.scores) else None),
        game.scores[team] - max(score for theirs, score in enumerate(game.scores) if theirs != team),
        tuple(tally for record in records for tally in record.tallies if tally.seat == seat),
        tuple(record.id for record in records),
        seat,
    )


def _level_of_all(players: tuple[str, ...]) -> str:
    levels = {"people" if player == PERSON else level_of(player) for player in players} or {"nobody"}
    return levels.pop() if len(levels) == 1 else "mixed"


@dataclass(frozen=True)
class Filter:
    """An empty word lets every game through. Two people's games are never mixed, nor aided and unaided."""

    aided: bool = False
    rules: str = ""
    opponents: str = ""
    partner: str = ""
    person: str = YOU

    @staticmethod
    def widest(games: list[PersonGame], person: str = YOU) -> "Filter":
        """It lets some game through, if there is any: this person's, or else those of the last to play."""
        theirs = [game for game in games if game.person == person]
        if games and not theirs:
            return Filter.widest(games, games[-1].person)
        return Filter(aided=all(game.aided for game in theirs), person=person)

    def choosing(self, name: str, value: Any) -> "Filter":
        return replace(self, **{name: value})

    def of(self, games: list[PersonGame]) -> list[PersonGame]:
        return [
            game
            for game in games
            if (game.person, game.aided) == (self.person, self.aided)
            and self.rules in ("", game.rules)
            and self.opponents in ("", game.opponents)
            and self.partner in ("", game.partner)
        ]
