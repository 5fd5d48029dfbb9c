"""What the list of games shows of each."""

from functools import lru_cache
from typing import Any, NamedTuple

from schmear.core.errors import SchmearError
from schmear.core.presets import rules_title
from schmear.core.seats import TEAMS, Pair
from schmear.core.standing import Standing
from schmear.storage.codec import RECORD, name_in, names_in, rules_in
from schmear.storage.formats import list_of
from schmear.storage.saved_game import KEY, SavedGame, details_in, standing_of
from schmear.storage.text import Json

VERSION = 1  # of a row in the index

_title_of = lru_cache(maxsize=64)(rules_title)


class Summary(NamedTuple):
    id: str
    updated: float
    title: str  # empty unless the person named the game
    rules: str  # "Five-point, house rules"
    names: tuple[str, ...]
    scores: Pair
    finished: bool
    winner: int | None  # a team
    deals: int
    practice: bool
    tournament: str | None


def summary_from_row(key: str, row: list[Any]) -> Summary:
    updated, title, rules, names, scores, *rest = row
    return Summary(key, updated, title, rules, tuple(names), tuple(scores), *rest)


def row_of(game: SavedGame) -> list[Any]:
    record = game.record
    return _row(
        vars(game),
        _title_of(record.rules, record.rules_name),
        record.names,
        standing_of(record),
        len(record.hands),
    )


def skim(content: bytes) -> list[Any] | None:
    """The row of a file that the game wrote, from what comes before its hands."""
    head, _, hands = content.partition(b',\n  "hands": [')
    if not hands.endswith(b"]\n}\n"):
        return None
    try:
        document = RECORD.read(head + b"}")
        details, stored = details_in(document), document[KEY]["standing"]
        winners = TEAMS if stored["winner"] is None else (stored["winner"],)
        standing = Standing(tuple(stored["scores"]), winners=winners if stored["over"] is True else ())
        if list_of(stored["scores"], int, len(TEAMS)) and standing.winner in (None, *TEAMS):
            rules = _title_of(rules_in(document), name_in(document, "rules_name"))
            return _row(details, rules, names_in(document), standing, hands.count(b'"cards": ['))
    except (SchmearError, KeyError, TypeError):
        pass
    return None


def _row(details: Json, rules: str, names: tuple[str, ...], standing: Standing, deals: int) -> list[Any]:
    about = [details["updated"], details["title"], rules, list(names)]
    result = [list(standing.scores), standing.over, standing.winner, deals]
    return [*about, *result, details["practice"], details["tournament"]]
