"""Grading the person's choices in the background."""

from collections.abc import Iterable
from functools import partial
from threading import Event

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.playback import Playback
from schmear.coach.verdicts import Verdict, judge
from schmear.core.actions import Action
from schmear.core.view import View
from schmear.play.jobs import Job
from schmear.players.cancel import Cancelled

_SEED = 0  # as the `review` command has it, so that the two agree
_MOST_REMEMBERED = 2000

# For as long as the game runs, so that a hand reviewed as it ended is not graded again with the whole game.
_remembered: dict[tuple[View, Action, float], Verdict] = {}


class Analysis:
    def __init__(self, playback: Playback, effort: float = 1.0) -> None:
        self.playback, self.effort = playback, effort
        self.paused = False  # by the person; then nothing starts until they resume it
        self._verdicts: dict[tuple[int, int], Verdict] = {}
        self._wanted: list[PastTurn] = []
        self._job: Job[None] | None = None
        self._seen = 0

    @property
    def running(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> tuple[int, int]:
        """How many of the choices last asked for are graded, and how many there are."""
        return sum(self.verdict(choice) is not None for choice in self._wanted), len(self._wanted)

    def verdict(self, choice: PastTurn) -> Verdict | None:
        return self._verdicts.get((choice.hand, choice.actions))

    def graded(self, hands: Iterable[int]) -> list[tuple[PastTurn, Verdict]]:
        """The choices in these hands that have a verdict so far."""
        turns = (turn for hand in hands for turn in self.playback.choices[hand])
        return [(turn, verdict) for turn in turns if (verdict := self.verdict(turn))]

    def grade(self, hands: Iterable[int]) -> None:
        """Turns to these hands, dropping any others."""
        self.stop()
        self._wanted = [choice for hand in hands for choice in self.playback.choices[hand]]
        for choice in self._wanted:
            if known := _remembered.get((choice.view, choice.chosen, self.effort)):
                self._verdicts[choice.hand, choice.actions] = known
        waiting = [choice for choice in self._wanted if self.verdict(choice) is None]
        if waiting and not self.paused:
            self._job = Job(partial(self._work, waiting))

    def pause(self) -> None:
        self.paused = True
        self.stop()

    def resume(self) -> None:
        self.paused = False
        self.grade(dict.fromkeys(choice.hand for choice in self._wanted))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def poll(self) -> bool:
        """Whether there is news since the last call. Raises what the grading raised."""
        job = self._job
        ended = job is not None and job.done
        if job and ended:
            self._job = None
            job.result()
        seen, self._seen = self._seen, len(self._verdicts)
        return ended or seen != self._seen

    def _work(self, choices: list[PastTurn], cancel: Event) -> None:
        for choice in choices:
            if cancel.is_set():
                raise Cancelled
            verdict = judge(choice.view, choice.chosen, _SEED, cancel, self.effort)
            self._verdicts[choice.hand, choice.actions] = verdict
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[choice.view, choice.chosen, self.effort] = verdict
