"""Undo, saved with a card night or a season. A step holds the parts of the file that it would put back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from msgspec import Meta, Struct

from schmear.storage.files.text import Json

_MOST_STEPS = 500
_NEVER_UNDONE = ("undo", "redo", "updated", "clock", "tally_cards")


class Step(Struct, frozen=True, omit_defaults=True):
    entry: str  # in words: "the result at table 3"
    values: Json = {}
    lists: dict[str, tuple[Annotated[int, Meta(ge=0, lt=10**5)], Json]] = {}  # a length, and items by place


class Document(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def id(self) -> str: ...
    @property
    def undo(self) -> tuple[Step, ...]: ...
    @property
    def redo(self) -> tuple[Step, ...]: ...


Doc = TypeVar("Doc", bound=Document)


def recorded(entry: str, before: Doc, after: Doc, to_json: Callable[[Doc], Json]) -> Doc:
    """`after`, with the history of `before` and a step back to it."""
    step = step_to(entry, to_json(before), to_json(after))
    if not step.values and not step.lists:
        return replace(after, undo=before.undo, redo=before.redo)
    return replace(after, undo=(*before.undo, step)[-_MOST_STEPS:], redo=())


def step_to(entry: str, wanted: Json, present: Json) -> Step:
    step = Step(entry)
    for key, value in wanted.items():
        if key in _NEVER_UNDONE or value == present[key]:
            continue
        if isinstance(value, list | tuple):
            items = {str(n): item for n, item in enumerate(value) if [item] != [*present[key][n : n + 1]]}
            step.lists[key] = len(value), items
        else:
            step.values[key] = value
    return step


def taken(step: Step, present: Json) -> Json:
    """Unchecked: a damaged step gives a damaged document."""
    document = present | step.values
    for key, (length, items) in step.lists.items():
        known = dict(enumerate(present[key])) if isinstance(present.get(key), list | tuple) else {}
        document[key] = [items.get(str(n), known.get(n)) for n in range(length)]
    return document
