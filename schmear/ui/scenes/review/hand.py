"""Going back through a hand on the table."""

from functools import partial

import pygame
from pygame import Event, Rect

from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.playback import Moment
from schmear.coach.verdicts import Verdict
from schmear.core.actions import Discard, Play
from schmear.core.hand import Phase
from schmear.storage.saved_game import SavedGame
from schmear.tournament.access import why_no_practice
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.review.board import ReviewBoard
from schmear.ui.scenes.review.commentary import commentary_pins, progress_pins
from schmear.ui.scenes.review.controls import ROOMY, hand_pins, transport_pins
from schmear.ui.scenes.review.opening import open_review
from schmear.ui.scenes.review.scrubber import Scrubber
from schmear.ui.scenes.review.summary import HandSummaryDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.scene import Scene
from schmear.ui.table.choice_values import ChoiceValuesDialog
from schmear.ui.table.controls import Pins, Tool, tool_pins
from schmear.ui.table.marks import Marks
from schmear.ui.widgets import Button, Emphasis, Pinned, Widget, keys
from schmear.ui.widgets.accessible import Accessible

_MOVE_KEYS = (pygame.K_UP, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DOWN)  # in the order of the buttons
_PRACTICE = (
    "This starts a practice game from here, so that you can try another way. "
    "The game that you played stays as it is, under Games in the menu."
)


def show_last_hand(app: App, game: SavedGame) -> None:
    def show(analysis: Analysis) -> None:
        scene = HandReviewScene(app, analysis, analysis.playback.last_played)
        app.push(scene)
        scene.sum_up()

    open_review(app, game, show)


