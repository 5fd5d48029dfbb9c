"""Run by test_weights.py in a process of their own, because training has its own build of the kernel."""

from random import Random

import pytest

from schmear.core.presets import PRESETS
from schmear.players.kernel.constants import CLUB_WEIGHTS
from schmear.players.learned import weights


def test_training_is_seeded_and_writes_a_file_that_loads(tmp_path):
    from train import train

    start = train.first_weights(1)
    for name in ("one", "two"):
        train.save(train.train("short", start, 2, 1), tmp_path / name)
    train.save(start, tmp_path / "start")
    assert (
        weights.read(tmp_path / "one") == weights.read(tmp_path / "two") != weights.read(tmp_path / "start")
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_the_club_weights_foretell_the_regular_player_in_new_hands(preset):
    import numpy as np
    from train import imitation, learner, sittings

    rules = PRESETS[preset].rules
    learned = learner.Learner(np.array(weights.load(weights.family_of(rules)), np.float32), 1)
    foretold = imitation.go_over([sittings.watch(Random(preset), rules, 40)], learned)
    assert min(foretold.values()) > 0.8, foretold


def test_studying_the_club_player_leaves_our_own_weights_alone():
    from train import imitation, learner

    start = learner.first_weights(1)
    studied, foretold = imitation.study(Random(1), "four", start, 8)
    assert (studied[:CLUB_WEIGHTS] == start[:CLUB_WEIGHTS]).all()
    assert foretold["cards"] > 0.6
