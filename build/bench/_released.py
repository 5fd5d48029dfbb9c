"""A level of another checkout, asked through `advise -`."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from time import clock_gettime

from schmear.core.actions import Action, parse_action
from schmear.core.game import Game
from schmear.core.presets import differences
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.storage.record_writer import record_to_json

_REMEMBERED = 12  # hands


class Released:
    def __init__(self, checkout: Path, level: str, effort: float) -> None:
        command = [sys.executable, "-E", "main.py", "advise", "-", "--level", level, "--effort", str(effort)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)
        self._clock = ~self._process.pid << 3 | 2  # Linux's name for a process's CPU clock
        self._is_warm = False

    def choose(self, game: Game, view: View) -> tuple[Action, float]:
        """Its action, and the CPU time that it took, with that of replaying the hands that it learns from."""
        assert self._process.stdin and self._process.stdout and not view.rules.hands
        hands = game.record.hands[-1 - _REMEMBERED :]
        first = (*view.earlier, view.hand)[-len(hands) :]
        changes = [hand.score.change for hand in first if hand.score]
        scores = tuple(
            now - sum(one[team] for one in changes) for team, now in enumerate(view.standing.scores)
        )
        record = Record(view.rules, first[0].dealer, scores, hands=hands)
        rules = {key: getattr(view.rules, key) for key in differences(view.rules, Rules())}
        began = clock_gettime(self._clock)
        print(json.dumps({**record_to_json(record), "rules": rules}), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        seconds = (clock_gettime(self._clock) - began) * self._is_warm
        self._is_warm = True
        return parse_action(answer["action"]), seconds


released = cache(Released)
