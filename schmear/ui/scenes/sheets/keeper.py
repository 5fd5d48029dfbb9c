"""Keeping the score of a game that is played with real cards."""

from functools import partial
from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame

from schmear.core.words import counted
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.draft import HandDraft
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.scores.scorekeeper.possible import needs_counting_out
from schmear.scores.sheet import wording
from schmear.storage.kept_game import Adjustment, Entry, HandEntry, KeptGame
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import leave
from schmear.ui.scenes.sheets.entry import COUNT_OUT, HandPanel, small_button
from schmear.ui.scenes.sheets.paper import SheetPage
from schmear.ui.scenes.sheets.players import PlayersScene
from schmear.ui.scenes.sheets.remarks import AdjustmentDialog, DealerDialog
from schmear.ui.scenes.sheets.totals import BigTotal
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import COMMAND, Binding, Bindings
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Widget, spacer

_ROOMY = 700
_WATCH_EVERY = 0.5  # seconds, for what another window enters


class _Correction(NamedTuple):
    place: int  # of its row
    panel: HandPanel
    inserted: bool = False  # a forgotten hand, which goes before that row


def _answer_key(letter: str) -> Binding["KeeperScene"]:
    line = ("1 to 9", "Give that answer") if letter.isdigit() else ("A to Z", "The answer with that initial")
    return Binding(ord(letter), lambda scene: scene._panel and scene._panel.typed(letter), line)


