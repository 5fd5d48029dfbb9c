"""A card table seen from above, with the seats where they will be in the game."""

from collections.abc import Callable

from pygame import Rect

from schmear.play.lineup import SeatedPlayer
from schmear.players.cast import CAST, Mood
from schmear.ui.draw import emblems, shapes, text, theme
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.portraits import portrait
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.table.ring import TOP_AND_SIDE
from schmear.ui.widgets import Widget
from schmear.ui.widgets.buttons import Pressable

_RAIL, _RAIL_EDGE = (74, 46, 28), (128, 86, 50)
ROOM_FOR_TALL_SEATS = 760


class Seat(Pressable):
    """A face with a name and a caption: beneath it or, when the text is large, beside it."""

    def __init__(
        self, key: str, sitting: SeatedPlayer, side_style: int, caption: str, action: Callable[[], object]
    ) -> None:
        super().__init__(key=key)
        self.sitting, self.side_style, self.caption, self.action = sitting, side_style, caption, action
        self.spoken = ": ".join(dict.fromkeys((key, sitting.name, caption)))

    @property
    def _tall(self) -> bool:
        return self.metrics.room >= ROOM_FOR_TALL_SEATS

    def _line_heights(self) -> tuple[int, int]:
        kind = self.metrics.type
        return text.line_height(kind(theme.STRONG)), text.line_height(kind(theme.CAPTION))

    def measure(self, width: int) -> Size:
        words = sum(self._line_heights())
        if self._tall:
            return self.metrics.text_px(132), self.metrics.px(92) + words
        return self.metrics.text_px(142), words + self.metrics.px(10)

    def paint(self, painter: Painter) -> None:
        px, (first, second), rect = self.metrics.px, self._line_heights(), self.rect
        colour = emblems.side_colour(self.side_style)
        if self._tall:
            face = Rect(0, rect.top, px(86), px(86)).move_to(centerx=rect.centerx)
            plate = Rect(rect.left, face.bottom - px(16), rect.width, rect.bottom - face.bottom + px(16))
            words = Rect(rect.left + px(6), face.bottom, rect.width - px(12), first)
        else:
            face, plate = Rect(rect.left + px(6), 0, px(54), px(54)).move_to(centery=rect.centery), rect
            words = Rect(face.right + px(6), rect.top + px(4), rect.right - face.right - px(12), first)
        painter.shadow(plate, 12, 6)
        fill, edge = (theme.RAISED, theme.GOLD) if self.hovered else (theme.PANEL, theme.EDGE)
        painter.box(plate, fill, 12, edge)
        self.paint_focus(painter, 12, plate)
        self._paint_face(painter, face, colour)
        align: Align = "centre" if self._tall else "start"
        painter.text(self.sitting.name, theme.STRONG, theme.CREAM, words, align)
        painter.text(
            self.caption, theme.CAPTION, colour, Rect(words.bottomleft, (words.width, second)), align
        )

    def _paint_face(self, painter: Painter, face: Rect, colour: Colour) -> None:
        radius, rim = emblems.side_radius(self.side_style), self.metrics.px(3)
        painter.box(face, colour, radius + 3)
        if self.sitting.player in CAST:
            side, mood = face.width - 2 * rim, Mood.PLEASED if self.hovered else Mood.CALM
            picture = portrait(self.sitting.player, mood, side, min(self.metrics.px(radius), side // 2))
            painter.centred(picture, face.center)
        else:
            painter.centred(shapes.icon("user-round", face.width * 5 // 8, theme.INK), face.center)


class RoundTable(Widget):
    """Seat 0 is at the foot, and the rest follow clockwise."""

    def __init__(self, felt: Colour, centre: Widget, *seats: Seat) -> None:
        super().__init__(*seats, centre)
        self.felt, self.centre, self.seats = felt, centre, seats
        self._cloth = Rect()

    def place(self, rect: Rect) -> None:
        self.rect, gap = rect, self.metrics.px(8)
        (top, side), seat = TOP_AND_SIDE[len(self.seats)], Rect((0, 0), self.seats[0].size(rect.width))
        room = rect.inflate(-gap, -gap)
        step = min(seat.width * 3 // 2, (room.width - seat.width) // 2)
        # Two down a side leave the far seats only the room between them, unless they all fit beneath.
        if room.height < (2 * side + 1) * seat.height:
            step = min(step, (room.width - 2 * seat.width) // max(top, 1))
        far = [
            seat.move_to(top=room.top, centerx=room.centerx + (n - (top - 1) / 2) * step) for n in range(top)
        ]
        drop = seat.height + 2 * gap
        left = [
            seat.move_to(left=room.left, centery=room.centery + (n - (side - 1) / 2) * drop)
            for n in range(side)
        ]
        right = [one.move_to(right=room.right) for one in left]
        foot = seat.move_to(midbottom=room.midbottom)
        for widget, place in zip(self.seats, (foot, *reversed(left), *far, *right), strict=True):
            widget.place(place)
        self._cloth = room.inflate(-seat.width * 3 // 4, -seat.height * 3 // 4)
        self.centre.place(room.inflate(-2 * (seat.width + gap), -2 * seat.height - gap))

    def paint(self, painter: Painter) -> None:
        cloth, rail = self._cloth, self.metrics.px(22)
        radius = 0.4 * cloth.height / self.metrics.scale
        painter.box(cloth, _RAIL, radius, _RAIL_EDGE, 2)
        painter.box(cloth.inflate(-rail, -rail), self.felt, radius - 11, theme.WELL, 1.5)
        super().paint(painter)
