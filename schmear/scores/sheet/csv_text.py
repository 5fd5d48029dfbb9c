"""A scoresheet for a spreadsheet."""

import csv
import io
import unicodedata

from schmear.core.seats import TEAMS
from schmear.play.team_names import team_names
from schmear.scores.sheet.model import Line, Sheet
from schmear.scores.sheet.wording import THROWN_IN, result_label

_BLANK_ROWS = 20

Cell = str | int


def sheet_csv(sheet: Sheet) -> str:
    teams = sheet.marks if sheet.blank else [team_names(sheet.names, team) for team in TEAMS]
    heading: list[Cell] = ["Hand", "Dealer", "Bidder", "Bid", "Trump"]
    heading += [point.label for point in sheet.points]
    heading += [f"Count: {team}" for team in teams] + ["Result"]
    heading += [f"{word}: {team}" for word in ("Change", "Score") for team in teams]
    rows = [heading]
    if any(sheet.opening):
        rows.append(["Start", *[""] * (len(heading) - 3), *sheet.opening])
    rows += [_row(sheet, line) for line in sheet.lines]
    empty = sheet.hands_to_come(_BLANK_ROWS if sheet.blank else 0)
    rows += [[number, *[""] * (len(heading) - 1)] for number in empty]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([map(_as_text, row) for row in rows])
    # Without the byte order mark, Excel does not read it as UTF-8.
    return "\ufeff" + text.getvalue()


def _row(sheet: Sheet, line: Line) -> list[Cell]:
    dealer = sheet.names[line.dealer]
    if line.bidder is None or line.number is None:
        return ["", dealer, *[""] * (len(sheet.points) + 5), THROWN_IN, *line.change, *line.scores]
    takers = [team_names(sheet.names, line.takers[one]) if one in line.takers else "" for one in sheet.points]
    count: tuple[Cell, ...] = line.count if sheet.counts_game else ("", "")
    bidding: list[Cell] = [sheet.names[line.bidder], line.bid, line.trump.word if line.trump else ""]
    return [line.number, dealer, *bidding, *takers, *count, result_label(line), *line.change, *line.scores]


def _as_text(cell: Cell) -> Cell:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    if isinstance(cell, int):
        return cell
    # Where the list separator is a semicolon, a spreadsheet may start a new cell after one.
    return ";".join(f"'{part}" if _looks_active(part) else part for part in cell.split(";"))


def _looks_active(text: str) -> bool:
    first = unicodedata.normalize("NFKC", text).lstrip(' "')[:1]
    return first.isdigit() or first in ("=", "+", "-", "@")
