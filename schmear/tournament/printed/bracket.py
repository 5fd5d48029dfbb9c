"""A knockout's brackets on paper. A large one goes on several pages."""

from collections.abc import Iterator
from typing import NamedTuple

from schmear.tournament import knockout, wording
from schmear.tournament.model import SecondChance, Table, Tournament
from schmear.tournament.printed.night_pages import night_page

_ROUNDS_ON_A_PAGE, _GAMES_DOWN_A_PAGE = 4, 8
_SECOND_BRACKETS = {
    SecondChance.NONE: ("", ""),
    SecondChance.CONSOLATION: (
        "The consolation",
        "Only a team that loses its first game goes into the consolation, where its place is marked.",
    ),
    SecondChance.DOUBLE: (
        "The losers' bracket",
        "A team is out when it has lost twice. So if the unbeaten team loses the final, it is played again.",
    ),
}


class _Page(NamedTuple):
    subject: str
    titles: list[str]
    last: list[Table]  # those at its right edge


def bracket_html(tournament: Tournament) -> str:
    def feeders(table: Table) -> list[Table]:
        fed = (tournament.table_at(*feed.place) for feed in table.feeds if feed and not feed.loser)
        return [one for one in fed if one.second_bracket == table.second_bracket]

    second, rule = _SECOND_BRACKETS[tournament.second_chance]
    pages = []
    for subject, columns in (
        ("The bracket", knockout.columns(tournament)),
        (second, knockout.columns(tournament, True)),
    ):
        parts = list(_parts(tournament, columns))
        for number, (titles, last) in enumerate(parts, 1):
            pages.append(_Page(subject + f", part {number} of {len(parts)}" * (len(parts) > 1), titles, last))
    return night_page("bracket", tournament, "The bracket", pages=pages, feeders=feeders, rule=rule)


def _parts(tournament: Tournament, columns: list[list[Table]]) -> Iterator[tuple[list[str], list[Table]]]:
    """Each page of later rounds starts with the round at which the earlier pages end."""
    for first in range(0, max(len(columns) - 1, bool(columns)), _ROUNDS_ON_A_PAGE - 1):
        shown = columns[first : first + _ROUNDS_ON_A_PAGE]
        titles = [wording.round_title(tournament, one[0].round, one[0].second_bracket) for one in shown]
        each = _GAMES_DOWN_A_PAGE * len(shown[-1]) // len(shown[0])
        yield from ((titles, shown[-1][top : top + each]) for top in range(0, len(shown[-1]), each))