class HandReviewScene(Scene):
    first_focus = "Step on"

    def __init__(self, app: App, analysis: Analysis, hand: int, actions: int = 0) -> None:
        super().__init__(app)
        self.analysis, self.playback = analysis, analysis.playback
        self.board = ReviewBoard(
            app, self.playback.moments(hand)[0], self.playback.record.names, self.playback.game.players
        )
        self.open_hand(hand, actions)

    def open_hand(self, hand: int, actions: int = 0) -> None:
        if hand in self.playback.hands:
            self.hand, self.moments = hand, self.playback.moments(hand)
            self.analysis.grade([hand])
            self._go_to_action(actions)

    def _go_to_action(self, actions: int) -> None:
        self._show(max(at for at, moment in enumerate(self.moments) if moment.actions == actions))

    def sum_up(self) -> None:
        outcome = wording.outcome(self.playback.endings[self.hand], self.board.names)
        self.app.push(
            HandSummaryDialog(
                self.app, self.analysis, self.hand, outcome, lambda turn: self._go_to_action(turn.actions)
            )
        )

    def _show_figures(self) -> None:
        if verdict := self.verdict:
            self.app.push(ChoiceValuesDialog(self.app, self.moment.view, verdict.groups, verdict.chosen))

    @property
    def moment(self) -> Moment:
        return self.moments[self.at]

    @property
    def verdict(self) -> Verdict | None:
        return self.analysis.verdict(self.moment.choice) if self.moment.choice else None

    def go(self, at: int) -> None:
        self._show(at, moving=at == self.at + 1)

    def _show(self, at: int, moving: bool = False) -> None:
        self.at = at
        self.board.state = self.moment.state
        self._mark_cards()
        self.board.show(self.moment.view, self.moment.events[-1] if moving else None)
        self.refresh()

    def _mark_cards(self) -> None:
        choice, verdict, board = self.moment.choice, self.verdict, self.board
        board.marks, board.played = (
            Marks(advised=wording.best_cards(verdict) if verdict else frozenset()),
            None,
        )
        if choice and isinstance(choice.chosen, Discard):
            board.marks.chosen = set(choice.chosen.cards)
        elif choice and isinstance(choice.chosen, Play) and (prompt := choice.view.prompt):
            board.played = choice.chosen.card
            board.marks.dimmed = frozenset(
                card for card in choice.view.cards if Play(card) not in prompt.actions
            )

    def _targets(self) -> tuple[int | None, ...]:
        """The previous choice, the moments before and after this one, and the next choice."""
        choices = [at for at, moment in enumerate(self.moments) if moment.choice]
        return (
            max((at for at in choices if at < self.at), default=None),
            self.at - 1 if self.at else None,
            self.at + 1 if self.at + 1 < len(self.moments) else None,
            min((at for at in choices if at > self.at), default=None),
        )

    def flip_cards(self) -> None:
        self.board.all_cards = not self.board.all_cards
        self._show(self.at)

    def play_on(self) -> None:
        if reason := why_no_practice(self.app.store, self.playback.game):
            show_message(self.app, "Not yet", reason)
            return
        answers = [Answer("Cancel"), Answer("Play on", self._practise, Emphasis.PRIMARY)]
        self.app.push(Question(self.app, "Play on from here?", _PRACTICE, answers))

    def _practise(self) -> None:
        self.app.routes.game(self.app.store.games.save(self.playback.practice(self.hand, self.moment)))

    def _words(self) -> tuple[str, str]:
        moment, verdict, names = self.moment, self.verdict, self.board.names
        if moment.view.hand.phase is Phase.DONE:
            return wording.outcome(moment.view, names)
        if moment.choice is None:
            return wording.caption(moment, names), ""
        rules = self.playback.record.rules
        if verdict is None:
            waiting = "I have not looked at this one." if self.analysis.paused else "Let me think…"
            return f"You {wording.done(rules, moment.choice.chosen)}.", waiting
        return wording.judged(rules, verdict), verdict.why

    def build(self) -> Widget:
        metrics, layout = self.app.metrics, self.board.layout
        verdicts = {
            at: self.analysis.verdict(one.choice) for at, one in enumerate(self.moments) if one.choice
        }
        marks = {at: verdict.grade if verdict else None for at, verdict in verdicts.items()}
        scrubber = Scrubber(len(self.moments), self.at, marks, self.go)
        progress = [] if self.verdict else progress_pins(metrics, layout.status, self.analysis, self.refresh)
        return Pinned(
            *transport_pins(metrics, layout, scrubber, self._targets()),
            *commentary_pins(
                metrics, layout.status, *self._words(), self.verdict, progress, self._show_figures
            ),
            *self._onward_pins(),
            *self._bar_pins(),
        )

    def _onward_pins(self) -> Pins:
        if self.moment.view.hand.phase is not Phase.DONE:
            return []
        metrics, following = self.app.metrics, self.hand + 1
        button = Button("Finish the review", self.back, Emphasis.PRIMARY, key="Onward")
        if following in self.playback.hands:
            onward = partial(self.open_hand, following)
            button = Button(f"On to hand {following + 1}", onward, Emphasis.PRIMARY, key="Onward")
        place = Rect(0, 0, metrics.text_px(180), metrics.control_px(48))
        return [(button, place.move_to(center=self.board.layout.middle.center))]

    def _bar_pins(self) -> Pins:
        metrics, layout = self.app.metrics, self.board.layout
        label, icon = ("Hide cards", "eye-off") if self.board.all_cards else ("Show cards", "eye")
        flip = Tool(label, icon, self.flip_cards)
        last = self.moments[-1]
        playable = not last.state.standing.over or self.moment.actions < last.actions
        play = Tool(
            "Play on from here" if metrics.room >= ROOMY else "Play on", "play", self.play_on, playable
        )
        flip.key, play.key = "Other hands", "Play on from here"
        back, *rest = tool_pins(metrics, layout, [Tool("Back", "arrow-left", self.back)], [flip, play])
        hands = hand_pins(metrics, layout, back[1].right, self.hand, len(self.playback.hands), self.open_hand)
        return [back, *hands, *rest]

    def update(self, seconds: float) -> None:
        self.board.advance(seconds)
        if self.analysis.poll():
            self._mark_cards()
            self.refresh()

    def resumed(self) -> None:
        self._mark_cards()
        super().resumed()

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        where = self.board.layout.middle
        return [
            *parts,
            *(
                Accessible("LABEL", line, where, key=f"table {n}", quiet=True)
                for n, line in enumerate(self.board.lines())
            ),
        ]

    def closed(self) -> None:
        self.analysis.stop()

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN or keys.with_command(event):
            super().handle(event)
        elif event.key in _MOVE_KEYS:
            if (target := self._targets()[_MOVE_KEYS.index(event.key)]) is not None:
                self.go(target)
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.go(0 if event.key == pygame.K_HOME else len(self.moments) - 1)
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.open_hand(self.hand + (1 if event.key == pygame.K_PAGEDOWN else -1))
        elif event.key == pygame.K_a:
            self.flip_cards()
        else:
            super().handle(event)

    def paint(self, painter: Painter) -> None:
        self.board.paint_table(painter)
        self.board.paint_cards(painter)
        self.form.paint(painter)
