"""A game at the table, from hand to hand."""

import zlib

from schmear.core import events
from schmear.core.actions import Action
from schmear.core.hand import Phase
from schmear.play.live import SeenEvent
from schmear.talk.banter import HEARD_LATELY, Banter
from schmear.talk.table_names import as_all_see
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.game.aids import COMMANDS, LETTERS, Aids
from schmear.ui.scenes.game.conceding import OfferDialog
from schmear.ui.scenes.game.game_end import GameEndScene
from schmear.ui.scenes.game.hand_result import HandResultDialog, draw_ahead
from schmear.ui.scenes.game.names import NamesDialog
from schmear.ui.scenes.game.partner_comment import PartnerComment
from schmear.ui.scenes.game.pause import PauseDialog
from schmear.ui.shell.bindings import Bindings
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.table.game_board import GameBoard
from schmear.ui.table.mode import Mode
from schmear.ui.table.pace import motion
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Widget
from schmear.ui.widgets.accessible import Accessible

_FORCED_CARD_SECONDS = 0.6


class GameMode(Mode):
    BINDINGS: Bindings = (*LETTERS, *COMMANDS)
    board_kind = GameBoard
    kind = "this game"  # in the refusal of a hint
    table: TableScene

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        match = table.match
        seed = zlib.crc32(f"{match.saved_id}/{len(match.results)}".encode())
        self.aids, self._banter = Aids(table, self.kind), Banter(match.players, seed, HEARD_LATELY)
        self._partner_comment = PartnerComment(match)

    @property
    def board(self) -> GameBoard:
        assert isinstance(self.table.board, GameBoard)
        return self.table.board

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        left = [Tool("Menu", "menu", self.back), Tool("Rules", "book-open", self.aids.show_rules)]
        return [*left, Tool("Scores", "table-2", self.aids.show_scores)], self.aids.tools()

    def pins(self) -> Pins:
        return self.aids.pins()

    def shown(self, seen: SeenEvent) -> None:
        if isinstance(seen.event, events.HandScored):
            draw_ahead(self.board, seen.event.score)
        reaction = self._banter.after(seen.event, as_all_see(seen.view))
        if reaction and self.app.preferences.reactions:
            self.board.react(reaction)
            self.app.say(reaction.line and f"{self.board.names[reaction.seat]} says: {reaction.line}")

    def turn_began(self) -> None:
        self.aids.turn_began()

    def turn_ended(self) -> None:
        self.aids.turn_ended()

    def chosen(self, action: Action) -> None:
        self.aids.consider(action)

    def update(self, seconds: float) -> None:
        self.board.pass_time(seconds)
        self._play_forced_card(seconds)
        self.aids.update()
        self._partner_comment.follow(self.app.preferences.reactions and self.table.match.aids_allowed)

    def _play_forced_card(self, seconds: float) -> None:
        turn, preferences = self.table.turn, self.app.preferences
        if turn and preferences.play_forced and turn.prompt.phase is Phase.PLAY:
            turn.seconds += seconds
            due = turn.seconds >= _FORCED_CARD_SECONDS * motion(preferences.speed)
            if due and len(turn.prompt.actions) == 1 and not self.table.input.drag.gripping:
                self.table.input.attempt(turn.prompt.actions[0])

    def plate_clicked(self, seat: int) -> None:
        self.app.push(NamesDialog(self.table, seat))

    def paint_under_cards(self, painter: Painter) -> None:
        self.aids.paint_tracker(painter)

    def accessible(self) -> list[Accessible]:
        return self.aids.spoken_tracker()

    def back(self) -> None:
        self.app.push(PauseDialog(self.aids, self.pause_choices()))

    def pause_choices(self) -> list[Widget]:
        """Those that depend on the kind of game."""
        return []

    def hand_over(self) -> None:
        if not self._partner_comment.pending:
            self.app.push(HandResultDialog(self.aids, self.carry_on, self._partner_comment.said))

    def carry_on(self) -> None:
        """After a hand's result."""
        if teams := self.table.match.offering_to_concede:
            self.app.push(OfferDialog(self.table, teams, self.table.deal_next))
        elif self.table.match.needs_deal:
            self.table.deal_next()
        else:
            self.game_over()

    def game_over(self) -> None:
        self.app.routes.game_finished(self.table.match.saved_id)
        self.app.push(GameEndScene(self.aids))
