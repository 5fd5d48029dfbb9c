"""The one way from a stored document to typed values, and back.

Declare what a document holds as a `msgspec.Struct`. A field with a default may be absent from an older file.
"""

from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec

from schmear.storage.errors import Unreadable

_Shape = TypeVar("_Shape")

Level = Literal["random", "novice", "regular", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
# Seconds since 1970, up to the year 2984: Windows cannot show a much later time.
Time = Annotated[float, msgspec.Meta(ge=0, lt=32_000_000_000)]


def decoded(stored: object, shape: type[_Shape]) -> _Shape:
    """Raises Unreadable, with the path to the first value that does not fit. Unknown keys are ignored."""
    try:
        return msgspec.convert(stored, shape)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `$")
        place = f'"{path.strip(".`")}"' if path else "Something"
        raise Unreadable(f"{place} is not as the game wrote it ({fault[:100]}).") from None


def encoded(value: object) -> Any:
    return msgspec.to_builtins(value)
