"""A sheet on the screen: a heading that stays put, over rows that scroll."""

from collections.abc import Callable, Sequence
from typing import Self

from pygame import Rect

from schmear.scores.sheet.model import Sheet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.sheets.columns import Columns
from schmear.ui.scenes.sheets.rows import Heading, LineRow, NoteRow, Ruling
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Panel, Scroll, Widget

_PAD = 5
_PAGE = 60  # deals


class Pages:
    """A very long sheet is shown a page at a time, the last first, so that no frame waits for its rows."""

    def __init__(self, refresh: Callable[[], object]) -> None:
        self.back, self._refresh = 0, refresh

    def places(self, deals: int) -> range:
        end = max(deals - self.back * _PAGE, min(deals, 1))
        return range(max(end - _PAGE, 0), end)

    def turner(self, label: str, step: int) -> Widget:
        def turn() -> None:
            self.back += step
            self._refresh()

        return Panel(Button(label, turn, height=30), fill=None, pad=6)


class _Rows(Scroll):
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
            self.scroll_to(self.offset + self._shown.rect.bottom + self.look.px(8) - rect.bottom)


class Paper(Widget):
    """`correct` is given the place of a row that is pressed. `uncounted` are rows beyond the game's end."""

    def __init__(
        self,
        app: App,
        sheet: Sheet,
        pages: Pages,
        correct: Callable[[int], object] | None = None,
        uncounted: Sequence[str] = (),
    ) -> None:
        columns, deck = Columns(sheet, app.look, correct is not None), Deck.chosen(app.preferences)
        places = pages.places(len(sheet.lines))
        rows: list[Widget] = [LineRow(sheet, columns, place, deck, correct) for place in places]
        if places.start:
            rows.insert(0, pages.turner("Earlier hands", 1))
        elif any(sheet.opening):
            rows.insert(0, NoteRow(sheet, columns, "Brought forward", scores=sheet.opening))
        dealer = "Dealer: " * columns.told + sheet.names[sheet.next_dealer]
        later: list[Widget] = [NoteRow(sheet, columns, words) for words in uncounted[:_PAGE]]
        later += [
            NoteRow(sheet, columns, "" if place else dealer, number)
            for place, number in enumerate(sheet.hands_to_come(len(sheet.lines) + 1))
        ]
        if pages.back:
            later = [pages.turner("Later hands", -1)]
        # Where rows are tall, the last hand matters more than the next.
        shown = rows[-1] if rows and (columns.told or not later) else later[0]
        ruling = Ruling(sheet, columns).growing()
        self._heading = Heading(sheet, columns)
        self._rows = _Rows([*rows, *later, ruling], shown, f"Sheet to {places.stop}")
        super().__init__(self._heading, self._rows)
        self.grow = 1

    def measure(self, width: int) -> Size:
        return width, self.look.text_px(120)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        inner = rect.inflate(-2 * self.look.px(_PAD), -2 * self.look.px(_PAD))
        high = self._heading.size(inner.width)[1]
        self._rows.place(Rect(inner.left, inner.top + high, inner.width, max(inner.height - high, 1)))
        self._heading.place(Rect(inner.topleft, (self._rows.children[0].rect.width, high)))

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.PAPER, 10)
        super().paint(painter)
