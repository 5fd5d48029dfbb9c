"""A round robin's standings, and its games round by round."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import Rect

from schmear.core.words import listed
from schmear.scores.tournament.model import OURS, Tournament
from schmear.scores.tournament.schedule import is_over, pairings
from schmear.scores.tournament.standings import Tally, standings
from schmear.scores.tournament.wording import level_of, ordinal, remark, round_title, signed
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, OUR_FILL, GameBox, paint_team
from schmear.ui.widgets import Button, Column, Grid, Label, Row, Widget, note

_COLUMNS = {"Level": 92, "Won": 64, "Drawn": 64, "Lost": 64, "Difference": 96}
_LEAST_NAME = 200


class StandingsTable(Widget):
    def __init__(self, tournament: Tournament, lines: Sequence[Tally]) -> None:
        super().__init__()
        self.tournament, self.lines = tournament, lines
        self.row = {4: 46, 8: 42}.get(len(lines), 34)

    def measure(self, width: int) -> Size:
        return width, self.look.text_px(24) + len(self.lines) * self.look.control_px(self.row)

    def _cells(self, row: Rect) -> dict[str, Rect]:
        """Those after the team's name. The levels are the first to go when room is short."""
        px, right = self.look.text_px, row.right - self.look.px(8)
        titles = [one for one in _COLUMNS if one != "Drawn" or any(line.drawn for line in self.lines)]
        if px(sum(_COLUMNS[title] for title in titles) + _LEAST_NAME + 40) > row.width:
            titles.remove("Level")
        cells = {}
        for title in reversed(titles):
            right -= px(_COLUMNS[title])
            cells[title] = Rect(right, row.top, px(_COLUMNS[title]), row.height)
        return cells

    def paint(self, painter: Painter) -> None:
        look = self.look
        row = Rect(self.rect.topleft, (self.rect.width, look.text_px(24)))
        for title, cell in self._cells(row).items():
            painter.text(title, theme.CAPTION, theme.MUTED, cell)
        row = Rect(row.left, row.bottom, row.width, look.control_px(self.row) - look.px(3))
        for place, line in enumerate(self.lines, 1):
            if row.colliderect(painter.clip):
                self._paint_line(painter, row, place, line)
            row = row.move(0, look.control_px(self.row))

    def _paint_line(self, painter: Painter, row: Rect, place: int, line: Tally) -> None:
        look, tournament, ours = self.look, self.tournament, line.team == OURS
        painter.box(row, OUR_FILL if ours else theme.ROW, 8, OUR_COLOUR if ours else None, 2)
        number = Rect(row.left + look.px(4), row.top, look.text_px(42), row.height)
        if place == 1 and is_over(tournament):
            painter.centred(shapes.icon("trophy", look.control_px(24), theme.GOLD), number.center)
        else:
            painter.text(str(place) if tournament.results else "–", theme.STRONG, theme.MUTED, number)
        cells = self._cells(row)
        name = Rect(
            number.right, row.top, min(cell.left for cell in cells.values()) - number.right, row.height
        )
        paint_team(painter, name, tournament, line.team, look.type(theme.STRONG), theme.CREAM)
        shown = {
            "Level": (level_of(tournament, line.team), theme.SMALL, theme.MUTED),
            "Won": (str(line.won), theme.Style(theme.Face.BOLD, 20), theme.GOLD),
            "Drawn": (str(line.drawn), theme.BODY, theme.CREAM),
            "Lost": (str(line.lost), theme.BODY, theme.CREAM),
            "Difference": (signed(line.difference, plus=True), theme.STRONG, theme.CREAM),
        }
        for title, cell in cells.items():
            painter.text(*shown[title], cell)


def standings_view(tournament: Tournament) -> Widget:
    lines = standings(tournament)
    notes = ["Teams are placed by games won, then by score difference, then head to head."]
    for _, group in groupby(enumerate(lines, 1), lambda placed: (placed[1].won, placed[1].difference)):
        level = {ordinal(place): line.placed_by for place, line in group if line.placed_by}
        if level:
            notes.append(f"{listed(level)} are level, and placed by {listed(dict.fromkeys(level.values()))}.")
    return Column(StandingsTable(tournament, lines), note("\n".join(notes)), gap=6)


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


def games_view(tournament: Tournament, number: int, turn: Callable[[int], object]) -> Widget:
    games = []
    for pairing in pairings(tournament, number):
        words = remark(pairing.result) if pairing.result else ""
        box = GameBox(tournament, (number, pairing.table), pairing.teams)
        games.append(Column(box, note(words, "centre") if words else None, gap=2))
    top = pager(round_title(tournament, number), "round", range(tournament.rounds), number, turn)
    return Column(top, Grid(*games, cell=230, most=2))
