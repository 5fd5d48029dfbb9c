"""The person's own games, each once, and choosing among them."""

from dataclasses import dataclass, replace
from operator import add
from typing import Any, NamedTuple

from schmear.scores.statistics import facts
from schmear.scores.statistics.facts import Facts
from schmear.storage.index import Index
from schmear.storage.store import Store


class History(NamedTuple):
    games: list[Facts]  # the finished ones, the earliest first
    unfinished: int


class HistoryReader:
    """Call `read` until it gives the history. Only new and changed files are opened."""

    def __init__(self, store: Store) -> None:
        self._index = Index(store.games.shelf, "statistics", facts.VERSION, facts.row_of, facts.skim)
        self.done = self.waiting = 0  # files

    def read(self, seconds: float | None = None) -> History | None:
        rows, self.waiting = self._index.listing(seconds)
        self.done = len(rows)
        if self.waiting:
            return None
        copies = [Facts(*row) for row in rows.values() if row != facts.PRACTICE]
        # A game may be stored twice: copied by hand, or played on in two windows. The first to end stands.
        copies.sort(key=lambda game: (not game.finished, game.updated, not game.aided))
        games: dict[str, Facts] = {}
        for game in copies:
            games.setdefault(game.identity, game)
        records: dict[str, list[Facts]] = {}
        for game in games.values():
            records.setdefault(game.sitting or game.identity, []).append(game)
        finished = [game for game in map(_joined, records.values()) if game.finished]
        return History(sorted(finished, key=lambda game: game.updated), len(records) - len(finished))


def _joined(records: list[Facts]) -> Facts:
    """A knockout game that is level after the 50 hands that a record holds goes on in another."""
    first, *later = sorted(records, key=lambda part: not (part.finished and part.winner is None))
    for part in later:
        points = {key: [*map(add, teams, part.points[key])] for key, teams in first.points.items()}
        first = part._replace(rules=first.rules, bids=first.bids + part.bids, points=points)
    return first


@dataclass(frozen=True)
class Filter:
    """An empty word lets every game through. Aided and unaided games are never mixed."""

    aided: bool = False
    rules: str = ""
    opponents: str = ""
    partner: str = ""

    def choosing(self, name: str, value: Any) -> "Filter":
        return replace(self, **{name: value})

    def of(self, games: list[Facts]) -> list[Facts]:
        return [
            game
            for game in games
            if game.aided == self.aided
            and self.rules in ("", game.rules)
            and self.opponents in ("", game.opponents)
            and self.partner in ("", game.partner)
        ]
