"""What the partner says unasked at a hand's result, after a play against convention."""

from functools import partial
from threading import Event

from schmear import coach
from schmear.play.jobs import Job
from schmear.play.live import LiveMatch
from schmear.storage.saved_game import SavedGame
from schmear.talk.banter import Reaction


def _explanation(game: SavedGame, cancel: Event) -> Reaction | None:
    answer = coach.volunteered(game, cancel)
    return Reaction(answer.seat, answer.mood, answer.text) if answer else None


class PartnerComment:
    """It is thought out while the last trick is shown, so that the result seldom waits for it."""

    def __init__(self, match: LiveMatch) -> None:
        self._match = match
        self._job: Job[Reaction | None] | None = None

    def follow(self, wanted: bool) -> None:
        """Call it at every frame."""
        if not (wanted and self._match.hand_is_scored):
            self.cancel()
        elif self._job is None:
            self._job = Job(partial(_explanation, self._match.shareable().finished))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    @property
    def pending(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def said(self) -> Reaction | None:
        return self._job.result() if self._job else None
