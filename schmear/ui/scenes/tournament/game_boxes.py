"""How a game is drawn: a line for each side, alone or in a round's list of tables."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from schmear.tournament import round_progress, wording
from schmear.tournament.cup.wording import level_of
from schmear.tournament.model import Table, Tournament
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Metrics, Size, Style
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, OUR_FILL, holds_us, paint_side
from schmear.ui.widgets import Button, Column, Grid, Label, Row, Widget, heading, note
from schmear.ui.widgets.buttons import Pressable

_LINE, _TILE_WIDTH = 34, 300
_ROOM_AROUND = (60, 250)  # what the page takes, across and down


def paint_game(painter: Painter, box: Rect, tournament: Tournament, table: Table) -> None:
    ours = holds_us(tournament, table.entrants)
    fill = OUR_FILL if ours else theme.ROW if table.is_game else theme.PANEL
    painter.box(box, fill, 8, OUR_COLOUR if ours else theme.EDGE, 2 if ours else 1)
    _paint_sides(painter, box.inflate(-painter.metrics.px(14), 0), tournament, table)


def _paint_sides(painter: Painter, box: Rect, tournament: Tournament, table: Table, zoom: float = 1) -> None:
    """Each with its score, or a computer team with its level until there is one."""
    metrics, high = painter.metrics, box.height // 2
    size = 16 if high < metrics.text_px(30) or box.width < metrics.text_px(166) else 18 * zoom
    painter.box(Rect(box.left, box.centery, box.width, 1), (*theme.EDGE, 140), 0)
    for number, (side, score) in enumerate(zip(table.sides, wording.scores_shown(table), strict=True)):
        line = Rect(box.left, box.top + number * high, box.width, high)
        if not side:
            painter.text(
                wording.side_name(tournament, table, number), theme.SMALL, theme.DISABLED, line, "start"
            )
            continue
        won, beaten = table.is_game and side == table.winners, side == table.losers
        kind = metrics.type(Style(Face.BOLD if won else Face.REGULAR if beaten else Face.SEMIBOLD, size))
        ink = theme.GOLD if won else theme.MUTED if beaten else theme.CREAM
        if score:
            line.width -= painter.text(score, kind, ink, line, "end").width + metrics.px(8)
        paint_side(painter, line, tournament, side, kind, ink)
        level = "" if table.result else level_of(tournament, side[0])
        if (
            level
            and line.width >= text.width_of(f"{wording.names_of(tournament, side)} Regular", kind) + high
        ):
            painter.text(level, theme.SMALL, theme.MUTED, line, "end")


class GameBox(Widget):
    zoom = 1.0

    def __init__(self, tournament: Tournament, table: Table) -> None:
        super().__init__()
        self.tournament, self.table, self.spoken = tournament, table, wording.told(tournament, table)

    def measure(self, width: int) -> Size:
        return width, 2 * self.metrics.text_px(_LINE * self.zoom)

    def paint(self, painter: Painter) -> None:
        paint_game(painter, self.rect, self.tournament, self.table)


class TableTile(Pressable, GameBox):
    """A numbered table at a card night, which is pressed to give its result."""

    def __init__(
        self, tournament: Tournament, table: Table, chosen: Callable[[Table], object], zoom: float
    ) -> None:
        super().__init__(tournament, table)
        self.zoom = zoom
        self.key, self.action, self.enabled = wording.table_name(table), partial(chosen, table), table.is_game
        self.spoken = f"{self.key}: {self.spoken}"

    def paint(self, painter: Painter) -> None:
        metrics, rect, table = self.metrics, self.rect, self.table
        wanted = table.is_game and not table.done
        painter.box(rect, theme.RAISED if self.hovered else theme.ROW, 10, theme.EDGE if wanted else None)
        self.paint_focus(painter)
        badge = Rect(rect.topleft, (metrics.text_px(54 * self.zoom), rect.height)).inflate(
            -metrics.px(8), -metrics.px(8)
        )
        painter.box(badge, theme.GOLD if wanted else theme.PANEL, 7)
        ink = theme.INK if wanted else theme.MUTED
        word = Rect(badge.topleft, (badge.width, badge.height * 2 // 5))
        painter.text("Table", theme.CAPTION, ink, word)
        number = Rect(word.bottomleft, (badge.width, badge.height // 2))
        painter.text(str(table.shown_number), Style(Face.SERIF, 28 * self.zoom), ink, number)
        sides = Rect(
            badge.right + metrics.px(10), rect.top, rect.right - badge.right - metrics.px(22), rect.height
        )
        if wanted:
            side = metrics.control_px(20)
            sign = shapes.icon("notebook-pen" if table.kept_game else "pencil", side, theme.MUTED)
            painter.centred(sign, (sides.right - side // 2, sides.centery))
            sides.width -= side + metrics.px(8)
        _paint_sides(painter, sides, self.tournament, table, self.zoom)


def games_view(tournament: Tournament, number: int) -> Widget:
    return _round(tournament, number, partial(GameBox, tournament), 230)


def tables_view(
    tournament: Tournament, number: int, metrics: Metrics, chosen: Callable[[Table], object]
) -> Widget:
    """Numbered, to be pressed, and as large as lets them all show."""
    count = len(round_progress.ready(tournament, number))
    wide, high = (
        pixels / metrics.text_scale - taken for pixels, taken in zip(metrics.size, _ROOM_AROUND, strict=True)
    )

    def fits(zoom: float) -> bool:
        return count <= wide // (_TILE_WIDTH * zoom) * (high // (2 * _LINE * zoom + 8))

    zoom = next(filter(fits, (1.5, 1.2)), 1)
    tiles = _round(
        tournament, number, partial(TableTile, tournament, chosen=chosen, zoom=zoom), _TILE_WIDTH * zoom
    )
    return Column(tiles, note("Choose a table to give its result, to correct it, or if it was not played."))


def _round(tournament: Tournament, number: int, box: Callable[[Table], Widget], width: float) -> Widget:
    """A knockout's games go under the names of their own rounds, unless those are all the one in sight."""

    def game(table: Table) -> Widget:
        return Column(box(table), note(words, "centre") if (words := wording.remark(table)) else None, gap=2)

    parts: list[Widget | None] = []
    for title, tables in wording.by_round(tournament, round_progress.ready(tournament, number)).items():
        parts.append(None if title == wording.round_title(tournament, number) else heading(title))
        parts.append(Grid(*map(game, tables), cell=width, most=4, gap=8))
    byes = wording.byes_line(tournament, number)
    return Column(*parts, Label(byes) if byes else None)


def pager(title: str, noun: str, values: Sequence[int], value: int, turn: Callable[[int], object]) -> Widget:
    """A title between buttons for the value before and the one after."""
    place = values.index(value)

    def button(word: str, icon: str, to: int) -> Widget:
        there = 0 <= to < len(values)
        action = partial(turn, values[to] if there else value)
        return Button(f"{word} {noun}", action, icon=icon, compact=True, enabled=there)

    return Row(
        button("Previous", "chevron-left", place - 1),
        Label(title, theme.HEADING, align="centre", wrap=False).at_least(150),
        button("Next", "chevron-right", place + 1),
        justify="centre",
    )
