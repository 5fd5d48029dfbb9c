"""Work done off the window's thread."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from schmear.players.cancel import Cancelled

_Result = TypeVar("_Result")


class Job(Generic[_Result]):
    """Starts at once. The work is given an event that is set when its result is no longer wanted."""

    def __init__(self, work: Callable[[threading.Event], _Result]) -> None:
        self._cancel = threading.Event()
        self._results: list[_Result] = []
        self._fault: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), name="job", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[threading.Event], _Result]) -> None:
        try:
            self._results.append(work(self._cancel))
        except Cancelled:
            pass
        except Exception as fault:
            self._fault = fault

    @property
    def done(self) -> bool:
        """Never true of a cancelled job."""
        return not self._cancel.is_set() and not self._thread.is_alive()

    def result(self) -> _Result:
        """Waits for it. What the work raised is raised here."""
        self._thread.join()
        if self._fault:
            raise self._fault
        if not self._results:
            raise Cancelled
        return self._results[0]

    def cancel(self) -> None:
        self._cancel.set()
