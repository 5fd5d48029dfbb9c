"""What a column's heading tells. The words are in assets/list-headings.toml."""

import re
import tomllib
from functools import cache, lru_cache

from schmear.paths import asset_path
from schmear.tournament.lists.model import Role

_OF_NAMES = ("team", "last", "first", "partner", "player", "name")
# "Team 3", "Player One" and "The Partners" may be entrants.
_LIKE_A_NAME = re.compile(r"(?i)\d|\s([a-z]|one|two)$|^(the|a|b|no|our|one|two) |^(first|second) team")


@cache
def _kind_of_word() -> dict[str, str]:
    kinds = tomllib.loads(asset_path("list-headings.toml").read_text(encoding="utf-8"))
    return {word: kind for kind, words in kinds.items() for word in words.split()}


@lru_cache(maxsize=4096)
def kinds_in(cell: str) -> frozenset[str]:
    """Of its words, less any in brackets. A word that is not known is of the kind ""."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=\w)\s*\(.*\)", "", cell))
    words = (re.sub(r"(?<=\w[^s])s$", "", word) for word in re.findall(r"[^\W\d_]+|#", spaced.casefold()))
    return frozenset(_kind_of_word().get(word, "") for word in words)


def is_heading(cell: str) -> bool:
    """Whether it is made only of the words of headings, or is a form's question."""
    kinds = kinds_in(cell)
    return bool(kinds - {"", "filler"}) and ("" not in kinds or cell.rstrip(" *")[-1] in "?:")


def is_like_a_name(heading: str) -> bool:
    return bool(_LIKE_A_NAME.search(heading))


def is_surely_heading(cell: str) -> bool:
    """Nobody is called "Name" or "Phone", but a team may be the "Partners"."""
    kinds, plural = kinds_in(cell), re.search(r"(?i)(?<!team)s$", cell)
    telling = kinds & {"name", "contact"} or (kinds & {"team", "partner"} and not plural)
    return is_heading(cell) and bool(telling) and not is_like_a_name(cell)


def role_under(heading: str) -> Role | None:
    """None for a heading that tells nothing."""
    kinds = kinds_in(heading)
    if kinds & {"contact", "other"}:
        return None if "contact" not in kinds and kinds & {"name", "player", "partner"} else Role.SKIP
    if "last" in kinds and "first" not in kinds:
        return Role.LAST
    if "team" in kinds and not kinds & {"player", "partner"}:
        return Role.TEAM
    return Role.NAME if kinds.intersection(_OF_NAMES) else None


def is_first_players(heading: str) -> bool:
    """As "Captain" and "Player 1" are. Beside one, a column headed "Name" is the team's."""
    return "player" in kinds_in(heading) and not re.search(r"(?i)[2-9]|two|second|\bb\b|guest|who", heading)
