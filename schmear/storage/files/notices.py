"""Sentences that the person should be told, once."""

import logging
import threading

_log = logging.getLogger(__name__)


class FileNotices:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._told: set[tuple[object, str]] = set()
        self._waiting: list[str] = []

    def add(self, about: object, sentence: str) -> None:
        """The same sentence about the same thing is told only once in a run."""
        with self._lock:
            if (about, sentence) in self._told:
                return
            self._told.add((about, sentence))
            if sentence not in self._waiting:
                self._waiting.append(sentence)
        _log.info("%s: %s", about, sentence)

    def take(self) -> list[str]:
        with self._lock:
            taken, self._waiting = self._waiting, []
        return taken
