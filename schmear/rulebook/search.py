"""Finding a rule or a game by what players call it, in any order and any form of the words."""

import difflib
import re
from collections.abc import Iterable, Mapping

from schmear.core.options import Option
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS
from schmear.core.words import NUMBERS
from schmear.storage.book import book

_SMALL_WORDS = {
    "a", "an", "the", "of", "to", "for", "in", "on", "is", "are", "be", "gets", "it", "rule", "rules", "we",
    "you", "your", "our", "do", "does", "can", "if", "when", "with", "and", "s",
}  # fmt: skip

# Words that mean the same, and forms that dropping an ending does not reach. The first stands for the rest.
_ALIKE = (
    "stick stuck screw hang hung dump", "must force forced has have", "deal dealt", "draw drew drawn",
    "burn burnt", "lead led", "win won winner", "lose lost", "shoot shot", "steal stole stolen",
    "take took taken", "keep kept", "throw threw thrown", "match equal", "deck pack", "2 deuce",
    "3 trey tray", "lowest minimum least", "everyone everybody all", "smear schmear schmier shmear",
    "st saint",
)  # fmt: skip
_STANDS_FOR = {word: words.split()[0] for words in _ALIKE for word in words.split()}
_STANDS_FOR |= {word: str(number) for number, word in enumerate(NUMBERS) if number}

# Beyond the other names that a rule shows: words that people use, but that would clutter its row.
_HEARD = {
    "players": "people, seats, how many, handed, table",
    "teams": "cut-throat, partners, singles, solo, every man for himself, call your partner",
    "partner_shows": "secret partner, hidden partner, called card",
    "jick": "off-jack, jink, left jack, sub-jack, odd jack",
    "three": "3",
    "five": "5, pedro, cinch",
    "off_three": "off-trey, 13 point, thirteen point",
    "deal": "muck, draw, refill, discard, name trump",
    "blind": "kitty, widow, nest, cat",
    "min_bid": "opening bid",
    "target": "winning score, game to, goal",
    "hands": "rounds, fixed length",
    "win_on_bid": "must bid to win, bid out",
    "strict_suit": "trump in, trumping, renege",
    "all_pass": "dealer must bid, forced bid, dropped, nobody bids",
    "dealer_may_match": "steal the bid, dealer takes",
    "smudge": "slam, sweep",
    "moon": "shoot it",
    "misdeal": "no ace no face, farmer's hand, throw in",
    "lowest_rank": "stripped deck, euchre deck",
    "lose_at_minus": "in the hole, negative",
    "both_out": "count out, sneak out",
    "stock": "dealer robs, leftover cards, talon",
    "bidding": "bid again, second round, keep bidding",
}
_NAMES = {
    key: (key, one.label, *one.also_called, *_HEARD.get(key, "").split(", ")) for key, one in OPTIONS.items()
}


def find_rules(query: str) -> list[Option]:
    """By their names or, failing that, by what they say. The best comes first."""
    said = {
        key: [f"{one.value_label(value)} {one.sentence(value)}" for value in one.choices or one.numbers[:2]]
        for key, one in OPTIONS.items()
    }
    everything = {key: [" ".join((*_NAMES[key], *said[key]))] for key in OPTIONS}
    keys = _matching(query, _NAMES) or _matching(query, said) or _matching(query, everything)
    return [OPTIONS[key] for key in keys or _misspelt(query, _NAMES)]


def find_presets(query: str) -> list[str]:
    return _matching(query, {key: (one.title, one.line) for key, one in PRESETS.items()})


def find_in_book(query: str) -> list[str]:
    """By name or place, then by a custom, and then by what is said of them."""
    games = book()
    names = {key: (f"{one.title} {one.place}", *one.also_called) for key, one in games.items()}
    said = _matching(query, {key: (one.line,) for key, one in games.items()})
    having = [key for rule in _matching(query, _NAMES)[:1] for key in _with_custom(OPTIONS[rule], said)]
    found = list(dict.fromkeys((*_matching(query, names), *having, *said)))
    return found or _misspelt(query, {key: (*names[key], *_words(names[key][0])) for key in games})


def _with_custom(option: Option, examples: list[str]) -> list[str]:
    """The games that change this rule. Where it has several customs, only as the examples do, if any does."""
    values = {key: getattr(game.rules, option.key) for key, game in book().items()}
    customs = {values[key] for key in examples if option.choices} - {option.default}
    return [
        key for key, value in values.items() if value in customs or not (customs or value == option.default)
    ]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _SMALL_WORDS]


def _stem(word: str) -> str:
    """One form for "rob", "robs" and "robbing", and for "stick" and "stuck"."""
    short = re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word)
    short = re.sub(r"(\w)\1$", r"\1", short) if short != word else word
    same = _STANDS_FOR.get(word) or _STANDS_FOR.get(short)
    return short if same in (None, word) else _stem(str(same))


def _matching(query: str, phrases: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys with a phrase that has every word typed, or one that it begins, tightest fit first."""
    typed = _words(query)

    def fits(words: list[str]) -> bool:
        stems = set(map(_stem, words))
        each = all(_stem(one) in stems or any(word.startswith(one) for word in words) for one in typed)
        return each or "".join(words).startswith("".join(typed))  # "cutthroat" finds "cut-throat"

    found = {
        key: [len(words) for words in map(_words, phrases[key]) if typed and fits(words)] for key in phrases
    }
    return sorted((key for key in found if found[key]), key=lambda key: min(found[key]))


def _misspelt(query: str, phrases: Mapping[str, Iterable[str]]) -> list[str]:
    spelt = {key: {"".join(_words(phrase)) for phrase in phrases[key]} - {""} for key in phrases}
    close = difflib.get_close_matches("".join(_words(query)), set().union(*spelt.values()), cutoff=0.7)
    return list(dict.fromkeys(key for one in close for key in spelt if one in spelt[key]))
