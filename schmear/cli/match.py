"""`match`: one computer level against another, on duplicate deals."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor

from schmear.cli import console
from schmear.cli.answers import say_json
from schmear.cli.commands import WrongCall
from schmear.cli.player_arguments import add_thinking_arguments, level, whole_number
from schmear.cli.rule_arguments import add_rule_arguments, chosen_rules
from schmear.core.errors import SchmearError, quoted
from schmear.core.presets import rules_title
from schmear.core.words import counted
from schmear.play.level_match import LevelMatch, Result, Team
from schmear.play.unattended import MOST_DEALS
from schmear.play.workers import core_count
from schmear.players.levels import LEVELS
from schmear.storage.files.text import Json

_LINES_OF_PROGRESS = 10  # where it cannot be rewritten in place


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", type=_team, metavar="A", help=f"{', '.join(LEVELS)}, or two partners, as in expert+novice")
    add("second", type=_team, metavar="B", help="every other team, likewise")
    add_rule_arguments(parser)
    add("--games", type=whole_number(1), default=200, metavar="N", help="even, for two teams (default: 200)")
    add_thinking_arguments(parser)
    add("--jobs", type=whole_number(1), metavar="N", help="games at a time (default: one for each core)")
    add("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    match = LevelMatch(chosen_rules(args), args.first, args.second, args.seed, args.effort)
    seating = match.rules.seating
    if len(seating.teams) == 2 and args.games % 2:
        raise WrongCall(f"Games come in pairs, so --games must be even, not {quoted(args.games)}.")
    if seating.teams == seating.seats and any(one != other for one, other in (match.first, match.second)):
        raise WrongCall("In this game a team is one player, so name one level for A and one for B.")
    games = match.rounds_for(args.games) * len(seating.teams)
    try:
        result = match.play(games, args.jobs or core_count(), _progress(games))
    except (BrokenExecutor, OSError):
        raise SchmearError("A worker process could not start, or was stopped. Try --jobs 1.") from None
    if args.json:
        say_json(_to_json(result))
    else:
        console.say(_to_text(match, result))
    return 0


def _team(text: str) -> Team:
    levels = [level(part) for part in text.split("+")]
    if len(levels) > 2:
        raise argparse.ArgumentTypeError(f"A team has two players, not {len(levels)}.")
    return levels[0], levels[-1]


def _progress(games: int) -> Callable[[int], None]:
    in_place = sys.stderr.isatty()
    shown = 0

    def show(done: int) -> None:
        nonlocal shown
        step = done * _LINES_OF_PROGRESS // games
        if in_place or step > shown:
            shown = step
            console.warn(f"{done} of {games} games played", end="\r" if in_place and done < games else "\n")

    return show


def _to_json(result: Result) -> Json:
    return {
        "games": result.games,
        "wins": result.wins,
        "unfinished": result.unfinished,
        "hands": result.hands,
        "net_per_hand": round(result.net_per_hand, 4),
        "interval": [round(end, 4) for end in result.interval],
        "win_interval": [round(end, 4) for end in result.win_interval],
    }


def _to_text(match: LevelMatch, result: Result) -> str:
    first, second = ("+".join(dict.fromkeys(team)) for team in (match.first, match.second))
    fewest, most = result.win_interval
    worst, best = result.interval
    lines = [
        f"{first} against {second}. {rules_title(match.rules)}: "
        f"{result.games} games, {counted(result.hands, 'hand')}.",
        f"Games won: {result.wins[0]} to {result.wins[1]}, "
        f"{result.win_share:.1%} (95% interval {fewest:.1%} to {most:.1%}).",
        f"Net points a hand: {result.net_per_hand:+.2f} (95% interval {worst:+.2f} to {best:+.2f}).",
    ]
    if drawn := result.games - sum(result.wins) - result.unfinished:
        lines.append(f"Drawn or shared: {drawn}.")
    if result.unfinished:
        lines.append(f"Stopped unfinished after {MOST_DEALS} deals: {result.unfinished}.")
    return "\n".join(lines)
