"""Guessing which rows at the top of a list are its headings."""

import re
from collections.abc import Mapping

from schmear.tournament.lists import headings, remarks
from schmear.tournament.lists.model import LEFT_OUT, TOP_ROWS, Guess, Role, Row
from schmear.tournament.lists.names import CONTACT, DATE, all_pairs, could_be_name

_ONE_AND_TWO = re.compile(r"(?i)(\D+?) ?[1a], \1 ?[2b](,.*)?|north, south")  # 1 and 2 in any language


def heading_rows(rows: list[Row], settled: Mapping[int, bool], people: bool) -> dict[Row, Guess]:
    """None, one, or several that lie together."""
    in_columns = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    found: dict[Row, Guess] = {}
    for place, row in enumerate(rows[:TOP_ROWS]):
        if row.marked or settled.get(row.line):
            break
        above, below = rows[:place], [one for one in rows[place + 1 :] if one.filled != row.filled]
        guess = (
            _over_columns(row, above, below, bool(found)) if in_columns else _alone(row, above, below, people)
        )
        if guess:
            found[row] = guess
        elif found:
            break
    return dict.fromkeys(found, LEFT_OUT) if list(found.values())[-1:] == [LEFT_OUT] else found


def _over_columns(row: Row, above: list[Row], below: list[Row], under_headings: bool) -> Guess | None:
    if any(CONTACT.fullmatch(cell) and not DATE.search(cell) for cell in row.cells):
        return None
    known = [cell for column, cell in enumerate(row.cells) if _heads(cell, column, below)]
    sure = len(known) > 1 or (not under_headings and any(map(headings.is_surely_heading, known)))
    if len(row.filled) < 2:  # then it is a title, if a row of headings follows
        followed = any(sum(map(headings.is_heading, one.cells)) > 1 for one in below[:3])
        return LEFT_OUT if sure and not followed else None
    if sure:
        return LEFT_OUT
    if not under_headings and any(len(one.filled) > 1 and not remarks.may_be_title(one) for one in above):
        return None
    if _ONE_AND_TWO.fullmatch(row.words) and not any(one.words[:4] == row.words[:4] for one in below[:1]):
        return LEFT_OUT
    in_capitals = row.words.isupper() and not any(one.words.isupper() for one in below)
    telling = in_capitals or _words_over_figures(row, below) or _words_over_whole_names(row, below)
    likely = (known and not under_headings) or telling
    return Guess(False, "may be headings") if likely else None


def _heads(cell: str, column: int, below: list[Row]) -> bool:
    """Not "Paid" if others have paid too, nor "Team 1" above "Team 3"."""

    def stem(words: str) -> str:
        return re.sub(r" ?(\d+|\b[a-z])$", "", words.casefold())

    return headings.is_heading(cell) and all(stem(cell) != stem(row.cell(column)) for row in below[1:])


def _words_over_figures(row: Row, below: list[Row]) -> bool:
    worded = (column for column, cell in enumerate(row.cells) if could_be_name(cell))
    columns = ([one.cell(column) for one in below if one.cell(column)] for column in worded)
    return any(len(cells) > 2 and not any(map(could_be_name, cells)) for cells in columns)


def _words_over_whole_names(row: Row, below: list[Row]) -> bool:
    spaced = (" " in one.cell(column) for one in below for column, cell in enumerate(row.cells) if cell)
    return len(below) > 2 and all(map(str.isalpha, row.filled)) and all(spaced)


def _alone(row: Row, above: list[Row], below: list[Row], people: bool) -> Guess | None:
    """Over a list of one column."""
    known = [cell for cell in row.cells if headings.is_heading(cell)]
    if not known or (len(row.filled) == 1 and headings.is_like_a_name(row.words)):
        plural = people and not above and row.words.endswith("s") and _words_over_whole_names(row, below)
        return Guess(False, "may be a heading") if plural else None
    titled = all(remarks.may_be_title(one) or remarks.is_remark(one) or one.set_apart for one in above)
    if row.words.endswith(":") and len(above) < 2:
        return LEFT_OUT
    if any(map(headings.is_surely_heading, known)):
        unclear = headings.role_under(row.words) in (None, Role.SKIP)
        pun = unclear and not people and re.fullmatch(r"\w+ \w+", row.words)  # "Name Game"
        doubtful = Guess(False, "may be a heading") if titled or len(above) == 1 else None
        return LEFT_OUT if titled and not pun else doubtful
    if not titled or len(known) < len(row.filled) or headings.role_under(known[0]) is Role.SKIP:
        return None
    # "Partners" or "Captains" may be the first team.
    plain = people or re.match(r"(?i)player|entrant|participant|people|who", row.words)
    return (
        LEFT_OUT
        if plain or all_pairs(below) or (below[:1] and below[0].marked)
        else Guess(False, "may be a heading")
    )
