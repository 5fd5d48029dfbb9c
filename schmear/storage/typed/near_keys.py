"""Keys that somebody has typed almost right. None is dropped without a word, as a note would be."""

from collections.abc import Collection
from difflib import get_close_matches

from schmear.core.errors import quoted
from schmear.core.presets import plain_key
from schmear.storage.errors import Unreadable
from schmear.storage.files.text import Json

_OTHER_WORDS = {
    **dict.fromkeys(("house_rules", "rule_set", "ruleset"), "rules"),
    **dict.fromkeys(("start_scores", "starting_score", "starting_scores"), "scores"),
    **dict.fromkeys(("moves", "plays"), "actions"),
    "deck": "stock",
}
_NOTES = ("name", "scorer", "scored", "dealt", "games")  # words in their own right, when they hold no list


def key_meant(typed: str, value: object, known: Collection[str]) -> str | None:
    """The known key that this one is a near miss of."""
    plain = plain_key(typed[:40])
    if plain in _NOTES and not isinstance(value, list):
        return None
    alike = get_close_matches(_OTHER_WORDS.get(plain, plain), known, n=1, cutoff=0.8)
    return alike[0] if alike and (len(plain) <= len(alike[0]) + 2 or plain in _OTHER_WORDS) else None


def with_keys_as_meant(document: Json, known: Collection[str]) -> Json:
    """A key that differs only in letter case or spacing is read as meant. Any other near miss is refused."""
    mended = dict(document)
    for typed, value in document.items():
        meant = None if typed in known else key_meant(typed, value, known)
        if meant is None or (meant in mended and _adds_nothing(value, mended[meant])):
            continue
        if meant in mended:
            raise Unreadable(f'{quoted(typed)} and "{meant}" are both given, and differ. Keep one.')
        if plain_key(typed) != meant:
            raise Unreadable(f'{quoted(typed)} is not a key. Write "{meant}" if you meant it, or delete it.')
        mended[meant] = mended.pop(typed)
    return mended


def _adds_nothing(typed: object, proper: object) -> bool:
    """Beside the key itself, one that holds another kind of thing is a note: "hand": 3."""
    return typed == proper or type(typed) is not type(proper)
