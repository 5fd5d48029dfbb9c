"""Deleting games from a list, with a bar that offers to undo it."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Event

from schmear.storage.errors import StorageError
from schmear.storage.summary import Summary
from schmear.ui.draw import theme
from schmear.ui.scenes.saved.game_row import name_of
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.widgets import Button, Emphasis, Label, Panel, Row, Widget, keys


class Deletable(Protocol):
    def delete(self, game_id: str, /) -> None: ...

    def undo_delete(self, game_id: str, /) -> None: ...


class Deletions:
    def __init__(self, app: App, games: Deletable, changed: Callable[[], None]) -> None:
        self.app, self.games, self.changed = app, games, changed
        self._deleted: list[Summary] = []  # the latest last

    def delete(self, game: Summary) -> None:
        try:
            self.games.delete(game.id)
            self._deleted.append(game)
        except StorageError as error:
            show_message(self.app, "Nothing was deleted", str(error))
        self.changed()

    def undo(self) -> None:
        try:
            if self._deleted:
                self.games.undo_delete(self._deleted[-1].id)
                self._deleted.pop()
        except StorageError as error:
            show_message(self.app, "The game is still deleted", str(error))
        self.changed()

    def takes_key(self, event: Event) -> bool:
        undoing = event.key == pygame.K_z and keys.with_command(event)
        if undoing:
            self.undo()
        return undoing

    def bar(self) -> Widget | None:
        if not self._deleted:
            return None
        words = Label(f"Deleted: {name_of(self._deleted[-1])}", wrap=False).growing(least=100)
        undo = Button("Undo", self.undo, Emphasis.PRIMARY, icon="undo-2", height=34)
        return Panel(Row(words, undo), fill=theme.PANEL, edge=theme.GOLD, pad=(14, 6))
