"""How a season is put into words."""

from collections.abc import Sequence

from schmear.core.words import counted
from schmear.tournament import standings_sheet, wording
from schmear.tournament.model import Ranking, Tournament
from schmear.tournament.round_progress import to_make_up
from schmear.tournament.season.model import Counting, Season
from schmear.tournament.season.standings import MemberTotals, SeasonTotals, high_game
from schmear.tournament.standings_sheet import DIFFERENCE_A_GAME, StandingsSheet
from schmear.tournament.wording import halves, signed

_HIGH_GAMES_NAMED = 2


def facts(season: Season) -> str:
    times = {1: "once", 2: "twice"}.get(season.cycles, f"{season.cycles} times")
    kind = (
        f"League, {times} round" if season.league else f"Season for {'people' if season.people else 'teams'}"
    )
    return f"{kind} · Placed by {basis(season)}"


def basis(season: Season) -> str:
    by_points = season.first_night.ranking is Ranking.POINTS
    if season.counting is Counting.AVERAGE:
        return "average points a game" if by_points else "the share of games won"
    best = season.counting is Counting.BEST
    nights = f" on the best {counted(season.nights_counted, 'night')}" * best
    return f"{'total ' * (not best)}{'points' if by_points else 'wins'}{nights}"


def deciding_title(totals: SeasonTotals) -> str:
    season = totals.season
    if season.counting is Counting.AVERAGE:
        return "Average" if totals.by_points else "% won"
    if season.counting is Counting.BEST:
        return f"Best {season.nights_counted}"
    return "Points" if totals.by_points else "Wins"


def worth(totals: SeasonTotals, figure: float | None) -> str:
    """Wins or points, of a night or of several."""
    return "" if figure is None else signed(figure) if totals.by_points else halves(figure)


def season_sheet(totals: SeasonTotals, count: int) -> StandingsSheet:
    """After so many nights."""
    season, lines, nights = totals.season, totals.standings(count), totals.nights[:count]
    average, last = season.counting is Counting.AVERAGE, nights[-1].id if nights else ""
    before = {line.entrant: line.place for line in totals.standings(max(count - 1, 0))}
    figures = {
        deciding_title(totals): [
            f"{line.figure:.2f}".replace("-", "−") if average else worth(totals, line.figure)
            for line in lines
        ],
        "Nights": [str(line.nights) for line in lines],
        "Won": [str(line.won) for line in lines],
        "Lost": [str(line.lost) for line in lines],
        DIFFERENCE_A_GAME: standings_sheet.differences_a_game(lines),
        "This night": [worth(totals, line.by_night.get(last)) for line in lines],
        "Moved": [_move(before[line.entrant], line.place) for line in lines],
    }
    if deciding_title(totals) == "Wins":
        del figures["Won"]
    if count < 2:
        del figures["This night"], figures["Moved"]
    remarks = ["Too few nights" if line.by_night and not line.place else "" for line in lines]
    progress = f"After night {count}, {wording.day_in_words(nights[-1].day)}" if count else "No results yet"
    names = [totals.roster.members[line.entrant].name for line in lines]
    return StandingsSheet(
        season.title, progress, lines, names, remarks, figures, _notes(totals, count, lines)
    )


def _move(before: int, now: int) -> str:
    way = "up" if now < before else "down"
    return f"{way} {abs(now - before)}" if before and now and before != now else ""


def _notes(totals: SeasonTotals, count: int, lines: Sequence[MemberTotals]) -> list[str]:
    season, fewest = totals.season, totals.fewest_nights(count)
    rule = f"Placed by {basis(season)}, {standings_sheet.tie_break_rule(season.first_night)}"
    rule += f" A place takes {counted(fewest, 'night')}." if fewest else ""
    rule += f" {standings_sheet.FORFEITS}" if any(line.won_by_forfeit for line in lines) else ""
    waiting = sum(len(to_make_up(night)) for night in totals.nights[:count])
    return [rule, *[f"{counted(waiting, 'game')} still to be made up."] * bool(waiting)]


def high_games(nights: Sequence[Tournament]) -> list[str]:
    """Of the last of these, and of them all."""
    lines = []
    for title, some in (("night", nights[-1:]), ("season", nights)):
        if high := high_game(some):
            named = [
                wording.names_of(night, side) + f" ({wording.short_day(night.day)})" * (title == "season")
                for night, side in high.by[:_HIGH_GAMES_NAMED]
            ]
            others = len(high.by) - len(named)
            named += [f"and {counted(others, 'other')}"] * bool(others)
            lines.append(f"High game of the {title}: {signed(high.score)}, by {'; '.join(named)}.")
    return lines
