"""JSON as people type it and as mail programs pass it on."""

import json
import re

from schmear.core.errors import quoted
from schmear.storage.errors import Unreadable
from schmear.storage.files.text import NOT_JSON, decode_text, parse_json

OPENING = re.compile(r"""\{[\s>]*(?:(?://|#).*\n[\s>]*)*+["'“”„‘]""")

_REPLY_MARKS = re.compile(r"^[ \t]*(?:>[ \t]*)++", re.MULTILINE)
_KEY = re.compile(r'["”]\s*:\s*["“\[{0-9]')
_COMMENT = r"(?://|\#).*+|/\*(?s:.*?)(?:\*/|\Z)"
_PIECE = rf"""(?x)
      (?P<text>"(?:[^"\\]|\\(?s:.)?)*+(?:"|\Z))
    | [“”„](?P<curly>(?s:.*?))(?:["“”](?=\s*+(?:[:,\]}}]|\Z))|\Z)
    | (?P<spare>{_COMMENT}|,(?=(?:\s|{_COMMENT})*+[\]}}])|[\xa0\u2000-\u200d\u202f\ufeff])
"""
_MEANINGS = {
    "Expecting ','": "A comma or a closing bracket is missing before {}",
    "Expecting ':'": "A colon is missing before {}",
    "Expecting property": "{} stands where a key in double quotes should be",
    "Expecting value": "{} stands where a number, or words in double quotes, should be",
    "Invalid \\": "{} has a backslash, which must be written twice",
}


def read_typed_json(content: bytes | str, noun: str) -> object:
    """Sees past words above and below, reply marks, curly quotes, comments and a comma too many.

    Nothing that is missing is ever supplied.
    """
    try:
        return parse_json(content)
    except NOT_JSON:
        text = decode_text(content)
    text = _REPLY_MARKS.sub(lambda marks: " " * len(marks[0]), text)
    opening = OPENING.search(text)
    start = opening.start() if opening else text.find("{")
    if start < 0:
        raise Unreadable(f"This is not a Schmear {noun}, which begins with {{. It says {_words_at(text, 0)}.")
    if _KEY.search(text, 0, start):
        raise Unreadable(f"The beginning of this {noun} is missing: no {{ comes before {_first_key(text)}.")
    # Blanked, not cut, so that a fault is reported at its own line and column.
    tidy = re.sub(".", " ", text[:start]) + re.sub(_PIECE, _as_json, text[start:])
    try:
        return parse_json(tidy)
    except json.JSONDecodeError as fault:
        if fault.msg == "Extra data" and not _is_more_json(text[fault.pos :]):
            return parse_json(tidy[: fault.pos])
        raise Unreadable(_explained(fault, text, noun)) from None


def _as_json(piece: re.Match[str]) -> str:
    if piece["spare"]:
        return re.sub(".", " ", piece[0])
    if piece["curly"] is not None and piece.end("curly") < piece.end():
        return f'"{piece["curly"]}"'
    return piece["text"] or f'"{piece["curly"]}'


def _is_more_json(rest: str) -> bool:
    return rest.startswith((",", "]", "}")) or bool(_KEY.search(rest))


def _explained(fault: json.JSONDecodeError, text: str, noun: str) -> str:
    place, words = f"line {fault.lineno}, column {fault.colno}", _words_at(text, fault.pos)
    if fault.msg == "Extra data":
        if words.startswith('"{') or '"format' in text[fault.pos :]:
            return f"There is more than one {noun} here, after {place}. Keep each in a file of its own."
        return f"A bracket too many ends this {noun} early, before {words} at {place}."
    if fault.msg.startswith("Unterminated") or not fault.doc[fault.pos :].strip():
        return f"This {noun} is cut short at {place}. Ask for the whole of it again."
    meaning = next((one for start, one in _MEANINGS.items() if fault.msg.startswith(start)), None)
    sentence = f"{(meaning or '{} is in the way').format(words)}, at {place}."
    if "}" not in text[fault.pos :]:
        return f"This {noun} is cut short. {sentence}"
    return f"{sentence} Single quotes will not do." if words[1] in "'‘" else sentence


def _first_key(text: str) -> str:
    key = _KEY.search(text)
    return _words_at(text, text.rfind("\n", 0, key.start() if key else 0) + 1)


def _words_at(text: str, place: int) -> str:
    return quoted(text[place:].lstrip()[:100].partition("\n")[0].strip(), 30)
