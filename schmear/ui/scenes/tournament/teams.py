"""How an entrant is drawn: a name and, in a cup, an emblem."""

from itertools import cycle

from pygame import Rect

from schmear.players.cast import CAST, Mood
from schmear.tournament.cup.mascots import NAMED_AFTER
from schmear.tournament.model import OURS, Side, Tournament
from schmear.tournament.wording import names_of
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.portraits import portrait
from schmear.ui.draw.theme import Colour, Size, SizedFace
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
_LEAST_WITH_EMBLEM, _ROOM_FOR_TWO_LINES = 126, 30


def holds_us(tournament: Tournament, entrants: Side) -> bool:
    return tournament.cup is not None and OURS in entrants


def paint_emblem(painter: Painter, disc: Rect, tournament: Tournament, team: int) -> None:
    entrant = tournament.entrants[team]
    if (leader := entrant.players[0].player) in CAST:
        painter.picture(portrait(leader, Mood.CALM, disc.height), disc.topleft)
        return
    icon = "users" if team == OURS else _ICONS.get(NAMED_AFTER.get(entrant.name, ""), "paw-print")
    colour = OUR_COLOUR if team == OURS else _COLOUR_OF.get(entrant.name, _COLOURS[team % len(_COLOURS)])
    painter.box(disc, colour, 99)
    painter.centred(shapes.icon(icon, disc.height * 7 // 10, theme.INK), disc.center)


class Emblem(Widget):
    def __init__(self, tournament: Tournament, team: int, side: float = 42) -> None:
        super().__init__()
        self.tournament, self.team, self.side, self.spoken = tournament, team, side, ""

    def measure(self, width: int) -> Size:
        return self.metrics.px(self.side), self.metrics.px(self.side)

    def paint(self, painter: Painter) -> None:
        paint_emblem(painter, self.rect, self.tournament, self.team)


def paint_side(
    painter: Painter, rect: Rect, tournament: Tournament, side: Side, kind: SizedFace, ink: Colour
) -> None:
    indent = 0
    if tournament.cup and rect.width >= painter.metrics.text_px(_LEAST_WITH_EMBLEM):
        high = min(rect.height - painter.metrics.px(4), kind.pixels * 3 // 2)
        paint_emblem(painter, Rect(0, 0, high, high).move_to(midleft=rect.midleft), tournament, side[0])
        indent = high + painter.metrics.px(7)
    name = Rect(rect.left + indent, rect.top, rect.width - indent, rect.height)
    if rect.height >= painter.metrics.text_px(_ROOM_FOR_TWO_LINES):
        paint_whole(painter, names_of(tournament, side), kind, ink, name)
    else:
        painter.text(names_of(tournament, side), kind, ink, name, "start")


def paint_whole(
    painter: Painter, words: str, kind: SizedFace, colour: Colour, rect: Rect, align: Align = "start"
) -> None:
    """Never cut short: smaller, and on several lines, if need be."""
    while (
        len(lines := text.wrapped(words, kind, rect.width)) * text.line_height(kind) > rect.height
        and kind.pixels > 5
    ):
        kind = SizedFace(kind.face, kind.pixels * 9 // 10)
    painter.lines(
        lines, kind, colour, rect.move(0, (rect.height - len(lines) * text.line_height(kind)) // 2), align
    )
