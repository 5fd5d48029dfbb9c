"""The person's table in a tournament."""

from typing import Protocol

from schmear.core.words import signed
from schmear.storage.saved_game import SavedGame
from schmear.tournament.cup.director import Director
from schmear.tournament.cup.wording import the_round
from schmear.ui.scenes.game.game_end import GameEndScene
from schmear.ui.scenes.game.pause import PauseDialog
from schmear.ui.scenes.game.table import TableScene
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.widgets import Button, Emphasis, Widget


class Hall(Protocol):
    """The scene under the table."""

    director: Director

    def play(self) -> TableScene: ...
    def celebrate(self, final: SavedGame | None = None) -> None: ...
    def come_back(self) -> None: ...


class TournamentTable(TableScene):
    def __init__(self, app: App, hall: Hall) -> None:
        self.hall, self.our_match = hall, hall.director.sit_down()
        super().__init__(app, self.our_match)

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
        elif tournament.knockout and self.our_match.table.round == len(tournament.rounds) - 1:
            self.with_saved(self.hall.celebrate)
        else:
            self.app.push(_RoundEnd(self))

    def play_on(self) -> None:
        self.hall.come_back()
        table = self.hall.play()
        if table.match.needs_deal:
            table.deal_next()


class _RoundEnd(GameEndScene):
    def __init__(self, table: TournamentTable) -> None:
        super().__init__(table.app, table)
        self._leave, tournament = table.hall.come_back, table.hall.director.tournament
        if tournament.knockout:
            onward = the_round(tournament, table.our_match.table.round + 1)
            self.headline = f"On to {onward}!" if self.won else "Knocked out"

    def buttons(self) -> list[Widget]:
        onward = Button("Back to the tournament", self.back, Emphasis.PRIMARY, icon="trophy")
        return [onward, *self.ways_to_look_back()]

    def back(self) -> None:
        self._leave()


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
        self._leave, self._knockout = table.hall.come_back, table.hall.director.tournament.knockout

    def game_choice(self) -> Widget:
        # Not a copy of the hand, which would show everybody's cards.
        return Button("The bracket" if self._knockout else "Standings", self._leave, icon="trophy")
