"""All that a game offers beside the cards: hints, undo, the tracker, and ways to look things up."""

from collections.abc import Callable
from functools import partial

import pygame

from schmear.coach.card_tracker import tracker
from schmear.core.actions import Action
from schmear.core.dead_hand import DeadHand
from schmear.core.hand import Phase
from schmear.storage.saved_game import SavedGame
from schmear.talk.narration import names_of
from schmear.ui.draw.painter import CachedLayer, Painter
from schmear.ui.scenes.game.coaching import Coaching
from schmear.ui.scenes.game.last_trick import LastTrickDialog
from schmear.ui.scenes.saved.copying import copy_hand
from schmear.ui.shell.bindings import COMMAND, Binding, Bindings
from schmear.ui.table.action_panels import offer_pin
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.table.scene import TableScene
from schmear.ui.table.tracker import paint_tracker
from schmear.ui.widgets import Button
from schmear.ui.widgets.accessible import Accessible

_DEAD_HAND = {DeadHand.REST_ARE_MINE: "The rest are mine", DeadHand.THROW_IN: "Throw it in"}

# Both are for an owner that has `aids`. The commands work on a hand's result and at the game's end too.
COMMANDS: Bindings = (
    Binding(pygame.K_z, lambda it: it.aids.undo(), (f"{COMMAND}+Z", "Undo"), command=True, shift=False),
    Binding(pygame.K_y, lambda it: it.aids.redo(), (f"{COMMAND}+Y", "Redo"), command=True),
    Binding(pygame.K_z, lambda it: it.aids.redo(), command=True, shift=True),
    Binding(pygame.K_c, lambda it: it.aids.copy_hand(), (f"{COMMAND}+C", "Copy this hand"), command=True),
)
LETTERS: Bindings = (
    Binding(
        pygame.K_f,
        lambda it: it.table.finish_hand(),
        ("F", "End a dead hand, when offered"),
        when=lambda it: it.aids.offer,
    ),
    Binding(pygame.K_h, lambda it: it.aids.hint(), ("H", "Hint")),
    Binding(pygame.K_l, lambda it: it.aids.show_last_trick(), ("L", "The last trick")),
    Binding(pygame.K_r, lambda it: it.aids.show_rules(), ("R", "The rules of this game")),
    Binding(pygame.K_s, lambda it: it.aids.show_scores(), ("S", "The scoresheet")),
)


class Aids:
    def __init__(self, table: TableScene, kind: str) -> None:
        """`kind` names the game where it allows no help: "a tournament"."""
        self.table, self.app, self.match, self._kind = table, table.app, table.match, kind
        self.offer = ""  # to end a dead hand
        self._coaching: Coaching | None = None
        self._tracker = CachedLayer()

    def tools(self) -> list[Tool]:
        turn = self.table.turn
        tools = [Tool("Last trick", "eye", self.show_last_trick, bool(self.table.board.view.hand.tricks))]
        if self.match.aids_allowed:
            hinted = turn is not None and turn.hint is not None
            hint = Tool("Values" if hinted else "Hint", "list" if hinted else "lightbulb", self.hint)
            hint.key, hint.enabled = "Hint", turn is not None
            tools += [Tool("Undo", "undo-2", self.undo, self.match.has_acted), hint]
        return tools

    def pins(self) -> Pins:
        if not self.offer:
            return []
        board = self.table.board
        button, place = offer_pin(self.app.metrics, board.layout, self.offer, self.table.finish_hand)
        board.marks.button_width = board.layout.status.right - place.left
        return [(button, place)]

    def turn_began(self) -> None:
        self.offer = _DEAD_HAND[dead] if (dead := self.match.dead_hand) else ""
        if self.table.turn and self.match.aids_allowed:
            self._coaching = Coaching(self.table, self.table.turn)

    def turn_ended(self) -> None:
        if self._coaching:
            self._coaching.close()
        self._coaching, self.offer = None, ""

    def consider(self, action: Action) -> None:
        (self._coaching.consider if self._coaching else self.table.commit)(action)

    def update(self) -> None:
        if self._coaching:
            self._coaching.update()

    def hint(self) -> None:
        if self._coaching:
            self._coaching.ask()
        elif not self.match.aids_allowed:
            self.app.tell(f"There are no hints in {self._kind}.")

    @property
    def _tracking(self) -> bool:
        hand, wanted = self.table.board.view.hand, self.app.preferences.card_tracker
        return wanted and self.match.aids_allowed and hand.phase is Phase.PLAY and hand.trump is not None

    def paint_tracker(self, painter: Painter) -> None:
        board = self.table.board
        if self._tracking:
            shown = (board.layout, board.view, board.deck)
            self._tracker.paint(painter, shown, lambda layer: paint_tracker(layer, *shown))

    def spoken_tracker(self) -> list[Accessible]:
        if not self._tracking:
            return []
        unseen = tracker(self.table.board.view)
        words = f"Not yet seen: {names_of(dict.fromkeys((*unseen.trumps, *unseen.tens))) or 'nothing'}."
        return [Accessible("LABEL", words, self.table.board.layout.middle, key="tracker", quiet=True)]

    def undo(self) -> None:
        if not self.match.aids_allowed:
            self.app.tell(f"There is no undo in {self._kind}.")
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
        self.app.pop_to(self.table)
        self.table.snap()

    def show_last_trick(self) -> None:
        if self.table.board.view.hand.tricks:
            self.app.push(LastTrickDialog(self.app, self.table.board))

    def show_rules(self) -> None:
        self.app.routes.how_to_play(self.table.board.view.rules, self.match.rules_name)

    def show_scores(self) -> None:
        shown = self.table.board.view.standing.hands_scored
        self.app.routes.scoresheet(self.match.shareable().finished, shown)

    def copy_hand(self) -> None:
        copy_hand(self.app, self.match.shareable())

    @property
    def may_look_back(self) -> bool:
        """At the cards of the finished hands."""
        return bool(self.match.results) and (self.match.aids_allowed or self.table.board.view.standing.over)

    def look_back(self, show: Callable[[SavedGame], object]) -> None:
        if self.may_look_back:
            show(self.match.shareable().finished)

    def review_buttons(
        self, label: str, show: Callable[[SavedGame], object], icon: str = "search"
    ) -> list[Button]:
        """One button, or none if the game cannot be looked back at now."""
        return [Button(label, partial(self.look_back, show), icon=icon)] * self.may_look_back
