"""Text for a box whose size is fixed."""

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, SizedFace
from schmear.ui.widgets.base import Widget


class Passage(Widget):
    """Wraps, and is set smaller if that is the only way to show all of it."""

    def __init__(self, words: str, kind: SizedFace, colour: Colour = theme.CREAM) -> None:
        super().__init__()
        self.words, self.kind, self.colour = words, kind, colour

    def setting(self) -> tuple[tuple[str, ...], SizedFace]:
        kind = self.kind
        while True:
            lines = text.wrapped(self.words, kind, self.rect.width)
            if len(lines) * text.line_height(kind) <= self.rect.height or kind.pixels == 1:
                return lines, kind
            kind = kind._replace(pixels=kind.pixels - 1)

    def paint(self, painter: Painter) -> None:
        lines, kind = self.setting()
        spare = self.rect.height - len(lines) * text.line_height(kind)
        painter.lines(lines, kind, self.colour, self.rect.move(0, spare // 2), "start")
