"""Solving puzzles at the table, one after another."""

import logging
from collections import deque
from collections.abc import Iterable
from datetime import date
from functools import partial

import pygame

from schmear.coach.puzzles.posed import PuzzleMatch, PuzzlePosition
from schmear.coach.puzzles.progress import FIRST_WAIT, ProgressFile
from schmear.coach.puzzles.puzzle import Puzzle
from schmear.core import events
from schmear.core.actions import Action
from schmear.core.errors import SchmearError
from schmear.core.hand import Phase
from schmear.core.presets import rules_title
from schmear.core.words import counted
from schmear.play.live import SeenEvent
from schmear.storage.people import YOU
from schmear.ui.draw import theme
from schmear.ui.scenes.lessons.board import LessonBoard, paper_pins
from schmear.ui.scenes.puzzles.so_far import SoFarDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import show_message
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.table.mode import Mode
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Widget, keys

_WRONG_MOVES = 2  # after which the answer is shown
_TASKS = {
    Phase.BID: "the best bid, or pass",
    Phase.CALL: "the best suit for trump",
    Phase.PARTNER: "the best card to call",
}


class PuzzleRun:
    """The puzzles of one visit to the table. Only the first move at each counts."""

    def __init__(self, file: ProgressFile, puzzles: Iterable[Puzzle], name: str) -> None:
        self.file, self._waiting, self._name = file, deque(puzzles), name
        self.results: dict[str, bool] = {}

    def next_match(self) -> PuzzleMatch | None:
        while self._waiting:
            self.puzzle = self._waiting.popleft()
            self.is_back = self.file.progress.tries(self.puzzle) > 0
            try:
                self.posed = PuzzlePosition(self.puzzle, self.file.progress.tries(self.puzzle))
                return PuzzleMatch(self.posed, self._name)
            except SchmearError as fault:
                logging.getLogger(__name__).warning("Puzzle %s cannot be played: %s", self.puzzle.key, fault)
        return None

    def count(self, solved: bool) -> None:
        if self.puzzle.key not in self.results:
            self.results[self.puzzle.key] = solved
            self.file.save(self.file.progress.after(self.puzzle, solved, date.today()))

    @property
    def summary(self) -> str:
        solved, tried = sum(self.results.values()), len(self.results)
        back = f" What you missed comes back in {FIRST_WAIT.days} days, with the suits changed."
        return f"You solved {solved} of {counted(tried, 'puzzle')} at the first try.{back * (solved < tried)}"


class PuzzleMode(Mode):
    BINDINGS: Bindings = (
        Binding(
            keys.PRESS,
            lambda mode: mode.go_on(),
            ("Enter, Space", "Next puzzle"),
            when=lambda mode: mode.outcome and not mode.table.input.on_tool,
        ),
        Binding(pygame.K_h, lambda mode: mode.show_answer(), ("H", "Show the answer")),
        Binding(pygame.K_l, lambda mode: mode.show_so_far(), ("L", "The hand so far")),
    )
    board_kind = LessonBoard
    table: TableScene

    def __init__(self, run: PuzzleRun, table: TableScene) -> None:
        super().__init__(table)
        self.run = run
        self.outcome = self.correction = ""
        self._wrong: set[Action] = set()

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        record, asking = self.run.posed.record, not self.outcome
        rules = partial(self.app.routes.how_to_play, record.rules, record.rules_name)
        return (
            [Tool("Puzzles", "arrow-left", self.back), Tool("Rules", "book-open", rules)],
            [
                Tool("So far", "history", self.show_so_far),
                Tool("Show me", "lightbulb", self.show_answer, asking),
                Tool("Skip", "skip-forward", self.go_on, asking),
            ],
        )

    def pins(self) -> Pins:
        words, onward = (
            self.outcome or self.correction or self._question(),
            self.go_on if self.outcome else None,
        )
        return paper_pins(
            self.app.metrics, self.table.board.layout, words, theme.INK, bool(self.correction), onward
        )

    def _question(self) -> str:
        run, record = self.run, self.run.posed.record
        origin = "One of your own slips. " * (run.puzzle in run.file.progress.own)
        origin = "You have met this one before. " if run.is_back else origin
        hand, game = run.posed.view.hand, rules_title(record.rules, record.rules_name)
        task = _TASKS.get(hand.phase, "the best card" if hand.trick else "the best lead")
        advice = " Its suit becomes trump." * (hand.phase is Phase.PLAY and hand.trump is None)
        advice += " “So far” shows the earlier tricks." * bool(hand.tricks)
        return f"{origin}{game}: find {task}.{advice}"

    def opening_focus(self) -> Widget | None:
        return self.table.form.controls["Next"] if self.outcome else None

    def chosen(self, action: Action) -> None:
        posed = self.run.posed
        self.run.count(action in posed.answers)
        if action in posed.answers:
            self.app.sound("made")
            self._finish(action, f"Right. {posed.verdict(action).why}")
            return
        self._wrong.add(action)
        if len(self._wrong) < _WRONG_MOVES:
            self.refused(action, posed.verdict(action).warning)
        else:
            self.show_answer()

    def refused(self, action: Action, why: str) -> None:
        self.remark(f"{why} Try again.")

    def remark(self, words: str) -> None:
        if self.table.turn:
            self.correction = words
            self.table.refresh()

    def show_answer(self) -> None:
        if self.table.turn:
            self.run.count(False)
            self._finish(self.run.posed.best, self.run.posed.solution)

    def show_so_far(self) -> None:
        self.app.push(SoFarDialog(self.app, self.table.board))

    def _finish(self, action: Action, words: str) -> None:
        self.outcome, self.correction = words, ""
        self.table.commit(action)

    def shown(self, seen: SeenEvent) -> None:
        """The table stops at the move. A lead that names trump has its card still to come."""
        self.table.pacer.held = seen.view.rules.calls_trump or not isinstance(seen.event, events.TrumpNamed)

    def go_on(self) -> None:
        if match := self.run.next_match():
            self.outcome, self.correction, self._wrong = "", "", set()
            self.table.load(match)
            return
        self.app.pop()
        if self.run.results:
            show_message(self.app, "That is all of these for now", self.run.summary)


def begin_solving(app: App, file: ProgressFile, puzzles: Iterable[Puzzle]) -> None:
    person = file.progress.person
    run = PuzzleRun(file, puzzles, app.preferences.name if person == YOU else person)
    if match := run.next_match():
        app.push(TableScene(app, match, partial(PuzzleMode, run)))
