"""`schmear challenge`."""

import argparse
from pathlib import Path

from schmear.challenge import wording
from schmear.challenge.code import DecodedChallenge, players_mark, write_code
from schmear.challenge.message import Message, read_messages
from schmear.challenge.model import HANDS, NUMBERS, USUAL_HANDS, Challenge, random_number
from schmear.cli import console
from schmear.cli.answers import STDIN, content_of, say_json
from schmear.cli.commands import WrongCall
from schmear.cli.rule_arguments import add_rule_arguments, chosen_rules
from schmear.storage.files.text import decode_text, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", nargs="*", metavar="TEXT", help="a code, or a message that has one; - for standard input")
    add_rule_arguments(parser)
    add("--number", type=int, metavar="N", help="a day's deal is its date, as 20270131 (default: by chance)")
    add("--hands", type=int, metavar="N", help=f"from 1 to {HANDS[-1]} (default: {USUAL_HANDS})")
    add("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> int:
    sender, coded = _found(args) if args.text else Message("", DecodedChallenge(_made(args), players_mark()))
    challenge, code = coded.challenge, write_code(coded)
    if coded.players != players_mark():
        console.warn(wording.OTHER_PLAYERS)
    if args.json:
        say_json(
            {
                "code": code,
                "number": challenge.number,
                "hands": challenge.hands,
                "rules": challenge.rules.values(),
            }
        )
        return 0
    console.say(f"{wording.title(challenge)}: {wording.about(challenge)}.")
    if coded.result:
        console.say(printable(f"{sender or 'The sender'} scored {wording.points(coded.result.total)}."))
    console.say(f"To play it, paste this into Schmear:\n{code}")
    return 0


def _made(args: argparse.Namespace) -> Challenge:
    number = random_number() if args.number is None else args.number
    hands = USUAL_HANDS if args.hands is None else args.hands
    for flag, value, allowed in (("--number", number, NUMBERS), ("--hands", hands, HANDS)):
        if value not in allowed:
            raise WrongCall(f"{flag} must be from {allowed[0]} to {allowed[-1]}.")
    return Challenge(chosen_rules(args), number, hands)


def _found(args: argparse.Namespace) -> Message:
    if args.set or (args.rules, args.number, args.hands) != (None, None, None):
        raise WrongCall("A code has its own rules, number and hands, so TEXT takes only --json.")
    text = decode_text(content_of(Path(STDIN))) if args.text == [STDIN] else " ".join(args.text)
    first, *quoted = read_messages(text)
    if any(one.coded.challenge != first.coded.challenge for one in quoted):
        console.warn("This holds more than one challenge. The first is taken.")
    return first
