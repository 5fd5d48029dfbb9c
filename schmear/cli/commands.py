"""The table of commands, and choosing among them.

A command is a line in COMMANDS and a module of that name in this package, with `add_arguments(parser)` and
`run(args) -> int`. If `run` raises WrongCall the status is 2, and for any other SchmearError it is 1.
"""

import argparse
import difflib
import os.path
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from schmear import __version__
from schmear.cli import console
from schmear.core.errors import SchmearError, quoted
from schmear.players.kernel import COMPILED
from schmear.storage.files.text import printable

COMMANDS = {
    "replay": "check records, and print their scoresheets and where they stand",
    "advise": "say what a computer player would do for the seat whose turn it is",
    "match": "play one computer level against another, on duplicate deals",
    "review": "grade each decision of one seat",
    "sheet": "write a printable scoresheet: a record's, filled in, or a blank one",
    "players": "list the computer characters, whose keys are accepted wherever a level is",
    "schedule": "print every round of a round robin or a mixer, for a list of entrants",
    "challenge": "make a challenge's code, or say what the code in a message is for",
}


class WrongCall(SchmearError):
    """Arguments that make no sense, found after they were parsed."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def dispatch(arguments: list[str]) -> int:
    try:
        if arguments[0] in COMMANDS:
            return _run_command(arguments[0], arguments[1:])
        return _open_window(arguments)
    except SystemExit as stop:  # how argparse ends a call for help, and a wrong one
        console.say(end="")
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)


def _run_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"schmear.cli.{name}")
    line = COMMANDS[name]
    parser = _Parser(prog=f"schmear {name}", description=f"{line[0].upper()}{line[1:]}.", allow_abbrev=False)
    command.add_arguments(parser)
    # Options may stand between files; but only the plain way of parsing honours "--" in every Python.
    args = parser.parse_args(arguments) if "--" in arguments else parser.parse_intermixed_args(arguments)
    try:
        return int(command.run(args))
    except WrongCall as error:
        parser.error(str(error))
    except SchmearError as error:
        console.warn(f"schmear {name}: {printable(str(error))}")
        return 1


def _open_window(arguments: list[str]) -> int:
    parser = _main_parser()
    first = arguments[0]
    if first.replace("-", "").isalpha() and not first.startswith("-") and not os.path.lexists(first):
        close = difflib.get_close_matches(first.lower(), COMMANDS, n=1)
        advice = f'Did you mean "{close[0]}"?' if close else f"The commands are {', '.join(COMMANDS)}."
        parser.error(f"There is no command or file {quoted(first)}. {advice}")
    args = parser.parse_args(arguments)
    if args.screenshot and not args.smoke_test:
        parser.error("--screenshot goes with --smoke-test.")
    if args.smoke_test and args.file:
        parser.error("--smoke-test takes no FILE.")
    if args.file == Path("-"):
        parser.error('"-" goes with a command, as in: schmear replay -')

    if args.menu_change:
        if args.file or args.smoke_test:
            parser.error(f"{args.menu_change} goes alone.")
        return _change_menu(parser, args.menu_change)

    from schmear.cli import window

    return window.smoke_test(args.screenshot) if args.smoke_test else window.run(args.file)


def _change_menu(parser: argparse.ArgumentParser, flag: str) -> int:
    from schmear.storage.files import menu_entry

    if not menu_entry.SUPPORTED:
        parser.error(f"{flag} is only for Linux.")
    try:
        console.say(menu_entry.add() if flag == "--add-to-menu" else menu_entry.remove())
    except SchmearError as error:
        console.warn(printable(str(error)))
        return 1
    return 0


def _main_parser() -> argparse.ArgumentParser:
    kernel = "compiled" if COMPILED else "uncompiled"
    listing = "\n".join(f"  {name:<10}{line}" for name, line in COMMANDS.items())
    parser = _Parser(
        prog="schmear",
        usage="schmear [FILE]\n       schmear COMMAND ...\n"
        "       schmear --smoke-test [--screenshot OUT.png]",
        description="Schmear, the partnership card game. With no arguments, it opens the game.",
        epilog=f"commands (each has its own --help):\n{listing}\n\n"
        "Set SCHMEAR_HOME to a folder to keep everything that the game stores there.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a game record to play on from, as a new saved game",
    )
    add("--version", action="version", version=f"Schmear {__version__} ({kernel} search)")
    add("--smoke-test", action="store_true", help="play one hand unattended, to check a build")
    add("--screenshot", type=Path, metavar="OUT.png", help="with --smoke-test, save a picture of the table")
    menu = parser.add_mutually_exclusive_group()
    for flag, line in (
        ("--add-to-menu", "on Linux, put Schmear in the applications menu"),
        ("--remove-from-menu", "take it out again"),
    ):
        menu.add_argument(flag, dest="menu_change", action="store_const", const=flag, help=line)
    return parser
