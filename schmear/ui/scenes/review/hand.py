"""Going back through a hand on the table."""

from functools import partial

import pygame
from pygame import Event, Rect

from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.playback import Moment
from schmear.coach.verdicts import Verdict
from schmear.coach.why.asking import Asking
from schmear.coach.why.questions import question
from schmear.core.hand import Phase
from schmear.storage.saved_game import SavedGame
from schmear.tournament.review_limits import why_no_practice
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.review.board import ReviewBoard
from schmear.ui.scenes.review.commentary import commentary_pins, progress_pins, why_pins
from schmear.ui.scenes.review.controls import ROOMY, Targets, hand_pins, targets_from, transport_pins
from schmear.ui.scenes.review.opening import open_review
from schmear.ui.scenes.review.scrubber import Scrubber
from schmear.ui.scenes.review.summary import HandSummaryDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings, dispatch
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.scene import Scene
from schmear.ui.table.choice_values import ChoiceValuesDialog
from schmear.ui.table.controls import Pins, Tool, tool_pins
from schmear.ui.widgets import Button, Emphasis, Pinned, Widget
from schmear.ui.widgets.accessible import Accessible

_STEP = ("Left, Right", "Step back, step on")
_CHOICE = ("Up, Down", "Your previous or next choice")
_ENDS = ("Home, End", "The deal, the score")
_HAND = ("Page Up, Down", "The previous or next hand")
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


def show_moment(app: App, game: SavedGame, hand: int, actions: int, seat: int | None = None) -> None:
    """The hand, from 0, with so many of its actions done."""
    open_review(app, game, lambda analysis: app.push(HandReviewScene(app, analysis, hand, actions)), seat)


class HandReviewScene(Scene):
    first_focus = "Step on"
    BINDINGS: Bindings = (
        Binding(pygame.K_LEFT, lambda scene: scene.go(scene.targets.back), _STEP),
        Binding(pygame.K_RIGHT, lambda scene: scene.go(scene.targets.on), _STEP),
        Binding(pygame.K_UP, lambda scene: scene.go(scene.targets.previous_choice), _CHOICE),
        Binding(pygame.K_DOWN, lambda scene: scene.go(scene.targets.next_choice), _CHOICE),
        Binding(pygame.K_HOME, lambda scene: scene.go(0), _ENDS),
        Binding(pygame.K_END, lambda scene: scene.go(len(scene.moments) - 1), _ENDS),
        Binding(pygame.K_PAGEUP, lambda scene: scene.open_hand(scene.hand - 1), _HAND),
        Binding(pygame.K_PAGEDOWN, lambda scene: scene.open_hand(scene.hand + 1), _HAND),
        Binding(pygame.K_a, lambda scene: scene.flip_cards(), ("A", "Show or hide the others' cards")),
        Binding(pygame.K_y, lambda scene: scene.ask_why(), ("Y", "Ask a computer player why")),
        *Scene.BINDINGS,
    )

    def __init__(self, app: App, analysis: Analysis, hand: int, actions: int = 0) -> None:
        super().__init__(app)
        self.analysis, self.playback = analysis, analysis.playback
        self._asked: PastTurn | None = None
        self.asking = Asking(self.playback.game, analysis.effort, self.playback.seat)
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

    def go(self, at: int | None) -> None:
        if at is not None:
            self._show(at, moving=at == self.at + 1)

    def _show(self, at: int, moving: bool = False) -> None:
        self.at, self._asked = at, None
        self.board.state = self.moment.state
        self.board.mark(self.moment.choice, self.verdict)
        self.board.show(self.moment.view, self.moment.events[-1] if moving else None)
        self.refresh()

    @property
    def targets(self) -> Targets:
        return targets_from(self.moments, self.at)

    @property
    def _askable(self) -> PastTurn | None:
        """The computer's turn that led to this moment."""
        made = self.moment.made
        return made if made and self.asking.may_ask(made) else None

    def ask_why(self) -> None:
        """Asked again, it goes back to the coach's words."""
        self._asked = None if self._asked else self._askable
        if self._asked:
            self.asking.ask(self._asked)
        self.refresh()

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
        if turn := self._asked:
            answer = self.asking.answer_to(turn)
            return question(turn, names), answer.text if answer else "Let me think…"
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
        verdict = None if self._asked else self.verdict
        return Pinned(
            *transport_pins(metrics, layout, scrubber, self.targets),
            *commentary_pins(
                metrics, layout.status, *self._words(), verdict, self._aside_pins(), self._show_figures
            ),
            *self._onward_pins(),
            *self._bar_pins(),
        )

    def _aside_pins(self) -> Pins:
        """Beside the words: asking why, and how far the grading has got."""
        metrics, room, pins = self.app.metrics, self.board.layout.status, []
        if turn := self._askable:
            label = "Done" if self._asked else f"Ask {self.board.names[turn.view.seat]}"
            pins = why_pins(metrics, room, label, self.ask_why, bool(self.verdict and not self._asked))
            room = room.move_to(width=pins[0][1].left - room.left)
        if self.verdict or self._asked:
            return pins
        return [*progress_pins(metrics, room, self.analysis, self.refresh), *pins]

    def _onward_pins(self) -> Pins:
        if self.moment.view.hand.phase is not Phase.DONE:
            return []
        metrics, following = self.app.metrics, self.hand + 1
        button = Button("Finish the review", self.back, Emphasis.PRIMARY, key="Onward")
        if following in self.playback.hands:
            onward = partial(self.open_hand, following)
            button = Button(f"On to hand {following + 1}", onward, Emphasis.PRIMARY, key="Onward")
        place = Rect(0, 0, metrics.text_px(180), metrics.control_px(48))
        place.center = self.board.layout.middle.center
        if not self.moment.view.hand.score:
            return [(button, place)]
        send = Button("Send this hand", partial(self.app.routes.send_hand, self.playback.game, self.hand))
        half = place.height // 2 + metrics.px(3)
        return [(button, place.move(0, -half)), (send, place.move(0, half))]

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
        if self.analysis.poll() | self.asking.poll():
            self.board.mark(self.moment.choice, self.verdict)
            self.refresh()

    def resumed(self) -> None:
        self.board.mark(self.moment.choice, self.verdict)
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
        self.asking.stop()

    def handle(self, event: Event) -> None:
        """The arrows step through the hand here, and so never reach the widgets."""
        if event.type != pygame.KEYDOWN or not dispatch(self.BINDINGS, self, event):
            super().handle(event)

    def paint(self, painter: Painter) -> None:
        self.board.paint_table(painter)
        self.board.paint_cards(painter)
        self.form.paint(painter)
