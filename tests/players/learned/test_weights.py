"""The files of weights, and the training that makes them."""

import os
import subprocess
import sys
from array import array
from pathlib import Path
from random import Random

import pytest

from schmear.core.presets import PRESETS
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import WEIGHTS
from schmear.players.learned import weights
from tests.helpers import random_rules


def test_every_rule_mix_has_its_weights_and_they_are_small():
    rng = Random(1)
    mixes = [*(preset.rules for preset in PRESETS.values()), *(random_rules(rng) for _ in range(200))]
    assert set(map(weights.family_of, mixes)) == set(weights.FAMILIES)
    assert all(any(weights.load(family)) for family in weights.FAMILIES)
    assert sum(weights.path_of(family).stat().st_size for family in weights.FAMILIES) < 3_000_000


def test_weights_are_read_back_as_written(tmp_path):
    written = array("h", [-32768, 1, 32767]) + array("h", bytes(2 * (WEIGHTS - 3)))
    (tmp_path / "some.bin").write_bytes(weights.encode(written))
    assert weights.read(tmp_path / "some.bin") == written


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:500], "cannot be read"),
        (lambda data: b"", "cannot be read"),
        (
            lambda data: data.replace(weights.MAGIC + bytes([weights.VERSION]), weights.MAGIC + b"\xff"),
            "another version",
        ),
        (lambda data: weights.encode(array("h", [1, 2])), "another version"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, damage, message):
    (tmp_path / "four.bin").write_bytes(damage(weights.path_of("four").read_bytes()))
    with pytest.raises(weights.BadWeights, match=rf"four\.bin.*{message}"):
        weights.read(tmp_path / "four.bin")


@pytest.mark.skipif(not COMPILED, reason="training needs the compiled kernel")
def test_training():
    checks = Path(__file__).with_name("training_checks.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "train.compiled", str(checks)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
