"""Guessing which columns of a list hold the names, and putting a row's names together."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median

from schmear.core.errors import quoted
from schmear.storage.files.text import clean_name
from schmear.tournament.lists import headings
from schmear.tournament.lists.model import Role, Row
from schmear.tournament.lists.names import PAIR, could_be_name, is_gap, without_contact

_Guessed = tuple[dict[int, Role], str]  # by the number of each column that is used; and any doubt


class _Column:
    def __init__(self, number: int, heads: list[Row], body: list[Row]) -> None:
        self.number, titles = number, [row.cell(number) for row in reversed(heads)]
        self.heading = next(filter(headings.role_under, titles), "".join(titles[:1]))
        self.role = headings.role_under(self.heading)
        self.kinds = headings.kinds_in(self.heading)
        self.of_partners = "partner" in self.kinds
        self.vague = "" in self.kinds and not self.of_partners  # "Church name", "Who invited you?"
        self.cells = [without_contact(row.cell(number)) for row in body]
        self.filled = [cell for cell in self.cells if not is_gap(cell)]
        self.worded = self._mostly(could_be_name)
        self.pairs = self._mostly(PAIR.search)
        self.remarks = self._mostly(str.islower)
        self.plurals = self._mostly(lambda cell: cell.endswith("s"))  # as teams' names are
        self.words = median(len(cell.split()) for cell in self.filled or [""])

    def __str__(self) -> str:
        return f"column {self.number + 1} ({quoted(self.heading or self.filled[0], 24)})"

    def _mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(test, self.filled))) > len(self.filled)

    def repeats(self, other: "_Column") -> bool:
        """As "Last name" does beside "Full name"."""
        beside = zip(self.cells, other.cells, strict=True)
        inside = all(f" {own} " in f" {theirs.replace(',', '')} " for own, theirs in beside if own)
        return inside and (self.cells != other.cells or self.number > other.number)


def guess_columns(
    heads: list[Row], body: list[Row], width: int, people: bool
) -> tuple[tuple[Role, ...], str]:
    """A role for each column, and a sentence on what is in doubt, if anything."""
    columns = [one for number in range(width) if (one := _Column(number, heads, body)).filled]
    if any(one.worded and one.role is Role.NAME and not one.vague for one in columns):
        for one in columns:
            one.role = None if one.vague and one.role is Role.NAME else one.role
    worded = [one for one in columns if one.worded]
    if any(one.role not in (None, Role.SKIP) for one in worded):
        found, doubt = _by_headings(columns, people)
    else:
        unknown = [one for one in worded if one.role is None] or worded
        if unknown and not unknown[0].remarks:
            unknown = [one for one in unknown if not one.remarks]
        found, doubt = _by_looks(unknown or [one for one in columns if one.role is not Role.SKIP][:1], people)
    roles = tuple(found.get(number, Role.SKIP) for number in range(width))
    if spilt := next((row for row in body if heads and _spills(row, heads, roles)), None):
        doubt = f"Line {spilt.line}, {quoted(spilt.words)}, has more cells than there are headings."
    for before, one in pairwise(columns):
        shifted = one.worded and one.role is Role.SKIP and re.search(r"(?i)phone|mail", one.heading)
        if shifted and before.number in found and len(found) == 1:
            doubt = f"There seem to be names in {one}."
    return roles, doubt


def _spills(row: Row, heads: list[Row], roles: Sequence[Role]) -> bool:
    """Whether a separator typed in a name may have pushed the rest of it into the next column."""
    after = (n for n in range(1, len(roles)) if roles[n] is Role.SKIP and roles[n - 1] is not Role.SKIP)
    beyond = any(row.cells[max(len(head.cells) for head in heads) :])
    return beyond and any(could_be_name(row.cell(n)) and not row.cell(n).islower() for n in after)


def _by_headings(columns: list[_Column], people: bool) -> _Guessed:
    named = [one for one in columns if one.worded and one.role in (Role.NAME, Role.LAST)]
    team = None if people and named else _team_column(columns, named)
    named = [one for one in named if one is not team and not any(map(one.repeats, named))]
    roles = {one.number: one.role or Role.NAME for one in named}
    players = [one for one in named if one.role is Role.NAME]
    if team and team.worded and len(team.filled) == len(team.cells):
        return {team.number: Role.TEAM}, ""
    if team:
        by_player = len(players) == 1 and not players[0].pairs
        return roles | {team.number: Role.TEAM}, f"A row of {team} may be a team, or one player." * by_player
    if len(players) > 1 and any(one.vague for one in players):
        return roles, f"There may be other names than entrants' in {players[-1]}."
    if people and any(one.of_partners for one in players):
        return roles, "A mixer is for people who come alone, and this list has a column of partners."
    if not people and len(players) > 2 and len({one.kinds for one in players}) > 1:
        return roles, f"There are {len(players)} columns of names, and not all may be players."
    unknown = [one for one in columns if one.worded and one.role is None and not one.remarks]
    if unknown and all(one.of_partners for one in named):  # then it is whose partner they are
        return roles | {unknown[0].number: Role.NAME}, f"There may be names in {unknown[-1]}." * (
            len(unknown) > 1
        )
    whole = len(named) > 1 or named[0].words > 1 if people else len(players) > 1 or named[0].pairs
    return roles, f"There may be names in {unknown[0]}." if unknown and not whole else ""


def _team_column(columns: list[_Column], named: list[_Column]) -> _Column | None:
    """Numbers will not do for teams' names, unless each player has a row and only they tell the teams."""
    teams = [one for one in columns if one.role is Role.TEAM]
    if not teams and any(headings.is_first_players(one.heading) for one in named[1:]):
        teams = [one for one in named[:1] if one.kinds == {"name"}]
    numbered = (one for one in teams if len(set(one.filled)) < len(one.cells) and len(named) == 1)
    return next((one for one in teams if one.worded), None) or next(numbered, None)


