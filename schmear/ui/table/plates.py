"""The name plates, with the dealer's marker, the bids, and whose turn it is."""

from pygame import Rect, Surface

from schmear.core.hand import Phase
from schmear.talk.table_names import TableNames
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.emblems import darkened, side_colour, side_radius
from schmear.ui.draw.painter import Painter, remembered
from schmear.ui.draw.theme import Face, Metrics, SizedFace
from schmear.ui.table.layout import Layout
from schmear.ui.table.plate_facts import PlateCaption, PlateFacts, plate_facts
from schmear.ui.table.tags import paint_tag

_SMALLEST_NAME = 0.78  # of its usual size; a longer one is cut short
_TAG_WIDTH = 58


def name_type(metrics: Metrics) -> SizedFace:
    return SizedFace(Face.SEMIBOLD, metrics.control_px(18))


def paint_plate(
    painter: Painter, layout: Layout, table_names: TableNames, seat: int, emblem: Surface, piled: bool = False
) -> None:
    """`piled` is whether tricks lie behind it, where the dealer's marker would stand."""
    whole = layout.status if seat == layout.viewer else layout.plates[seat]
    _paint_plate(painter, whole, layout.plates[seat], plate_facts(table_names, seat), emblem, piled)


@remembered(16)
def _paint_plate(
    painter: Painter, whole: Rect, plate: Rect, facts: PlateFacts, emblem: Surface, piled: bool
) -> None:
    _paint_frame(painter, whole, facts, 14)
    _paint_person(painter, plate, facts, emblem)
    tall = emblem.height > plate.height
    paint_tags(painter, plate, facts, with_dealer=not (piled or tall))
    if tall and facts.dealer:
        foot = (plate.left + emblem.width // 2, plate.bottom + painter.metrics.px(8))
        paint_tag(painter, "Dealer", theme.PAPER, size=14, midbottom=foot)


def slim_face_side(metrics: Metrics, plate: Rect) -> int:
    return min(plate.height - metrics.px(4), metrics.px(38))


def paint_slim_plate(
    painter: Painter, plate: Rect, table_names: TableNames, seat: int, face: Surface, tags_inside: bool
) -> None:
    """One line high, for a table on which every hand lies face up. Its tags go below it, or inside."""
    metrics, facts = painter.metrics, plate_facts(table_names, seat)
    _paint_frame(painter, plate, facts, 10)
    picture = face.get_rect(midleft=(plate.left + metrics.px(3), plate.centery))
    painter.picture(face, picture.topleft)
    line = plate.move_to(
        left=picture.right + metrics.px(4), width=plate.right - picture.right - metrics.px(12)
    )

    with_dealer = not tags_inside or table_names.view.hand.phase is Phase.BID
    tags = plate.move(0, plate.height + metrics.control_px(12))
    if tags_inside:
        count = bool(facts.tag) + (with_dealer and facts.dealer)
        wide = metrics.control_px(_TAG_WIDTH * count)
        tags = Rect(plate.right - wide, plate.centery + metrics.control_px(8), wide, plate.height)
        line.width = min(line.width, tags.left + metrics.px(4) - line.left)
    paint_tags(painter, tags, facts, with_dealer)

    kind = SizedFace(Face.SEMIBOLD, min(metrics.control_px(18), plate.height * 3 // 5))
    name, kind = text.fitted(facts.name, kind, line.width, 0.7)
    written = painter.text(
        name, kind, theme.DISABLED if facts.out else side_colour(facts.side_style), line, "start"
    )
    small = SizedFace(Face.REGULAR, kind.pixels * 5 // 6)
    if facts.brief and text.width_of(facts.brief, small) + metrics.px(6) <= line.right - written.right:
        painter.text(facts.brief, small, theme.MUTED, line, "end")


def _paint_frame(painter: Painter, rect: Rect, facts: PlateFacts, radius: int) -> None:
    if facts.has_turn:
        painter.glow(rect, (*theme.GOLD, 170), radius, 9)
        painter.box(rect, theme.WELL, radius, theme.GOLD, 2.5)
    else:
        painter.shadow(rect, radius, 6)
        edge = theme.RAISED if facts.out else (*side_colour(facts.side_style)[:3], 150)
        painter.box(rect, theme.WELL, radius, edge, 1.3)


def _paint_person(painter: Painter, plate: Rect, facts: PlateFacts, emblem: Surface) -> None:
    metrics, side, side_style = painter.metrics, emblem.height, facts.side_style
    face = emblem.get_rect(
        bottomleft=(plate.left + metrics.px(2) * (side < plate.height), plate.bottom - metrics.px(1))
    )
    painter.picture(darkened(emblem) if facts.out else emblem, face.topleft)
    if facts.has_turn:
        mark = Rect(0, 0, plate.height * 2 // 5, plate.height * 2 // 5)
        mark.midleft = (
            plate.left - metrics.px(4),
            min(face.bottom - mark.height // 2, face.centery + mark.height),
        )
        painter.box(mark, theme.GOLD, 99, theme.WELL, 1.5)
        painter.centred(shapes.icon("chevrons-right", mark.height * 5 // 6, theme.INK), mark.center)
    line = Rect(face.right + metrics.px(4), 0, 0, metrics.control_px(20)).move_to(
        bottom=plate.centery + metrics.px(1)
    )
    line.width = plate.right - line.left - metrics.px(5)
    under = line.move(0, line.height - metrics.px(1))
    if score := facts.score:
        kind = SizedFace(Face.BOLD, metrics.control_px(16))
        pill = under.move_to(width=max(text.width_of(score, kind) + metrics.px(10), metrics.control_px(26)))
        pill = pill.inflate(0, -metrics.px(2)).move(0, metrics.px(1))
        painter.box(pill, side_colour(side_style), side_radius(side_style) * 0.6)
        painter.text(score, kind, theme.INK, pill)
        under = Rect(
            pill.right + metrics.px(5), under.top, under.right - pill.right - metrics.px(5), under.height
        )
    name, kind = text.fitted(facts.name, name_type(metrics), line.width, _SMALLEST_NAME)
    painter.text(name, kind, theme.DISABLED if facts.out else theme.CREAM, line, "start")
    _paint_standing(painter, under, facts.standing)


def _paint_standing(painter: Painter, line: Rect, standing: PlateCaption) -> None:
    kind = SizedFace(standing.face, painter.metrics.control_px(14))
    fitting = [words for words in standing.choices if text.width_of(words, kind) * 0.88 <= line.width]
    if fitting or standing.needed:
        painter.text(fitting[0] if fitting else standing.choices[-1], kind, standing.ink, line, "start")


def paint_tags(painter: Painter, plate: Rect, facts: PlateFacts, with_dealer: bool = True) -> None:
    edge = plate.inflate(-painter.metrics.px(8), -painter.metrics.px(6))
    if facts.dealer and with_dealer:
        paint_tag(painter, "Dealer", theme.PAPER, bottomleft=edge.topleft)
    if facts.tag:
        paint_tag(painter, *facts.tag, bottomright=edge.topright)


def paint_message(painter: Painter, layout: Layout, message: str, taken: int) -> None:
    """Beside the viewer's name. A button has `taken` so many pixels at the right."""
    own, px = layout.plates[layout.viewer], painter.metrics.px
    room = Rect(own.right, own.top, layout.status.right - own.right - taken, own.height).inflate(
        -px(20), -px(4)
    )
    painter.box(Rect(own.right, own.top + px(9), px(1), own.height - px(18)), theme.EDGE, 0)
    lines, kind = text.fitted_lines(message, painter.metrics.type(theme.STRONG), room.size)
    top = (room.height - len(lines) * text.line_height(kind)) // 2
    painter.lines(lines, kind, theme.CREAM, room.move(0, top), "centre")
