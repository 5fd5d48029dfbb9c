"""All that can be done with one saved game."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from schmear.core.seats import TEAMS
from schmear.core.words import counted, signed
from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary
from schmear.ui.draw import theme
from schmear.ui.scenes.review.opening import review_whole_game
from schmear.ui.scenes.saved import game_row
from schmear.ui.scenes.sheets.scoresheet import show_scoresheet
from schmear.ui.scenes.waiting import patiently
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.shell.exporting import export
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Panel, Row, Widget, note

if TYPE_CHECKING:
    from schmear.ui.scenes.saved.games import GamesScene

_EXPORT_ADVICE = "Anyone with Schmear can drop this file on its window, to see the game or play on from here."


class GameDialog(Dialog):
    width = 500.0

    def __init__(self, games: GamesScene, game: Summary) -> None:
        super().__init__(games.app)
        self.games, self.game = games, game

    def actions(self) -> list[Widget]:
        return [
            self.action("Review", "search", partial(review_whole_game, self.app)),
            self.action("Scoresheet", "table-2", partial(show_scoresheet, self.app)),
            self.action("Rename", "pencil", self._rename),
            self.action("Export", "file-output", self._export),
            Button("Delete", self._delete, Emphasis.DANGER, icon="trash-2"),
        ]

    def action(self, label: str, icon: str, work: Callable[[SavedGame], object]) -> Button:
        """A button that closes this dialog, loads the game and hands it to `work`."""
        return Button(label, partial(self._close_and, work), icon=icon)

    def header(self) -> Widget:
        return Label(game_row.name_of(self.game), theme.TITLE, wrap=False)

    def body(self) -> Widget:
        game = self.game
        names = game_row.teams(game)
        scores = [
            Row(
                Label(names[team], theme.STRONG, theme.TEAM_COLOURS[team], wrap=False).growing(least=100),
                Label(signed(game.scores[team]), theme.HEADING, wrap=False),
            )
            for team in TEAMS
        ]
        facts = [f"{game_row.outcome(game)[0]}, after {counted(game.deals, 'deal')}", *game_row.facts(game)]
        return Column(note(" · ".join(facts)), Panel(Column(*scores, gap=2)), Grid(*self.actions(), cell=135))

    def buttons(self) -> list[Widget]:
        if self.game.finished:
            return super().buttons()
        resume = Button("Resume", partial(self._close_and, self.games.resume), Emphasis.PRIMARY, icon="play")
        return [Button("Close", self.back), resume]

    def opening_focus(self) -> Widget | None:
        return self.form.focusable()[-1]

    def _close_and(self, work: Callable[[SavedGame], object]) -> None:
        self.app.pop()
        self.games.with_game(self.game, work)

    def _rename(self, game: SavedGame) -> None:
        def accept(title: str) -> None:
            rename = partial(self.app.store.games.rename, game.id, title)
            patiently(self.app, self.game.deals, rename, lambda game: self.games.resumed())

        self.app.push(NameDialog(self.app, "Name this game", game.title, accept))

    def _export(self, game: SavedGame) -> None:
        stem = game.title or f"game {date.fromtimestamp(game.updated)}"
        text = partial(self.app.store.games.export, game.id)
        patiently(
            self.app, self.game.deals, text, partial(export, self.app, stem, ".json", advice=_EXPORT_ADVICE)
        )

    def _delete(self) -> None:
        self.app.pop()
        self.games.deletions.delete(self.game)
