"""A game at the table."""

import pygame
from pygame import Event

from schmear.play.live import LiveMatch
from schmear.storage.saved_game import SavedGame
from schmear.ui import keys
from schmear.ui.app import App
from schmear.ui.scenes.game_end import GameEndScene
from schmear.ui.scenes.hand_result import HandResultDialog
from schmear.ui.scenes.last_trick import LastTrickDialog
from schmear.ui.scenes.pause import PauseDialog
from schmear.ui.table.controls import Tool
from schmear.ui.table.seat import SeatScene


class TableScene(SeatScene):
    def __init__(self, app: App, game: SavedGame) -> None:
        super().__init__(app, LiveMatch(game, app.store.games.save))

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        left = [Tool("Menu", "menu", self.back), Tool("Rules", "book-open", self.show_rules)]
        left.append(Tool("Scores", "table-2", self.show_scores))
        right = [Tool("Last trick", "eye", self.show_last_trick, bool(self.board.view.hand.tricks))]
        if self.match.aids_allowed:
            right.append(Tool("Undo", "undo-2", self.undo))
        return left, right

    def back(self) -> None:
        self.app.push(PauseDialog(self.app, self))

    def key_down(self, event: Event) -> None:
        if keys.with_command(event):
            self.command_key(event)
        elif event.key == pygame.K_l:
            self.show_last_trick()
        elif event.key == pygame.K_s:
            self.show_scores()
        elif event.key == pygame.K_r:
            self.show_rules()
        else:
            super().key_down(event)

    def command_key(self, event: Event) -> None:
        if event.key == pygame.K_y or (event.key == pygame.K_z and keys.with_shift(event)):
            self.redo()
        elif event.key == pygame.K_z:
            self.undo()

    def undo(self) -> None:
        if not self.match.aids_allowed:
            self.app.tell("There is no undo in a tournament.")
        elif self.match.undo(skip_forced=self.app.preferences.play_forced):
            self._return_to_table()
        else:
            self.app.tell("There is nothing to undo.")

    def redo(self) -> None:
        if self.match.redo():
            self._return_to_table()
        else:
            self.app.tell("There is nothing to redo.")

    def _return_to_table(self) -> None:
        while self.app.scene is not self:
            self.app.pop()
        self.snap()

    def show_last_trick(self) -> None:
        if self.board.view.hand.tricks:
            self.app.push(LastTrickDialog(self.app, self.board.view, self.board.names))

    def show_rules(self) -> None:
        from schmear.ui.scenes.rules.how_to_play import HowToPlayScene

        self.app.push(HowToPlayScene(self.app, self.match.game.record.rules))

    def show_scores(self) -> None:
        from schmear.ui.scenes.sheets.scoresheet import show_scoresheet

        show_scoresheet(self.app, self.match.game, self.board.view.standing.hands_scored)

    def hand_over(self) -> None:
        self.app.push(HandResultDialog(self.app, self))

    def carry_on(self) -> None:
        """After a hand's result."""
        if self.match.needs_deal:
            self.deal_next()
        else:
            self.game_over()

    def game_over(self) -> None:
        self.app.push(GameEndScene(self.app, self))
