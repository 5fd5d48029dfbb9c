"""Training is repeatable, and learns."""

import pytest

from schmear.players.kernel import COMPILED
from schmear.players.learned import weights

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs a compiler")


def test_training_is_seeded_and_learns(tmp_path):
    """One test, so that the trainer is compiled once however the tests are shared out."""
    from train import club, extension, practice, train

    extension.build()
    plan = practice.Plan(["prizes", "pitch", "called", "solo"], 3, (0.1, 0.1), (200, 200), shards=2)
    start = practice.practise(plan, 1)
    assert start == practice.practise(plan, 1) != practice.practise(plan, 2)

    (tmp_path / "any.bin").write_bytes(weights.encode(start))
    train.Training(1, 0, 1, tmp_path).learn(weights.FOUR)
    assert weights.read(tmp_path / "four.bin") != start

    hands = [hand for number in range(12) for hand in club.watch(1, number)]
    assert club.imitate(hands * 40, 1, start)[1] > 0.7 > club.imitate(hands, 1, start)[1]
