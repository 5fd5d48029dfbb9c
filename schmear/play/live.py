"""A game in progress: the person at one seat, and computers at the others."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import pairwise
from threading import Event
from typing import NamedTuple

from schmear.core import engine, events
from schmear.core.actions import Action
from schmear.core.deal import first_dealer, shuffled_deal
from schmear.core.errors import IllegalAction
from schmear.core.record import Record, positions, replay
from schmear.core.rules import Rules
from schmear.core.seats import team_of
from schmear.core.state import State
from schmear.core.view import View, view_of
from schmear.play.jobs import Job
from schmear.players import levels
from schmear.storage.saved_game import SavedGame

PERSON = 0  # the seat


class Happening(NamedTuple):
    """An event as the person sees it, and their view just after it."""

    event: events.Event
    view: View


def new_game(rules: Rules, names: tuple[str, ...], rules_name: str = "", **details: object) -> SavedGame:
    """`details` are fields of SavedGame. Without a seed among them, the system's randomness gives one."""
    game = SavedGame.new(Record(rules, 0, names=names, rules_name=rules_name), **details)
    return replace(game, record=replace(game.record, dealer=first_dealer(game.seed)))


class LiveMatch:
    """Saves after every change. Nothing that it hands out shows a card that the person may not see."""

    def __init__(self, game: SavedGame, save: Callable[[SavedGame], object]) -> None:
        self.game = game
        self._save = save
        self._state = replay(game.record).state
        self._thinking: Job[Action] | None = None
        self._undone: list[Record] = []  # the latest last
        # A record from elsewhere has deals that the seed would not make again after an undo.
        self._deals = [hand.deal for hand in game.record.hands]

    @property
    def needs_deal(self) -> bool:
        return self._state.needs_deal

    @property
    def view(self) -> View:
        return view_of(self._state, PERSON)

    @property
    def turn_seed(self) -> int:
        """The same at the same point of the game, so that computers repeat themselves after an undo."""
        hands = self.game.record.hands
        place = f"{self.game.players_seed}/{len(hands)}/{len(hands[-1].actions)}"
        return int.from_bytes(sha256(place.encode()).digest()[:6])

    def deal(self) -> list[Happening]:
        record = self.game.record
        number = len(record.hands)
        known = number < len(self._deals)
        deal = self._deals[number] if known else shuffled_deal(record.rules, self.game.seed, number)
        step = engine.start_hand(self._state, deal)
        self._move_to(record.with_deal(deal), step.state)
        return [_seen(step)]

    def check(self, action: Action) -> None:
        """Raises IllegalAction unless the person may do this now."""
        if self._state.turn != PERSON:
            raise IllegalAction(None, "It is not your turn.")
        view = self.view
        engine.check_legal(view.rules, view.hand, view.cards, action)

    def act(self, action: Action) -> list[Happening]:
        """The person's action. If it is illegal, nothing changes."""
        self.check(action)
        self._undone.clear()
        return self._apply(action)

    def poll(self) -> list[Happening]:
        """What a computer has done, if one has finished thinking. Never waits."""
        self._think()
        if self._thinking is None or not self._thinking.done:
            return []
        return self._apply(self._thinking.result())

    def computer_action(self, view: View, seed: int, cancel: Event) -> Action:
        """Runs off the window's thread."""
        level = self.game.partner if team_of(view.seat) == team_of(PERSON) else self.game.opponents
        return levels.choose(view, level, seed, cancel=cancel)

    @property
    def aids_allowed(self) -> bool:
        return self.game.tournament is None

    def mark_aided(self) -> None:
        if not self.game.aided:
            self.game = replace(self.game, aided=True)
            self._save(self.game)

    @property
    def has_acted(self) -> bool:
        # It stops at the person's first turn, so it is cheap however long the game.
        return any(before.state.turn == PERSON for before, _ in pairwise(positions(self.game.record)))

    def undo(self, skip_forced: bool = False) -> bool:
        """Goes back to the person's last turn, or their last with a choice. Returns whether there was one."""
        record = self.game.record
        turns = [place for place in list(positions(record))[:-1] if place.state.turn == PERSON]
        last = next((turn for turn in reversed(turns) if not (skip_forced and _is_forced(turn.state))), None)
        if last is None or not self.aids_allowed:
            return False
        self._undone.append(record)
        self.game = replace(self.game, aided=True)
        self._move_to(record.cut(last.hand, last.actions), last.state)
        return True

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> bool:
        if not self._undone:
            return False
        record = self._undone.pop()
        self._move_to(record, replay(record).state)
        return True

    def close(self) -> None:
        """Stops any thinking. A thought belongs to one position, so its late answer can reach no other."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _think(self) -> None:
        seat = self._state.turn
        if self._thinking is None and seat is not None and seat != PERSON:
            self._thinking = Job(partial(self.computer_action, view_of(self._state, seat), self.turn_seed))

    def _apply(self, action: Action) -> list[Happening]:
        steps = engine.act(self._state, action)
        state = steps[-1].state
        assert state.hand is not None
        self._move_to(self.game.record.with_action(action, state.hand.score), state)
        return list(map(_seen, steps))

    def _move_to(self, record: Record, state: State) -> None:
        self.close()
        self.game, self._state = replace(self.game, record=record), state
        self._save(self.game)
        self._think()


def _seen(step: engine.Step) -> Happening:
    return Happening(events.seen_by(step.event, PERSON), view_of(step.state, PERSON))


def _is_forced(state: State) -> bool:
    prompt = view_of(state, PERSON).prompt
    return prompt is not None and len(prompt.actions) == 1
