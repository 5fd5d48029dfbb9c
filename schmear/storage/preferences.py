"""The person's preferences. Each is declared once, with its default and the check for a stored value."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from schmear.core.errors import SchmearError
from schmear.core.presets import DEFAULT_PRESET, PRESETS, rules_from
from schmear.core.rules import Rules
from schmear.core.seats import SEAT_COUNT, SEAT_NAMES
from schmear.storage.formats import list_of
from schmear.storage.saved_game import LEVELS
from schmear.storage.text import Json, clean_name

FELTS = ("green", "blue", "wine", "slate")
BACKS = ("crimson", "navy", "forest")
SPEEDS = ("relaxed", "normal", "fast", "instant")
VOLUMES = range(101)
TEXT_SIZES = range(100, 151)  # per cent
DEFAULT_NAMES = ("You", *SEAT_NAMES[1:])

_WINDOW_SIDES = range(200, 16_385)


def _preference(
    default: object, sound: Callable[[Any], bool], value: Callable[[Any], object] = lambda v: v
) -> Any:
    return field(default=default, metadata={"sound": sound, "value": value})


def _one_of(default: object, allowed: Any) -> Any:
    return _preference(default, lambda stored: type(stored) is type(default) and stored in allowed)


def _switch(default: bool) -> Any:
    return _one_of(default, (False, True))


def _names(stored: list[str]) -> tuple[str, ...]:
    return tuple(clean_name(name) or default for name, default in zip(stored, DEFAULT_NAMES, strict=True))


def _is_window_size(stored: Any) -> bool:
    return stored is None or (list_of(stored, int, 2) and all(side in _WINDOW_SIDES for side in stored))


def _is_words(stored: object) -> bool:
    return isinstance(stored, list) and list_of(stored, str, len(stored))


@dataclass(frozen=True)
class Preferences:
    names: tuple[str, ...] = _preference(DEFAULT_NAMES, lambda names: list_of(names, str, SEAT_COUNT), _names)
    felt: str = _one_of("green", FELTS)
    back: str = _one_of("crimson", BACKS)
    four_colour: bool = _switch(False)
    jumbo_index: bool = _switch(False)
    speed: str = _one_of("normal", SPEEDS)
    play_forced: bool = _switch(False)  # play a card by itself when it is the only legal one
    gather_on_click: bool = _switch(False)  # leave a finished trick on the table until a click
    volume: int = _one_of(70, VOLUMES)
    muted: bool = _switch(False)
    text_size: int = _one_of(100, TEXT_SIZES)
    window_size: tuple[int, int] | None = _preference(
        None, _is_window_size, lambda size: size and tuple(size)
    )
    maximised: bool = _switch(False)  # `window_size` is then the size to go back to
    full_screen: bool = _switch(False)
    rules: Rules = _preference(Rules(), lambda values: isinstance(values, dict), rules_from)  # noqa: RUF009
    rules_base: str = _one_of(DEFAULT_PRESET, PRESETS)  # the preset that `rules` was made from
    rules_name: str = _preference("", lambda name: isinstance(name, str), clean_name)  # of a saved set
    partner: str = _one_of("expert", LEVELS)
    opponents: str = _one_of("regular", LEVELS)
    tutor: bool = _switch(False)
    card_tracker: bool = _switch(False)
    lessons_offered: bool = _switch(False)
    lessons_done: tuple[str, ...] = _preference((), _is_words, tuple)


def preferences_from_json(document: Json) -> tuple[Preferences, list[str]]:
    """The preferences, and the keys of those that were bad and have their defaults instead."""
    values, bad = {}, []
    for one in fields(Preferences):
        if one.name not in document:
            continue
        stored = document[one.name]
        try:
            if one.metadata["sound"](stored):
                values[one.name] = one.metadata["value"](stored)
        except SchmearError:
            pass
        if one.name not in values:
            bad.append(one.name)
    return Preferences(**values), bad


def preference_to_json(value: object) -> object:
    if isinstance(value, Rules):
        return value.values()
    return list(value) if isinstance(value, tuple) else value
