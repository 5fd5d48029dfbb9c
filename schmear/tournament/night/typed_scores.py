"""A result as the organiser gives it: two numbers, a forfeit, or word that it is put off."""

import re
from collections.abc import Sequence
from dataclasses import replace

from schmear.core.errors import quoted
from schmear.core.seating import Scores
from schmear.tournament import round_progress
from schmear.tournament.model import GameResult, Refused, Table, Tournament

_SCORE = re.compile(r"([-−–+]?)\s*(\d{1,4})")


def read_scores(typed: Sequence[str]) -> Scores:
    """Raises Refused."""
    return tuple(_score(text.strip()) for text in typed)


def _score(text: str) -> int:
    found = _SCORE.fullmatch(text)
    if not found:
        fault = f"{quoted(text)} is not a score" if text else "Each side needs a score"
        raise Refused(f"{fault}. Type a whole number, such as 15 or -3.")
    return int(found[2]) * (1 if found[1] in "+" else -1)


def by_score(scores: Scores) -> GameResult:
    return GameResult(scores, None if scores[0] == scores[1] else scores.index(max(scores)))


def forfeited_to(side: int | None) -> GameResult:
    return GameResult((0, 0), side, forfeit=True)


def entered(tournament: Tournament, table: Table, result: GameResult | None) -> Tournament:
    """It overrules any game that was being kept for the table."""
    return round_progress.with_result(tournament, replace(table, kept_game=""), result)


def postponed(tournament: Tournament, table: Table) -> Tournament:
    """The night goes on without it."""
    return tournament.with_tables([replace(table, result=None, postponed=True)])
