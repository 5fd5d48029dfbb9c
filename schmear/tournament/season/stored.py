"""A season's file."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Time, decoded, encoded
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.text import Json, clean_name
from schmear.storage.store import Store
from schmear.tournament import file_format, merging
from schmear.tournament.season.model import CYCLES, DAYS_APART, NIGHT_COUNTS, Counting, Member, Season
from schmear.tournament.undo import Step

SEASON = Format("schmear-season", "season", ())

_Key = Annotated[str, Meta(pattern=r"^[^./\\\x00][^/\\\x00]*\Z")]


class _File(Struct):
    first_night: Json
    counting: Counting
    nights_counted: Annotated[int, Meta(ge=1, le=NIGHT_COUNTS[-1])]
    days_apart: Annotated[int, Meta(ge=1, le=DAYS_APART[-1])]
    cycles: Annotated[int, Meta(ge=1, le=CYCLES[-1])]
    updated: Time
    nights: tuple[_Key, ...]
    playoffs: tuple[_Key, ...]
    roster: tuple[Member, ...]
    undo: tuple[Step, ...]
    redo: tuple[Step, ...]


def seasons_in(store: Store) -> DocumentFolder[Season]:
    merge = partial(merging.merged, merging.by_field, to_json)
    return store.documents("seasons", DocumentKind(SEASON, "season", from_json, to_json, merge=merge))


def to_json(season: Season) -> Json:
    document = {name: getattr(season, name) for name in _File.__struct_fields__}
    document["first_night"] = file_format.TOURNAMENT.stamped(file_format.to_json(season.first_night))
    return dict(encoded(document))


def from_json(document: Json, key: str) -> Season:
    file = decoded(document, _File)
    first_night = file_format.from_json(file_format.TOURNAMENT.current(file.first_night), key)
    roster = tuple(replace(member, name=clean_name(member.name)) for member in file.roster)
    if not all(member.name for member in roster) or first_night.entrants:
        raise Unreadable("Its roster cannot be.")
    return Season(key, **dict[str, Any](structs.asdict(file), first_night=first_night, roster=roster))
