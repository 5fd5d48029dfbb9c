"""An open card night: every entry is saved at once, and can be undone."""

import time
from dataclasses import replace
from typing import NamedTuple

from schmear.storage.store import Store
from schmear.tournament.model import Tournament
from schmear.tournament.stored import documents_in


class Step(NamedTuple):
    entry: str  # in words: "the result at table 3"
    tournament: Tournament  # on the other side of it


class Organiser:
    def __init__(self, store: Store, tournament: Tournament) -> None:
        self.tournament = tournament
        self.keeping: tuple[int, int] | None = None  # the table that is open in the scorekeeper
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._documents = documents_in(store)

    def enter(self, entry: str, changed: Tournament) -> None:
        if changed != self.tournament:
            self.done.append(Step(entry, self.tournament))
            self.undone.clear()
            self._save(changed)

    def undo(self) -> str | None:
        """What was undone, if anything."""
        return self._step(self.done, self.undone)

    def redo(self) -> str | None:
        return self._step(self.undone, self.done)

    def _step(self, source: list[Step], other: list[Step]) -> str | None:
        if not source:
            return None
        entry, tournament = source.pop()
        other.append(Step(entry, self.tournament))
        self._save(tournament)
        return entry

    def _save(self, tournament: Tournament) -> None:
        self.tournament = replace(tournament, updated=time.time())
        self._documents.put(tournament.id, self.tournament)
