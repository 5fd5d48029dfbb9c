"""A tournament or a season as a spreadsheet."""

from collections.abc import Iterator

from schmear.scores.spreadsheet import Cell, xlsx_bytes
from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.season.standings import SeasonTotals
from schmear.tournament.season.wording import deciding_title, season_sheet
from schmear.tournament.standings_sheet import StandingsSheet, night_sheet

_FIGURES = (
    "Wins", "Games won", "Ties", "Losses", "Byes", "Games played", "Points", "Points scored", "Difference",
    "Difference a game", "Points scored a game", "Tie-break", "Note",
)  # fmt: skip


def night_workbook(tournament: Tournament) -> bytes:
    standings: list[list[Cell]] = [["Place", "Name", *_FIGURES], *_standings(night_sheet(tournament))]
    return xlsx_bytes(
        {"Standings": standings, "Results": [_result_titles(tournament), *_results(tournament)]}
    )


def season_workbook(totals: SeasonTotals, count: int) -> bytes:
    """After so many nights."""
    nights, sheet = totals.nights[:count], season_sheet(totals, count)
    lines = totals.standings(count)
    standings: list[list[Cell]] = [
        ["Place", "Name", f"Season: {deciding_title(totals)}", "Nights", *_FIGURES]
    ]
    weeks: list[list[Cell]] = [["Place", "Name", *(night.day.isoformat() for night in nights)]]
    for line, row in zip(lines, _standings(sheet), strict=True):
        standings.append([*row[:2], line.figure, line.nights, *row[2:]])
        weeks.append([*row[:2], *(line.by_night.get(night.id, "") for night in nights)])
    results = [_result_titles(totals.season.first_night), *(row for one in nights for row in _results(one))]
    return xlsx_bytes({"Standings": standings, "Night by night": weeks, "Results": results})


def _standings(sheet: StandingsSheet) -> Iterator[list[Cell]]:
    """With every figure that can decide a place."""
    for line, name, remark in zip(sheet.lines, sheet.names, sheet.remarks, strict=True):
        games = line.wins, line.won, line.drawn, line.lost, line.byes, line.games
        points = line.points, line.scored, line.difference, *map(line.a_game, (line.difference, line.scored))
        yield [line.place or "", name, *games, *points, line.placed_by, remark]


def _result_titles(tournament: Tournament) -> list[Cell]:
    sides = wording.side_titles(tournament)
    return ["Date", "Round", "Table", *sides, *(f"Score: {one}" for one in sides), "Winner", "Note"]


def _results(tournament: Tournament) -> Iterator[list[Cell]]:
    """A row for each game and for each bye."""
    for table in tournament.tables:
        stage = wording.round_name(tournament, table.round, table.second_bracket)
        when: list[Cell] = [tournament.day.isoformat(), stage if tournament.knockout else table.round + 1]
        if table.is_bye:
            yield from (
                [*when, "", wording.name_of(tournament, one), "", "", "", "", "Bye"] for one in table.entrants
            )
        elif table.is_game:
            *sides, winners = (wording.names_of(tournament, side) for side in (*table.sides, table.winners))
            scores = table.result.scores if table.result and not table.result.forfeit else ("", "")
            note = wording.remark(table) or "Not played yet" * (not table.result)
            yield [*when, table.shown_number, *sides, *scores, winners, note]
