"""Whom a person may ask about a finished hand, and getting the answers in the background."""

from functools import partial
from itertools import takewhile
from threading import Event

from schmear.coach.review.decisions import PastTurn
from schmear.coach.why.answers import Answer, answer
from schmear.core.hand import Phase
from schmear.core.record import positions
from schmear.core.view import View, view_of
from schmear.play.jobs import Job
from schmear.players.convention import Convention
from schmear.storage.saved_game import SavedGame


class FinishedHand:
    """Every turn of the game's last finished hand. One that is still being played is never read."""

    def __init__(self, game: SavedGame) -> None:
        self.number = len(game.state.finished) - 1
        actions = game.record.hands[self.number].actions
        so_far = takewhile(lambda position: position.hand <= self.number, positions(game.record))
        *before, last = (position for position in so_far if position.hand == self.number)
        self.ending: View = view_of(last.state, game.people[0])
        self.turns = [
            PastTurn(self.number, done, view_of(state, state.turn), actions[done])
            for _, done, state in before
            if state.turn is not None
        ]


def volunteered(game: SavedGame, cancel: Event, effort: float = 1.0) -> Answer | None:
    """What a person's partner says unasked about the last finished hand, if it played against convention."""
    if not game.state.finished:
        return None
    hand = FinishedHand(game)
    partners = {seat for person in game.people for seat in hand.ending.sides.with_seat(person)}
    theirs = (turn for turn in hand.turns if turn.view.seat in partners - set(game.people))
    # A card was there for all to wonder at, so it comes first.
    for turn in sorted(theirs, key=lambda turn: turn.view.hand.phase is not Phase.PLAY):
        if turn.view.has_choice and Convention(turn.view).departs(turn.chosen):
            return answer(turn, game.players[turn.view.seat], _listener(game), cancel, effort, unasked=True)
    return None


def _listener(game: SavedGame) -> int | None:
    """Among several at the screen, nobody is "you"."""
    return game.people[0] if len(game.people) == 1 else None


class Asking:
    """One question is thought about at a time, and its answer is kept."""

    def __init__(self, game: SavedGame, effort: float = 1.0, asker: int | None = None) -> None:
        self._game, self._effort = game, effort
        self._listener = _listener(game) if asker is None else asker
        self._answers: dict[PastTurn, Answer] = {}
        self._thinking: tuple[PastTurn, Job[Answer]] | None = None

    def may_ask(self, turn: PastTurn) -> bool:
        return turn.view.seat not in self._game.people

    def ask(self, turn: PastTurn) -> None:
        self.stop()
        if turn not in self._answers:
            player = self._game.players[turn.view.seat]
            self._thinking = turn, Job(partial(answer, turn, player, self._listener, effort=self._effort))

    def answer_to(self, turn: PastTurn) -> Answer | None:
        return self._answers.get(turn)

    def poll(self) -> bool:
        """Whether an answer has just come."""
        if not (self._thinking and self._thinking[1].done):
            return False
        (turn, job), self._thinking = self._thinking, None
        self._answers[turn] = job.result()
        return True

    def stop(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking = None
