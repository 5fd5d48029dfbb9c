"""How a team is drawn: its emblem and name, and its line in a game."""

from itertools import cycle

from pygame import Rect

from schmear.play.team_names import NAMED_AFTER
from schmear.scores.tournament.model import OURS, Tournament
from schmear.scores.tournament.wording import level_of, signed
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Face, Size, Style, Type
from schmear.ui.widgets import Widget

OUR_COLOUR = theme.TEAM_COLOURS[0]
OUR_FILL = (30, 70, 100)

_ICONS = {"bird": "bird", "fish": "fish", "animal": "paw-print", "tree": "tree-pine", "tool": "hammer"}
_COLOURS = (
    (255, 190, 150),
    (190, 226, 150),
    (226, 196, 250),
    (250, 226, 150),
    (160, 226, 214),
    (255, 180, 196),
    (232, 232, 226),
    (214, 184, 140),
)
_COLOUR_OF = dict(zip(NAMED_AFTER, cycle(_COLOURS)))  # so that no two teams look alike


def paint_emblem(painter: Painter, disc: Rect, tournament: Tournament, team: int) -> None:
    name = tournament.teams[team].name
    icon = "users" if team == OURS else _ICONS.get(NAMED_AFTER.get(name, ""), "flag")
    painter.box(disc, OUR_COLOUR if team == OURS else _COLOUR_OF.get(name, theme.CREAM), 99)
    painter.centred(shapes.icon(icon, disc.height * 7 // 10, theme.INK), disc.center)


class Emblem(Widget):
    def __init__(self, tournament: Tournament, team: int, side: float = 42) -> None:
        super().__init__()
        self.tournament, self.team, self.side = tournament, team, side

    def measure(self, width: int) -> Size:
        return self.look.px(self.side), self.look.px(self.side)

    def paint(self, painter: Painter) -> None:
        paint_emblem(painter, self.rect, self.tournament, self.team)


def paint_team(
    painter: Painter, rect: Rect, tournament: Tournament, team: int, kind: Type, ink: Colour
) -> None:
    side = min(rect.height - painter.look.px(4), kind.pixels * 3 // 2)
    paint_emblem(painter, Rect(0, 0, side, side).move_to(midleft=rect.midleft), tournament, team)
    indent = side + painter.look.px(7)
    name = Rect(rect.left + indent, rect.top, rect.width - indent, rect.height)
    painter.text(tournament.teams[team].name, kind, ink, name, "start")


def paint_game(
    painter: Painter, box: Rect, tournament: Tournament, place: tuple[int, int], teams: tuple[int | None, ...]
) -> None:
    """A line for each team, with its score, or its level until there is one. None is a team not yet known."""
    look, result = painter.look, tournament.results.get(place)
    high = box.height // 2
    size = 16 if high < look.text_px(30) or box.width < look.text_px(180) else 18
    ours = OURS in teams
    fill = OUR_FILL if ours else theme.PANEL if teams == (None, None) else theme.ROW
    painter.box(box, fill, 8, OUR_COLOUR if ours else theme.EDGE, 2 if ours else 1)
    painter.box(Rect(box.left + look.px(6), box.centery, box.width - look.px(12), 1), (*theme.EDGE, 140), 0)
    for side, team in enumerate(teams):
        line = Rect(box.left + look.px(7), box.top + side * high, box.width - look.px(14), high)
        if team is None:
            painter.text("To be decided", theme.SMALL, theme.DISABLED, line, "start")
            continue
        won = result is not None and result.winner == side
        beaten = result is not None and result.winner == 1 - side
        kind = look.type(Style(Face.BOLD if won else Face.REGULAR if beaten else Face.SEMIBOLD, size))
        ink = theme.GOLD if won else theme.MUTED if beaten else theme.CREAM
        if result:
            line.width -= painter.text(signed(result.scores[side]), kind, ink, line, "end").width + look.px(8)
        if box.width >= look.text_px(140):
            paint_team(painter, line, tournament, team, kind, ink)
        else:
            painter.text(tournament.teams[team].name, kind, ink, line, "start")
        # Levels show only where the longest name would leave room, so that all the lines agree.
        if not result and line.width >= text.width_of("Tamaracks Regular", kind) + high:
            painter.text(level_of(tournament, team), theme.SMALL, theme.MUTED, line, "end")


class GameBox(Widget):
    def __init__(self, tournament: Tournament, place: tuple[int, int], teams: tuple[int, int]) -> None:
        super().__init__()
        self.tournament, self.where, self.teams = tournament, place, teams

    def measure(self, width: int) -> Size:
        return width, 2 * self.look.text_px(34)

    def paint(self, painter: Painter) -> None:
        paint_game(painter, self.rect, self.tournament, self.where, self.teams)
