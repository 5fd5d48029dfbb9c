"""How strong the learned players are, on duplicate deals, with 95% intervals.

    python build/run.py bench strength SECTION... [--released CHECKOUT] [--effort E] [--scale S]

`ladder` sets each level against the one below at every preset. `release` sets the expert against that of
another checkout. `strangers` sets each of them against players that training never meets, and `mixed` gives
it one of those for a partner too. A section may also be one row, such as expert:regular:four-point:200 or
expert+strangers:strangers:five-point:200. Choose among designs with `sparring` for `strangers`, and other
--deals.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from time import process_time
from typing import NamedTuple

from _released import released
from _sparring import SparringPartner
from _strangers import STRANGERS, Stranger

from schmear.core.actions import Action
from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.play.level_match import ratio_of
from schmear.play.unattended import MOST_DEALS
from schmear.play.workers import core_count, map_in_processes
from schmear.players import levels
from schmear.players.learned import expert
from schmear.storage.book import game_named

_HEADING = "| A | B | rules | games | A's wins, % | A's net a hand | made less forecast, % | ms a choice |"
_POINT_GAMES = ("four-point", "seven-point", "ten-point")
_MIXED_GAMES = ("four-point", "five-point", "ten-point")
Player = str | Stranger | SparringPartner


class Round(NamedTuple):
    """One game for each team that the first player can take. Pairs are the first's, then the second's."""

    games: int
    wins: float  # a shared win counts as a share
    hands: int
    net: float
    seconds: tuple[float, float]
    choices: tuple[int, int]
    forecasts: int  # by each defending expert, at its first choice of a card
    surprise: float  # the bids then made, less the number that it forecast


@dataclass(frozen=True)
class Row:
    # A level; "released" for the other checkout's expert, or such as "released-strong"; a stranger, or
    # "strangers" for each in turn; or "sparring". After a "+" comes a different partner.
    first: str
    second: str
    preset: str  # or a game of the book
    games: int
    deals: str = ""
    effort: float = 1.0
    checkout: Path | None = None

    @property
    def rules(self) -> Rules:
        return game_named(self.preset).rules

    def play_round(self, number: int) -> Round:
        teams = self.rules.seating.teams
        match = _Match(self, number)
        standings = [match.play(team).state.standing for team in teams]
        ends = list(enumerate(standings))
        return Round(
            len(teams),
            sum(1 / len(end.winners) for team, end in ends if team in end.winners),
            sum(end.hands_scored for end in standings),
            sum((len(teams) * end.scores[team] - sum(end.scores)) / (len(teams) - 1) for team, end in ends),
            (match.seconds[0], match.seconds[1]),
            (match.choices[0], match.choices[1]),
            len(match.surprises),
            sum(match.surprises),
        )


def _player(name: str, turn: int, seed: str) -> Player:
    if name == "strangers":
        return list(STRANGERS.values())[turn % len(STRANGERS)]
    return SparringPartner(seed) if name == "sparring" else STRANGERS.get(name, name)


class _Match:
    """The games of one round. Over the rounds, each stranger partners us against each."""

    def __init__(self, row: Row, number: int) -> None:
        self._row, self._seed = row, f"{row.deals}/{number}"
        first, _, partner = row.first.partition("+")
        self._first = _player(first, number, f"first/{self._seed}")
        self._partner = _player(partner or first, number // len(STRANGERS), f"partner/{self._seed}")
        self._second = _player(row.second, number, f"second/{self._seed}")
        self.seconds, self.choices = [0.0, 0.0], [0, 0]
        self.surprises: list[float] = []

    def play(self, team: int) -> Game:
        start = Game.new(self._row.rules, self._seed)
        # By hand and seat. Asking only the first defender with a choice would bias them: that its partner
        # had none is something that it cannot know.
        self._game, self._forecasts = start, dict[tuple[int, int], float]()
        for game in start.play(partial(self._choose, team), MOST_DEALS):
            self._game = game
        results = self._game.results
        for (number, _), forecast in self._forecasts.items():
            if score := results[number].score:
                self.surprises.append(score.made - forecast)
        return self._game

    def _choose(self, team: int, view: View) -> Action:
        if not view.has_choice:
            return levels.choose(view, "random", 0)
        who, row, number = view.team != team, self._row, len(view.earlier)
        leads_team = view.seat == view.rules.seating.seats_of(team)[0]
        player, began = self._second if who else self._first if leads_team else self._partner, process_time()
        if not isinstance(player, str):
            return player.choose(view)
        self.choices[who] += 1
        if player.startswith("released"):
            assert row.checkout, "Name the other checkout with --released."
            action, seconds = released(row.checkout, player.partition("-")[2] or "expert", row.effort).choose(
                self._game, view
            )
            self.seconds[who] += seconds
            return action
        defends = view.hand.phase is Phase.PLAY and view.hand.bidder not in view.sides.with_seat(view.seat)
        if player == "expert" and not who and defends and (number, view.seat) not in self._forecasts:
            evaluation = expert.evaluate(view, number, row.effort)
            action = evaluation.choice
            self._forecasts[number, view.seat] = next(
                one.make_chance for one in evaluation.values if one.action == action
            )
        else:
            action = levels.choose(view, player, number, row.effort)
        self.seconds[who] += process_time() - began
        return action


def release() -> Iterator[Row]:
    return (Row("expert", "released", preset, 1000) for preset in _POINT_GAMES)


def strangers() -> Iterator[Row]:
    return (
        Row(first, "strangers", preset, 1000) for preset in _POINT_GAMES for first in ("released", "expert")
    )


def mixed() -> Iterator[Row]:
    return (
        Row(f"{first}+strangers", "strangers", preset, 1000)
        for preset in _MIXED_GAMES
        for first in ("released", "expert")
    )


def ladder() -> Iterator[Row]:
    for preset in PRESETS:
        for lower, higher in pairwise(("novice", "regular", "strong", "expert")):
            yield Row(higher, lower, preset, 400)


SECTIONS = {section.__name__: section for section in (release, strangers, mixed, ladder)}


def _rows(section: str) -> Iterator[Row]:
    if section in SECTIONS:
        yield from SECTIONS[section]()
    else:
        first, second, preset, games = section.split(":")
        yield Row(first, second, preset, int(games))


def _figure(samples: Sequence[tuple[float, int]], scale: float, style: str) -> str:
    if not any(count for _, count in samples):
        return ""
    ratio, (low, high) = ratio_of(samples, -1000, 1000)
    return f"{scale * ratio:{style}} ({scale * low:{style}} to {scale * high:{style}})"


def _line(row: Row, rounds: Sequence[Round]) -> str:
    work = [
        (sum(one.seconds[who] for one in rounds), sum(one.choices[who] for one in rounds)) for who in (0, 1)
    ]
    cells = (
        *(f"`{name}`" for name in (row.first, row.second, row.preset)),
        str(sum(one.games for one in rounds)),
        _figure([(one.wins, one.games) for one in rounds], 100, ".1f"),
        _figure([(one.net, one.hands) for one in rounds], 1, "+.2f"),
        _figure([(one.surprise, one.forecasts) for one in rounds], 100, "+.1f"),
        " and ".join(f"{1000 * seconds / choices:.1f}" for seconds, choices in work if choices),
    )
    return f"| {' | '.join(cells)} |"


def _play(counts: dict[Row, int], number: int) -> Round:
    """The rounds of all the rows are numbered in one run."""
    for row, count in counts.items():
        if number < count:
            return row.play_round(number)
        number -= count
    raise IndexError(number)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the strength of the learned players.")
    parser.add_argument("sections", nargs="+", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--released", type=Path, metavar="CHECKOUT", help="with its kernel compiled")
    parser.add_argument("--deals", default="benchmark", help="the seed of the deals")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=core_count())
    args = parser.parse_args()
    settings = {"deals": args.deals, "effort": args.effort, "checkout": args.released}
    rows = [replace(row, **settings) for section in args.sections for row in _rows(section)]
    counts = {row: max(2, round(row.games * args.scale / len(row.rules.seating.teams))) for row in rows}
    played = map_in_processes(partial(_play, counts), sum(counts.values()), args.jobs)
    print(_HEADING)
    print("| --- " * 8 + "|")
    results: dict[Row, list[Round]] = {}
    for row, count in counts.items():
        results[row] = [next(played) for _ in range(count)]
        print(_line(row, results[row]), flush=True)
    gains = {
        row.preset: [(new.wins - old.wins, new.games) for new, old in zip(rounds, results[twin], strict=True)]
        for row, rounds in results.items()
        if (twin := replace(row, first=row.first.replace("expert", "released"))) != row and twin in results
    }
    for preset, samples in {**gains, "all": list(chain(*gains.values()))}.items():
        if samples:
            print(
                f"More of the games than the released expert wins, {preset}: {_figure(samples, 100, '+.1f')}"
            )


if __name__ == "__main__":
    main()
