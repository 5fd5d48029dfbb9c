"""The thread that does all the writing, so that no frame waits for the disk."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from schmear.storage.errors import cause_of

RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    work: Callable[[], None]
    what: str | None  # "Your game"; None if it can be done without, like an index
    due: float = 0.0


class Writer:
    """Runs jobs in order. A job replaces a waiting one with the same key; one that fails is tried again."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, _Job] = {}
        self._troubles: dict[Hashable, str] = {}
        self._thread: threading.Thread | None = None
        self._held = False

    @property
    def trouble(self) -> str | None:
        with self._changed:
            return next(iter(self._troubles.values()), None)

    @property
    def busy(self) -> bool:
        """Whether anything that matters is still on its way to the disk, apart from what is failing."""
        with self._changed:
            return any(job.what and key not in self._troubles for key, job in self._jobs.items())

    def submit(self, key: Hashable, work: Callable[[], None], what: str | None) -> None:
        with self._changed:
            self._jobs[key] = _Job(work, what)
            self._wake()

    def hold(self, held: bool) -> None:
        """While held, it starts no thread."""
        with self._changed:
            self._held = held
            self._wake()

    def _wake(self) -> None:
        if self._jobs and self._thread is None and not self._held:
            self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
            self._thread.start()
        self._changed.notify_all()

    def flush(self, timeout: float) -> bool:
        """Tries every job now, and waits for that. True if all is written."""
        with self._changed:
            for key, job in self._jobs.items():
                if job.due:
                    self._jobs[key] = _Job(job.work, job.what)
            self.hold(False)
            self._changed.wait_for(lambda: all(job.due for job in self._jobs.values()), timeout)
            return not self._jobs

    def stop(self) -> None:
        """Gives up whatever could not be written."""
        with self._changed:
            self._jobs.clear()
            self._changed.notify_all()

    def _run(self) -> None:
        while found := self._next():
            key, job = found
            try:
                job.work()
            except Exception as error:
                self._finish(key, job, error)
            else:
                self._finish(key, job, None)

    def _next(self) -> tuple[Hashable, _Job] | None:
        with self._changed:
            while self._jobs:
                key, job = min(self._jobs.items(), key=lambda item: item[1].due)
                wait = job.due - time.monotonic()
                if wait <= 0:
                    # To the back, so that a game saved again and again cannot starve the rest.
                    self._jobs[key] = self._jobs.pop(key)
                    return key, job
                self._changed.wait(wait)
            self._thread = None
            return None

    def _finish(self, key: Hashable, job: _Job, error: Exception | None) -> None:
        if error and key not in self._troubles:
            _log.warning("Cannot write %s", key, exc_info=error)
        with self._changed:
            if error and job.what:
                job.due = time.monotonic() + RETRY_SECONDS
                self._troubles[key] = (
                    f"{job.what} cannot be saved, because {cause_of(error)}. "
                    "You can play on: Schmear will keep trying."
                )
            else:
                self._troubles.pop(key, None)
                if self._jobs.get(key) is job:
                    del self._jobs[key]
            self._changed.notify_all()
