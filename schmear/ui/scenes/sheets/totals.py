"""A team's total: beside its names over a sheet, or as large as the room allows."""

from pygame import Rect

from schmear.core.seating import Scores
from schmear.core.words import signed
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import tally
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size, SizedFace, Style
from schmear.ui.widgets import Column, Icon, Label, Panel, Row, Widget

_TOTAL = Style(theme.Face.BOLD, 30)
_NAME_SHARE = 0.13  # of the height, when that is larger than ordinary text


def total_bar(sheet: Sheet, team: int) -> Widget:
    mark, name = sheet.marks[team], sheet.team_name(team)
    names = Label(name if name.startswith(mark) else f"{mark}: {name}", theme.STRONG, theme.INK, wrap=False)
    sets = Label(tally(sheet, team), theme.CAPTION, theme.INK, wrap=False) if tally(sheet, team) else None
    cup = Icon("trophy", 24, theme.INK) if sheet.standing.winner == team else None
    total = Label(signed(sheet.standing.scores[team]), _TOTAL, theme.INK, wrap=False)
    about = Column(names, sets, gap=-5).growing()
    return Panel(Row(about, cup, total, gap=6), fill=theme.TEAM_COLOURS[team], pad=(10, 3))


class BigTotal(Widget):
    def __init__(self, sheet: Sheet, team: int, height: int = 0, coming: Scores = ()) -> None:
        """`height` is in pixels. `coming` is where an entry that is not yet saved would leave the scores."""
        super().__init__()
        self.sheet, self.team, self.height = sheet, team, height
        self.figures = [
            signed(score) + (f" → {signed(coming[one])}" if coming and coming[one] != score else "")
            for one, score in enumerate(sheet.standing.scores)
        ]
        self.grow = 1
        figures = self.figures[team].replace(" →", ", going to")
        self.spoken = ", ".join(filter(None, [f"{sheet.team_name(team)}: {figures}", tally(sheet, team)]))

    def measure(self, width: int) -> Size:
        return width, self.height

    def paint(self, painter: Painter) -> None:
        metrics, sheet = self.metrics, self.sheet
        painter.box(self.rect, theme.TEAM_COLOURS[self.team], 16)
        inner = self.rect.inflate(-metrics.px(12), -metrics.px(6))
        grown = min(round(inner.height * _NAME_SHARE), inner.width // 9)
        kind = SizedFace(theme.Face.BOLD, max(metrics.control_px(19), grown))
        top = Rect(inner.topleft, (inner.width, text.line_height(kind)))
        names = sheet.team_name(self.team)
        if sheet.standing.winner == self.team:
            place = painter.text(
                names, kind, theme.INK, top.inflate(-2 * kind.pixels, 0).move(kind.pixels // 2, 0)
            )
            painter.centred(
                shapes.icon("trophy", kind.pixels, theme.INK), (place.left - kind.pixels * 0.7, top.centery)
            )
        else:
            painter.text(names, kind, theme.INK, top)
        small = SizedFace(theme.Face.SEMIBOLD, kind.pixels * 3 // 4)
        foot = Rect(0, 0, inner.width - metrics.px(12), text.line_height(small)).move_to(
            midbottom=inner.midbottom
        )
        beside = inner.width > 3 * inner.height  # then the tally has the corners, and takes no height
        wins, _, sets = (
            tally(sheet, self.team).partition(" · ")
            if sheet.won_before
            else ("", "", tally(sheet, self.team))
        )
        if beside:
            painter.text(wins, small, theme.INK, foot, "start")
            painter.text(sets, small, theme.INK, foot, "end")
        else:
            painter.text(tally(sheet, self.team), small, theme.INK, foot)
        bottom = inner.bottom if beside or not (any(sheet.sets) or sheet.won_before) else foot.top
        below = Rect(inner.left, top.bottom, inner.width, bottom - top.bottom)
        # Every total at the size that the longest needs. Figures are two thirds as tall as their type.
        figures = SizedFace(theme.Face.BOLD, max(round(below.height * 1.15), 1))
        widest = max(text.width_of(words, figures) for words in self.figures)
        room = below.width * (0.66 if beside else 1)
        figures = SizedFace(figures.face, min(figures.pixels, int(figures.pixels * room / widest)))
        with painter.clipped(self.rect):
            painter.text(self.figures[self.team], figures, theme.INK, below.move(0, -figures.pixels // 20))
