"""The person's preferences. Each is declared once, with its type and its default."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from schmear.core.errors import SchmearError
from schmear.core.presets import DEFAULT_PRESET, PRESETS, rules_from
from schmear.core.rules import Rules
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Level, decoded
from schmear.storage.files.text import Json, clean_name

Felt = Literal["green", "blue", "wine", "slate", "cedar"]
Back = Literal["crimson", "navy", "forest", "lodge", "lake"]
Speed = Literal["relaxed", "normal", "fast", "instant"]
FELTS, BACKS, SPEEDS = map(get_args, (Felt, Back, Speed))
DEFAULT_NAMES = ("You", *Rules().seating.names[1:])

_Lineup = tuple[tuple[str, str], ...]  # each seat's player and name
_WindowSide = Annotated[int, Meta(ge=200, le=16_384)]


@dataclass(frozen=True)
class Preferences:
    names: Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)] = DEFAULT_NAMES
    felt: Felt = "green"
    back: Back = "crimson"
    four_colour: bool = False
    jumbo_index: bool = False
    speed: Speed = "normal"
    play_forced: bool = False  # play a card by itself when it is the only legal one
    gather_on_click: bool = False  # leave a finished trick on the table until a click
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100  # per cent
    window_size: tuple[_WindowSide, _WindowSide] | None = None
    maximised: bool = False  # `window_size` is then the size to go back to
    full_screen: bool = False
    rules: Rules = field(default_factory=Rules)
    rules_base: str = DEFAULT_PRESET  # the preset that `rules` was made from
    rules_name: str = ""  # of a saved set
    game_of_four: tuple[str, str] = ("", DEFAULT_PRESET)  # the saved set and preset to go back to
    lineups: tuple[_Lineup, ...] = ()  # at most one for each size of table
    partner: Level = "expert"  # these two fill a table that has no lineup
    opponents: Level = "regular"
    reactions: bool = True  # of the company, to what happens at the table
    screen_reader: bool = False  # talk to one even if none is found to be running
    tutor: bool = False
    card_tracker: bool = False
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()


def preferences_from_json(document: Json) -> tuple[Preferences, list[str]]:
    """The preferences, and the keys of those that were bad and have their defaults instead."""
    values, bad = {}, []
    for one in fields(Preferences):
        try:
            if one.name in document:
                values[one.name] = _value(one.name, document[one.name], one.type)
        except SchmearError:
            bad.append(one.name)
    return Preferences(**values), bad


def _value(key: str, stored: object, shape: Any) -> Any:
    value: Any = decoded(stored, Json if shape is Rules else shape)
    match key:
        case "rules":
            return rules_from(value)
        case "names":
            return tuple(clean_name(name) or usual for name, usual in zip(value, DEFAULT_NAMES, strict=True))
        case "lineups":
            return tuple(tuple((player, clean_name(name) or "?") for player, name in one) for one in value)
        case "rules_name":
            return clean_name(value)
        case "rules_base" if value not in PRESETS:
            raise Unreadable(f"There is no preset {value!r}.")
    return value


def preference_to_json(value: object) -> object:
    if isinstance(value, Rules):
        return value.values()
    return list(map(preference_to_json, value)) if isinstance(value, tuple) else value
