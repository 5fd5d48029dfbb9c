"""The compiled kernel and its source are one program, and neither needs Cython to run."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from schmear.core.view import view_to_act
from schmear.players.convention import Convention
from schmear.players.kernel import COMPILED, SOURCES
from schmear.players.kernel.api import Odds, Ruleset, Sampler, Search, Stakes
from schmear.players.kernel.encoding import facts_of
from schmear.players.learned.candidates import Shortlist, kernel_phase
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.habits import UNREAD
from schmear.players.learned.odds import simulation_of
from tests.players.positions import wandering

ROOT = Path(__file__).parents[3]


def without_cython(program, uncompiled):
    environment = {**os.environ, "SCHMEAR_UNCOMPILED": str(int(uncompiled))}
    barred = "import sys; sys.modules['cython'] = sys.modules['Cython'] = None"
    command = [sys.executable, "-c", f"{barred}; {program}"]
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).strip()


def searches():
    """The raw sums of short searches in every phase."""
    found = []
    for _, state in islice(wandering(6, 8, foolishness=1), 0, None, 13):
        view = view_to_act(state)
        odds = Odds(Ruleset(facts_of(view.rules)), {})
        stakes = Stakes(odds, view.standing.scores, 0, view.hand.dealer, True)
        sampler = Sampler(simulation_of(view.rules, stakes, view.seat), evidence_of(view), *UNREAD)
        search = Search(sampler, kernel_phase(view), True)
        tried = Shortlist(view, view.prompt, search, Convention(view)).candidates()[:2]
        work = sampler.settle(2)
        found.append(([one.prior for one in tried], work, search.run([one.move for one in tried], 1, 1, 2)))
    return found


@pytest.mark.skipif(not COMPILED, reason="there is no compiled kernel to compare")
def test_the_source_gives_the_same_numbers_as_the_compiled_kernel():
    program = "from tests.players.kernel.test_builds import *; print(searches())"
    assert without_cython(program, uncompiled=True) == str(searches())


@pytest.mark.parametrize("uncompiled", [False, True])
def test_the_environment_can_ask_for_the_source(uncompiled):
    program = "import schmear.players.learned.expert; from schmear.players.kernel import *; print(COMPILED)"
    if COMPILED or uncompiled:
        assert without_cython(program, uncompiled) == str(not uncompiled)


def test_every_file_in_the_dialect_is_compiled():
    files = (ROOT / "schmear" / "players" / "kernel").glob("*.py")
    assert {
        path.stem for path in files if "\n@" in (text := path.read_text("utf-8")) and "@native" in text
    } == set(SOURCES)
