"""All that a game offers beside the cards: hints, undo, the tracker, and ways to look things up."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event

from schmear.coach.card_tracker import tracker
from schmear.core.actions import Action
from schmear.core.hand import Phase
from schmear.play.live import LiveMatch
from schmear.storage.saved_game import SavedGame
from schmear.talk.narration import names_of
from schmear.ui.draw.painter import CachedLayer, Painter
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.game.last_trick import LastTrickDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.exporting import copy_hand
from schmear.ui.table.coaching import Coaching
from schmear.ui.table.controls import Tool
from schmear.ui.table.match_scene import MatchScene
from schmear.ui.table.tracker import paint_tracker
from schmear.ui.widgets import Button, keys
from schmear.ui.widgets.accessible import Accessible

_GONE = "This game was deleted in another window. It is saved again at your next move."


class AidedScene(MatchScene):
    offers_to_finish = True

    def __init__(self, app: App, match: LiveMatch) -> None:
        self._coaching: Coaching | None = None
        self._tracker = CachedLayer()
        super().__init__(app, match)

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        left = [Tool("Menu", "menu", self.back), Tool("Rules", "book-open", self.show_rules)]
        left.append(Tool("Scores", "table-2", self.show_scores))
        right = [Tool("Last trick", "eye", self.show_last_trick, bool(self.board.view.hand.tricks))]
        if self.match.aids_allowed:
            hinted = self.turn is not None and self.turn.hint is not None
            hint = Tool("Values" if hinted else "Hint", "list" if hinted else "lightbulb", self.hint)
            hint.key, hint.enabled = "Hint", self.turn is not None
            right += [Tool("Undo", "undo-2", self.undo, self.match.has_acted), hint]
        return left, right

    def turn_began(self) -> None:
        if self.turn and self.match.aids_allowed:
            self._coaching = Coaching(self, self.turn, super().commit)

    def turn_ended(self) -> None:
        if self._coaching:
            self._coaching.close()
        self._coaching = None

    def commit(self, action: Action) -> None:
        (self._coaching.consider if self._coaching else super().commit)(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._coaching:
            self._coaching.update()

    def closed(self) -> None:
        self.turn_ended()
        super().closed()

    def hint(self) -> None:
        if self._coaching:
            self._coaching.ask()
        elif not self.match.aids_allowed:
            self.app.tell("There are no hints in a tournament.")

    @property
    def _tracking(self) -> bool:
        hand, wanted = self.board.view.hand, self.app.preferences.card_tracker and self.match.aids_allowed
        return wanted and hand.phase is Phase.PLAY and hand.trump is not None

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        if self._tracking:
            unseen = tracker(self.board.view)
            words = f"Not yet seen: {names_of(dict.fromkeys((*unseen.trumps, *unseen.tens))) or 'nothing'}."
            parts.append(Accessible("LABEL", words, self.board.layout.middle, key="tracker", quiet=True))
        return super().accessible(parts)

    def paint_under_cards(self, painter: Painter) -> None:
        board = self.board
        if self._tracking:
            shown = (board.layout, board.view, board.deck)
            self._tracker.paint(painter, shown, lambda still: paint_tracker(still, *shown))
        super().paint_under_cards(painter)

    def key_down(self, event: Event) -> None:
        letters = {
            pygame.K_h: self.hint,
            pygame.K_l: self.show_last_trick,
            pygame.K_s: self.show_scores,
            pygame.K_r: self.show_rules,
        }
        if keys.with_command(event):
            self.command_key(event)
        else:
            letters.get(event.key, partial(super().key_down, event))()

    def command_key(self, event: Event) -> None:
        if event.key == pygame.K_y or (event.key == pygame.K_z and keys.with_shift(event)):
            self.redo()
        elif event.key == pygame.K_z:
            self.undo()
        elif event.key == pygame.K_c:
            self.copy_hand()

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
        self.app.pop_to(self)
        self.snap()

    def show_last_trick(self) -> None:
        if self.board.view.hand.tricks:
            self.app.push(LastTrickDialog(self.app, self.board))

    def show_rules(self) -> None:
        self.app.routes.how_to_play(self.board.view.rules, self.match.rules_name)

    def show_scores(self) -> None:
        self.with_saved(
            lambda saved: self.app.routes.scoresheet(saved, self.board.view.standing.hands_scored)
        )

    def copy_hand(self) -> None:
        self.with_saved(lambda saved: copy_hand(self.app, saved))

    def review_buttons(self, label: str, review: Callable[[SavedGame], object]) -> list[Button]:
        """One button, or none if the game cannot be reviewed now."""
        ready = self.match.results and (self.match.aids_allowed or self.board.view.standing.over)
        return [Button(label, partial(self.with_saved, review), icon="search")] if ready else []

    def with_saved(self, then: Callable[[SavedGame], object]) -> None:
        """For a screen that shows the whole game. The table has only the match, and so no hidden card."""
        read = partial(self.app.store.games.documents.peek, self.match.saved_id)
        run_with_wait(
            self.app,
            len(self.match.results),
            read,
            lambda saved: then(saved) if saved else self.app.tell(_GONE),
        )