def _by_looks(columns: list[_Column], people: bool) -> _Guessed:
    """Without headings, two like columns are partners, or in a mixer a first and a last name."""
    if len(columns) < 2:
        return {one.number: Role.NAME for one in columns}, ""
    first, second, *more = columns
    doubt = f"No heading says what {first} and {second} hold."
    alike = first.words == second.words and not (first.pairs or second.pairs or more)
    clear = alike and 2 * len(second.filled) > len(second.cells)
    if people and first.words > 1:
        return {one.number: Role.NAME for one in columns if one.words > 1}, doubt
    if people:
        return {first.number: Role.NAME, second.number: Role.LAST}, "" if clear else doubt
    if second.pairs and not first.pairs:
        return {first.number: Role.TEAM, second.number: Role.NAME}, ""
    if len(columns) == 4 and all(one.words == 1 for one in columns):
        return {one.number: (Role.NAME, Role.LAST)[place % 2] for place, one in enumerate(columns)}, doubt
    if alike and (second.plurals or not first.plurals):
        return {first.number: Role.NAME, second.number: Role.NAME}, "" if clear else doubt
    return {first.number: Role.TEAM}, doubt


def players_of(roles: Sequence[Role], heads: list[Row], body: list[Row]) -> list[list[int]]:
    """For each player, the columns of their name in the order in which it is said. A partner comes second."""

    def rank(columns: list[int]) -> tuple[bool, list[str]]:
        heading = " ".join(row.cell(columns[0]) for row in heads)
        return "partner" in headings.kinds_in(heading), re.findall(r"\d", heading)

    return sorted(_joined(roles, body), key=rank)


def _joined(roles: Sequence[Role], body: list[Row]) -> list[list[int]]:
    names, lasts = ([n for n, one in enumerate(roles) if one is role] for role in (Role.NAME, Role.LAST))
    if not names or len(names) == len(lasts):
        return [list(pair) for pair in zip(*filter(None, (names, lasts)), strict=True)]
    players = {name: [name] for name in names}
    for last in lasts:  # to the nearest name, and of two the shorter
        nearest = min(names, key=lambda n: (abs(n - last), sum(len(row.cell(n).split()) for row in body)))
        players[nearest].append(last)
    return list(players.values())


def entrants_in(row: Row, roles: Sequence[Role], players: list[list[int]], people: bool) -> list[str]:
    """A team, or in a mixer each person. Empty if it has no name."""

    def said(columns: Sequence[int]) -> str:
        return " ".join(without_contact(row.cell(n)) for n in columns if not is_gap(row.cell(n)))

    team = said([number for number, role in enumerate(roles) if role is Role.TEAM])
    names = [team] if team else list(filter(None, map(said, players)))
    return [clean_name(name) for name in (names if people else [" & ".join(names)]) if name]
