"""One hand of a lesson in progress: the others follow the script, and nothing is saved."""

from collections import Counter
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
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON, SavedGame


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
        self._mistakes: Counter[int] = Counter()  # by how many actions are done
        cast = {character.name: key for key, character in CAST.items()}
        players = (PERSON, *(cast[name] for name in record.names[1:]))
        super().__init__(SavedGame.new(record, practice=True, players=players), lambda game: None)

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
        """The right move, in words."""
        match action := self.right_move:
            case Play(card):
                return f"Play the {card.name}."
            case CallPartner(card) if card:
                return f"Call the {card.name}."
            case CallTrump(suit):
                return f"Call {suit.word}."
            case Discard():
                return "Keep the six cards that are marked."
        return f"{capitalised(str(action))}."

    @property
    def shows_answer(self) -> bool:
        """Whether the right move should now be pointed out."""
        return self._mistakes[actions_done(self.view)] > 1

    def check(self, action: Action) -> None:
        """A move that the lesson does not want is refused like an illegal one, with more help each time."""
        task = self.task
        try:
            if task and (why := task.objection(action)):
                raise IllegalAction(None, why)
            super().check(action)
        except IllegalAction as refusal:
            if task is None:
                raise
            self._mistakes[actions_done(self.view)] += 1
            raise IllegalAction(None, self._correction(task, refusal.told_of("You"))) from None

    def _correction(self, task: Task, why: str) -> str:
        """What is wrong; then how to find the right move; then the move itself."""
        mistakes = self._mistakes[actions_done(self.view)]
        if mistakes == 1:
            return f"{why} Try again."
        return task.help if mistakes == 2 and task.help else f"{self.answer} Enter will do it for you."

    def poll(self) -> list[SeenEvent]:
        return [] if self.finished else super().poll()

    def computer_action(self, view: View, seed: int, cancel: Event) -> Action:
        if actions_done(view) >= len(self._script):
            raise Cancelled
        return self._script[actions_done(view)]
