"""The review of a whole game: the moments that mattered, how the game went, and every hand."""

from collections.abc import Callable, Sequence
from functools import partial

from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.decisions import PastTurn, WinChance
from schmear.storage.saved_game import SavedGame
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Point
from schmear.ui.scenes.review.commentary import grading_button
from schmear.ui.scenes.review.figures import GameFiguresDialog
from schmear.ui.scenes.review.grades import GradeSign
from schmear.ui.scenes.review.hand import HandReviewScene
from schmear.ui.scenes.review.opening import open_review
from schmear.ui.scenes.review.summary import summary
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Grid,
    Label,
    Panel,
    Progress,
    Row,
    Scroll,
    Tile,
    Widget,
    heading,
    note,
)
from schmear.ui.widgets.plot import Plot

_HANDS_AT_ONCE = 30  # a record may have two thousand


def show_whole_game(app: App, game: SavedGame) -> None:
    open_review(app, game, lambda analysis: app.push(GameReviewScene(app, analysis)))


class ChancePlot(Plot):
    """A click opens the hand that led to the nearest point. The list of hands does that for the keyboard."""

    interactive = True

    def __init__(self, chances: Sequence[WinChance], open_hand: Callable[[int], None]) -> None:
        steps = {at: "Start" if one.hand is None else str(one.hand + 1) for at, one in enumerate(chances)}
        super().__init__(
            [one.chance for one in chances],
            {0: "0%", 0.5: "50%", 1: "100%"},
            steps,
            reference=1 / len(chances[0].scores),
            marked=len(chances) - 1,
            height=124,
            colour=theme.TEAM_COLOURS[0],
        )
        self.key, self.chances, self.open_hand = "Chance of winning", chances, open_hand

    @property
    def focusable(self) -> bool:
        return False

    def clicked(self, at: Point) -> None:
        self.open_hand(self.chances[self.index_at(at[0])].hand or 0)


class GameReviewScene(Page):
    title = "Review of the game"
    first_focus = "From the start"

    def __init__(self, app: App, analysis: Analysis) -> None:
        super().__init__(app)
        self.analysis, self.playback = analysis, analysis.playback
        self._listed = _HANDS_AT_ONCE
        analysis.grade(self.playback.hands)

    def tools(self) -> list[Widget]:
        start = Button("From the start", partial(self.open_hand, 0), Emphasis.PRIMARY, icon="play")
        return [Button("Figures", self._show_figures, icon="table"), start]

    def body(self) -> Widget:
        plot = Panel(ChancePlot(self.playback.chances, self.open_hand), fill=theme.PANEL, pad=(14, 8))
        lead = summary(self.analysis, self.playback.hands, self._show_turn, whole_game=True)
        hands, more = self.playback.hands[: self._listed], self._listed < len(self.playback.hands)
        column = Column(
            Columns(*lead, heading("Your chance of winning, hand by hand"), plot),
            heading("Every hand"),
            Grid(*map(self._hand, hands), cell=340, gap=8),
            Button("More hands", self._list_more) if more else None,
            gap=8,
        )
        return Scroll(column)

    def buttons(self) -> list[Widget]:
        done, count = self.analysis.progress
        if done == count:
            return []
        state = "Stopped" if self.analysis.paused else "Going through your choices"
        words = Label(f"{state}: {done} of {count}.", theme.SMALL, wrap=False)
        bar = Column(words, Progress(done / count), gap=4)
        button = grading_button(self.analysis, self.refresh).at_least(80)
        return [Panel(Row(bar.growing(least=200), button, gap=16), pad=(14, 6)).growing(least=300)]

    def _hand(self, hand: int) -> Widget:
        ending = self.playback.endings[hand]
        headline, sentence = wording.outcome(ending, self.playback.record.names)
        score = Label(wording.score_words(ending), theme.STRONG, theme.MUTED)
        grades = map(self.analysis.verdict, self.playback.choices[hand])
        column = Column(
            Row(Label(f"{hand + 1}. {headline}", theme.STRONG, wrap=False).growing(least=100), score),
            note(sentence),
            Row(*(GradeSign(verdict.grade if verdict else None, 20) for verdict in grades), gap=4),
            gap=3,
        )
        return Tile(column, partial(self.open_hand, hand), key=f"Hand {hand + 1}")

    def _show_figures(self) -> None:
        self.app.push(GameFiguresDialog(self.app, self.analysis, self.playback.hands[: self._listed]))

    def _show_turn(self, turn: PastTurn) -> None:
        self.open_hand(turn.hand, turn.actions)

    def _list_more(self) -> None:
        self._listed += _HANDS_AT_ONCE
        self.refresh()

    def open_hand(self, hand: int, actions: int = 0) -> None:
        self.app.push(HandReviewScene(self.app, self.analysis, hand, actions))

    def update(self, seconds: float) -> None:
        if self.analysis.poll():
            self.refresh()

    def resumed(self) -> None:
        self.analysis.grade(self.playback.hands)
        super().resumed()

    def closed(self) -> None:
        self.analysis.stop()
