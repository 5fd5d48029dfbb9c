"""The table during a challenge."""

from collections.abc import Callable

from schmear.challenge.playing import ChallengeMatch
from schmear.ui.scenes.game.hand_result import ScoreDialog
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.table.controls import Tool
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Button, Emphasis, Widget


class ChallengeMode(GameMode):
    kind = "a challenge"

    def __init__(
        self, match: ChallengeMatch, leave: Callable[[], None], play: Callable[[], None], table: TableScene
    ) -> None:
        """`leave` goes back to the challenge's page, and `play` from there to its next hand."""
        super().__init__(table)
        self.match, self.leave, self._play = match, leave, play
        self.onward = "Next hand" if match.number + 1 < match.challenge.hands else "See how you did"

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        (*left, _), right = super().tools()  # one hand has no scoresheet
        progress = f"{self.match.number + 1} of {self.match.challenge.hands}"
        return [*left, Tool(progress, "flag", self.leave)], right

    def pause_choices(self) -> list[Widget]:
        return [Button("The challenge", self.leave, icon="flag")]

    def plate_clicked(self, seat: int) -> None:
        """The company is fixed."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.match.overtaken:
            self.leave()
            self.app.tell("This hand has been played on in another window, and those moves stand.")

    def hand_over(self) -> None:
        self.app.push(_HandResult(self))

    def thrown_in(self) -> None:
        self.app.push(_ThrownIn(self))

    def carry_on(self) -> None:
        self.leave()
        self._play()


class _HandResult(ScoreDialog):
    def __init__(self, mode: ChallengeMode) -> None:
        super().__init__(mode.board, mode.carry_on)
        self.mode, self.first_focus = mode, mode.onward

    def buttons(self) -> list[Widget]:
        so_far = Button("The challenge", self.mode.leave, Emphasis.QUIET, icon="flag")
        why = Button("Ask why", self._ask_why, icon="message-circle")
        return [so_far, why, Button(self.mode.onward, self.back, Emphasis.PRIMARY).at_least(140)]

    def _ask_why(self) -> None:
        self.app.routes.ask_why(self.mode.match.shareable().finished)


class _ThrownIn(Question):
    def __init__(self, mode: ChallengeMode) -> None:
        self._onward, words = mode.carry_on, "In a challenge it is not dealt again. It counts as 0."
        super().__init__(mode.app, "Thrown in", words, [Answer(mode.onward, mode.carry_on, Emphasis.PRIMARY)])

    def back(self) -> None:
        self._onward()
