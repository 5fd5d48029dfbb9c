"""A tournament's pages to print. Their templates are in assets/pages/tournament/."""

from collections.abc import Collection, Sequence
from math import ceil

from schmear.scores.printed_page import render_page
from schmear.tournament import draw, round_progress, wording
from schmear.tournament.model import Table, Tournament
from schmear.tournament.standings_sheet import StandingsSheet, night_sheet

_LINES_ON_A_CARD, _MOST_ON_A_SMALL_CARD = 14, 16
_MOST_IN_LARGE_TYPE = 12  # tables, on a page to pin up
_INDEXED_FROM = 17  # entrants: too many to find one's own name table by table
_ROOM_FOR_STANDINGS, _TALLEST_ROW, _MOST_DOWN = 180, 7.5, 36  # millimetres, and rows
_FIGURES_ACROSS = {1: 7, 2: 3, 3: 2}  # by the number of columns on the page


def night_page(template: str, night: Tournament, subject: str, **values: object) -> str:
    heading = {"title": night.title, "day": wording.day_in_words(night.day), "facts": wording.facts(night)}
    values = {**heading, "subject": subject, "night": night, "wording": wording, **values}
    return render_page(f"tournament/{template}.html", **values)


def seating_html(tournament: Tournament, number: int) -> str:
    tables = round_progress.ready(tournament, number)
    seats = {one: "Bye" for table in tournament.rounds[number] for one in table.entrants}
    seats |= {one: str(table.shown_number) for table in tables for one in table.entrants}
    index = [(wording.name_of(tournament, one), seat) for one, seat in seats.items()]
    index.sort(key=lambda line: line[0].casefold())
    return night_page(
        "seating",
        tournament,
        "Who sits where",
        tables=tables,
        large=len(tables) <= _MOST_IN_LARGE_TYPE,
        byes=wording.byes_line(tournament, number),
        stage=wording.round_title(tournament, number),
        index=index if len(tournament.entrants) >= _INDEXED_FROM else [],
    )


def draw_html(tournament: Tournament) -> str:
    """Every round that is known."""
    whole = draw.foreseen(tournament)
    return night_page("draw", whole, "The draw", foreseen=len(whole.rounds) > len(tournament.rounds))


def table_cards_html(tournament: Tournament, number: int) -> str:
    """Four to a page, or two for games of many hands, to cut apart."""
    hands, tables = tournament.rules.hands or _LINES_ON_A_CARD, round_progress.ready(tournament, number)
    tall = hands > _MOST_ON_A_SMALL_CARD
    return night_page("table_cards", tournament, "Table cards", tables=tables, hands=hands, tall=tall)


def tally_cards_html(tournament: Tournament, only: Collection[int] = ()) -> str:
    """One for each entrant. The rounds that results will decide are left for them to fill in."""
    whole = draw.foreseen(tournament)
    rows = {one: [("", "", "")] * round_progress.round_count(whole) for one in only or whole.present}
    for table in whole.tables:
        for entrant in rows.keys() & table.entrants:
            rows[entrant][table.round] = _tally_row(whole, table, entrant)
    cards = sorted(
        ((wording.name_of(whole, one), rows[one]) for one in rows), key=lambda card: card[0].casefold()
    )
    return night_page("tally_cards", whole, "Tally cards", cards=cards)


def _tally_row(tournament: Tournament, table: Table, entrant: int) -> tuple[str, str, str]:
    if table.is_bye:
        return "–", "Sitting out", ""
    side = int(entrant in table.sides[1])
    others = tuple(one for one in table.sides[side if tournament.mixer else 1 - side] if one != entrant)
    return str(table.shown_number), wording.names_of(tournament, others), wording.scores_shown(table)[side]


def standings_html(tournament: Tournament) -> str:
    return standings_page(tournament, night_sheet(tournament), ())


def standings_page(
    terms: Tournament, sheet: StandingsSheet, highlights: Sequence[str], **heading: str
) -> str:
    """A large field goes in two or three columns, so that it fits on one page."""
    count = len(sheet.lines)
    across = min(max(ceil(count / _MOST_DOWN), 1), max(_FIGURES_ACROSS))
    down = max(ceil(count / across), 1)
    return night_page(
        "standings",
        terms,
        "Standings",
        sheet=sheet,
        columns=[range(count)[first : first + down] for first in range(0, count, down)],
        figures=sheet.headings(_FIGURES_ACROSS[across]),
        row=round(min(max(_ROOM_FOR_STANDINGS / down, 3.2), _TALLEST_ROW), 1),
        highlights=highlights,
        **heading,
    )
