"""Training is repeatable, and learns."""

from pathlib import Path

import pytest

from schmear.players.kernel import COMPILED, features
from schmear.players.kernel.constants import FIRST
from schmear.players.learned import weights

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs a compiler")


def test_training_is_seeded_and_learns(tmp_path):
    """One test, so that the trainer is compiled once however the tests are shared out."""
    from train import club, extension, practice, train

    extension.build()
    plan = practice.Plan(["prizes", "pitch", "called", "solo"], 2, (0.1, 0.1), (200, 200))
    start = practice.practise(plan, 1, None, None, 2)
    assert start == practice.practise(plan, 1, None, None, 1) != practice.practise(plan, 2, None, start, 1)

    (tmp_path / "any.bin").write_bytes(weights.encode(start))
    train.Training(1, 0, 1, tmp_path).learn(weights.FOUR)
    assert weights.read(tmp_path / "four.bin") != start

    hands = [hand for number in range(12) for hand in club.watch(1, number)]
    assert club.imitate(hands * 40, 1, start)[1] > 0.7 > club.imitate(hands, 1, start)[1]


def test_weights_are_carried_over_by_the_names_of_their_features(monkeypatch):
    from train.carry import carried_from

    root, shipped = Path(__file__).parents[3], weights.load(weights.FOUR)
    assert carried_from(root, weights.FOUR) == shipped
    monkeypatch.setattr(features.DEPTH, "ranges", {"another": 4})
    changed = [at for at, weight in enumerate(carried_from(root, weights.FOUR)) if weight != shipped[at]]
    rows = {(at - features.STARTS[3 * features.BIDS]) // FIRST - features.DEPTH.first_row for at in changed}
    assert rows == {0, 1, 2, 3}
