"""Runs an open tournament: saves every change, and has the other tables played in the background."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from schmear.play.jobs import Job
from schmear.storage.store import Store
from schmear.tournament.cup.computer_teams import with_names, with_result
from schmear.tournament.cup.other_tables import play_table
from schmear.tournament.cup.our_game import OurMatch
from schmear.tournament.cup_progress import as_shown, our_next
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import OURS, Entrant, Table, Tournament
from schmear.tournament.round_progress import due
from schmear.tournament.table_game import TableGame

# Seconds after each action at another table. Python runs one thread at a time, and a thread that never
# rests makes the window wait 5 ms for each of its many turns in a frame.
REST = 0.001


class OtherTables(NamedTuple):
    """Of the current round's other tables."""

    finished: int
    tables: int
    share: float


class Director:
    def __init__(self, store: Store, tournament: Tournament) -> None:
        self._games, self._documents = store.games, documents_in(store)
        self._tournament, self.tournament = tournament, as_shown(tournament)  # the second for the person
        self._lock = threading.Lock()  # guards changes to the tournament, and the next two
        self._closed = self._working = False
        self._job: Job[None] | None = None
        self._share = 0.0  # of the table being played
        self._start_tables()

    def progress(self) -> OtherTables:
        """Raises whatever went wrong in the background."""
        if self._job and self._job.done:
            self._job.result()
        others = [one for one in due(self._tournament) if OURS not in one.entrants]
        finished = sum(one.result is not None for one in others)
        return OtherTables(finished, len(others), (finished + self._share) / len(others) if others else 1.0)

    def sit_down(self) -> OurMatch:
        """The person's game in this round, new or as they left it."""
        tournament = self._tournament
        table = our_next(tournament)
        assert table is not None, "the person has no game to play"
        return OurMatch(
            tournament, table, self._games, partial(self._moved, table), partial(self._renamed, table)
        )

    def mark_celebrated(self) -> None:
        self._change(lambda tournament: tournament.with_cup(celebrated=True))

    def rename(self, title: str, entrants: tuple[Entrant, ...]) -> None:
        self._change(partial(replace, title=title, entrants=entrants))

    def close(self) -> None:
        """Nothing is saved after this. A table that was cut short is played the same way next time."""
        with self._lock:
            self._closed = True
            if self._job:
                self._job.cancel()

    def _moved(self, table: Table, table_game: TableGame) -> None:
        if table_game.over:
            self._change(partial(with_result, table=table, result=table_game.result()))
            self._start_tables()
        else:
            self._change(lambda tournament: tournament.with_cup(moves=table_game.moves))

    def _renamed(self, table: Table, names: Sequence[str]) -> None:
        self._change(partial(with_names, table=table, names=names))

    def _change(self, changed: Callable[[Tournament], Tournament]) -> None:
        with self._lock:
            if not self._closed:
                self._tournament = replace(changed(self._tournament), updated=time.time())
                self.tournament = as_shown(self._tournament)
                self._documents.put(self._tournament.id, self._tournament)

    def _start_tables(self) -> None:
        with self._lock:
            if not self._working and not self._closed:
                self._working, self._job = True, Job(self._play_tables)

    def _next_table(self) -> Table | None:
        with self._lock:
            waiting = [one for one in due(self._tournament) if OURS not in one.entrants and not one.result]
            self._working = bool(waiting) and not self._closed
            return waiting[0] if self._working else None

    def _play_tables(self, cancel: threading.Event) -> None:
        while table := self._next_table():
            result = play_table(self._tournament, table, cancel, self._rest)
            self._share = 0.0
            self._change(partial(with_result, table=table, result=result))

    def _rest(self, share: float) -> None:
        self._share = share
        time.sleep(REST)
