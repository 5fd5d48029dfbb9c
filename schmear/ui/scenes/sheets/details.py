"""The trump of a hand and who got each point, for a table that likes to write them down."""

from collections.abc import Iterable
from functools import partial

from schmear.core.cards import Suit
from schmear.core.seating import Sides
from schmear.core.words import listed
from schmear.scores.scorekeeper.draft import HandDraft
from schmear.scores.sheet.wording import prize_heading
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.sheets.pick import Pick, SuitPick, TeamButton
from schmear.ui.scenes.sheets.rows import side_colour
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.table.controls import SUIT_ORDER
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Scroll, Widget, note

_ROOMY = 700


class DetailsScene(Page):
    """It changes the draft as it goes, so leaving it loses nothing."""

    title = "Details of the hand"

    def __init__(self, app: App, draft: HandDraft, sides: Sides) -> None:
        super().__init__(app)
        self.draft, self.sides = draft, sides

    def body(self) -> Widget:
        deck, prizes = Deck.chosen(self.app.preferences), self.draft.before.rules.prizes
        suits = (
            SuitPick(one, deck, self.draft.trump is one, partial(self._trump, one)) for one in SUIT_ORDER
        )
        style = theme.STRONG if len(prizes) < 6 else theme.CAPTION
        headings = (_heading(prize_heading(prize), style) for prize in prizes)
        form = Column(
            note("Mark as much or as little as you like. A side’s names give it every point not yet marked."),
            self._line(Label("Trump", theme.STRONG), suits),
            self._line(Label("Who got…", theme.STRONG), headings),
            *map(self._side, (*range(len(self.sides)), None)),
            gap=6,
        )
        return Scroll(form)

    def buttons(self) -> list[Widget]:
        return [Button("Done", self.back, Emphasis.PRIMARY, icon="check").at_least(120)]

    def _line(self, label: Widget, cells: Iterable[Widget]) -> Widget:
        width = 128 if self.app.metrics.room >= _ROOMY else 90
        return Row(label.growing(0.001, width), *(cell.growing() for cell in cells), gap=5)

    def _side(self, side: int | None) -> Widget:
        sheet = self.draft.before
        colour: theme.Colour
        names, colour = ["Nobody"], theme.CREAM
        if side is not None:
            names, colour = sheet.names_at(self.sides[side]), side_colour(sheet, side)
        got = {key for key, taker in self.draft.takers.items() if taker == side}
        boxes = (
            Pick(
                f"{one.key} {side}", "", one.key in got, partial(self._give, one.key, side), colour
            ).spoken_as(f"{one.label}: {listed(names)}")
            for one in sheet.rules.prizes
        )
        return self._line(
            TeamButton(f"rest {side}", names, colour, partial(self._give_the_rest, side)), boxes
        )

    def _trump(self, suit: Suit) -> None:
        self.draft.trump = None if self.draft.trump is suit else suit
        self.refresh()

    def _give(self, prize: str, side: int | None) -> None:
        """A second press takes the mark away."""
        if self.draft.takers.pop(prize, -1) != side:
            self.draft.takers[prize] = side
        self.refresh()

    def _give_the_rest(self, side: int | None) -> None:
        self.draft.give_the_rest(side)
        self.refresh()


def _heading(words: str, style: theme.Style) -> Widget:
    return Column(*(Label(line, style, align="centre", wrap=False) for line in words.splitlines()), gap=-2)
