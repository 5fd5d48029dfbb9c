"""All that the statistics show. What takes long is worked out where no frame waits for it."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any, TypeVar

from schmear.coach.skill.figure import SkillReport, skill_report
from schmear.coach.skill.grader import grader_of
from schmear.play.jobs import Job
from schmear.scores.statistics.figures import Figures, figures_of
from schmear.scores.statistics.history import Filter, History, PersonGame, history_of
from schmear.scores.statistics.luck import Luck, recent_luck
from schmear.storage.store import Store

_READING_A_FRAME = 0.02  # seconds, for files that are not yet in the index
_FEW_GAMES = 200  # so many are added up within a frame

_Result = TypeVar("_Result")


class Report:
    """Each part is None until it is known."""

    def __init__(self, store: Store, changed: Callable[[], object]) -> None:
        self.history: History | None = None
        self.figures: Figures | None = None  # and if the filter lets no game through
        self.skill: SkillReport | None = None
        self.luck: Luck | None = None
        self.filter, self.grader = Filter(), grader_of(store)
        self._store, self._changed, self._grading_seen = store, changed, (0, False)
        self._jobs: dict[str, tuple[Job[Any], Callable[[Any], object]]] = {}  # by what each works out
        self._read()

    def update(self) -> None:
        """Call it at every frame."""
        if self.listing.waiting:
            self._read()
        elif done := next((what for what, (job, _) in self._jobs.items() if job.done), None):
            job, then = self._jobs.pop(done)
            then(job.result())
            self._changed()
        elif self.skill and "skill" not in self._jobs and self._grading_seen != self._grading:
            self._find_skill(partial(setattr, self, "skill"))

    def stop(self) -> None:
        """The grading goes on, for next time."""
        for job, _ in self._jobs.values():
            job.cancel()

    def choose(self, chosen: Filter, history: History) -> None:
        def work(cancel: Event) -> tuple[list[PersonGame], Figures | None]:
            games = chosen.of(history.games)
            return games, figures_of(games) if games else None

        def show(found: tuple[list[PersonGame], Figures | None]) -> None:
            another = self.history is None or chosen.person != self.filter.person
            self.history, self.filter, self.figures, self.luck = history, chosen, found[1], None
            luck = partial(recent_luck, self._store.games.documents, found[0])
            self._start("luck", luck, partial(setattr, self, "luck"))
            if another:
                self.skill = None
                self._find_skill(self._grade_the_rest)
            self._changed()

        self._add_up("figures", work, show)

    def _read(self) -> None:
        self.listing = self._store.games.listing(_READING_A_FRAME)
        if not self.listing.waiting:
            work = partial(history_of, self.listing.games, self._store.preferences.name)
            self._add_up(
                "history", lambda cancel: work(), lambda it: self.choose(Filter.widest(it.games), it)
            )
        self._changed()

    @property
    def _grading(self) -> tuple[int, bool]:
        return self.grader.graded, self.grader.busy

    def _find_skill(self, then: Callable[[SkillReport], object]) -> None:
        self._grading_seen = self._grading
        work = partial(skill_report, self._store, self.listing.games, self.filter.person)
        self._start("skill", lambda cancel: work(), then)

    def _grade_the_rest(self, skill: SkillReport) -> None:
        self.skill = skill
        self.grader.request(skill.ungraded)

    def _add_up(self, what: str, work: Callable[[Event], _Result], then: Callable[[_Result], object]) -> None:
        if len(self.listing.games) > _FEW_GAMES:
            self._start(what, work, then)
        else:
            then(work(Event()))

    def _start(self, what: str, work: Callable[[Event], _Result], then: Callable[[_Result], object]) -> None:
        if what in self._jobs:
            self._jobs[what][0].cancel()
        self._jobs[what] = Job(work), then
