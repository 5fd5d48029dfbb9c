"""`advise`: what a computer player would do for the seat whose turn it is."""

import argparse
from typing import NamedTuple

from schmear.cli.answers import add_record_arguments, answer_each
from schmear.cli.player_arguments import add_thinking_arguments, level
from schmear.core.actions import Action
from schmear.core.errors import BadRecord
from schmear.core.view import view_to_act
from schmear.players.levels import LEVELS, choose
from schmear.storage.files.text import printable
from schmear.storage.typed.record_reader import Checked


class _Advice(NamedTuple):
    seat: int
    name: str
    action: Action


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument(
        "--level", type=level, default="expert", metavar="L", help=f"{', '.join(LEVELS)} (default: expert)"
    )
    add_thinking_arguments(parser)


def run(args: argparse.Namespace) -> int:
    def advise(checked: Checked) -> _Advice:
        state = checked.replay.state
        view = view_to_act(state)
        if view is None:
            reason = "the game is over" if state.standing.over else "the next hand has not been dealt"
            raise BadRecord(f"It is nobody's turn: {reason}.")
        action = choose(view, args.level, args.seed, args.effort)
        return _Advice(view.seat, checked.record.names[view.seat], action)

    return answer_each(
        args,
        advise,
        lambda advice: {"seat": advice.seat, "action": str(advice.action)},
        lambda advice: f"{printable(advice.name)}: {advice.action}",
    )
