"""A tournament's results and standings as CSV."""

from schmear.scores.spreadsheet import Cell, csv_text
from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.standings import standings


def results_csv(tournament: Tournament) -> str:
    """A row for each game and for each bye."""
    titles = wording.side_titles(tournament)
    rows: list[list[Cell]] = [
        ["Round", "Table", *titles, *(f"Score: {one}" for one in titles), "Winner", "Note"]
    ]
    for table in tournament.tables:
        number, result = table.round + 1, table.result
        if table.is_bye:
            rows += [
                [number, "", tournament.entrants[one].name, "", "", "", "", "Bye"] for one in table.entrants
            ]
        elif table.is_game:
            *sides, winners = (wording.names_of(tournament, side) for side in (*table.sides, table.winners))
            scores = result.scores if result and not result.walkover else ("", "")
            notes = [
                "Consolation" * table.consolation,
                wording.remark(result) if result else "Not played yet",
            ]
            rows.append([number, table.number + 1, *sides, *scores, winners, ". ".join(filter(None, notes))])
    return csv_text(rows)


def standings_csv(tournament: Tournament) -> str:
    titles = ["Wins", "Games won", "Ties", "Losses", "Byes", "Points", "Difference"]
    rows: list[list[Cell]] = [["Place", "Name", *titles, "Tie-break", "Note"]]
    for place, line in enumerate(standings(tournament), 1):
        entrant = tournament.entrants[line.entrant]
        figures = (line.wins, line.won, line.drawn, line.lost, line.byes, line.points, line.difference)
        numbers = (figure if figure % 1 else int(figure) for figure in figures)
        rows.append([place, entrant.name, *numbers, line.placed_by, "" if entrant.present else "Left early"])
    return csv_text(rows)
