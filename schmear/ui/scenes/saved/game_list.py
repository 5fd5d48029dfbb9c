"""A list of games, played here or with real cards: opening, renaming and deleting them."""

from collections.abc import Callable
from functools import partial
from typing import Generic

import pygame

from schmear.core.words import counted
from schmear.storage.errors import StorageError
from schmear.storage.game_folder import AnyGame, GameFolder
from schmear.storage.summary import Summary
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.saved.game_row import GameDialog, game_row, name_of, row_pixels
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import NameDialog, show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Widget, note
from schmear.ui.widgets.long_list import LongList

FIRST_READING, READING_A_FRAME = 0.05, 0.02  # seconds, for files that are not yet in the index

GameAction = tuple[str, str, Callable[[AnyGame], object]]  # a button's label and icon, and what it does


class GameListScene(Page, Generic[AnyGame]):
    opens_finished = False
    BINDINGS: Bindings = (
        Binding(pygame.K_z, lambda scene: scene._undo_delete(), command=True),
        *Page.BINDINGS,
    )

    def __init__(self, app: App, games: GameFolder[AnyGame]) -> None:
        super().__init__(app)
        self.games: GameFolder[AnyGame] = games
        self._deleted: list[Summary] = []  # the latest last
        self._list: LongList | None = None
        self._trips_to_top = 0
        self._read(FIRST_READING)

    def shown(self) -> list[Summary]:
        return self.listed

    def nothing(self) -> Widget:
        """In place of an empty list."""
        raise NotImplementedError

    def actions(self) -> list[GameAction[AnyGame]]:
        """What can be done with a game, besides opening and deleting it."""
        raise NotImplementedError

    def open(self, game: AnyGame) -> None:
        raise NotImplementedError

    def resumed(self) -> None:
        self._read()

    def to_top(self) -> None:
        self._list, self._trips_to_top = None, self._trips_to_top + 1
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._read()
        elif self._list and self._list.outrun:
            self.refresh()

    def make_current(self) -> None:
        before = self.form.focus
        in_list = before and any(outer is self._list for outer in before.ancestors())
        super().make_current()
        if before and in_list and self._list and before.key not in self.form.controls:
            self.form.set_focus(self._list.first_in_sight(), by_keyboard=False)

    def body(self) -> Widget:
        games, metrics, offset = self.shown(), self.app.metrics, self._list.offset if self._list else 0

        def row(number: int) -> Widget:
            game = games[number]
            return game_row(metrics, game, partial(self._choose, game), partial(self._with, game, self.open))

        key = f"games {self._trips_to_top}"  # a list inherits the scrolling of one with the same key
        self._list = LongList(metrics, len(games), row, row_pixels(metrics), offset, key) if games else None
        reading = note(f"Reading {counted(self._waiting, 'more game')}…") if self._waiting else None
        return Column(self._list or self.nothing().growing(), reading, self._undo_bar(), gap=6)

    def opening_focus(self) -> Widget | None:
        if self.first_focus:
            return super().opening_focus()
        return (self._list and self._list.first_in_sight()) or self.form.focusable()[0]

    def rename(self, game: AnyGame) -> None:
        def accept(title: str) -> None:
            deals = sum(listed.deals for listed in self.listed if listed.id == game.id)
            run_with_wait(
                self.app, deals, partial(self.games.rename, game.id, title), lambda game: self._read()
            )

        self.app.push(NameDialog(self.app, "Name this game", game.title, accept))

    def _read(self, seconds: float = READING_A_FRAME) -> None:
        self.listed, self._waiting = self.games.listing(seconds)
        self.refresh()

    def _with(self, listed: Summary, work: Callable[[AnyGame], object]) -> None:
        run_with_wait(self.app, listed.deals, partial(self.games.load, listed.id), work)

    def _choose(self, game: Summary) -> None:
        actions = [(label, icon, partial(self._with, game, work)) for label, icon, work in self.actions()]
        opening = partial(self._with, game, self.open) if self.opens_finished or not game.finished else None
        self.app.push(GameDialog(self.app, game, actions, partial(self._delete, game), opening))

    def _delete(self, game: Summary) -> None:
        try:
            self.games.delete(game.id)
            self._deleted.append(game)
        except StorageError as error:
            show_message(self.app, "Nothing was deleted", str(error))
        self._read()

    def _undo_delete(self) -> None:
        try:
            if self._deleted:
                self.games.undo_delete(self._deleted[-1].id)
                self._deleted.pop()
        except StorageError as error:
            show_message(self.app, "The game is still deleted", str(error))
        self._read()

    def _undo_bar(self) -> Widget | None:
        if not self._deleted:
            return None
        words = Label(f"Deleted: {name_of(self._deleted[-1])}", wrap=False).growing(least=100)
        undo = Button("Undo", self._undo_delete, Emphasis.PRIMARY, icon="undo-2", height=34)
        return Panel(Row(words, undo), fill=theme.PANEL, edge=theme.GOLD, pad=(14, 6))
