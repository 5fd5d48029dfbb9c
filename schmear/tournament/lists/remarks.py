"""What people write above, among and below the names of a list."""

import re

from schmear.tournament.lists.model import Row
from schmear.tournament.lists.names import CONTACT, DATE, is_gap


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{one})" for one in patterns), re.IGNORECASE)


_TITLE = _any_of(
    r"\b(mon|tues|wednes|thurs|fri|satur|sun)day|\bweek \d|\bannual",
    r"\b(card|game|sc?h?mear|pitch) (night|party|club)|\btourn(ament|ey)|\bleague",
    r"\b(lodge|legion|vfw|classic|confirmed|who.s)\b|\bsc?h?mear($| at )",
    r"\b(sign(ed)?[ -]?up|roster|list|entrants|entries|registration|report|export(ed)?)\b",
    DATE.pattern,
)
_REMARK = _any_of(
    r"(#+ |//|e\.g\.|page \d|\*+ ?= ).*|.*:|\(.*\)|open-ended response",
    r"(from|to|cc|sent|date|subject|notes?|source|updated|printed|ps|example) ?:.*",
    r"(hi|hello|hey|dear)( all| everyone| everybody| folks)?!?",
    r"((grand |sub)?totals?|sum|count|average)( (paid|due|teams|players|people|entrants))?"
    r"[\s:,=$]+\d[\d\W]*\w*",
    r"\d+ (teams|players|people|entrants|names)\b.*",
)
GREETING = _any_of(r"(hi|hello|dear) \w+")
INSTRUCTION = _any_of(r"(?<![@.\w])(example|sample|please|required|optional|your|(?<!no )name)\b(?![@.])")
TOTAL = _any_of(r"(grand )?totals?:?")
SECTION = _any_of(r"(table|group|round|division) \w{1,2}")
SIGN_OFF = _any_of(
    r"((many )?thanks|thank you|(best |kind )?regards)( all| everyone)?[.!]*(,.*)?",
    r"(see you|sent from my) .*",
)
WAITING_LIST = _any_of(
    r"\W*wait(ing)? ?list\W*", r"\W*(sub(stitute)?s|reserves|alternates|maybe|not coming)\W+"
)


def is_remark(row: Row) -> bool:
    """Beyond doubt. So is a number that nobody has signed against."""
    if all(map(is_gap, row.cells)):
        return True
    return not row.marked and any(map(_REMARK.fullmatch, (row.words, row.filled[0].rstrip(":"))))


def may_be_title(row: Row) -> bool:
    return bool(_TITLE.search(row.words)) and not CONTACT.search(DATE.sub("", row.words))


def may_be_sentence(row: Row) -> bool:
    small = sum(word.islower() for word in row.words.split())
    return len(row.filled) == 1 and small > (1 if row.words[-1] in ".!" else 4)
