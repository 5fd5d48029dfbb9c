"""The files of weights, and the training that makes them."""

from array import array
from random import Random

import pytest

from schmear.core.presets import PRESETS
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import CLUB_WEIGHTS, WEIGHTS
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
def test_training_is_seeded_and_writes_a_file_that_loads(tmp_path):
    from train import train

    start = train.first_weights(1)
    for name in ("one", "two"):
        train.save(train.train("short", start, 2, 1), tmp_path / name)
    train.save(start, tmp_path / "start")
    assert (
        weights.read(tmp_path / "one") == weights.read(tmp_path / "two") != weights.read(tmp_path / "start")
    )


@pytest.mark.skipif(not COMPILED, reason="training needs the compiled kernel")
@pytest.mark.parametrize("preset", PRESETS)
def test_the_club_weights_foretell_the_regular_player_in_new_hands(preset):
    import numpy as np
    from train import imitation, learner, sittings

    rules = PRESETS[preset].rules
    learned = learner.Learner(np.array(weights.load(weights.family_of(rules)), np.float32), 1)
    foretold = imitation.go_over([sittings.watch(Random(preset), rules, 40)], learned)
    assert min(foretold.values()) > 0.8, foretold


@pytest.mark.skipif(not COMPILED, reason="training needs the compiled kernel")
def test_studying_the_club_player_leaves_our_own_weights_alone():
    from train import imitation, learner

    start = learner.first_weights(1)
    studied, foretold = imitation.study(Random(1), "four", start, 8)
    assert (studied[:CLUB_WEIGHTS] == start[:CLUB_WEIGHTS]).all()
    assert foretold["cards"] > 0.6
