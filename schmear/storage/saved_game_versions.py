"""The versions of what a saved game holds beside its record. The record keeps its own version."""

from msgspec import Struct

from schmear.storage.files.decoding import Level, decoded
from schmear.storage.files.formats import Format
from schmear.storage.files.text import Json


class _FirstRelease(Struct):
    """What it stored in place of `players` and `helped`. It had only tables of four."""

    partner: Level
    opponents: Level
    aided: bool


def _name_the_players(details: Json) -> Json:
    if "players" not in details:
        first = decoded(details, _FirstRelease)
        players = "person", first.opponents, first.partner, first.opponents
        details = details | {"players": players, "helped": [0] * first.aided}
    # The first cups named a team's players after it: "West Owl" and "East Owl" were the Owls.
    match details.get("tournament") and details["names"]:
        case [_, str(west), _, east] if west.startswith("West ") and east == west.replace("West", "East", 1):
            return details | {"team_names": ["", f"{west.removeprefix('West ')}s"]}
    return details


DETAILS = Format("schmear-saved", "saved game", (_name_the_players,))
VERSION = DETAILS.version


def upgraded(document: Json, key: str) -> Json:
    """The details under this key of a record. Version 1 did not give its number."""
    unsaid = {"format": DETAILS.name, "version": 1, "names": document.get("names")}
    return DETAILS.current(unsaid | decoded(document.get(key), Json))
