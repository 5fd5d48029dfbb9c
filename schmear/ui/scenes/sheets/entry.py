"""Entering one hand of a kept game, or correcting it."""

from collections.abc import Callable, Iterable
from functools import partial

from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.words import capitalised
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.draft import HandDraft
from schmear.scores.sheet import wording
from schmear.storage.kept_game import HandEntry, KeptGame
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.theme import Colour
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.sheets.pick import Pick, SuitPick, TeamButton
from schmear.ui.shell.app import App
from schmear.ui.table.controls import SUIT_ORDER
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Scroll, Widget, note, spacer

_LABEL_WIDTH = 128
_ROOMY = 700
_PASSED = HandEntry(None)


class EntryScene(FormPage):
    def __init__(
        self, app: App, game: KeptGame, place: int, propose: Callable[[KeptGame, str], object]
    ) -> None:
        """`propose` is given the changed game, and any news of the change."""
        super().__init__(app)
        self.game, self.place, self.propose, self._refusal = game, place, propose, ""
        self.before, self.correcting = keeping.kept_sheet(game, place), place < len(game.entries)
        self._entered = game.entries[place] if self.correcting else _PASSED
        self.draft = HandDraft.of(game.rules, self._entered)
        self.title = (
            f"{'Correct hand' if self.correcting else 'Hand'} {self.before.standing.hands_scored + 1}"
        )

    def unsaved(self) -> str:
        changed = self.draft != HandDraft.of(self.draft.rules, self._entered)
        return "What you entered for this hand is not saved." * changed

    def tools(self) -> list[Widget]:
        dealer = Label(f"Dealer: {self.before.names[self.before.next_dealer]}", align="end", wrap=False)
        return [dealer.growing(0.7)]

    def body(self) -> Widget:
        draft, rules, deck = self.draft, self.before.rules, Deck.chosen(self.app.preferences)
        bidders = (
            self._pick("bidder", seat, name, theme.TEAM_COLOURS[rules.seating.team_of(seat)])
            for seat, name in enumerate(self.before.names)
        )
        words = {bid: capitalised(Contract(rules, 0, bid).word) for bid in rules.bids}
        bids = [
            self._pick("bid", bid, word).growing(1 if word.isdigit() else 1.8) for bid, word in words.items()
        ]
        suits = (
            SuitPick(one, deck, draft.trump is one, partial(self._name_trump, one)) for one in SUIT_ORDER
        )
        tricks = [self._pick("swept", True, "Yes"), self._pick("swept", False, "No")]
        form = Column(
            self._line(Label("Who bid?", theme.STRONG), bidders),
            self._line(Label("How much?", theme.STRONG), bids),
            self._line(Column(Label("Trump", theme.STRONG), note("if you like"), gap=-4), suits),
            Panel(self._points(), fill=None, pad=(0, 6)),
            gap=6,
        )
        swept = self._line(Label("All 6 tricks?", theme.STRONG), tricks) if draft.hangs_on_tricks else None
        return Column(Scroll(form), swept, self._verdict(), gap=6)

    def buttons(self) -> list[Widget]:
        remove = [Button("Remove", self._remove, Emphasis.DANGER, icon="trash-2")] if self.correcting else []
        passed = Button(wording.THROWN_IN, partial(self._enter, _PASSED))
        return [
            *remove,
            passed,
            spacer(),
            Button("Save", self._save, Emphasis.PRIMARY, icon="check").at_least(120),
        ]

    def _line(self, label: Widget, cells: Iterable[Widget]) -> Widget:
        width = _LABEL_WIDTH if self.app.look.room >= _ROOMY else 104
        grown = (cell if cell.grow else cell.growing() for cell in cells)
        return Row(label.growing(0.001, width), *grown, gap=6)

    def _pick(self, name: str, value: object, label: str, colour: Colour = theme.GOLD) -> Pick:
        chosen = getattr(self.draft, name) == value
        return Pick(f"{name} {value}", label, chosen, partial(self._set, name, value), colour)

    def _points(self) -> Widget:
        sheet, prizes = self.before, self.before.rules.prizes
        style = theme.STRONG if len(prizes) < 6 else theme.CAPTION
        headings = (
            Label(wording.prize_label(one).replace(" ", "\n", 1), style, align="centre") for one in prizes
        )
        rows = [self._line(Label("Who got…", theme.STRONG), headings)]
        for side, seats in (*enumerate(sheet.rules.seating.sides(self.draft.bidder or 0)), (None, ())):
            colour = theme.CREAM if side is None else theme.TEAM_COLOURS[side]
            names = sheet.names_at(seats) or ["Nobody"]
            got = {key for key, taker in self.draft.takers.items() if taker == side}
            boxes = [
                Pick(f"{one.key} {side}", "", one.key in got, partial(self._give, one.key, side), colour)
                for one in prizes
            ]
            rows.append(
                self._line(
                    TeamButton(f"rest {side}", names, colour, partial(self._give_the_rest, side)), boxes
                )
            )
        return Column(*rows, note("Press a team’s names to give it every point not yet marked."), gap=6)

    def _verdict(self) -> Widget:
        """What is still needed, what cannot be, or what the hand will do to the score."""
        try:
            after = keeping.result_of(self.before, self.draft.entry())
            words, wrong = wording.consequence(self.before, after), False
        except keeping.Refused as refusal:
            words, wrong = str(refusal), not self.draft.lacking
        wrong |= bool(self._refusal)
        fill, edge = (theme.WARNING_PANEL, theme.WARNING) if wrong else (theme.PANEL, theme.EDGE)
        style = theme.BODY if self.app.look.room >= _ROOMY else theme.CAPTION
        return Panel(Label(self._refusal or words, style), fill=fill, edge=edge, pad=(14, 7))

    def _set(self, name: str, value: object) -> None:
        setattr(self.draft, name, value)
        self._changed()

    def _name_trump(self, suit: Suit) -> None:
        self._set("trump", None if self.draft.trump is suit else suit)

    def _give(self, prize: str, side: int | None) -> None:
        self.draft.takers[prize] = side
        self._changed()

    def _give_the_rest(self, side: int | None) -> None:
        self.draft.give_the_rest(side)
        self._changed()

    def _changed(self, refusal: str = "") -> None:
        self._refusal = refusal
        self.refresh()

    def _save(self) -> None:
        try:
            self._enter(self.draft.entry())
        except keeping.Refused as refusal:
            self._changed(str(refusal))

    def _enter(self, entry: HandEntry) -> None:
        news = "The row now says that everyone passed." if self.correcting and entry.bidder is None else ""
        try:
            self.propose(keeping.with_entry(self.game, self.place, entry), news)
        except keeping.Refused as refusal:
            self._changed(str(refusal))

    def _remove(self) -> None:
        self.propose(keeping.without_entry(self.game, self.place), "The row is removed.")
