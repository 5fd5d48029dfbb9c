"""Work that grows with the length of a game, done where no frame waits for it."""

import gc
from collections.abc import Callable
from typing import Generic, TypeVar

from schmear.core.errors import SchmearError
from schmear.play.jobs import Job
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, show_message
from schmear.ui.widgets import Button, Label, Widget

_FEW_DEALS = 30  # so many are replayed in the time of a few frames
_LONG_GAME = "This is a long game, and every hand of it is being read."

_Result = TypeVar("_Result")


def run_with_wait(
    app: App,
    deals: int,
    work: Callable[[], _Result],
    then: Callable[[_Result], object],
    words: str = _LONG_GAME,
) -> None:
    """Hands what `work` gives to `then`, or tells why it failed: at once for a game of few deals.

    For a longer one `work` runs on a thread behind a dialog, so it must not touch the window.
    """
    if deals > _FEW_DEALS:
        app.push(_WaitingDialog(app, Job(lambda cancel: work()), then, words))
    else:
        _finish(app, work, then)


def _finish(app: App, work: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
    try:
        result = work()
    except SchmearError as fault:
        show_message(app, "That cannot be opened", "\n\n".join(app.store.take_notices()) or str(fault))
    else:
        then(result)


class _WaitingDialog(Dialog, Generic[_Result]):
    title = "One moment…"
    width = 380.0

    def __init__(self, app: App, job: Job[_Result], then: Callable[[_Result], object], words: str) -> None:
        super().__init__(app)
        self._job, self._then, self._words = job, then, words

    def body(self) -> Widget:
        return Label(self._words)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def update(self, seconds: float) -> None:
        if self._job.done:
            gc.freeze()  # or each later collection would stop a frame to look through all those hands
            self.app.pop()
            _finish(self.app, self._job.result, self._then)
