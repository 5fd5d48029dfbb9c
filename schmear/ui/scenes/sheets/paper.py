"""A sheet on the screen: a heading that stays put, over rows that scroll."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import pygame
from pygame import Rect

from schmear.scores.sheet.model import Sheet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.sheets.column_layout import ColumnLayout
from schmear.ui.scenes.sheets.printing import print_sheet
from schmear.ui.scenes.sheets.rows import HeadingRow, LineRow, NoteRow, Ruling
from schmear.ui.shell.bindings import COMMAND, Binding, Bindings
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Panel, Scroll, Widget

_PAD = 5
_LEAF = 60  # deals: a longer sheet is shown a leaf at a time, so that no frame waits for its rows


class _PaperScroll(Scroll):
    """Opens with one row in sight, and afterwards stays where the person leaves it."""

    def __init__(self, rows: list[Widget], shown: Widget | None, key: str) -> None:
        super().__init__(Column(*rows, gap=0), key)
        self._shown = shown

    def inherit(self, earlier: Self) -> None:
        super().inherit(earlier)
        if earlier.offset == earlier.travel:  # at the end, where it should stay if the window shrinks
            self.offset = 0
        else:
            self._shown = None

    def place(self, rect: Rect) -> None:
        super().place(rect)
        if self._shown:
            self.scroll_to(self.offset + self._shown.rect.bottom + self.metrics.px(8) - rect.bottom)


class _Paper(Widget):
    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(120)

    def place(self, rect: Rect) -> None:
        self.rect, (heading, rows) = rect, self.children
        inner = rect.inflate(-2 * self.metrics.px(_PAD), -2 * self.metrics.px(_PAD))
        high = heading.size(inner.width)[1]
        rows.place(Rect(inner.left, inner.top + high, inner.width, max(inner.height - high, 1)))
        heading.place(Rect(inner.topleft, (rows.children[0].rect.width, high)))

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.PAPER, 10)
        super().paint(painter)


class SheetPage(Page):
    """A screen that shows a sheet, and prints it."""

    BINDINGS: Bindings = (
        Binding(pygame.K_p, lambda scene: scene.print(), (f"{COMMAND}+P", "Print the sheet"), command=True),
        *Page.BINDINGS,
    )

    sheet: Sheet
    _leaves_back = 0

    def paper(
        self,
        correct: Callable[[int], object] | None = None,
        uncounted: Sequence[str] = (),
        lit: int | None = None,
    ) -> Widget:
        """`correct` is given the place of a pressed row, and `lit` is that of the row being corrected.

        `uncounted` are rows beyond the game's end.
        """
        sheet, deck = self.sheet, Deck.chosen(self.app.preferences)
        ruler, deals = ColumnLayout(sheet, self.app.metrics, correct is not None), len(sheet.lines)
        end = max(deals - self._leaves_back * _LEAF, min(deals, 1))
        rows: list[Widget] = [
            LineRow(ruler, place, deck, correct, place == lit) for place in range(end)[-_LEAF:]
        ]
        if end > _LEAF:
            rows.insert(0, self._turner("Earlier hands", 1))
        dealer = "Dealer: " * ruler.told + sheet.names[sheet.next_dealer]
        later: list[Widget] = [NoteRow(ruler, words) for words in uncounted[:_LEAF]]
        to_come = enumerate(sheet.hands_to_come(deals + 1))
        later += [NoteRow(ruler, "" if place else dealer, number) for place, number in to_come]
        later = [self._turner("Later hands", -1)] if self._leaves_back else later
        # Where rows are tall, the last hand matters more than the next.
        shown = rows[-1] if rows and (ruler.told or not later) else later[0]
        scroll = _PaperScroll([*rows, *later, Ruling(ruler).growing()], shown, f"Sheet to {end}")
        return _Paper(HeadingRow(ruler), scroll).growing()

    def _turner(self, label: str, leaves: int) -> Widget:
        return Panel(Button(label, partial(self._turn, leaves), height=30), fill=None, pad=6)

    def _turn(self, leaves: int) -> None:
        self._leaves_back += leaves
        self.refresh()

    def print(self) -> None:
        print_sheet(self.app, self.sheet)
