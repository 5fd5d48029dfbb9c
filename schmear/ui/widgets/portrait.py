"""One of the cast, for any screen."""

from schmear.players.cast import CAST, Mood
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.portraits import portrait
from schmear.ui.draw.theme import Size
from schmear.ui.widgets.base import Widget


class Portrait(Widget):
    def __init__(self, character: str, side: float = 64, mood: Mood = Mood.CALM) -> None:
        super().__init__()
        self.character, self.side, self.mood = character, side, mood
        self.spoken = f"Picture of {CAST[character].name} the {character}"

    def measure(self, width: int) -> Size:
        return self.metrics.px(self.side), self.metrics.px(self.side)

    def paint(self, painter: Painter) -> None:
        painter.centred(portrait(self.character, self.mood, self.metrics.px(self.side)), self.rect.center)
