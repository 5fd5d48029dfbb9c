"""A stored format: its name, its version, and the steps that bring an old document up to date."""

from collections.abc import Callable
from dataclasses import dataclass

from schmear.core.errors import quoted
from schmear.storage.errors import TooNew, Unreadable
from schmear.storage.files.text import NOT_JSON, Json, parse_json


@dataclass(frozen=True)
class Format:
    name: str  # the value of a document's "format" key
    noun: str  # what a player calls one: "game record"
    migrations: tuple[Callable[[Json], Json], ...] = ()  # the first takes version 1 to 2, and so on

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def stamped(self, body: Json) -> Json:
        return {"format": self.name, "version": self.version, **body}

    def read(self, content: bytes) -> Json:
        """A file that the game itself wrote, in which whatever is amiss is damage."""
        try:
            return self.current(parse_json(content))
        except NOT_JSON as error:
            raise Unreadable(f"This is not a whole {self.noun}: {error}.") from None

    def current(self, document: object) -> Json:
        """The document in today's version, if it is of this format."""
        if not isinstance(document, dict):
            raise Unreadable(f"This is not a Schmear {self.noun}: it is {quoted(document)}, not an object.")
        if document.get("format") != self.name:
            raise wrong(document, "format", f'"{self.name}" in a Schmear {self.noun}')
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise wrong(document, "version", "a whole number, 1 or more")
        if version > self.version:
            raise TooNew(
                f"This {self.noun} is from a newer version of Schmear (format version {quoted(version)}; "
                f"this one knows {self.version}). Update Schmear to open it."
            )
        for step in self.migrations[version - 1 :]:
            document = step(document)
        return {**document, "version": self.version}


def wrong(document: Json, key: str, wanted: str) -> Unreadable:
    """The error for a key that is missing, or is not what it must be."""
    if key not in document:
        return Unreadable(f'"{key}" is missing. It must be {wanted}.')
    value = document[key]
    if isinstance(value, list) and len(value) <= 6:
        shown = f"[{', '.join(quoted(item, 12) for item in value)}]"
    else:
        shown = quoted(value)
    return Unreadable(f'"{key}" must be {wanted}, not {shown}.')


def list_of(value: object, kind: type, length: int) -> bool:
    """Whether this is a list of so many of exactly that type; in JSON, true is not a number."""
    return isinstance(value, list) and len(value) == length and all(type(item) is kind for item in value)
