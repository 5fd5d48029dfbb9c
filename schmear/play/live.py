"""A game in progress: people at some seats, and computers at the others."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from schmear.core import engine, events
from schmear.core.actions import Action
from schmear.core.dead_hand import DeadHand, dead_hand
from schmear.core.deal import derive_seed, first_dealer
from schmear.core.errors import IllegalAction
from schmear.core.game import Deals, Game, seeded_deals
from schmear.core.record import Record
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.view import View, view_of
from schmear.play.jobs import Job
from schmear.players import levels
from schmear.players.game_strategy import opponents_concede
from schmear.storage.files.text import clean_name
from schmear.storage.saved_game import SavedGame
from schmear.storage.sharing import Shareable, shareable


class SeenEvent(NamedTuple):
    """An event as the viewer sees it, and their view just after it."""

    event: events.Event
    view: View


def new_game(rules: Rules, names: tuple[str, ...], rules_name: str = "", **details: Any) -> SavedGame:
    """`details` are fields of SavedGame. Without a seed among them, the system's randomness gives one."""
    game = SavedGame.new(Record(rules, 0, names=names, rules_name=rules_name), **details)
    return replace(game, record=replace(game.record, dealer=first_dealer(rules, game.seed)))


class LiveMatch:
    """Saves after every change. Nothing that it hands out shows a card that the viewer may not see."""

    def __init__(
        self,
        saved: SavedGame,
        save: Callable[[SavedGame], object],
        deals: Deals | None = None,
    ) -> None:
        """Without `deals`, the saved game's seed makes them."""
        self._saved, self._save = saved, save
        self._game = Game.resumed(
            saved.record, deals or seeded_deals(saved.record.rules, saved.seed), saved.state
        )
        self.players, self.people = saved.players, saved.people
        self._viewer = self.people[0]  # the seat whose cards may be shown
        self._stand_ins: dict[int, str] = {}  # the level that finishes this hand, by seat
        self._thinking: Job[Action] | None = None
        self._undone: list[Game] = []  # the latest last

    @property
    def saved_id(self) -> str:
        return self._saved.id

    @property
    def names(self) -> tuple[str, ...]:
        return self._game.record.names

    @property
    def rules_name(self) -> str:
        return self._game.record.rules_name

    @property
    def results(self) -> tuple[DealResult, ...]:
        return self._game.results

    @property
    def team_names(self) -> tuple[str, ...]:
        """Empty unless they have names of their own."""
        return self._saved.team_names

    @property
    def hand_is_scored(self) -> bool:
        hand = self._game.state.hand
        return hand is not None and hand.score is not None

    @property
    def has_begun(self) -> bool:
        """There is no view until the first deal."""
        return self._game.state.hand is not None

    @property
    def needs_deal(self) -> bool:
        return self._game.state.needs_deal and not self.conceded

    @property
    def view(self) -> View:
        view = self._game.view(self._viewer)
        return replace(view, standing=self._saved.standing) if self.conceded else view

    @property
    def _turn(self) -> int | None:
        return None if self.conceded else self._game.state.turn

    @property
    def awaits_person(self) -> bool:
        seat = self._turn
        return seat in self.people and seat not in self._stand_ins

    def pass_to_next_person(self) -> None:
        """Makes the one whose turn it is the viewer."""
        if self.awaits_person and (seat := self._turn) is not None:
            self._viewer = seat

    def shareable(self) -> Shareable:
        """The game for a review, a scoresheet or the clipboard."""
        return shareable(self._saved, self.mark_aided, self.aids_allowed)

    def rename(self, seat: int, name: str) -> None:
        """Undo and redo leave the names as they are."""
        names = (*self.names[:seat], clean_name(name) or self.names[seat], *self.names[seat + 1 :])

        def renamed(game: Game) -> Game:
            return replace(game, record=replace(game.record, names=names))

        self._undone = list(map(renamed, self._undone))
        self._move_to(renamed(self._game))

    @property
    def dead_hand(self) -> DeadHand | None:
        """Whether the viewer, at their turn, can tell that no choice of theirs can change a point."""
        return dead_hand(self.view)

    @property
    def finishing(self) -> bool:
        """Whether a computer is playing the rest of this hand for the viewer."""
        return self._viewer in self._stand_ins

    def finish_hand(self) -> bool:
        """Has a computer play the viewer's seat to the end of the hand. Returns whether it may.

        Unless the hand is dead, that counts as help.
        """
        dead = self.dead_hand
        if self._turn is None or not (dead or self.aids_allowed):
            return False
        if not dead:
            self.mark_aided()
        self._undone.clear()
        self._stand_ins[self._viewer] = "regular" if dead else "expert"
        self._think()
        return True

    @property
    def turn_seed(self) -> int:
        """The same at the same point of the game, so that computers repeat themselves after an undo.

        It owes nothing to the seed of the deals.
        """
        hands = self._game.record.hands
        return derive_seed(self._saved.players_seed, len(hands), len(hands[-1].actions))

    def deal(self) -> list[SeenEvent]:
        return self._move_to(self._game.deal())

    def check(self, action: Action) -> None:
        """Raises IllegalAction unless the viewer may do this now."""
        if self._turn != self._viewer or self.finishing:
            raise IllegalAction(None, "It is not your turn.")
        view = self.view
        engine.check_legal(view, action)

    def act(self, action: Action) -> list[SeenEvent]:
        """The viewer's action. If it is illegal, nothing changes."""
        self.check(action)
        self._undone.clear()
        return self._move_to(self._game.act(action))

    def poll(self) -> list[SeenEvent]:
        """What a computer has done, if one has finished thinking. Never waits."""
        self._think()
        if self._thinking is None or not self._thinking.done:
            return []
        return self._move_to(self._game.act(self._thinking.result()))

    def computer_action(self, view: View, seed: int, cancel: Event) -> Action:
        """Runs off the window's thread."""
        level = self._stand_ins.get(view.seat, self.players[view.seat])
        return levels.choose(view, level, seed, cancel=cancel)

    @property
    def aids_allowed(self) -> bool:
        return self._saved.tournament is None

    @property
    def may_concede(self) -> bool:
        return self.aids_allowed

    @property
    def conceded(self) -> tuple[int, ...]:
        """The teams that have given the game up."""
        return self._saved.conceded

    @property
    def offering_to_concede(self) -> tuple[int, ...]:
        """The teams of computers that would give up after this hand. They offer only the first time."""
        view, seating = self.view, self.view.rules.seating
        teams = tuple(team for team in seating.teams if team != view.team)
        if not (self.may_concede and self.needs_deal) or set(self.people) - set(seating.seats_of(view.team)):
            return ()
        earlier = (replace(view, standing=result.standing) for result in self.results[:-1])
        return teams if opponents_concede(view) and not any(map(opponents_concede, earlier)) else ()

    def concede(self, teams: tuple[int, ...]) -> None:
        self.close()
        self._undone.clear()
        self._saved = replace(self._saved, conceded=teams)
        self._save(self._saved)

    def mark_aided(self) -> None:
        if self._viewer not in self._saved.helped:
            self._saved = replace(self._saved, helped=(*self._saved.helped, self._viewer))
            self._save(self._saved)

    @property
    def has_acted(self) -> bool:
        view = self.view
        return any(spoken.seat == view.seat for hand in (view.hand, *view.earlier) for spoken in hand.bids)

    def undo(self, skip_forced: bool = False) -> bool:
        """Goes back to the viewer's last turn, or their last with a choice. Returns whether there was one.

        After a concession it takes back only that, and not among several, whose cards it has laid open.
        """

        def wanted(view: View) -> bool:
            forced = view.prompt is not None and len(view.prompt.actions) == 1
            return view.seat == self._viewer and not (skip_forced and forced)

        if self.conceded and self.aids_allowed and len(self.people) == 1:
            self.mark_aided()
            self.concede(())
            return True
        earlier = self._game.undo(wanted) if self.aids_allowed and not self.conceded else None
        if earlier is None:
            return False
        self._undone.append(self._game)
        self._stand_ins.clear()
        self.mark_aided()
        self._move_to(earlier)
        return True

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> bool:
        if not self._undone:
            return False
        self._move_to(self._undone.pop())
        return True

    def close(self) -> None:
        """Stops any thinking. A thought belongs to one position, so its late answer can reach no other."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _think(self) -> None:
        seat = self._turn
        if self._thinking is None and seat is not None and not self.awaits_person:
            self._thinking = Job(partial(self.computer_action, self._game.view(seat), self.turn_seed))

    def _move_to(self, game: Game) -> list[SeenEvent]:
        self.close()
        if game.state.turn is None:
            self._stand_ins.clear()
        self._game, self._saved = game, self._saved.at(game.record, game.state)
        self._save(self._saved)
        self._think()
        seat = self._viewer
        return [SeenEvent(events.seen_by(event, seat), view_of(state, seat)) for event, state in game.steps]
