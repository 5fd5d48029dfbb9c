"""Standings in words and figures, as the window, the big screen and the printed page all show them."""

from collections.abc import Sequence
from typing import NamedTuple

from schmear.core.words import listed
from schmear.tournament import wording
from schmear.tournament.model import Ranking, Tournament
from schmear.tournament.standings import BYE_WORTH, SHARED, EntrantTotals, champions, standings
from schmear.tournament.wording import halves, ordinal, signed

DIFFERENCE_A_GAME = "Diff. a game"
FORFEITS = "A forfeit is a win and a loss, and is in no average."
# The order in which columns are left out for want of room.
_SPARE = (
    "Level", "Ties", "Byes", "Lost", "Won", "Moved", "This night", "Losses", DIFFERENCE_A_GAME, "Difference",
)  # fmt: skip


class StandingsSheet(NamedTuple):
    """Each list has an item for each row."""

    title: str
    progress: str
    lines: Sequence[EntrantTotals]
    names: list[str]
    remarks: list[str]
    figures: dict[str, list[str]]  # the deciding column first
    notes: list[str]
    decided: bool = False

    def place(self, row: int) -> str:
        line = self.lines[row]
        return f"{line.place}{'=' * (line.placed_by == SHARED)}" if line.place else "–"

    def headings(self, most: int) -> list[str]:
        spare = [title for title in _SPARE if title in self.figures][: max(len(self.figures) - most, 0)]
        return [title for title in self.figures if title not in spare]


def night_sheet(tournament: Tournament) -> StandingsSheet:
    lines = standings(tournament)
    entrants = [tournament.entrants[line.entrant] for line in lines]
    remarks = [
        "Left early" if not one.present else one.substitute and f"Sub: {one.substitute}" for one in entrants
    ]
    return StandingsSheet(
        tournament.title,
        wording.progress(tournament),
        lines,
        [one.name for one in entrants],
        remarks,
        _figures(tournament, lines),
        [placing_rule(tournament), *tie_breaks(lines)],
        bool(champions(tournament)),
    )


def _figures(tournament: Tournament, lines: Sequence[EntrantTotals]) -> dict[str, list[str]]:
    """Those that would be all noughts are left out."""
    by_points = tournament.ranking is Ranking.POINTS
    columns = {"Points": [signed(line.points) for line in lines]} if by_points else {}
    columns["Wins"] = [halves(line.wins) for line in lines]
    for title, name in (("Ties", "drawn"), ("Losses", "lost"), ("Byes", "byes")):
        counts = [getattr(line, name) for line in lines]
        columns |= {title: [*map(str, counts)]} if any(counts) or title == "Losses" else {}
    if tournament.breaks_ties_by_totals or len({line.games for line in lines} - {0}) < 2:
        return columns | {"Difference": [signed(line.difference, plus=True) for line in lines]}
    return columns | {DIFFERENCE_A_GAME: differences_a_game(lines)}


def differences_a_game(lines: Sequence[EntrantTotals]) -> list[str]:
    return [
        f"{line.a_game(line.difference) + 0:+.2f}".replace("-", "−").replace("+0.00", "0") for line in lines
    ]


def placing_rule(tournament: Tournament) -> str:
    by_points = tournament.ranking is Ranking.POINTS
    first = "how far they got, then " * tournament.knockout + "points scored, then " * by_points
    sentences = [f"Placed by {first}wins, {tie_break_rule(tournament)}"]
    if tournament.ranking is Ranking.WINS and not tournament.needs_winners:
        sentences.append("A tie is half a win.")
    if tournament.system in BYE_WORTH:
        bye = "Sitting out counts as half a win" if tournament.mixer else "A bye counts as a win"
        sentences.append(bye + ", and adds the points of one's average game" * by_points + ".")
    if not tournament.knockout and any(table.result and table.result.forfeit for table in tournament.tables):
        sentences.append(FORFEITS + " Its winners get the points of their average game." * by_points)
    return " ".join(sentences)


def tie_break_rule(terms: Tournament) -> str:
    each = "" if terms.breaks_ties_by_totals else " a game"
    last = ". Those still level share a place" if terms.shares_places else ", and the drawing of lots"
    return f"then score difference{each}, head to head, points scored{each}{last}."


def tie_breaks(lines: Sequence[EntrantTotals]) -> list[str]:
    """Which places were decided by what."""
    placed: dict[str, list[str]] = {}
    for line in lines:
        if line.place and line.placed_by not in ("", SHARED):
            placed.setdefault(line.placed_by, []).append(ordinal(line.place))
    return [f"Level, and placed by {reason}: {listed(places)}." for reason, places in placed.items()]
