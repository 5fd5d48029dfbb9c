"""Guessing which rows of a list are entrants."""

import re
from collections.abc import Mapping

from schmear.tournament.lists import remarks
from schmear.tournament.lists.heading_rows import heading_rows
from schmear.tournament.lists.model import LEFT_OUT, TAKEN, Guess, Row
from schmear.tournament.lists.names import CONTACT, DATE, PAIR, all_pairs

_LONGEST_SIGNATURE = 4  # lines


def guess_rows(
    rows: list[Row], settled: Mapping[int, bool], people: bool
) -> tuple[list[Row], dict[int, Guess]]:
    """The rows of headings, and a guess for every line."""
    top = heading_rows(rows, settled, people)
    heads, guesses = list(top), {row.line: guess for row, guess in top.items()}
    for row in (row for row in rows if row not in top):
        if remarks.is_remark(row) or any(row.filled == one.filled for one in heads):
            guesses[row.line] = LEFT_OUT
        elif heads and row.line < heads[0].line:
            full = len(row.filled) >= len(heads[0].filled) > 1 and not remarks.may_be_title(row)
            guesses[row.line] = Guess(False, "may be an entrant above the headings" * full)
    body = [row for row in rows if row.line not in guesses and settled.get(row.line, True)]
    if sum(row.marked for row in body) >= min(3, len(body) / 2):
        first = min((row.line for row in body if row.marked), default=0)
        guesses |= {row.line: _among_marked(row, row.line < first, bool(heads), people) for row in body}
    else:
        guesses |= {
            row.line: _among_plain(body, place, bool(heads), people) for place, row in enumerate(body)
        }
    return heads, guesses | _after_the_list(rows) | {line: Guess(taken) for line, taken in settled.items()}


def _among_marked(row: Row, above: bool, headed: bool, people: bool) -> Guess:
    if row.marked or (headed and not row.cells[0]):
        return TAKEN
    alike = len(row.filled) > 1 or bool(PAIR.search(row.words))
    titles = above and (not alike or remarks.may_be_title(row))
    if titles or remarks.may_be_sentence(row) or remarks.TOTAL.fullmatch(row.filled[0]):
        return LEFT_OUT
    return Guess(alike or people, "has no number or bullet, as the others have")


def _among_plain(body: list[Row], place: int, headed: bool, people: bool) -> Guess:
    row, below = body[place], len(body) - place - 1
    alone = len(row.filled) == 1
    opens = not headed and all(map(remarks.may_be_title, body[: min(place, 4)])) and place < 4
    if not below and remarks.TOTAL.fullmatch(row.filled[0]):
        return Guess(False, "may be a total" * (alone and not people))
    if not below and row.words == str(place) and not body[place - 1].words.isdigit():
        return Guess(False, "may be a total")
    if alone and remarks.SECTION.fullmatch(row.words) and people:
        return Guess(False, "may be a heading")
    if headed and not place and not alone and remarks.INSTRUCTION.search(row.words):
        return Guess(False, "may be more headings, or an example")
    footer = not below and alone and headed and DATE.search(row.words)
    if footer or _is_postscript(body, place) or (remarks.may_be_sentence(row) and (opens or below < 2)):
        return Guess(False, "may be a remark")
    return _at_the_top(row, body[place + 1 :]) if opens and below > 2 else TAKEN


def _is_postscript(body: list[Row], place: int) -> bool:
    """One of the last two lines, after the only gap, and not shaped like the names above."""
    gaps = [at for at, one in enumerate(body[:-1]) if one.set_apart] if place > len(body) - 3 else []
    if len(gaps) != 1 or not max(2, len(body) - 3) <= gaps[0] < place:
        return False
    shapes = [
        (" " in one.words, bool(re.search(r" (?!and )[a-z]+\b", one.words)))
        for one in (body[place], *body[: gaps[0] + 1])
    ]
    return shapes[0] not in shapes[1:]


def _at_the_top(row: Row, below: list[Row]) -> Guess:
    """It is surely a title if it both reads like one and stands out from the rest."""
    others = [one for one in below if not remarks.may_be_title(one)]
    bare = len(row.filled) == 1 and not CONTACT.search(row.words)
    unlike = (bare and all(len(one.filled) > 1 or CONTACT.search(one.words) for one in others)) or (
        all_pairs(others) and not PAIR.search(DATE.sub("", row.words))
    )
    apart = row.set_apart and not any(one.set_apart for one in others[:-1])
    if len(others) < 3:
        return TAKEN
    if remarks.may_be_title(row) or remarks.GREETING.fullmatch(row.words):
        return LEFT_OUT if unlike or apart else Guess(False, "may be a title")
    longest = all(len(one.words.split()) < len(row.words.split()) for one in below)
    return Guess(not apart, "may be a title") if unlike or (apart and longest) else TAKEN


def _after_the_list(rows: list[Row]) -> dict[int, Guess]:
    """A waiting list, or the end of a mail."""
    for place, row in enumerate(rows):
        signs = remarks.SIGN_OFF.fullmatch(row.words)
        if place > 2 and not row.marked and (signs or remarks.WAITING_LIST.fullmatch(row.words)):
            rest = [one for one in rows[place + 1 :] if not remarks.is_remark(one)]
            sure = signs and len(rest) <= _LONGEST_SIGNATURE and not any(one.marked for one in rest)
            guess = LEFT_OUT if sure else Guess(False, f"comes after “{row.words}”")
            return {row.line: LEFT_OUT} | {one.line: guess for one in rest}
    return {}
