"""The coach at the table: a hint when asked, and the tutor's question before a blunder."""

from functools import partial
from typing import TYPE_CHECKING

from schmear import coach
from schmear.core.actions import Action, Play
from schmear.play.jobs import Job
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.table.choice_values import ChoiceValuesDialog
from schmear.ui.table.scene import TableScene
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Emphasis

if TYPE_CHECKING:  # the coach is loaded when first asked
    from schmear.coach.hints import Hint
    from schmear.coach.verdicts import Verdict


class Coaching:
    """Belongs to one turn, and is closed when that ends, so that no late answer reaches another."""

    def __init__(self, table: TableScene, turn: Turn) -> None:
        self.table, self.turn = table, turn
        self._hinting: Job[Hint] | None = None
        self._judging: Job[Verdict] | None = None
        self._questioned: set[Action] = set()

    def close(self) -> None:
        for job in (self._hinting, self._judging):
            if job:
                job.cancel()
        self._hinting = self._judging = None

    def ask(self) -> None:
        """For a hint; asked again, for the value of every choice."""
        board, match = self.table.board, self.table.match
        if self.turn.hint:
            self._show(self.turn.hint)
            self.table.app.push(ChoiceValuesDialog(self.table.app, board.view, self.turn.hint.groups))
        elif self._hinting is None:
            match.mark_aided()
            board.remark = "The coach is thinking…"
            self._hinting = Job(partial(coach.hint, board.view, match.turn_seed))

    def consider(self, action: Action) -> None:
        """Plays the action, after the tutor has looked at it if there is one."""
        board, hint = self.table.board, self.turn.hint
        if self._judging:
            return
        trusted = action in self._questioned or (hint is not None and hint.action == action)
        if trusted or not self.table.app.preferences.tutor or not board.view.has_choice:
            self.table.commit(action)
            return
        self._judging = Job(partial(coach.judge, board.view, action, self.table.match.turn_seed))
        if isinstance(action, Play):
            place = board.layout.in_trick(board.view.seat)
            board.marks.hovering = (action.card, (place.x, place.y))

    def update(self) -> None:
        if self._hinting and self._hinting.done:
            self.turn.hint, self._hinting = self._hinting.result(), None
            self._show(self.turn.hint)
        if self._judging and self._judging.done:
            verdict, self._judging = self._judging.result(), None
            self.table.board.marks.hovering = None
            if verdict.grade is coach.Grade.BLUNDER:
                self._question(verdict)
            else:
                self.table.commit(verdict.chosen)

    def _show(self, hint: "Hint") -> None:
        self.table.board.remark = hint.why
        self.table.input.point_out(hint.action)

    def _question(self, verdict: "Verdict") -> None:
        self._questioned.add(verdict.chosen)
        self.table.match.mark_aided()
        answers = [
            Answer("Do it anyway", partial(self.table.commit, verdict.chosen)),
            Answer("Let me think again", kind=Emphasis.PRIMARY),
        ]
        self.table.app.push(Question(self.table.app, "Are you sure?", verdict.warning, answers))
