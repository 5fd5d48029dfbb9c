"""Grading finished games in the background, one at a time, and storing the grades."""

import logging
import threading
from collections.abc import Collection, Iterable
from functools import lru_cache

from schmear.coach.review.decisions import past_turn
from schmear.coach.skill.grades import GameGrades, Loss, stored_grades
from schmear.coach.themes import theme_of
from schmear.coach.verdicts import weigh
from schmear.core.record import Record, positions
from schmear.players.cancel import Cancelled
from schmear.storage.store import Store

EFFORT = 0.25  # of a review's; the levels' losses are measured with the same
_HEAD_START = 1.0  # seconds, for the screen that asked to be drawn first
_BREATH = 0.004  # seconds between two choices, in which the window has Python to itself

_log = logging.getLogger(__name__)


def grade_record(
    record: Record, seats: Collection[int], cancel: threading.Event, played: float = 0
) -> GameGrades:
    """Raises Cancelled once `cancel` is set."""
    losses, hands = [], 0
    for position in positions(record):
        seat, hand = position.state.turn, position.state.hand
        hands += bool(hand and hand.score)
        if seat is not None and seat in seats and (turn := past_turn(record, position, seat)):
            if cancel.wait(_BREATH):
                raise Cancelled
            found = weigh(turn.view, turn.chosen, 0, cancel, EFFORT)
            if found.cost or found.grade.is_fault:
                theme, cost = theme_of(turn.view, turn.chosen, found.best), round(found.cost, 3)
                losses.append(Loss(seat, turn.hand, turn.actions, theme, cost, found.grade.is_fault))
    return GameGrades(played, record.rules.points, hands, tuple(losses))


class Grader:
    """Get it from `grader_of`. It stops when its store is closed."""

    def __init__(self, store: Store) -> None:
        self._store, self._grades = store, stored_grades(store)
        self._lock = threading.Lock()
        self._waiting: list[str] = []
        self.busy = False
        self.graded = 0  # games, so that a screen can tell when there is news

    def request(self, game_ids: Iterable[str]) -> None:
        """These go before any that are waiting. A game that has its grades already is passed over."""
        with self._lock:
            self._waiting = list(dict.fromkeys((*game_ids, *self._waiting)))
            if self._waiting and not self.busy:
                self.busy = True
                threading.Thread(target=self._work, name="grader", daemon=True).start()

    def _next(self) -> str | None:
        with self._lock:
            self.busy = bool(self._waiting) and not self._store.closed.is_set()
            return self._waiting.pop(0) if self.busy else None

    def _work(self) -> None:
        self._store.closed.wait(_HEAD_START)
        while game_id := self._next():
            try:
                self._grade(game_id)
            except Cancelled:
                pass
            except Exception:  # one game must not keep the rest from being graded
                _log.exception("%s could not be graded", game_id)

    def _grade(self, game_id: str) -> None:
        from schmear.players.kernel import COMPILED

        # Without the compiled search the coach takes seconds over a bid, and misses mistakes.
        game = self._store.games.documents.peek(game_id) if COMPILED else None
        if game and game.standing.over and not game.practice:
            known = self._grades.get(game_id)
            if not known or known.played != game.updated:
                self._grades.put(
                    game_id, grade_record(game.record, game.people, self._store.closed, game.updated)
                )
                self.graded += 1


@lru_cache(maxsize=1)
def grader_of(store: Store) -> Grader:
    return Grader(store)
