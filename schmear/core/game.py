"""A game: its record, where that leaves it, and where its next deals come from."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from schmear.core import engine
from schmear.core.actions import Action
from schmear.core.deal import Deal, first_dealer, shuffled_deal
from schmear.core.record import Record, opening_state, replay
from schmear.core.result import DealResult, results_of
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.state import State
from schmear.core.view import View, view_of, view_to_act

Deals = Callable[[int], Deal]  # by its number in the record, from 0


def seeded_deals(rules: Rules, seed: str | int) -> Deals:
    return partial(shuffled_deal, rules, seed)


@dataclass(frozen=True)
class Game:
    """It never changes: dealing, acting and undoing each give another."""

    record: Record
    state: State
    deals: Deals = field(compare=False, repr=False)
    steps: tuple[engine.Step, ...] = field(default=(), compare=False)  # of the deal or action just done

    @staticmethod
    def new(rules: Rules, seed: str | int, names: tuple[str, ...] = ()) -> Game:
        record = Record(rules, first_dealer(rules, seed), names=names)
        return Game(record, opening_state(record), seeded_deals(rules, seed))

    @staticmethod
    def resumed(record: Record, deals: Deals, state: State | None = None) -> Game:
        """Raises BadRecord. Give the state if the record has been replayed already."""

        # A record from elsewhere has deals that its source would not make again after an undo.
        def known_first(number: int) -> Deal:
            return record.hands[number].deal if number < len(record.hands) else deals(number)

        return Game(record, state or replay(record).state, known_first)

    @property
    def results(self) -> tuple[DealResult, ...]:
        return results_of(self.record.rules, Standing(self.record.scores), self.state.finished)

    def view(self, seat: int) -> View:
        return view_of(self.state, seat)

    def deal(self) -> Game:
        deal = self.deals(len(self.record.hands))
        step = engine.start_hand(self.state, deal)
        return Game(self.record.with_deal(deal), step.state, self.deals, (step,))

    def act(self, action: Action) -> Game:
        """Raises IllegalAction."""
        steps = engine.act(self.state, action)
        state = steps[-1].state
        assert state.hand is not None
        return Game(self.record.with_action(action, state.hand.score), state, self.deals, tuple(steps))

    def play(self, choose: Callable[[View], Action], most_deals: int) -> Iterator[Game]:
        """The game after each deal and action, until it ends or its record has so many finished deals."""
        game = self
        while True:
            if view := view_to_act(game.state):
                game = game.act(choose(view))
            elif game.state.needs_deal and len(game.record.hands) < most_deals:
                game = game.deal()
            else:
                return
            yield game

    def played_out(self, choose: Callable[[View], Action], most_deals: int) -> Game:
        """Where `play` stops."""
        return deque(chain([self], self.play(choose, most_deals)), maxlen=1).pop()

    def undo(self, wanted: Callable[[View], bool]) -> Game | None:
        """The game at the latest turn that is wanted. It replays only the hands that it goes back through."""
        later = self
        while later.record.hands:
            game = before = later._before_last_deal()
            game, found = game.deal(), None
            for action in later.record.hands[-1].actions:
                if (view := view_to_act(game.state)) and wanted(view):
                    found = game
                game = game.act(action)
            if found:
                return replace(found, steps=())
            later = before
        return None

    def _before_last_deal(self) -> Game:
        record, state = replace(self.record, hands=self.record.hands[:-1]), self.state
        hand, standing = state.hand, state.standing
        assert hand is not None
        if hand.score:
            scores = zip(standing.scores, hand.score.change, strict=True)
            standing = Standing(tuple(score - change for score, change in scores), standing.hands_scored - 1)
        previous = state.earlier[-1] if state.earlier else None
        return Game(
            record, State(state.rules, hand.dealer, standing, previous, state.earlier[:-1]), self.deals
        )
