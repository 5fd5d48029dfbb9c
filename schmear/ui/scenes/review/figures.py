"""A game's review in numbers, for those who ask."""

from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Column, Label, Panel, Row, Widget, note

_TITLES = ("Hand", "Score", "Chance to win", "Points given up")
_KEY = (
    "Points given up are what your choices cost beside the best ones, on average over the ways that the "
    "cards you could not see might have lain. The chance to win is between players of equal strength."
)


class GameFiguresDialog(Dialog):
    title = "The figures"
    width = 620.0

    def __init__(self, app: App, analysis: Analysis, hands: range) -> None:
        super().__init__(app)
        self.analysis, self.hands = analysis, hands

    def body(self) -> Widget:
        analysis, playback = self.analysis, self.analysis.playback
        rows = [
            Panel(Row(*(note(title, "end").growing(least=60) for title in _TITLES)), fill=None, pad=(12, 0))
        ]
        for hand, _, chance in playback.chances[1:]:
            if hand is not None and hand in self.hands:
                graded = analysis.graded([hand])
                cost = (
                    f"{sum(verdict.cost for _, verdict in graded):.1f}"
                    if len(graded) == len(playback.choices[hand])
                    else "…"
                )
                figures = (str(hand + 1), wording.score_words(playback.endings[hand]), f"{chance:.0%}", cost)
                row = Row(*(Label(one, theme.STRONG, align="end").growing(least=60) for one in figures))
                said = ", ".join(f"{title} {figure}" for title, figure in zip(_TITLES, figures, strict=True))
                rows.append(Panel(row, pad=(12, 5), radius=8).spoken_as(said))
        tally = wording.tally(verdict for _, verdict in analysis.graded(playback.hands))
        return Column(Label(f"Your choices: {tally}.") if tally else None, *rows, note(_KEY), gap=5)

    def update(self, seconds: float) -> None:
        if self.analysis.poll():
            self.refresh()
