"""Work done off the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

_Result = TypeVar("_Result")


class Job(Generic[_Result]):
    """Starts at once. The work is given an event that is set when its result is no longer wanted."""

    def __init__(self, work: Callable[[threading.Event], _Result]) -> None:
        self._cancel = threading.Event()
        self._outcome: Future[_Result] = Future()
        threading.Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    def _run(self, work: Callable[[threading.Event], _Result]) -> None:
        try:
            self._outcome.set_result(work(self._cancel))
        except Exception as fault:
            self._outcome.set_exception(fault)

    @property
    def done(self) -> bool:
        """Never true of a cancelled job."""
        return not self._cancel.is_set() and self._outcome.done()

    def result(self) -> _Result:
        """Waits for it. What the work raised is raised here."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._cancel.set()