class KeeperScene(SheetPage):
    first_focus = "bidder 0"
    BINDINGS: Bindings = (
        *map(_answer_key, digits + ascii_lowercase + "àáâäåæçèéêíñóöøúüš"),
        Binding(
            pygame.K_BACKSPACE, lambda it: it._panel and it._panel.step_back(), ("Backspace", "Answer again")
        ),
        Binding(pygame.K_z, lambda scene: scene._undo(), (f"{COMMAND}+Z", "Undo"), command=True),
        Binding(pygame.K_y, lambda scene: scene._redo(), (f"{COMMAND}+Y", "Redo"), command=True),
        *SheetPage.BINDINGS,
    )

    def __init__(self, app: App, games: KeptGames, game: KeptGame, offers_another: bool = True) -> None:
        super().__init__(app)
        self.games, self._offers_another = games, offers_another
        self._earlier: list[KeptGame] = []  # for undoing; the latest last
        self._undone: list[KeptGame] = []
        self._totals_only = False
        self._correcting: _Correction | None = None
        self._unwatched = 0.0  # seconds since the stored game was looked at
        self._next_hand = HandPanel(self, HandDraft(keeping.kept_sheet(game)), self._save_next_hand)
        self._show(game)

    def _show(self, game: KeptGame) -> None:
        self.game, self.sheet, self._correcting = game, self.games.sheet(game), None
        if game.rules != self._next_hand.draft.before.rules:
            self._next_hand.draft.takers.clear()
        self._next_hand.draft.before = self.sheet
        self.title = game.title or "Scorekeeper"
        self.refresh()

    def update(self, seconds: float) -> None:
        self._unwatched += seconds
        if self._unwatched > _WATCH_EVERY and not self._correcting:
            self._unwatched = 0.0
            if game := self.games.documents.newer(self.game.id):
                self._earlier, self._undone = [], []
                self._show(game)

    @property
    def _panel(self) -> HandPanel | None:
        """The hand that is being entered, if any can be."""
        if self._correcting:
            return self._correcting.panel
        return None if self.sheet.standing.over else self._next_hand

    def unsaved(self) -> str:
        changed = self._next_hand.changed or (self._correcting is not None and self._correcting.panel.changed)
        return "What you entered for this hand is not saved." * changed

    def back(self) -> None:
        if self._correcting and not self._correcting.panel.changed:
            self._stop_correcting()
        else:
            leave(self)

    def tools(self) -> list[Widget]:
        compact = self.app.metrics.room < _ROOMY
        return [
            Button("Players", self._change_setup, icon="users", compact=compact),
            Button("Print", self.print, icon="printer", compact=compact),
        ]

    def body(self) -> Widget:
        sheet, metrics, panel = self.sheet, self.app.metrics, self._panel
        place = self._correcting.place if self._correcting else len(self.game.entries)
        entry = panel and panel.entry
        coming = keeping.kept_sheet(self._with(place, entry)).standing.scores if entry else ()
        totals = [BigTotal(sheet, team, round(metrics.size[1] * 0.16), coming) for team in sheet.teams]
        if self._totals_only:
            across = len(totals) if len(totals) < 4 else (len(totals) + 1) // 2
            rows = (Row(*totals[at : at + across], align="stretch") for at in range(0, len(totals), across))
            return Column(*(row.growing() for row in rows), self._questions(), gap=6)
        uncounted = [f"Not counted: {words}" for words in keeping.set_aside(self.game)]
        paper = self.paper(self._correct, uncounted, place)
        return Column(Row(*totals, gap=6, align="stretch"), paper, self._questions(), gap=6)

    def _questions(self) -> Widget:
        if self._correcting:
            place, panel, inserted = self._correcting
            before, cancel = panel.draft.before, small_button("Cancel", self._stop_correcting)
            number = before.standing.hands_scored + 1
            if inserted:
                return panel.widget(f"Inserting hand {number}", [cancel])
            label = "Insert" if self.app.metrics.room < _ROOMY else "Insert before"
            insert = small_button(
                label, partial(self._open_panel, place, HandDraft(before), True), key="Insert"
            )
            insert.enabled = not panel.changed
            remove = small_button("Remove", partial(self._remove, place), Emphasis.DANGER)
            return panel.widget(f"Correcting hand {number}", [remove, insert, cancel])
        if self.sheet.standing.over:
            if any(map(needs_counting_out, self.sheet.deals[-1:])):  # a correction has made it the last hand
                return Label(f"{COUNT_OUT} Choose the last hand, then Details.", theme.STRONG, theme.WARNING)
            return Label(wording.ending(self.sheet), theme.TITLE, theme.GOLD, align="centre", wrap=False)
        return self._next_hand.widget(wording.progress(self.sheet))

    def buttons(self) -> list[Widget]:
        compact, end = self.app.metrics.room < _ROOMY, len(self.game.entries)
        can_undo = bool(self._earlier or end or self.unsaved())
        label, icon = ("The sheet", "table-2") if self._totals_only else ("Big scores", "maximize-2")
        onward = [
            Button("Adjust", partial(self._adjust, end), icon="diff", enabled=not self._correcting),
            Button("Dealer", partial(self._change_dealer, end), icon="repeat", enabled=not self._correcting),
        ]
        if self.sheet.standing.over:
            onward = [
                Button("Play again", self._play_again, Emphasis.PRIMARY, icon="rotate-cw")
            ] * self._offers_another
        return [
            Button("Undo", self._undo, icon="undo-2", enabled=can_undo, destroys=True),
            *[Button("Redo", self._redo, icon="redo-2", compact=True)] * bool(self._undone),
            Button(label, self._switch_view, icon=icon, key="View", compact=compact),
            spacer(),
            *onward,
        ]

    def propose(self, game: KeptGame, news: str = "") -> None:
        """Takes a changed game from a screen above, asking first if it would end before its last row."""
        aside = len(keeping.set_aside(game))
        if aside <= len(keeping.set_aside(self.game)):
            self._accept(game, news)
            return
        sheet = keeping.kept_sheet(game)
        words = (
            f"With this change the game ends at hand {sheet.standing.hands_scored}. "
            f"{wording.ending(sheet)}.\n\n"
            f"The {counted(aside, 'row')} after that will not count. Nothing is erased: "
            "change it back, and the game goes on as before."
        )
        answers = [
            Answer("Change it anyway", partial(self._accept, game, news)),
            Answer("Go back", kind=Emphasis.PRIMARY),
        ]
        self.app.push(Question(self.app, "The game would end sooner", words, answers))

    def _accept(self, game: KeptGame, news: str) -> None:
        was_over = self.sheet.standing.over
        self.app.pop_to(self)
        if game != self.game:
            self._earlier.append(self.game)
            self._undone.clear()
            game = self.games.save(game)
        self._show(game)
        self._next_hand.focus()
        if self.sheet.standing.over and not was_over:
            self.app.sound("win")
        if news:
            self.app.tell(f"{news} Undo puts it back.")

    def _with(self, place: int, entry: Entry) -> KeptGame:
        inserted = isinstance(entry, HandEntry) and self._correcting is not None and self._correcting.inserted
        return keeping.with_entry(self.game, place, entry, inserted)

    def _enter(self, place: int, entry: Entry) -> None:
        self.propose(self._with(place, entry))

    def _save_next_hand(self, entry: HandEntry) -> None:
        self._next_hand = HandPanel(self, HandDraft(self.sheet), self._save_next_hand)
        self._enter(len(self.game.entries), entry)

    def _remove(self, place: int) -> None:
        self.propose(keeping.without_entry(self.game, place), "The row is removed.")

    def _undo(self) -> None:
        """The last answer, or else the last change. After a restart, that is the last row."""
        if self._panel and self._panel.changed and self._panel.step_back():
            return
        if self._earlier:
            self._go_back_to(self._earlier.pop())
        elif self.sheet.standing.over:
            answers = [Answer("Take it off", self._take_off_last, Emphasis.DANGER), Answer("Keep it")]
            words = "This game is finished. Without its last row, it would go on."
            self.app.push(Question(self.app, "Take off the last row?", words, answers))
        elif self.game.entries:
            self._take_off_last()

    def _take_off_last(self) -> None:
        self._go_back_to(keeping.without_entry(self.game, len(self.game.entries) - 1))
        self.app.tell("The last row is taken off. Redo puts it back.")

    def _go_back_to(self, game: KeptGame) -> None:
        self._undone.append(self.game)
        self._show(self.games.save(game))

    def _redo(self) -> None:
        if self._undone:
            self._earlier.append(self.game)
            self._show(self.games.save(self._undone.pop()))

    def _correct(self, place: int) -> None:
        entry = self.game.entries[place]
        if self._correcting and self._correcting.panel.changed:
            self.app.tell("Save or cancel this correction first.")
        elif isinstance(entry, HandEntry):
            draft = HandDraft.of(keeping.kept_sheet(self.game, place), entry)
            self._open_panel(place, draft)
        else:
            (self._adjust if isinstance(entry, Adjustment) else self._change_dealer)(place)

    def _open_panel(self, place: int, draft: HandDraft, inserted: bool = False) -> None:
        self._correcting = _Correction(place, HandPanel(self, draft, partial(self._enter, place)), inserted)
        self._correcting.panel.focus()

    def _stop_correcting(self) -> None:
        self._correcting = None
        self._next_hand.focus()

    def _adjust(self, place: int) -> None:
        self.app.push(AdjustmentDialog(self.app, self.game, place, self._enter, self._remove))

    def _change_dealer(self, place: int) -> None:
        self.app.push(DealerDialog(self.app, self.game, place, self._enter, self._remove))

    def _switch_view(self) -> None:
        self._totals_only = not self._totals_only
        self.refresh()

    def _change_setup(self) -> None:
        self.app.push(PlayersScene(self.app, self.game, self.propose, begun=True))

    def _play_again(self) -> None:
        self.app.replace(KeeperScene(self.app, self.games, self.games.save(keeping.next_game(self.game))))
