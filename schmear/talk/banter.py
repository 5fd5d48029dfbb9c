"""Who reacts, with what face and what words: seldom, and never with a line heard lately."""

import tomllib
from collections import deque
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from schmear.core import events
from schmear.core.view import View
from schmear.paths import asset_path
from schmear.players.cast import CAST, Mood
from schmear.talk.occasions import GREETING, Occasion, cues

QUIET = 5  # tricks after a line, before there is another
REMEMBERED = 60  # lines: several games' worth
HEARD_LATELY: deque[str] = deque(maxlen=REMEMBERED)  # for the window's games to share


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    line: str  # empty for a face alone


@cache
def lines() -> dict[str, dict[str, list[str]]]:
    """By character, or "anyone", and then by occasion."""
    return tomllib.loads(asset_path("banter.toml").read_text(encoding="utf-8"))


class Banter:
    def __init__(self, keys: Sequence[str | None], seed: int, heard: deque[str] | None = None) -> None:
        """`keys` has one for each seat: whoever is not of the cast is taken for a person.

        It adds what is said to `heard`, and says nothing that is there.
        """
        self._cast = {seat: key for seat, key in enumerate(keys) if key and key in CAST}
        self._people = set(range(len(keys))) - set(self._cast)
        self._rng = Random(seed)
        self._heard = deque(maxlen=REMEMBERED) if heard is None else heard
        self._has_spoken = False
        self._tricks_of_quiet = QUIET

    def after(self, event: events.Event, view: View) -> Reaction | None:
        """Give it every event, with the view that follows it. It is the same from every seat."""
        self._tricks_of_quiet += isinstance(event, events.TrickTaken)
        found = cues(event, view.rules, view.hand, view.standing, self._people)
        found = [
            cue for cue in found if cue[0] in self._cast and not (cue[1] is GREETING and self._has_spoken)
        ]
        if not found:
            return None
        seat, occasion = self._rng.choice(found)
        may_speak = self._tricks_of_quiet >= QUIET or (view.standing.over and occasion.chance == 1)
        line = self._line(seat, occasion) if may_speak and self._rng.random() < occasion.chance else ""
        if line:
            self._heard.append(line)
            self._has_spoken, self._tricks_of_quiet = True, 0
        return Reaction(seat, occasion.mood, line) if line or occasion.mood is not Mood.CALM else None

    def _line(self, seat: int, occasion: Occasion) -> str:
        """One of the character's own, while any is fresh."""
        for voice in (self._cast[seat], "anyone"):
            if fresh := [line for line in lines()[voice][occasion.key] if line not in self._heard]:
                return self._rng.choice(fresh)
        return ""
