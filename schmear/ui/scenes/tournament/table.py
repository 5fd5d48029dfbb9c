"""The person's table in a tournament."""

from __future__ import annotations

from typing import TYPE_CHECKING

from schmear.scores.tournament.wording import signed
from schmear.ui.scenes.game.pause import PauseDialog
from schmear.ui.scenes.game.table import TableScene
from schmear.ui.scenes.tournament.endings import RoundEndScene
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.widgets import Button, Emphasis, Widget

if TYPE_CHECKING:
    from schmear.ui.scenes.tournament.hall import HallScene


class TournamentTable(TableScene):
    def __init__(self, hall: HallScene) -> None:
        self.hall, self.our_match = hall, hall.director.sit_down()
        super().__init__(hall.app, self.our_match)

    def back(self) -> None:
        self.app.push(_Pause(self))

    def copy_hand(self) -> None:
        self.app.tell(
            "A hand cannot be copied in a tournament, because the copy would show everybody's cards."
        )

    def game_over(self) -> None:
        tournament = self.hall.director.tournament
        if self.our_match.tied:
            self.app.push(_Tie(self))
        elif tournament.knockout and self.our_match.pairing.round == tournament.rounds - 1:
            self.leave()
            self.hall.celebrate(self.match.game)
        else:
            self.app.push(RoundEndScene(self))

    def leave(self) -> None:
        self.app.pop_to(self.hall)

    def play_on(self) -> None:
        self.leave()
        table = self.hall.play()
        if table.match.needs_deal:
            table.deal_next()


class _Tie(Question):
    def __init__(self, table: TournamentTable) -> None:
        self.table = table
        title = f"Level at {signed(table.board.view.standing.scores[0])} each"
        words = "A knockout game must have a winner, so you play on until a hand breaks the tie."
        super().__init__(table.app, title, words, [Answer("Play on", table.play_on, Emphasis.PRIMARY)])

    def back(self) -> None:
        self.table.play_on()


class _Pause(PauseDialog):
    def __init__(self, table: TournamentTable) -> None:
        super().__init__(table.app, table)
        self._leave, self._knockout = table.leave, table.hall.tournament.knockout

    def game_choice(self) -> Widget:
        # Not a copy of the hand, which would show everybody's cards.
        return Button("The bracket" if self._knockout else "Standings", self._leave, icon="trophy")
