"""The person's cards under the mouse."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, Rect

from schmear.core.cards import Card
from schmear.ui.draw.theme import Point
from schmear.ui.table.board import Board

_DRAG_START = 9


@dataclass
class _Grip:
    card: Card
    pressed_at: Point
    offset: Point  # from the pointer to the card's centre
    order: list[Card]  # before the drag
    may_click: bool
    moved: bool = False


class CardDrag:
    """Turns presses and drags into `offer(card, dropped)`, and lets the hand be rearranged."""

    def __init__(self, board: Board, offer: Callable[[Card, bool], None]) -> None:
        self.board, self.offer = board, offer
        self.inviting = False  # whether a card may be put on the table now
        self._grip: _Grip | None = None
        self._pointer: Point = (-1, -1)

    @property
    def gripping(self) -> bool:
        return self._grip is not None

    def handle(self, event: Event, may_click: bool) -> bool:
        """Returns whether a card took the event."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer = event.pos
                self.follow_pointer()
                return self.gripping
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = event.pos
                return self._press(may_click)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and self._grip:
                self._pointer = event.pos
                self.follow_pointer()
                self._release()
                return True
            case pygame.WINDOWLEAVE | pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._pointer = (-1, -1)
                self.let_go()
        return False

    def let_go(self) -> None:
        """Ends any drag, with the card back where it came from."""
        grip, self._grip = self._grip, None
        if grip and sorted(grip.order) == sorted(self.board.order):
            self.board.order = grip.order
        marks = self.board.marks
        marks.dragged = marks.drop_lit = marks.hovered = None

    def follow_pointer(self) -> None:
        board, grip, (x, y) = self.board, self._grip, self._pointer
        if grip and sorted(grip.order) != sorted(board.order):
            self.let_go()  # the hand changed under the fingers
        elif grip is None:
            board.marks.hovered = None if board.app.by_keyboard else board.card_at(self._pointer)
        elif grip.moved or math.dist(grip.pressed_at, self._pointer) > board.app.metrics.px(_DRAG_START):
            grip.moved = True
            centre = (x + grip.offset[0], y + grip.offset[1])
            over_table = self._over_table(centre)
            board.marks.dragged = (grip.card, centre)
            board.marks.drop_lit = over_table if self.inviting else None
            board.order = list(grip.order)
            if not over_table and self._in_window():
                places = board.layout.hand
                nearest = min(range(len(places)), key=lambda place: math.dist(places[place][:2], centre))
                board.order.remove(grip.card)
                board.order.insert(nearest, grip.card)

    def _in_window(self) -> bool:
        return Rect((0, 0), self.board.app.metrics.size).collidepoint(self._pointer)

    def _over_table(self, centre: Point) -> bool:
        """Anywhere clear of the hand will do."""
        layout = self.board.layout
        clear = (
            min(centre[1] - layout.hand[0].height // 8, self._pointer[1] + layout.status.height // 2)
            < layout.status.bottom
        )
        return clear and self._in_window() and self._pointer[1] > layout.bar.bottom

    def _press(self, may_click: bool) -> bool:
        board = self.board
        card = board.card_at(self._pointer)
        self.let_go()
        board.marks.hovered = card
        if card:
            spot = board.spots(board.layout).get(card)
            offset = (spot.x - self._pointer[0], spot.y - self._pointer[1]) if spot else (0, 0)
            self._grip = _Grip(card, self._pointer, offset, list(board.order), may_click)
        return card is not None

    def _release(self) -> None:
        grip, dragged = self._grip, self.board.marks.dragged
        if grip is None:
            return
        dropped = dragged is not None and self._over_table(dragged[1])
        grip.order = self.board.order
        self.let_go()
        if dropped or (grip.may_click and not grip.moved):
            self.offer(grip.card, dropped)
