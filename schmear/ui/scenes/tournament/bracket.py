"""A knockout's bracket."""

from itertools import pairwise

from pygame import Rect

from schmear.scores.tournament.model import OURS, Tournament
from schmear.scores.tournament.schedule import bracket, current_round
from schmear.scores.tournament.wording import round_title
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, paint_game
from schmear.ui.widgets import Widget

_HEADING, _NAME, _WIDEST_BOX = 22, 28, 260
_LEAST_LINE, _FINAL_LINE, _MOST_LINE = 21, 32, 44  # the most is only for a field of four
_CUP, _SMALL_CUP = 96, 64
_HEADING_STYLE = theme.Style(theme.Face.SEMIBOLD, 16)


class Bracket(Widget):
    """A column for each round, and the cup. It spreads to fill the height that it is given."""

    def __init__(self, tournament: Tournament) -> None:
        super().__init__()
        self.tournament, self.columns = tournament, bracket(tournament)
        self.games = len(tournament.teams) // 2  # in the first round

    def measure(self, width: int) -> Size:
        look = self.look
        games = self.games * (2 * look.text_px(_LEAST_LINE) + look.px(5))
        final_and_cup = 2 * (look.text_px(_FINAL_LINE + _NAME) + look.px(_SMALL_CUP + 18))
        return width, look.text_px(_HEADING) + max(
            games, final_and_cup if self.games > 2 else look.text_px(150)
        )

    @property
    def _cup_has_column(self) -> bool:
        """If not, it stands above the final."""
        return self.games == 2 or self.rect.width >= self.look.text_px(200) * len(self.columns)

    def box(self, number: int, table: int) -> Rect:
        look, rect, rounds = self.look, self.rect, self.tournament.rounds
        across = rounds + (0.65 if self._cup_has_column else 0)
        gap = look.px(52 if self.games == 2 else 32 if self.games == 4 else 22)
        step = (rect.width + gap) / across
        wide = min(round(step) - gap, look.text_px(_WIDEST_BOX))
        top = rect.top + look.text_px(_HEADING)
        slot = (rect.bottom - top) / self.games * 2**number
        most = look.text_px(_FINAL_LINE if self.games > 2 else _MOST_LINE)
        line = max(min(int(slot * (0.45 if self.games > 4 else 0.4)), most), look.text_px(_LEAST_LINE))
        return Rect(
            rect.left + round(number * step), round(top + (table + 0.5) * slot) - line, wide, 2 * line
        )

    def paint(self, painter: Painter) -> None:
        tournament, look = self.tournament, self.look
        now = current_round(tournament)
        for number, teams in enumerate(self.columns[:-1]):
            first = self.box(number, 0)
            heading = Rect(first.left, self.rect.top, first.width, look.text_px(_HEADING - 2))
            ink = theme.GOLD if number == now else theme.MUTED
            painter.text(round_title(tournament, number), _HEADING_STYLE, ink, heading)
            for table in range(len(teams) // 2):
                if number + 1 < tournament.rounds:
                    self._paint_path(painter, number, table)
                pair = tuple(teams[2 * table : 2 * table + 2])
                paint_game(painter, self.box(number, table), tournament, (number, table), pair)
        self._paint_cup(painter)

    def _path_of(self, number: int, table: int) -> tuple[Colour, int]:
        """Its colour and thickness: bright once a winner has gone along it."""
        winner = self.columns[number + 1][table]
        colour = theme.EDGE if winner is None else OUR_COLOUR if winner == OURS else theme.GOLD
        return colour, self.look.px(3 if winner == OURS else 2)

    def _paint_path(self, painter: Painter, number: int, table: int) -> None:
        start, end = self.box(number, table), self.box(number + 1, table // 2)
        bend, arrives = (start.right + end.left) // 2, end.top + end.height * (1 + 2 * (table % 2)) // 4
        corners = [start.midright, (bend, start.centery), (bend, arrives), (end.left, arrives)]
        _paint_lines(painter, corners, *self._path_of(number, table))

    def _paint_cup(self, painter: Painter) -> None:
        look, last = self.look, self.tournament.rounds - 1
        final, winner = self.box(last, 0), self.columns[-1][0]
        side = look.px(_CUP if self._cup_has_column else _SMALL_CUP)
        disc, name = Rect(0, 0, side, side), Rect(0, 0, final.width, look.text_px(_NAME))
        if self._cup_has_column:
            name.width = self.rect.right - final.right - look.px(24)
            disc.center = (self.rect.right - name.width // 2, final.centery)
            name.midtop = (disc.centerx, disc.bottom + look.px(6))
            _paint_lines(painter, [final.midright, disc.midleft], *self._path_of(last, 0))
        else:
            disc.midbottom = (final.centerx, final.top - look.px(14))
            name.midbottom = (disc.centerx, disc.top - look.px(4))
            _paint_lines(painter, [final.midtop, disc.midbottom], *self._path_of(last, 0))
        paint_cup(painter, disc, won=winner is not None)
        if winner is None:
            painter.text("The winners", theme.SMALL, theme.MUTED, name)
        else:
            painter.text(self.tournament.teams[winner].name, theme.HEADING, theme.GOLD, name)


def paint_cup(painter: Painter, disc: Rect, won: bool = True) -> None:
    if won:
        painter.glow(disc, (*theme.GOLD, 120), 99, 8)
    painter.box(disc, theme.GOLD if won else theme.PANEL, 99, theme.CREAM if won else theme.GOLD, 2)
    painter.centred(
        shapes.icon("trophy", disc.height * 3 // 5, theme.INK if won else theme.GOLD), disc.center
    )


def _paint_lines(painter: Painter, corners: list[tuple[int, int]], colour: Colour, thick: int) -> None:
    """Each is level or upright."""
    for (x, y), (next_x, next_y) in pairwise(corners):
        line = Rect(min(x, next_x), min(y, next_y), abs(next_x - x) + thick, abs(next_y - y) + thick)
        painter.box(line.move(-(thick // 2), -(thick // 2)), colour, 0)
