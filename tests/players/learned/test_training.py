"""Training is repeatable, and learns."""

from pathlib import Path

import pytest

from schmear.players.kernel import COMPILED, features
from schmear.players.kernel.constants import FIRST
from schmear.players.learned import weights

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs a compiler")


def test_training_is_seeded_and_learns(tmp_path):
    """One test, so that the trainer is compiled once however the tests are shared out."""
    from train import club, extension, heard_auctions, practice, train, watched_hands

    extension.build()
    plan = practice.Plan(["prizes", "pitch", "called", "solo"], 2, (0.1, 0.1), (200, 200))
    start = practice.practise(plan, 1, None, None, 2)
    assert start == practice.practise(plan, 1, None, None, 1) != practice.practise(plan, 2, None, start, 1)

    (tmp_path / "any.bin").write_bytes(weights.encode(start))
    train.Training(1, 0, 1, tmp_path).learn(weights.FOUR)
    assert weights.read(tmp_path / "four.bin") != start

    auctions = heard_auctions.listen(1, 0)
    hands = [hand for number in range(12) for hand in watched_hands.watch(1, number)]
    taught, hurried = (club.imitate(auctions * times, hands * times, 1, start)[1] for times in (20, 1))
    assert taught.bids > 0.8 > hurried.bids and taught.cards > 0.8 > hurried.cards


def test_weights_are_carried_over_by_the_names_of_their_features(monkeypatch):
    from train.carry import carried_from

    root, shipped = Path(__file__).parents[3], weights.load(weights.FOUR)
    assert carried_from(root, weights.FOUR) == shipped
    monkeypatch.setattr(features.DEPTH, "ranges", {"another": 4})
    changed = [at for at, weight in enumerate(carried_from(root, weights.FOUR)) if weight != shipped[at]]
    rows = {(at - features.STARTS[3 * features.BIDS]) // FIRST - features.DEPTH.first_row for at in changed}
    assert rows == {0, 1, 2, 3}
