"""Finding a rule or a game by what players call it."""

import difflib
import re
from collections.abc import Iterable, Mapping

from schmear.core.options import Option
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS

_SMALL_WORDS = {"a", "an", "the", "of", "to", "for", "in", "on", "is", "rule", "rules"}

# Beyond the other names that a rule shows: words that people use, but that would clutter its row.
_HEARD = {
    "players": "people, seats, how many, handed, table",
    "teams": "cut-throat, partners, singles, solo, every man for himself, call your partner",
    "partner_shows": "secret partner, hidden partner, called card",
    "jick": "off-jack, jink, left jack, sub-jack, odd jack",
    "three": "3, tray",
    "five": "5, pedro, cinch",
    "off_three": "off-trey, 13 point, thirteen point",
    "deal": "muck, draw, refill, discard",
    "blind": "kitty, widow, nest, cat",
    "min_bid": "minimum bid, least bid, opening bid",
    "target": "winning score, game to, goal",
    "hands": "rounds, fixed length",
    "win_on_bid": "must bid to win, bid out",
    "strict_suit": "trump in, trumping, renege",
    "all_pass": "stick the dealer, screw the dealer, force the dealer, stuck, forced bid, dropped",
    "dealer_may_match": "steal the bid, dealer takes",
    "smudge": "slam, sweep",
    "moon": "shooting the moon, shoot it",
    "misdeal": "no ace no face, farmer's hand, throw in",
    "lowest_rank": "stripped deck, euchre deck, pack",
    "lose_at_minus": "in the hole, negative",
}


def find_rules(query: str) -> list[Option]:
    """By their names or, failing that, by what they say."""
    if not _words(query):
        return []
    names = {
        key: (key, one.label, *one.also_called, *_HEARD.get(key, "").split(", "))
        for key, one in OPTIONS.items()
    }
    said = {
        key: [f"{one.value_label(value)} {one.sentence(value)}" for value in one.choices or one.numbers[:2]]
        for key, one in OPTIONS.items()
    }
    keys = _matching(query, names) or _matching(query, said) or _misspelt(query, names)
    return [OPTIONS[key] for key in keys]


def find_presets(query: str) -> list[str]:
    return _matching(query, {key: (one.title, one.line) for key, one in PRESETS.items()})


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _SMALL_WORDS]


def _matching(query: str, phrases: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys with a phrase in which every word typed begins a word. "Cutthroat" finds "cut-throat" too."""
    typed = _words(query)

    def matches(words: list[str]) -> bool:
        each = all(any(word.startswith(one.removesuffix("s") or one) for word in words) for one in typed)
        return each or "".join(words).startswith("".join(typed))

    return [key for key in phrases if typed and any(matches(_words(phrase)) for phrase in phrases[key])]


def _misspelt(query: str, phrases: Mapping[str, Iterable[str]]) -> list[str]:
    keys = {"".join(_words(phrase)): key for key in phrases for phrase in phrases[key]}
    close = difflib.get_close_matches("".join(_words(query)), keys, cutoff=0.7)
    return list(dict.fromkeys(keys[one] for one in close))
