"""`schmear schedule`."""

import argparse
import json
from dataclasses import replace

from schmear.cli import console
from schmear.cli.commands import WrongCall
from schmear.cli.list_arguments import add_list_arguments, listed_names
from schmear.core.errors import SchmearError
from schmear.core.rules import Rules
from schmear.tournament import draw, round_progress, wording
from schmear.tournament.model import ROUND_COUNTS, Entrant, Refused, System, Tournament


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--form",
        required=True,
        choices=[System.ROUND_ROBIN.value, System.MIXER.value],
        help="a round robin of 3 to 64 teams, or a mixer of 4 to 128 people who change partners",
    )
    add("--rounds", type=int, metavar="N", help="by default, as many as can be without a repeat")
    add("--seed", type=int, default=0, metavar="N", help="for the draw (default 0)")
    add("--json", action="store_true", help="print one line of JSON")
    add_list_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.rounds is not None and args.rounds not in ROUND_COUNTS:
        raise WrongCall(
            f"--rounds goes from {ROUND_COUNTS[0]} to {ROUND_COUNTS[-1]}, so it cannot be {args.rounds}."
        )
    tournament = Tournament("", "", str(args.seed), System(args.form), Rules())
    try:
        tournament = _with_entrants(tournament, args)
    except SchmearError as error:
        raise SchmearError(f"{args.file}: {error}") from None
    whole = round_progress.rounds_without_repeat(tournament)
    if not tournament.mixer and (args.rounds or 0) > whole:
        teams = len(tournament.entrants)
        raise WrongCall(
            f"A round robin of {teams} teams has {whole} rounds, so --rounds cannot be {args.rounds}."
        )
    tournament = draw.foreseen(replace(tournament, length=args.rounds or whole))
    console.say(_as_json(tournament) if args.json else _as_text(tournament))
    return 0


def _with_entrants(tournament: Tournament, args: argparse.Namespace) -> Tournament:
    tournament = replace(tournament, entrants=tuple(map(Entrant, listed_names(args, tournament.mixer))))
    if reason := draw.why_no_draw(tournament):
        raise Refused(reason)
    return tournament


def _as_json(tournament: Tournament) -> str:
    names = [entrant.name for entrant in tournament.entrants]
    rounds = [
        {
            "tables": [
                [[names[n] for n in side] for side in table.sides] for table in tables if table.is_game
            ],
            "byes": [names[n] for table in tables if table.is_bye for n in table.entrants],
        }
        for tables in tournament.rounds
    ]
    return json.dumps({"rounds": rounds})


def _as_text(tournament: Tournament) -> str:
    rounds = []
    for number, tables in enumerate(tournament.rounds):
        lines = [
            f"{wording.table_name(one)}: {wording.meeting(tournament, one)}" for one in tables if one.is_game
        ]
        rounds.append(
            "\n  ".join(filter(None, [f"Round {number + 1}", *lines, wording.byes_line(tournament, number)]))
        )
    return "\n\n".join(rounds)
