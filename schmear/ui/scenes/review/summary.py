"""What a review leads with: the moments that mattered."""

from collections.abc import Callable, Iterable
from functools import partial

from schmear.coach.review.analysis import Analysis
from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.highlights import MOST, Highlight, greeting, highlights
from schmear.ui.draw import theme
from schmear.ui.scenes.review.grades import GradeSign
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Icon,
    Label,
    Panel,
    Row,
    Tile,
    Widget,
    heading,
    note,
)

_TILE_HEIGHT = 50  # two lines: room is kept for a tile, so that nothing moves from under the pointer


def summary(
    analysis: Analysis, hands: Iterable[int], show: Callable[[PastTurn], None], whole_game: bool
) -> list[Widget]:
    (done, count), graded = analysis.progress, analysis.graded(hands)
    # What has been found so far may yet be overtaken, so a hand, which is soon done, shows none of it.
    tiles = [_tile(one, show) for one in highlights(graded, whole_game) if whole_game or done == count]
    if done == count and whole_game:
        return [heading(greeting(graded)), *tiles]
    edge = theme.RAISED if done < count else None
    tiles += (Panel(_Room(), fill=None, edge=edge, pad=(14, 6)) for _ in range(MOST - len(tiles)))
    waiting = "I have stopped for now." if analysis.paused else "Let me think it over…"
    return [heading(waiting if done < count else greeting(graded)), *tiles]


def _tile(highlight: Highlight, show: Callable[[PastTurn], None]) -> Widget:
    turn, words = highlight.turn, Label(highlight.sentence).growing(least=100)
    row = Row(GradeSign(highlight.grade, 30), words, _Room(Icon("chevron-right")), gap=14)
    return Tile(row, partial(show, turn), key=f"Decision {turn.hand + 1}.{turn.actions + 1}", pad=(14, 6))


class _Room(Row):
    def measure(self, width: int) -> tuple[int, int]:
        return super().measure(width)[0], self.metrics.text_px(_TILE_HEIGHT)


class HandSummaryDialog(Dialog):
    width = 620.0
    first_focus = "Go through the hand"

    def __init__(
        self,
        app: App,
        analysis: Analysis,
        hand: int,
        outcome: tuple[str, str],
        show: Callable[[PastTurn], None],
    ) -> None:
        super().__init__(app)
        self.analysis, self.hand, self.show = analysis, hand, show
        self.title, self.outcome = outcome
        self.behind = app.scene  # it shows the grades too

    def body(self) -> Widget:
        parts = summary(self.analysis, [self.hand], self._open, whole_game=False)
        return Column(note(self.outcome), *parts, gap=8)

    def buttons(self) -> list[Widget]:
        return [
            Button("That's enough", self._leave),
            Button("Go through the hand", self.back, Emphasis.PRIMARY),
        ]

    def _open(self, turn: PastTurn) -> None:
        self.back()
        self.show(turn)

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def update(self, seconds: float) -> None:
        if self.analysis.poll():
            self.refresh()
            self.behind.refresh()
