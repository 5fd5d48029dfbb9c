"""A game at the table, from hand to hand."""

import zlib

from pygame import Event

from schmear.core import events
from schmear.play.live import LiveMatch, SeenEvent
from schmear.talk.banter import HEARD_LATELY, Banter
from schmear.talk.table_names import as_all_see
from schmear.ui.scenes.game.aids import AidedScene
from schmear.ui.scenes.game.game_end import GameEndScene
from schmear.ui.scenes.game.hand_result import HandResultDialog, draw_ahead
from schmear.ui.scenes.game.names import NamesDialog
from schmear.ui.scenes.game.pause import PauseDialog
from schmear.ui.shell.app import App
from schmear.ui.table.lively import LivelyBoard


class TableScene(AidedScene):
    board_kind = LivelyBoard
    board: LivelyBoard

    def __init__(self, app: App, match: LiveMatch) -> None:
        seed = zlib.crc32(f"{match.saved_id}/{len(match.results)}".encode())
        self._banter = Banter(match.players, seed, HEARD_LATELY)
        super().__init__(app, match)

    def _show(self, seen_event: SeenEvent) -> None:
        super()._show(seen_event)
        if isinstance(seen_event.event, events.HandScored):
            draw_ahead(self.board, seen_event.event.score)
        reaction = self._banter.after(seen_event.event, as_all_see(seen_event.view))
        if reaction and self.app.preferences.reactions:
            self.board.react(reaction)
            self.app.say(reaction.line and f"{self.board.names[reaction.seat]} says: {reaction.line}")

    def update(self, seconds: float) -> None:
        self.board.pass_time(seconds)
        super().update(seconds)

    def _mouse_down(self, event: Event) -> None:
        # Between turns, a click anywhere is for hurrying the table.
        plates = self.board.layout.plates if self.turn and not self.board.remark else ()
        seat = next((seat for seat, plate in enumerate(plates) if plate.collidepoint(event.pos)), None)
        if seat is None or event.double:
            super()._mouse_down(event)
        else:
            self.app.push(NamesDialog(self, seat))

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
