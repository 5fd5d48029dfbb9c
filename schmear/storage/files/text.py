"""Bytes to text and text to JSON, as people really save them; and text that is safe to show."""

import json
import logging
import re
import unicodedata
from pathlib import Path
from typing import Any

from schmear.storage.errors import Unreadable, cause_of

MAX_BYTES = 5_000_000
LONGEST_NAME = 100
LONGEST_PLAYER_NAME = 20  # as typed in the window, so that it fits a plate; a record may hold a longer one
NOT_JSON = (json.JSONDecodeError, UnicodeDecodeError)

Json = dict[str, Any]

# Among more code pages than these, one accented letter in a name cannot tell which is meant.
_CODE_PAGES = ("cp1252", "cp1251")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_CODE_PAGES)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]|^\x89PNG")
# Control characters, halves of surrogate pairs, and the marks that reverse the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufeff]")
_LINE_BREAK = re.compile(r" ?[\r\n]\s*")
_MOST_PARTS = 250_000  # ten times what the longest record has; a million would take over a second to read
_ONE_LINE = json.JSONEncoder(ensure_ascii=False).encode

_log = logging.getLogger(__name__)  # in a command, its warnings go to standard error


class _Conflict:
    """Stands for a key that was given twice, so that it fails whichever check reads it."""

    def __str__(self) -> str:
        return "two different values at once"


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal or a font would act on."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "", text)


def clean_name(text: str) -> str:
    """A name or title that a person typed, fit to store and to show."""
    unwrapped = _LINE_BREAK.sub(" ", text.strip()[: 2 * LONGEST_NAME])
    # Composed, because a Mac may give "ë" as two characters, which would make it another name.
    return unicodedata.normalize("NFC", printable(unwrapped))[:LONGEST_NAME].strip()


def read_file(path: Path) -> bytes:
    """A file that a person named. Of an oversize one, only enough is read to tell that it is."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        # Windows reports a folder as a refusal.
        cause = "it is a folder" if isinstance(error, PermissionError) and _is_folder(path) else None
        raise Unreadable(f"The file cannot be read: {cause or cause_of(error)}.") from None
    except ValueError:
        raise Unreadable("The file cannot be read: that is not a file name.") from None


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def encoding_of(content: bytes) -> str:
    """Unicode is recognised for certain. Of an old editor's code page, only the likeliest can be told."""
    import chardet  # its models take as long to load as the whole game

    found = chardet.detect(content, max_bytes=MAX_BYTES, compat_names=False, include_encodings=_ENCODINGS)
    return found["encoding"] or "latin-1"  # of what is not text, and is refused as such


def decode_text(content: bytes | str, encoding: str | None = None) -> str:
    """The text of a file that somebody has saved, or that they have pasted."""
    _check_size(content)
    if isinstance(content, bytes):
        chosen = encoding or encoding_of(content)
        if not encoding and chosen in _CODE_PAGES:
            _log.warning("This file is not saved as UTF-8, so check the spelling of its names.")
        content = content.decode(chosen, errors="replace")
    text = content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("{\\rtf"):
        raise Unreadable("This is rich text. Save it as plain text: in TextEdit, Format, Make Plain Text.")
    if _BINARY.search(text):
        raise Unreadable("This is not text. If it was written in a word processor, save it as plain text.")
    if not text.strip():
        raise Unreadable("This is empty.")
    return text


def _check_size(content: bytes | str) -> None:
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > MAX_BYTES:
        raise Unreadable(f"This is too large: the limit is {MAX_BYTES:,} bytes.")


def parse_json(content: bytes | str) -> object:
    """JSON by its standard, and so in Unicode. Raises one of NOT_JSON for anything else."""
    _check_size(content)
    plain = content if isinstance(content, bytes) else content.encode(errors="replace")
    if plain.count(b"{") + plain.count(b"[") > _MOST_PARTS:
        raise Unreadable("This JSON is nested too deeply, or has far too many lists and objects.")
    try:
        # Not strict, because mail programs wrap long lines in the middle of a string.
        return json.loads(content, strict=False, object_pairs_hook=_object_of)
    except NOT_JSON:
        raise
    except RecursionError:
        raise Unreadable("This JSON is nested too deeply.") from None
    except ValueError:
        raise Unreadable("This JSON holds a number with thousands of digits.") from None


def _object_of(pairs: list[tuple[str, object]]) -> Json:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                found[key] = _Conflict()
    return found


def json_text(document: Json) -> str:
    """JSON laid out for people: a line for each key, and for each item in a list of objects."""
    lines = []
    for key, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            shown = "[\n    " + ",\n    ".join(map(_ONE_LINE, value)) + "\n  ]"
        else:
            shown = _ONE_LINE(value)
        lines.append(f"  {_ONE_LINE(key)}: {shown}")
    return "{\n" + ",\n".join(lines) + "\n}\n"
