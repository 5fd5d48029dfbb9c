"""The markings on the felt, and the words that lie over it."""

from collections.abc import Mapping

from pygame import Rect, Surface

from schmear.core.cards import Suit
from schmear.core.words import counted
from schmear.play.hand_sorting import sorted_hand
from schmear.talk.table_names import TableNames
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.cache import cached
from schmear.ui.draw.card_art import Deck, card_picture
from schmear.ui.draw.painter import Painter, remembered
from schmear.ui.table import piles
from schmear.ui.table.layout import Layout
from schmear.ui.table.sprites import Placement
from schmear.ui.table.tags import GLASS, paint_card_name, paint_tag

_EMBLEM = {Suit.SPADES: (0, -1), Suit.HEARTS: (1, 0), Suit.CLUBS: (0, 1), Suit.DIAMONDS: (-1, 0)}
_EMBLEM_ALPHA = 34
_MOST_GROWTH = 20  # of a remark; more would cover the buttons in the middle


@remembered(1)
def paint_markings(painter: Painter, inlay: Rect, middle: Rect, fan_height: int) -> None:
    painter.box(
        inlay, (255, 255, 225, 9), 0.42 * inlay.height / painter.metrics.scale, (*theme.GOLD, 70), 1.6
    )
    side = fan_height * 2 // 5
    for suit, (across, down) in _EMBLEM.items():
        centre = (middle.centerx + across * side, middle.centery + down * side)
        painter.centred(shapes.suit_sign(suit, side, theme.CREAM), centre, _EMBLEM_ALPHA)


def paint_drop_area(painter: Painter, layout: Layout, lit: bool) -> None:
    area = layout.middle.inflate(min(3 * layout.trick_height - layout.middle.width, 0), 0)
    painter.box(area, (255, 244, 200, 48 if lit else 14), 22, theme.GOLD if lit else (*theme.CREAM, 120), 2.5)


def paint_deck(painter: Painter, top: Placement) -> None:
    """While it is being dealt."""
    for depth in (painter.metrics.px(4), painter.metrics.px(2), 0):
        painter.centred(card_picture(top.pose), (top.x + depth, top.y + depth))


def paint_undealt_labels(painter: Painter, layout: Layout, counts: Mapping[str, int], aside: bool) -> None:
    for name, heap in piles.undealt(painter.metrics, layout, counts, aside).items():
        assert heap.label is not None
        words = (
            f"{name.title()} {counts[name]}" if aside else f"{name.title()} · {counted(counts[name], 'card')}"
        )
        paint_tag(painter, words, GLASS, theme.CREAM, 13 if aside else 15, midtop=heap.label)


def paint_burnt(painter: Painter, layout: Layout, table_names: TableNames, deck: Deck) -> None:
    """The trumps that were put down face up. They stay over the end of the viewer's plate."""
    metrics, burnt, status = painter.metrics, table_names.view.hand.burnt, layout.status
    burners = {seat for seat, _ in burnt}
    kind = theme.SizedFace(theme.Face.BOLD, metrics.control_px(15))
    words = f"{table_names.name(burnt[0].seat)} burnt" if len(burners) == 1 and len(burnt) < 4 else "Burnt"
    words = words if text.width_of(words, kind) < 7 * kind.pixels else "Burnt"
    gap, lead = metrics.px(2), text.width_of(words, kind) + kind.pixels
    room = status.right - layout.plates[layout.viewer].right - metrics.px(12)
    step = min(round(2.9 * kind.pixels), (room - lead) // len(burnt))
    strip = Rect(0, 0, lead + len(burnt) * step + gap, round(1.5 * kind.pixels))
    strip.bottomright = (status.right - metrics.px(6), status.top + metrics.px(3))
    painter.box(strip, theme.WELL, 8, theme.WARNING, 1.2)
    painter.text(words, kind, theme.CREAM, strip.move_to(width=lead))
    cards = sorted_hand((card for _, card in burnt), table_names.view.ranking)
    for number, card in enumerate(cards):
        chip = Rect(strip.left + lead + number * step, strip.top + gap, step - gap, strip.height - 2 * gap)
        painter.box(chip, theme.PAPER, 5)
        paint_card_name(painter, chip, card, deck, kind._replace(pixels=min(kind.pixels, step * 3 // 8)))


def paint_speech(painter: Painter, layout: Layout, seat: int, line: str, bid_matters: bool) -> None:
    """Over the speaker's own cards; or over the name, while the bid that stands among them matters."""
    metrics, plate = painter.metrics, layout.beside_emblem(seat)
    beside = plate != layout.plates[seat]
    kind = theme.SizedFace(theme.Face.SEMIBOLD, metrics.control_px(15))
    if text.width_of(line, kind) > plate.width:
        kind = kind._replace(pixels=metrics.control_px(14))
    lines = text.evenly_wrapped(line, kind, plate.width + metrics.px(4 + 16 * beside))
    step = round(1.1 * kind.pixels)
    bubble = Rect(
        0,
        0,
        max(text.width_of(one, kind) for one in lines) + metrics.px(16),
        len(lines) * step + metrics.px(8),
    )
    bubble.bottomleft = (plate.left - metrics.px(6) * beside, plate.top + metrics.px(4))
    if bid_matters:
        bubble.top = plate.top + metrics.px(4)
    bubble.clamp_ip(layout.stage.inflate(-metrics.px(4), 0))
    painter.shadow(bubble, 10, 6)
    painter.box(bubble, theme.PAPER, 10)
    tail = metrics.px(8)
    painter.picture(
        _tail(tail),
        (bubble.left + (metrics.px(3) if beside else plate.height * 3 // 5), bubble.bottom - metrics.px(2)),
    )
    for number, one in enumerate(lines):
        painter.text(
            one,
            kind,
            theme.INK,
            Rect(bubble.left, bubble.top + metrics.px(4) + number * step, bubble.width, step),
        )


@cached
def _tail(side: int) -> Surface:
    corners = f"{side * 0.2},0 {side * 1.2},0 0,{side * 0.8}"
    return shapes.svg_picture(
        (2 * side, side), f'<polygon points="{corners}" {shapes.svg_paint("fill", theme.PAPER)}/>'
    )


def paint_remark(painter: Painter, layout: Layout, remark: str, taken: int) -> Rect:
    """In place of the person's plate, growing upwards if it is long. Returns where it went."""
    status, px = layout.status.move_to(width=layout.status.width - taken), painter.metrics.px
    kind = theme.SizedFace(theme.Face.SEMIBOLD, painter.metrics.control_px(17))
    lines, kind = text.fitted_lines(remark, kind, (status.width - px(28), status.height + px(_MOST_GROWTH)))
    high = len(lines) * text.line_height(kind)
    bubble = Rect(0, 0, status.width, max(high + px(10), status.height)).move_to(midbottom=status.midbottom)
    painter.shadow(bubble, 14)
    painter.box(bubble, theme.PAPER, 14, theme.GOLD, 2)
    painter.lines(lines, kind, theme.INK, bubble.move(0, (bubble.height - high) // 2), "centre")
    return bubble
