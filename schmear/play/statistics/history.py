"""The person's own games, each once, and choosing among them."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from schmear.play.statistics import facts
from schmear.play.statistics.facts import Facts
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
        finished = [game for game in games.values() if game.finished]
        return History(finished, len(games) - len(finished))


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
