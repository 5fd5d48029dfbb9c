"""The files of weights."""

from array import array
from random import Random

import pytest

from schmear.core.presets import PRESETS
from schmear.players.kernel.features import FINGERPRINT, WEIGHTS
from schmear.players.learned import weights
from tests.helpers import random_rules


def test_every_rule_mix_has_its_weights_and_they_are_small():
    rng = Random(1)
    mixes = [*(preset.rules for preset in PRESETS.values()), *(random_rules(rng) for _ in range(200))]
    assert set(map(weights.set_for, mixes)) == {weights.FOUR, weights.CUSTOMS, weights.ANY}
    assert weights.CUSTOMS not in {weights.set_for(preset.rules) for preset in PRESETS.values()}
    assert all(any(weights.load(name)) for name in weights.SETS)
    assert sum(weights.path_of(name).stat().st_size for name in weights.SETS) < 5_000_000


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
            lambda data: data.replace(FINGERPRINT, FINGERPRINT[::-1]),
            "another version",
        ),
        (lambda data: weights.encode(array("h", [1, 2])), "another version"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, damage, message):
    (tmp_path / "four.bin").write_bytes(damage(weights.path_of("four").read_bytes()))
    with pytest.raises(weights.BadWeights, match=rf"four\.bin.*{message}"):
        weights.read(tmp_path / "four.bin")
