"""A game at the table, from hand to hand."""

from schmear.ui.scenes.game.aids import AidedScene
from schmear.ui.scenes.game.game_end import GameEndScene
from schmear.ui.scenes.game.hand_result import HandResultDialog
from schmear.ui.scenes.game.pause import PauseDialog


class TableScene(AidedScene):
    def back(self) -> None:
        self.app.push(PauseDialog(self.app, self))

    def hand_over(self) -> None:
        self.app.push(HandResultDialog(self, self.carry_on))

    def carry_on(self) -> None:
        """After a hand's result."""
        if self.match.needs_deal:
            self.deal_next()
        else:
            self.game_over()

    def game_over(self) -> None:
        self.app.push(GameEndScene(self.app, self))
