"""A game as it is kept: a record, and what the table needs to carry on with it."""

from __future__ import annotations

import os
import time
from dataclasses import dataclass, field, fields, replace
from typing import Any

from schmear.core.record import Record, replay
from schmear.core.result import DealResult, results_of
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.state import State
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Time, decoded
from schmear.storage.files.directory import new_key
from schmear.storage.files.text import Json
from schmear.storage.record_writer import RecordWriter
from schmear.storage.saved_game_versions import VERSION, upgraded
from schmear.storage.typed.record_reader import name_in, record_from_json, rules_in, typed_record

KEY = "saved"  # in the record; an export leaves it out, for the seeds would give away every deal to come
PERSON = "person"  # among the players, in place of a level


@dataclass(frozen=True, kw_only=True)
class Details:
    """What is stored beside the record."""

    title: str  # empty unless the person named it
    seed: str | int  # makes every deal, so that quitting or undoing gives no new one
    players_seed: int | str  # for the computer players, who must learn nothing of `seed`
    players: tuple[str, ...]  # for each seat: PERSON, a level, or the key of a character
    helped: tuple[int, ...]  # the seats that have used a hint or an undo
    tournament: str | None
    created: Time
    updated: Time
    practice: bool  # begun from a review, a lesson or somebody's record: not for the statistics
    conceded: tuple[int, ...] = ()  # the teams that gave up, which ended the game
    team_names: tuple[str, ...] = ()  # by team, if any has one of its own

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player == PERSON)


@dataclass(frozen=True)
class SavedGame(Details):
    record: Record
    id: str
    _replayed: tuple[Record, State] | None = field(default=None, compare=False, repr=False)

    @staticmethod
    def new(record: Record, **given: Any) -> SavedGame:
        """A game with an id and seeds of its own. Any field may be given."""
        now = time.time()
        defaults = {
            "id": new_key(),
            "title": "",
            "seed": new_seed(),
            "players_seed": int.from_bytes(os.urandom(6)),
            "players": one_person(record.rules),
            "helped": (),
            "tournament": None,
            "created": now,
            "updated": now,
            "practice": False,
        }
        return SavedGame(record, **{**defaults, **given})

    def at(self, record: Record, state: State) -> SavedGame:
        """The game with another record, which is known to lead to this state."""
        return replace(self, record=record, _replayed=(record, state))

    @property
    def state(self) -> State:
        """Where the record leaves the game. It is replayed only if that is not yet known."""
        known = self._replayed
        if known is None or known[0] is not self.record:
            known = self.record, replay(self.record).state
            object.__setattr__(self, "_replayed", known)
        return known[1]

    @property
    def standing(self) -> Standing:
        """As the record leaves it, except that the best of those who did not concede have won."""
        standing = self.state.standing
        if standing.over or not self.conceded:
            return standing
        left = {team: score for team, score in enumerate(standing.scores) if team not in self.conceded}
        return replace(standing, winners=tuple(team for team in left if left[team] == max(left.values())))

    @property
    def hand_in_play(self) -> bool:
        """Whether the last deal still holds secrets."""
        return self.state.turn is not None and not self.conceded

    @property
    def results(self) -> tuple[DealResult, ...]:
        return results_of(self.record.rules, Standing(self.record.scores), self.state.finished)


def new_seed() -> str:
    return os.urandom(16).hex()


def one_person(rules: Rules, partner: str = "expert", opponents: str = "regular") -> tuple[str, ...]:
    """The players, with a person at seat 0."""
    seating = rules.seating
    return PERSON, *(opponents if seating.team_of(seat) else partner for seat in seating.seats[1:])


def details_in(document: Json, rules: Rules) -> Details:
    details = decoded(upgraded(document, KEY), Details)
    if len(details.players) != len(rules.seating.seats) or not details.people:
        raise Unreadable("Its players do not fit its rules.")
    if not set(details.conceded) < set(rules.seating.teams):
        raise Unreadable("The teams that conceded do not fit its rules.")
    return details


def game_to_json(game: SavedGame, writer: RecordWriter) -> Json:
    details = {one.name: getattr(game, one.name) for one in fields(Details)}
    return writer.to_json(game.record, **{KEY: {"version": VERSION, **details}})


def game_from_json(document: Json, key: str) -> SavedGame:
    """Even a plain record that somebody has put in the folder."""
    given = vars(details_in(document, rules_in(document))) if KEY in document else {"practice": True}
    # A game that was played on past the limit for a record is not damaged.
    return _game(document, {**given, "id": key}, any_length=True)


def game_in(content: bytes | str) -> SavedGame:
    """Somebody's record as a game of its own. Raises BadRecord."""
    return _game(typed_record(content), {"practice": True}, any_length=False)


def _game(document: Json, given: Json, any_length: bool) -> SavedGame:
    checked = record_from_json(document, any_length=any_length)
    game = SavedGame.new(checked.record, **given | {"title": title_in(document)})
    return game.at(checked.with_scores(), checked.replay.state)


def title_in(document: Json) -> str:
    """Of an exported game or of a stored one."""
    stored = document.get(KEY)
    return name_in(stored if isinstance(stored, dict) else document, "title")
