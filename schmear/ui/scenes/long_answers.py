"""A question whose answers are too long to stand side by side."""

from collections.abc import Sequence
from functools import partial

from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.widgets import Button, Column, Label, Tile, Widget


class LongAnswers(Question):
    """They stand one above another, and wrap. The first has the `focus`, unless another is named."""

    width = 600.0

    def __init__(self, app: App, title: str, words: str, answers: Sequence[Answer], focus: str = "") -> None:
        super().__init__(app, title, words, answers)
        self.first_focus = focus

    def body(self) -> Widget:
        tiles = (
            Tile(Label(one.label, theme.STRONG, align="centre"), partial(self._give, one), key=one.label)
            for one in self.answers
        )
        return Column(super().body(), *tiles, gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]
