"""`schmear players`."""

import argparse
import json

from schmear.cli import console
from schmear.players.cast import CAST


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> int:
    if args.json:
        listed = [
            {"key": one.key, "name": one.name, "level": one.level, "boldness": one.boldness}
            for one in CAST.values()
        ]
        console.say(json.dumps({"players": listed}))
        return 0
    for one in CAST.values():
        console.say(f"{one.key:<10}{one.name:<8}{one.level:<9}{one.temperament:<9}{one.about}")
    console.say("\nThe key in the first column can be given wherever a level can.")
    return 0
