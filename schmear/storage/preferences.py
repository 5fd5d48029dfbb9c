"""The person's preferences. Each is declared once, with its type and its default."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from schmear.core.errors import SchmearError
from schmear.core.presets import DEFAULT_PRESET, PRESETS, rules_from
from schmear.core.rules import Rules
from schmear.storage.files.decoding import Level, decoded
from schmear.storage.files.formats import Format, list_of
from schmear.storage.files.text import Json, clean_name

Felt = Literal["green", "blue", "wine", "slate", "cedar"]
Back = Literal["crimson", "navy", "forest", "lodge", "lake"]
Speed = Literal["relaxed", "normal", "fast", "instant"]
FELTS, BACKS, SPEEDS = map(get_args, (Felt, Back, Speed))
DEFAULT_NAME = "You"

_Lineup = tuple[tuple[str, str], ...]  # each seat's player and name; either may be empty, for the usual one
_WindowSide = Annotated[int, Meta(ge=200, le=16_384)]


@dataclass(frozen=True)
class Preferences:
    name: str = DEFAULT_NAME  # of whoever the computer belongs to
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
    rules_base: str = DEFAULT_PRESET  # the preset, or game of the book, that `rules` was made from
    rules_name: str = ""  # of a saved set
    game_of_four: tuple[str, str] = ("", DEFAULT_PRESET)  # the saved set and preset to go back to
    lineups: tuple[_Lineup, ...] = ()  # the first of each size serves every table of that size
    partner: Level = "expert"  # these two fill the seats that no lineup does
    opponents: Level = "regular"
    reactions: bool = True  # of the company, to what happens at the table
    screen_reader: bool = False  # talk to one even if none is found to be running
    tutor: bool = False
    card_tracker: bool = False
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()


def _seat_the_names(document: Json) -> Json:
    """Version 1 had four `names`. Those of the other seats served a table of four with no lineup."""
    new, usual = dict(document), [DEFAULT_NAME, *Rules().seating.names[1:]]
    names = names if list_of(names := new.pop("names", None), str, len(usual)) else usual
    chosen = new.get("lineups", [])
    if isinstance(chosen, list) and names[1:] != usual[1:]:
        # A lineup that was chosen comes first, and so is the one that is used.
        named = [["", "" if name == unnamed else name] for name, unnamed in zip(names, usual, strict=True)]
        new["lineups"] = [*chosen, named]
    return new | {"name": names[0]}


PREFERENCES = Format("schmear-preferences", "preferences file", (_seat_the_names,))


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
        case "name":
            return clean_name(value) or DEFAULT_NAME
        case "lineups":
            return tuple(tuple((player, clean_name(name)) for player, name in one) for one in value)
        case "rules_name":
            return clean_name(value)
        case "rules_base" if value not in PRESETS:
            from schmear.storage.book import game_named  # the launch seldom needs it

            return game_named(value).key
    return value


def preference_to_json(value: object) -> object:
    if isinstance(value, Rules):
        return value.values()
    return list(map(preference_to_json, value)) if isinstance(value, tuple) else value
