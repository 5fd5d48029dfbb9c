"""The compiled kernel and its source are one program."""

import os
import subprocess
import sys
from array import array
from itertools import islice
from pathlib import Path

import pytest

from schmear.core.view import view_to_act
from schmear.players.kernel import COMPILED, SOURCES
from schmear.players.kernel.api import Sampler, Search, Simulation, Stakes
from schmear.players.kernel.constants import OUTCOMES, SUMS
from schmear.players.kernel.encoding import score_inputs
from schmear.players.kernel.seats import team_of
from schmear.players.learned import weights
from schmear.players.learned.candidates import candidates, kernel_phase
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.odds import ruleset_of
from tests.players.positions import wandering

ROOT = Path(__file__).parents[3]


def uncompiled(program):
    environment = {**os.environ, "SCHMEAR_UNCOMPILED": "1"}
    return subprocess.check_output(
        [sys.executable, "-c", program], cwd=ROOT, env=environment, text=True
    ).strip()


def searches():
    """The raw sums of short searches in every phase."""
    found = []
    for _, state in islice(wandering(6, 8), 0, None, 5):
        view = view_to_act(state)
        numbers = list(range(OUTCOMES))
        stakes = Stakes(numbers, numbers, numbers, score_inputs(view.rules, view.standing))
        policy = weights.load(weights.family_of(view.rules))
        seed = team_of(view.seat)
        sampler = Sampler(Simulation(ruleset_of(view.rules), policy, stakes, seed), evidence_of(view))
        search = Search(sampler, kernel_phase(view), True)
        tried = candidates(view, search)[:3]
        sums = array("q", [0] * len(tried) * SUMS)
        sampler.settle(8)
        search.run([one.move for one in tried], 1, 3, 4, sums)
        found.append(([one.prior for one in tried], list(sums)))
    return found


@pytest.mark.skipif(not COMPILED, reason="there is no compiled kernel to compare")
def test_the_source_gives_the_same_numbers_as_the_compiled_kernel():
    assert uncompiled("from tests.players.kernel.test_builds import *; print(searches())") == str(searches())


def test_the_environment_can_ask_for_the_source():
    assert uncompiled("from schmear.players.kernel import COMPILED; print(COMPILED)") == "False"


def test_every_file_that_uses_cython_is_compiled():
    files = (ROOT / "schmear" / "players" / "kernel").glob("*.py")
    assert {path.stem for path in files if "import cython" in path.read_text(encoding="utf-8")} == set(
        SOURCES
    )
