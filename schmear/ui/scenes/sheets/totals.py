"""A team's total: beside its names over a sheet, or as large as the room allows."""

from pygame import Rect

from schmear.core.words import signed
from schmear.scores.sheet.model import Sheet
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size, Style, Type
from schmear.ui.widgets import Icon, Label, Panel, Row, Widget

_TOTAL = Style(theme.Face.BOLD, 30)
_NAME_SHARE = 0.13  # of the height, when that is larger than ordinary text


def total_bar(sheet: Sheet, team: int) -> Widget:
    names = Label(f"{sheet.marks[team]}: {sheet.team_name(team)}", theme.STRONG, theme.INK, wrap=False)
    cup = Icon("trophy", 24, theme.INK) if sheet.standing.winner == team else None
    total = Label(signed(sheet.standing.scores[team]), _TOTAL, theme.INK, wrap=False)
    return Panel(Row(names.growing(), cup, total), fill=theme.TEAM_COLOURS[team], pad=(14, 3))


class BigTotal(Widget):
    def __init__(self, sheet: Sheet, team: int, height: int) -> None:
        """`height` is in pixels."""
        super().__init__()
        self.sheet, self.team, self.height = sheet, team, height
        self.grow = 1

    def measure(self, width: int) -> Size:
        return width, self.height

    def paint(self, painter: Painter) -> None:
        look, standing = self.look, self.sheet.standing
        painter.box(self.rect, theme.TEAM_COLOURS[self.team], 16)
        inner = self.rect.inflate(-look.px(24), -look.px(12))
        kind = Type(
            theme.Face.BOLD, max(look.text_px(20), min(round(inner.height * _NAME_SHARE), inner.width // 9))
        )
        top = Rect(inner.topleft, (inner.width, text.line_height(kind)))
        names = self.sheet.team_name(self.team)
        if standing.winner == self.team:
            cup = shapes.icon("trophy", kind.pixels, theme.INK)
            place = painter.text(names, kind, theme.INK, top.inflate(-3 * kind.pixels, 0))
            painter.centred(cup, (place.left - kind.pixels * 0.8, top.centery))
        else:
            painter.text(names, kind, theme.INK, top)
        below = Rect(inner.left, top.bottom, inner.width, inner.bottom - top.bottom)
        # Both totals at the size that the longer needs. Figures are two thirds as tall as their type.
        figures = Type(theme.Face.BOLD, round(below.height * 1.15))
        widest = max(text.width_of(signed(score), figures) for score in standing.scores)
        figures = Type(figures.face, min(figures.pixels, figures.pixels * below.width // widest))
        with painter.clipped(self.rect):
            painter.text(signed(standing.scores[self.team]), figures, theme.INK, below)
