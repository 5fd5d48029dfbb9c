"""The review of a whole game: how the chance of winning moved, the costliest decisions, and every hand."""

from collections.abc import Callable, Sequence
from functools import partial

from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.coach.reviews import Decision, WinChance
from schmear.core.words import capitalised, signed
from schmear.storage.saved_game import SavedGame
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Point
from schmear.ui.scenes.review.commentary import grading_button
from schmear.ui.scenes.review.grades import COLOURS, GradeSign
from schmear.ui.scenes.review.hand import HandReviewScene
from schmear.ui.scenes.review.opening import open_review
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Icon,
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

_COSTLIEST = 3
_PAD = (14, 7)
_HANDS_AT_ONCE = 30  # a record may have two thousand


def show_whole_game(app: App, game: SavedGame) -> None:
    open_review(app, game, lambda playback: GameReviewScene(app, Analysis(playback)))


class ChancePlot(Plot):
    """A click opens the hand that led to the nearest point. The list of hands does that for the keyboard."""

    interactive = True

    def __init__(self, chances: Sequence[WinChance], team: int, open_hand: Callable[[int], None]) -> None:
        steps = {at: "Start" if one.hand is None else str(one.hand + 1) for at, one in enumerate(chances)}
        super().__init__(
            [one.chance for one in chances],
            {0: "0%", 0.5: "50%", 1: "100%"},
            steps,
            reference=0.5,
            marked=len(chances) - 1,
            height=140,
            colour=theme.TEAM_COLOURS[team],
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
        self.chances = self.playback.chances
        self._listed = _HANDS_AT_ONCE
        analysis.grade(self.playback.hands)

    def tools(self) -> list[Widget]:
        return [Button("From the start", partial(self.open_hand, 0), Emphasis.PRIMARY, icon="play")]

    def body(self) -> Widget:
        chances = ChancePlot(self.chances, self.playback.endings[0].team, self.open_hand)
        plot = Column(heading("Your chance of winning, hand by hand"), chances, gap=4)
        hands, more = self.playback.hands[: self._listed], self._listed < len(self.playback.hands)
        column = Column(
            Panel(plot, fill=theme.PANEL),
            heading("Your costliest decisions"),
            *self._costliest(),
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
        state = "Stopped" if self.analysis.paused else "The coach is going through your choices"
        words = Label(f"{state}: {done} of {count} graded.", theme.SMALL, wrap=False)
        bar = Column(words, Progress(done / count), gap=4)
        button = grading_button(self.analysis, self.refresh).at_least(80)
        return [Panel(Row(bar.growing(least=200), button, gap=16), pad=(14, 6)).growing(least=300)]

    def _costliest(self) -> list[Widget]:
        """Room is kept for those still to be found, so that nothing moves from under the pointer."""
        (done, count), found = self.analysis.progress, self.analysis.costliest
        graded = wording.tally(one for hand in self.playback.hands for one in self.analysis.verdicts(hand))
        if done < count:
            summary = f"So far: {graded}." if graded else "Nothing is graded yet."
        elif found:
            summary = f"Your choices: {graded}."
        else:
            summary = f"Well played, with no mistake: {graded}." if graded else "You had no choices to make."
        room = (
            Panel(Column(Label("", theme.STRONG), Label(""), gap=0), fill=None, edge=theme.RAISED, pad=_PAD)
            for _ in range(_COSTLIEST - len(found) if done < count else 0)
        )
        return [Label(summary, colour=theme.MUTED, wrap=False), *map(self._costly, found), *room]

    def _costly(self, decision: Decision) -> Widget:
        verdict, rules = decision.verdict, self.playback.record.rules
        title = f"Hand {decision.hand + 1} · {capitalised(verdict.grade)} · {wording.cost_words(verdict)}"
        did = wording.judged(rules, verdict)
        words = Column(Label(title, theme.STRONG, COLOURS[verdict.grade]), Label(did, wrap=False), gap=0)
        return Tile(
            Row(GradeSign(verdict.grade, 30), words.growing(least=100), Icon("chevron-right"), gap=14),
            partial(self.open_hand, decision.hand, decision.actions),
            key=f"Decision {decision.hand + 1}.{decision.actions + 1}",
            pad=_PAD,
        )

    def _hand(self, hand: int) -> Widget:
        ending = self.playback.endings[hand]
        headline, sentence = wording.outcome(ending, self.playback.record.names)
        score = Label(" to ".join(map(signed, ending.standing.scores)), theme.STRONG, theme.MUTED)
        grades = map(self.analysis.verdict, self.playback.choices[hand])
        column = Column(
            Row(Label(f"{hand + 1}. {headline}", theme.STRONG, wrap=False).growing(least=100), score),
            note(sentence),
            Row(*(GradeSign(verdict.grade if verdict else None, 20) for verdict in grades), gap=4),
            gap=3,
        )
        return Tile(column, partial(self.open_hand, hand), key=f"Hand {hand + 1}")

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
