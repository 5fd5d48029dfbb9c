"""One hand of a lesson in progress: the others follow the script, and nothing is saved."""

from threading import Event

from schmear.coach.lessons.script import Lesson, Task
from schmear.core.actions import Action, CallPartner, CallTrump, Discard, Play
from schmear.core.cards import Card
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import capitalised
from schmear.play.live import LiveMatch, SeenEvent
from schmear.players.cancel import Cancelled
from schmear.storage.saved_game import SavedGame


def actions_done(view: View) -> int:
    hand = view.hand
    called = int(view.rules.exchange.calls_trump and hand.trump is not None)
    called += view.rules.seating.calls_partner and hand.phase in (Phase.PLAY, Phase.DONE)
    return len(hand.bids) + called + sum(count is not None for count in hand.discards) + len(hand.plays)


class LessonMatch(LiveMatch):
    def __init__(self, lesson: Lesson, hand: int = 0, start: int | None = None) -> None:
        self.lesson, self.hand, self.part = lesson, hand, lesson.parts[hand]
        self._script = lesson.record.hands[hand].actions
        record = lesson.record.cut(hand, self.part.start if start is None else start)
        super().__init__(SavedGame.new(record, practice=True), lambda game: None)

    @property
    def finished(self) -> bool:
        """The script may stop before the hand does."""
        return actions_done(self.view) >= len(self._script)

    @property
    def task(self) -> Task | None:
        return self.part.tasks.get(actions_done(self.view))

    @property
    def right_cards(self) -> frozenset[Card]:
        """Those that may be played now, or that should be kept."""
        held, cards = set(self.view.cards), set()
        for action in self.task.right if self.task else ():
            if isinstance(action, Play):
                cards.add(action.card)
            elif isinstance(action, Discard):
                cards |= held - set(action.cards)
        return frozenset(cards & held)

    @property
    def right_move(self) -> Action:
        """Not always the script's, whose card the person may have played earlier."""
        assert self.task is not None
        return next(
            one for one in self.task.right if not isinstance(one, Play) or one.card in self.view.cards
        )

    @property
    def answer(self) -> str:
        """The right bid or call, in words."""
        action = self.right_move
        if isinstance(action, CallPartner) and action.card:
            return f"Call the {action.card.name}."
        return (
            f"Call {action.suit.word}." if isinstance(action, CallTrump) else f"{capitalised(str(action))}."
        )

    def check(self, action: Action) -> None:
        """A move that the lesson does not want is refused like an illegal one, with its explanation."""
        if self.task and (why := self.task.objection(action)):
            raise IllegalAction(None, why)
        super().check(action)

    def poll(self) -> list[SeenEvent]:
        return [] if self.finished else super().poll()

    def computer_action(self, view: View, seed: int, cancel: Event) -> Action:
        if actions_done(view) >= len(self._script):
            raise Cancelled
        return self._script[actions_done(view)]
