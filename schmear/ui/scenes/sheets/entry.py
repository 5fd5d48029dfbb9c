"""Entering one hand of a kept game, or correcting it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from schmear.core.cards import Suit
from schmear.core.ranking import Point
from schmear.core.seats import SEATS, TEAMS, seats_of, team_of
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.draft import Draft
from schmear.scores.sheet import wording
from schmear.storage.kept_game import Entry
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.theme import Colour
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.sheets.pick import Pick, SuitPick, TeamButton
from schmear.ui.table.controls import SUIT_ORDER
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Scroll, Widget, note, spacer

if TYPE_CHECKING:
    from schmear.ui.scenes.sheets.keeper import KeeperScene

_LABEL_WIDTH = 128
_ROOMY = 700


class EntryScene(FormPage):
    def __init__(self, keeper: KeeperScene, place: int) -> None:
        super().__init__(keeper.app)
        game = keeper.game
        self.keeper, self.place, self.before = keeper, place, keeping.sheet_before(game, place)
        self.correcting = place < len(game.entries)
        self._entered = game.entries[place] if self.correcting else Entry()
        self.draft = Draft.of(game.rules, self._entered)
        self.title = (
            f"{'Correct hand' if self.correcting else 'Hand'} {self.before.standing.hands_scored + 1}"
        )
        self._refusal = ""

    def unsaved(self) -> str:
        changed = self.draft != Draft.of(self.draft.rules, self._entered)
        return "What you entered for this hand is not saved." if changed else ""

    def tools(self) -> list[Widget]:
        dealer = Label(f"Dealer: {self.before.names[self.before.next_dealer]}", align="end", wrap=False)
        return [dealer.growing(0.7)]

    def body(self) -> Widget:
        draft, rules, deck = self.draft, self.before.rules, Deck.chosen(self.app.preferences)
        bidders = (
            self._pick("bidder", seat, self.before.names[seat], theme.TEAM_COLOURS[team_of(seat)])
            for seat in SEATS
        )
        bids = [
            self._pick("bid", bid, wording.bid_label(rules, bid)).growing(1.8 if bid > rules.points else 1)
            for bid in range(rules.min_bid, rules.max_bid + 1)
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
        passed = Button(wording.THROWN_IN, partial(self._enter, Entry()))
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
        points = self.before.points
        style = theme.STRONG if len(points) < 6 else theme.CAPTION
        headings = (
            Label(wording.point_label(point).replace(" ", "\n", 1), style, align="centre") for point in points
        )
        rows = [self._line(Label("Who got…", theme.STRONG), headings)]
        for team in (*TEAMS, None):
            names = ["Nobody"] if team is None else [self.before.names[seat] for seat in seats_of(team)]
            colour = theme.CREAM if team is None else theme.TEAM_COLOURS[team]
            rest = TeamButton(f"rest {team}", names, colour, partial(self._give_the_rest, team))
            boxes = [
                Pick(
                    f"{point} {team}",
                    "",
                    self.draft.takers.get(point, -1) == team,
                    partial(self._give, point, team),
                    colour,
                )
                for point in points
            ]
            rows.append(self._line(rest, boxes))
        return Column(*rows, note("Press a team’s names to give it every point not yet marked."), gap=6)

    def _verdict(self) -> Widget:
        """What is still needed, what cannot be, or what the hand will do to the score."""
        try:
            after = keeping.sheet_after(self.before, self.draft.entry())
            words, wrong = wording.consequence(after), False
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

    def _give(self, point: Point, team: int | None) -> None:
        self.draft.takers[point] = team
        self._changed()

    def _give_the_rest(self, team: int | None) -> None:
        self.draft.give_the_rest(team)
        self._changed()

    def _changed(self, refusal: str = "") -> None:
        self._refusal = refusal
        self.refresh()

    def _save(self) -> None:
        try:
            self._enter(self.draft.entry())
        except keeping.Refused as refusal:
            self._changed(str(refusal))

    def _enter(self, entry: Entry) -> None:
        news = "The row now says that everyone passed." if self.correcting and entry.bidder is None else ""
        try:
            self.keeper.propose(keeping.with_entry(self.keeper.game, self.place, entry), news)
        except keeping.Refused as refusal:
            self._changed(str(refusal))

    def _remove(self) -> None:
        self.keeper.propose(keeping.without_entry(self.keeper.game, self.place), "The row is removed.")
