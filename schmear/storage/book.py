"""The book of published games, from assets/book.toml. It is read only when a game of it is wanted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from schmear.core.errors import BadRules, quoted
from schmear.core.options import nearest
from schmear.core.presets import PRESETS, Preset, rules_from
from schmear.paths import asset_path


@dataclass(frozen=True)
class BookGame(Preset):
    """Its `line` is two sentences on what sets it apart."""

    place: str
    source: str
    also_called: tuple[str, ...] = ()
    namesake: Preset | None = None  # the preset that goes by the same name


@cache
def book() -> Mapping[str, BookGame]:
    import tomllib  # only now, since every launch imports this module

    entries = tomllib.loads(asset_path("book.toml").read_text(encoding="utf-8"))
    return {key: _game(key, entry) for key, entry in entries.items()}


def _game(key: str, entry: dict[str, Any]) -> BookGame:
    about = key, entry["title"], entry["about"], rules_from(entry["rules"]), entry["place"], entry["source"]
    return BookGame(*about, tuple(entry.get("also_called", ())), PRESETS.get(entry.get("preset", "")))


def game_named(typed: object) -> Preset:
    """A preset or a game of the book, by its key or as people type its name: "Five point"."""
    if not isinstance(typed, str):
        raise BadRules(f"There is no preset {quoted(typed)}.")
    if known := PRESETS.get(typed):
        return known
    if found := _by_name().get(_letters(typed)):
        return found
    raise BadRules(
        f'There is no preset {quoted(typed)}. The nearest is "{nearest(typed, [*PRESETS, *book()])}".'
    )


@cache
def _by_name() -> dict[str, Preset]:
    names = [
        (name, game) for game in (*PRESETS.values(), *book().values()) for name in (game.key, game.title)
    ]
    names += [(name, game) for game in book().values() for name in game.also_called]
    return {_letters(name): game for name, game in reversed(names)}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())
