"""Adding up finished games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from schmear.core.prizes import PRIZES, Prize
from schmear.players.cast import CAST
from schmear.scores.statistics.history import PersonGame
from schmear.storage.seat_statistics import PlayerKind, SeatStatistics

_USUAL_SPAN = 10  # games behind each point of form
_MOST_FORM_POINTS = 60


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def percent(self) -> str:
        """Never 0% of something, nor 100% of less than all."""
        rounded = min(max(round(100 * self.fraction), int(self.part > 0)), 100 - (self.part < self.whole))
        return f"{rounded}%" if self.whole else "–"


class Streak(NamedTuple):
    won: bool | None  # None for draws
    games: int


class Trend(NamedTuple):
    span: int  # how many games each value covers
    values: list[float]  # the share won; a draw is half
    times: list[float]  # when the last of those ended


class CharacterRecord(NamedTuple):
    """The games won with one character, and against them."""

    together: Share
    against: Share


@dataclass(frozen=True)
class Figures:
    won: Share
    lost: int
    drawn: int
    streak: Streak  # the current one
    best_streak: int
    margin: float  # on average
    bids: dict[PlayerKind, dict[str, Share]]  # those made, by the word for the bid, the lowest first
    points: dict[Prize, Share]  # ours, of those that any side got
    form: Trend
    characters: dict[str, CharacterRecord]  # by the key of each character met, the most often met first

    @property
    def hands(self) -> int:
        return sum(self.sets(who).whole for who in PlayerKind)

    def sets(self, who: PlayerKind) -> Share:
        made = _total(self.bids[who].values())
        return Share(made.whole - made.part, made.whole)


def figures_of(games: list[PersonGame]) -> Figures:
    """Of one game or more, the earliest first."""
    results = [game.won for game in games]
    tallies = [tally for game in games for tally in game.tallies]
    streaks = [Streak(won, len(list(run))) for won, run in groupby(results)]
    return Figures(
        Share(results.count(True), len(games)),
        results.count(False),
        results.count(None),
        streaks[-1],
        max((streak.games for streak in streaks if streak.won), default=0),
        sum(game.margin for game in games) / len(games),
        _bids(tallies),
        _points(tallies),
        _form(games, results),
        _characters(games),
    )


def _total(shares: Iterable[tuple[int, int]]) -> Share:
    return Share(*map(sum, zip((0, 0), *shares, strict=True)))


def _bids(tallies: list[SeatStatistics]) -> dict[PlayerKind, dict[str, Share]]:
    found = defaultdict(list)
    for tally in tallies:
        for who, word, made, times in tally.bids:
            found[who, word].append((made, times))
    # By length, "9" comes before "10", and a smudge after every number.
    ordered = sorted(found, key=lambda bid: (min(len(bid[1]), 3), bid[1] == "moon", bid[1]))
    return {who: {bid[1]: _total(found[bid]) for bid in ordered if bid[0] == who} for who in PlayerKind}


def _points(tallies: list[SeatStatistics]) -> dict[Prize, Share]:
    found = {prize: [one.prizes[prize.key] for one in tallies if prize.key in one.prizes] for prize in PRIZES}
    return {prize: _total(shares) for prize, shares in found.items() if shares}


def _characters(games: list[PersonGame]) -> dict[str, CharacterRecord]:
    met = {
        key: CharacterRecord(
            _total((game.won is True, 1) for game in games if key in game.teammates),
            _total((game.won is True, 1) for game in games if key in game.rivals),
        )
        for key in CAST
    }
    often = sorted(met, key=lambda key: -sum(share.whole for share in met[key]))
    return {key: met[key] for key in often if any(share.whole for share in met[key])}


def _form(games: list[PersonGame], results: list[bool | None]) -> Trend:
    # The span is short while there are few games, and grows so that a long history is not all noise.
    span = max(min(_USUAL_SPAN, (len(games) + 1) // 2), len(games) // 200 * _USUAL_SPAN)
    wins = list(accumulate((0.5 if won is None else float(won) for won in results), initial=0.0))
    steps = min(len(games) - span, _MOST_FORM_POINTS - 1)
    ends = [span + (len(games) - span) * step // (steps or 1) for step in range(steps + 1)]
    values = [(wins[end] - wins[end - span]) / span for end in ends]
    return Trend(span, values, [games[end - 1].updated for end in ends])
