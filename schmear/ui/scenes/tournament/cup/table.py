"""The person's table in a tournament."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from schmear.core.words import signed
from schmear.storage.saved_game import SavedGame
from schmear.tournament.cup.director import Director
from schmear.tournament.cup.our_game import OurMatch
from schmear.tournament.cup.wording import the_round
from schmear.ui.scenes.game.game_end import GameEndScene
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Button, Emphasis, Widget


class Hall(Protocol):
    """The scene under the table."""

    director: Director

    def play(self) -> TableScene: ...
    def celebrate(self, final: SavedGame | None = None) -> None: ...
    def come_back(self) -> None: ...


def cup_table(app: App, hall: Hall) -> TableScene:
    match = hall.director.sit_down()
    return TableScene(app, match, partial(CupMode, hall, match))


class CupMode(GameMode):
    kind = "a tournament"

    def __init__(self, hall: Hall, match: OurMatch, table: TableScene) -> None:
        super().__init__(table)
        self.hall, self.match = hall, match

    def pause_choices(self) -> list[Widget]:
        label = "The bracket" if self.hall.director.tournament.knockout else "Standings"
        return [Button(label, self.hall.come_back, icon="trophy")]

    def game_over(self) -> None:
        self.app.routes.game_finished(self.match.saved_id)
        tournament = self.hall.director.tournament
        if self.match.tied:
            self.app.push(_Tie(self.app, self.board.view.standing.scores[0], self._play_on))
        elif tournament.knockout and self.match.table.round == len(tournament.rounds) - 1:
            self.hall.celebrate(self.match.shareable().finished)
        else:
            self.app.push(_RoundEnd(self))

    def _play_on(self) -> None:
        self.hall.come_back()
        table = self.hall.play()
        if table.match.needs_deal:
            table.deal_next()


class _RoundEnd(GameEndScene):
    def __init__(self, mode: CupMode) -> None:
        super().__init__(mode.aids)
        self._leave, tournament = mode.hall.come_back, mode.hall.director.tournament
        if tournament.knockout:
            onward = the_round(tournament, mode.match.table.round + 1)
            self.headline = f"On to {onward}!" if self.won else "Knocked out"

    def buttons(self) -> list[Widget]:
        return [Button("Back to the tournament", self.back, Emphasis.PRIMARY, icon="trophy")]

    def back(self) -> None:
        self._leave()


class _Tie(Question):
    def __init__(self, app: App, score: int, play_on: Callable[[], None]) -> None:
        self._play_on = play_on
        words = "A knockout game must have a winner, so you play on until a hand breaks the tie."
        answers = [Answer("Play on", play_on, Emphasis.PRIMARY)]
        super().__init__(app, f"Level at {signed(score)} each", words, answers)

    def back(self) -> None:
        self._play_on()
