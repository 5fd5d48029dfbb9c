"""A knockout's bracket."""

from collections.abc import Callable
from itertools import pairwise

from pygame import Rect

from schmear.tournament import knockout
from schmear.tournament.model import Feed, Table, Tournament
from schmear.tournament.round_progress import current_round
from schmear.tournament.wording import names_of, round_title, told, where
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Metrics, Size
from schmear.ui.scenes.tournament.game_boxes import pager, paint_game
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, holds_us, paint_whole
from schmear.ui.widgets import Column, Widget

_HEADING, _NAME, _WIDEST_BOX, _NARROWEST_COLUMN = 22, 28, 260, 170
_LEAST_LINE, _FINAL_LINE, _MOST_LINE = 21, 32, 44  # the most is only for a field of four
_MOST_COLUMNS = 4  # any more, and the final is a long way down the page
_CUP, _SMALL_CUP = 96, 64
_HEADING_STYLE = theme.Style(theme.Face.SEMIBOLD, 16)


def bracket_view(
    tournament: Tournament, metrics: Metrics, first: int | None, turn: Callable[[int], object]
) -> Widget:
    """As many rounds as fit across, from the `first`: by default the one before that being played."""
    columns, second = knockout.columns(tournament), knockout.columns(tournament, second_bracket=True)
    rounds = max(len(columns), len(second))
    across = min(max(int((metrics.room - 36) // _NARROWEST_COLUMN), 2), rounds, _MOST_COLUMNS)
    starts, now = range(rounds - across + 1), current_round(tournament)
    first = min(max(rounds if now is None else now - 1, 0) if first is None else first, starts[-1])
    main = Bracket(tournament, columns[min(first, max(len(columns) - across, 0)) :][:across]).growing()
    top = pager(f"Rounds {first + 1} to {first + across}", "rounds", starts, first, turn)
    if not second:
        return Column(top if len(starts) > 1 else None, main, gap=4)
    below = Bracket(tournament, second[min(first, max(len(second) - across, 0)) :][:across])
    return Column(top if len(starts) > 1 else None, main.growing(0), below, gap=16)


class Bracket(Widget):
    """A column for each of these rounds, and after a final its cup. It spreads to fill the height given."""

    def __init__(self, tournament: Tournament, columns: list[list[Table]]) -> None:
        super().__init__()
        self.tournament, self.columns, self.games = tournament, columns, len(columns[0])
        last = columns[-1][0]
        self.has_final = not any(Feed(*last.place) in table.feeds for table in tournament.tables)
        games = (table for column in columns for table in column)
        self.spoken = "\n".join(f"{where(tournament, game)}: {told(tournament, game)}" for game in games)

    def measure(self, width: int) -> Size:
        metrics = self.metrics
        games = self.games * (2 * metrics.text_px(_LEAST_LINE) + metrics.px(5))
        final_and_cup = 2 * (metrics.text_px(_FINAL_LINE + _NAME) + metrics.px(_SMALL_CUP + 18))
        least = final_and_cup if self.games > 2 and self.has_final else metrics.text_px(170)
        return width, metrics.text_px(_HEADING) + max(games, least)

    @property
    def _cup_has_column(self) -> bool:
        """If not, it stands above the final."""
        roomy = self.rect.width >= self.metrics.text_px(200) * (len(self.columns) + 1)
        return self.has_final and (self.games <= 2 or roomy)

    def box(self, column: int, place: int) -> Rect:
        metrics, rect = self.metrics, self.rect
        across = len(self.columns) + (0.65 if self._cup_has_column else 0)
        gap = metrics.px(52 if self.games <= 2 else 32 if self.games == 4 else 22)
        step = (rect.width + gap) / across
        wide = min(round(step) - gap, metrics.text_px(_WIDEST_BOX))
        top = rect.top + metrics.text_px(_HEADING)
        slot = (rect.bottom - top) / len(self.columns[column])
        most = metrics.text_px(_FINAL_LINE if self.games > 2 else _MOST_LINE)
        line = max(min(int(slot * (0.45 if self.games > 4 else 0.4)), most), metrics.text_px(_LEAST_LINE))
        return Rect(
            rect.left + round(column * step), round(top + (place + 0.5) * slot) - line, wide, 2 * line
        )

    def paint(self, painter: Painter) -> None:
        tournament, now = self.tournament, current_round(self.tournament)
        for column, tables in enumerate(self.columns):
            first, number = self.box(column, 0), tables[0].round
            heading = Rect(first.left, self.rect.top, first.width, self.metrics.text_px(_HEADING - 2))
            title = round_title(tournament, number, tables[0].second_bracket)
            painter.text(title, _HEADING_STYLE, theme.GOLD if number == now else theme.MUTED, heading)
            for place, table in enumerate(tables):
                if column + 1 < len(self.columns):
                    self._paint_path(painter, column, place)
                if (box := self.box(column, place)).colliderect(painter.clip):
                    paint_game(painter, box, tournament, table)
        if self.has_final:
            self._paint_cup(painter)

    def _path_from(self, table: Table) -> tuple[Colour, int]:
        """Its colour and thickness: bright once a winner has gone along it."""
        ours = holds_us(self.tournament, table.winners)
        colour = OUR_COLOUR if ours else theme.GOLD if table.winners else theme.EDGE
        return colour, self.metrics.px(3 if ours else 2)

    def _paint_path(self, painter: Painter, column: int, place: int) -> None:
        feed, fed = Feed(*self.columns[column][place].place), self.columns[column + 1]
        to, side = next((n, one.feeds.index(feed)) for n, one in enumerate(fed) if feed in one.feeds)
        start, end = self.box(column, place), self.box(column + 1, to)
        bend, arrives = (start.right + end.left) // 2, end.top + end.height * (1 + 2 * side) // 4
        corners = [start.midright, (bend, start.centery), (bend, arrives), (end.left, arrives)]
        _paint_lines(painter, corners, *self._path_from(self.columns[column][place]))

    def _paint_cup(self, painter: Painter) -> None:
        metrics, final, table = self.metrics, self.box(len(self.columns) - 1, 0), self.columns[-1][0]
        side = metrics.px(_CUP if self._cup_has_column and not table.second_bracket else _SMALL_CUP)
        disc, name = Rect(0, 0, side, side), Rect(0, 0, final.width, metrics.text_px(_NAME))
        if self._cup_has_column:
            name.width = self.rect.right - final.right - metrics.px(24)
            disc.center = (self.rect.right - name.width // 2, final.centery)
            name.midtop = (disc.centerx, disc.bottom + metrics.px(6))
            _paint_lines(painter, [final.midright, disc.midleft], *self._path_from(table))
        else:
            disc.midbottom = (final.centerx, final.top - metrics.px(14))
            name.midbottom = (disc.centerx, disc.top - metrics.px(4))
            _paint_lines(painter, [final.midtop, disc.midbottom], *self._path_from(table))
        paint_cup(painter, disc, bool(table.winners), "medal" if table.second_bracket else "trophy")
        if table.winners:
            name.height += metrics.text_px(_NAME) // 2 * self._cup_has_column
            winners = names_of(self.tournament, table.winners)
            paint_whole(painter, winners, metrics.type(theme.HEADING), theme.GOLD, name, "centre")
        else:
            painter.text("The winners", theme.SMALL, theme.MUTED, name)


def paint_cup(painter: Painter, disc: Rect, won: bool = True, icon: str = "trophy") -> None:
    if won:
        painter.glow(disc, (*theme.GOLD, 120), 99, 8)
    painter.box(disc, theme.GOLD if won else theme.PANEL, 99, theme.CREAM if won else theme.GOLD, 2)
    painter.centred(shapes.icon(icon, disc.height * 3 // 5, theme.INK if won else theme.GOLD), disc.center)


def _paint_lines(painter: Painter, corners: list[tuple[int, int]], colour: Colour, thick: int) -> None:
    """Each is level or upright."""
    for (x, y), (next_x, next_y) in pairwise(corners):
        line = Rect(min(x, next_x), min(y, next_y), abs(next_x - x) + thick, abs(next_y - y) + thick)
        painter.box(line.move(-(thick // 2), -(thick // 2)), colour, 0)
