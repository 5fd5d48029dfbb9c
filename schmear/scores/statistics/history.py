"""The person's own games, each once, and choosing among them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from schmear.storage.summary import Summary
from schmear.storage.tally import Tally


class Outing(NamedTuple):
    """One finished game, as it went for the person."""

    updated: float
    rules: str
    partner: str
    opponents: str
    aided: bool
    won: bool | None  # None for a draw
    margin: int  # our final score less the best of the others
    tallies: tuple[Tally, ...]  # one for each record that it took


class History(NamedTuple):
    games: list[Outing]  # the earliest first
    unfinished: int


def history_of(listed: Iterable[Summary]) -> History:
    # A game may be stored twice: copied by hand, or played on in two windows. The first to end stands.
    copies = sorted(listed, key=lambda game: (not game.finished, game.updated, not game.aided))
    # A knockout game that is level after the 50 hands that a record holds goes on in another.
    sittings: dict[object, dict[object, Summary]] = {}
    for game in copies:
        if not game.practice:
            sitting = (game.tournament, game.identity[1]) if game.tournament else game.identity
            sittings.setdefault(sitting, {}).setdefault(game.identity, game)
    games = [sorted(parts.values(), key=lambda part: len(part.winners) < 2) for parts in sittings.values()]
    finished = [_outing(records) for records in games if records[-1].finished]
    return History(sorted(finished, key=lambda game: game.updated), len(games) - len(finished))


def _outing(records: list[Summary]) -> Outing:
    game = records[-1]
    team = game.team_of(game.tallies[0].seat)
    won = team in game.winners and (True if len(game.winners) == 1 else None)
    margin = game.scores[team] - max(score for other, score in enumerate(game.scores) if other != team)
    tallies = tuple(tally for record in records for tally in record.tallies)
    return Outing(
        game.updated, records[0].rules, game.players[2], game.players[1], game.aided, won, margin, tallies
    )


@dataclass(frozen=True)
class Filter:
    """An empty word lets every game through. Aided and unaided games are never mixed."""

    aided: bool = False
    rules: str = ""
    opponents: str = ""
    partner: str = ""

    def choosing(self, name: str, value: Any) -> "Filter":
        return replace(self, **{name: value})

    def of(self, games: list[Outing]) -> list[Outing]:
        return [
            game
            for game in games
            if game.aided == self.aided
            and self.rules in ("", game.rules)
            and self.opponents in ("", game.opponents)
            and self.partner in ("", game.partner)
        ]
