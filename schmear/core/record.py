"""What was dealt and what was done. Everything else about a game is found by replaying it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from schmear.core.actions import Action
from schmear.core.deal import Deal
from schmear.core.engine import act, start_hand
from schmear.core.errors import BadRecord, IllegalAction
from schmear.core.hand import Hand, HandScore
from schmear.core.result import DealResult, results_of
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.standing import Standing, why_not_on
from schmear.core.state import State


@dataclass(frozen=True, slots=True)
class HandRecord:
    deal: Deal
    actions: tuple[Action, ...] = ()
    first_scored: HandScore | None = None  # it stands even if a later release corrects a rule


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    dealer: int  # of the first hand
    scores: Scores = ()  # before the first hand; all 0 if not given
    names: tuple[str, ...] = ()  # the seating's, if not given
    hands: tuple[HandRecord, ...] = ()
    rules_name: str = ""  # of the saved rule set that it is played by, if any

    def __post_init__(self) -> None:
        seating = self.rules.seating
        object.__setattr__(self, "scores", self.scores or (0,) * len(seating.teams))
        object.__setattr__(self, "names", self.names or seating.names)

    def with_deal(self, deal: Deal) -> Record:
        return replace(self, hands=(*self.hands, HandRecord(deal)))

    def with_action(self, action: Action, scored: HandScore | None = None) -> Record:
        last = self.hands[-1]
        return replace(self, hands=(*self.hands[:-1], HandRecord(last.deal, (*last.actions, action), scored)))

    def cut(self, hand: int, actions: int) -> Record:
        """The record as it stood in this hand (from 0) after so many of its actions."""
        last = self.hands[hand]
        if actions < len(last.actions):
            last = HandRecord(last.deal, last.actions[:actions])
        return replace(self, hands=(*self.hands[:hand], last))


class Position(NamedTuple):
    hand: int  # from 0
    actions: int  # how many of that hand's have been done
    state: State


@dataclass(frozen=True, slots=True)
class Replay:
    state: State
    opening: Standing

    @property
    def finished(self) -> tuple[Hand, ...]:
        return self.state.finished

    @property
    def results(self) -> tuple[DealResult, ...]:
        return results_of(self.state.rules, self.opening, self.finished)


def opening_state(record: Record) -> State:
    if reason := why_not_on(record.rules, record.scores):
        raise BadRecord(reason)
    return State(record.rules, record.dealer, Standing(record.scores))


def positions(record: Record) -> Iterator[Position]:
    """The state after each deal and after each action. Raises BadRecord at the first that is illegal."""
    state = opening_state(record)
    for number, hand in enumerate(record.hands):
        done = 0
        try:
            state = start_hand(state, hand.deal).state
            yield Position(number, 0, state)
            for done, action in enumerate(hand.actions, 1):
                state = act(state, action, hand.first_scored)[-1].state
                yield Position(number, done, state)
        except IllegalAction as error:
            raise BadRecord(error.told_of(record.names[error.seat or 0]), number + 1, done or None) from None


def replay(record: Record) -> Replay:
    opening = state = opening_state(record)
    for position in positions(record):
        state = position.state
    return Replay(state, opening.standing)
