"""Learns the club player's weights, which foretell what `regular` will do."""

from random import Random

import numpy as np

from schmear.players.kernel.api import Stakes
from schmear.players.kernel.constants import OUTCOMES
from schmear.players.learned.odds import ruleset_of
from train.compiled import Imitation
from train.learner import Floats, Learner
from train.sittings import DEALER, Sitting, watch
from train.situations import random_rules

HANDS_A_SITTING = 10
SITTINGS_A_STEP = 30
TRIAL_SHARE = 0.04  # more sittings, never learned from, on which the result is measured
RATE, NETWORK_RATE = 25.0, 0.3
KINDS = ("bids", "suits", "cards")
_NO_STAKES = [0] * OUTCOMES


def study(rng: Random, family: str | None, start: Floats, sittings: int) -> tuple[Floats, dict[str, float]]:
    """The new weights, and the share of each kind of choice that they foretell in other hands."""

    def watched(count: int) -> list[Sitting]:
        return [watch(rng, random_rules(rng, family), HANDS_A_SITTING) for _ in range(count)]

    learner, lessons, steps = Learner(start, NETWORK_RATE), watched(sittings), 1 + sittings // 2
    for step in range(steps):
        go_over(rng.choices(lessons, k=SITTINGS_A_STEP), learner)
        learner.step(RATE * (1 - step / steps))
    return learner.exact, go_over(watched(1 + round(TRIAL_SHARE * sittings)), learner)


def go_over(sittings: list[Sitting], learner: Learner) -> dict[str, float]:
    """Adds to the learner's gradient, and gives the shares foretold."""
    tallies = {kind: [(0, 0)] for kind in KINDS}
    for sitting in sittings:
        pupil = Imitation(ruleset_of(sitting.rules), learner.rounded, learner.gradient)
        for auction in sitting.auctions:
            stakes = Stakes(_NO_STAKES, _NO_STAKES, _NO_STAKES, auction.score_inputs)
            tallies["bids"].append(pupil.bids(stakes, DEALER, auction.dealt, auction.bids))
        tallies["suits"] += [pupil.suit(*call) for call in sitting.calls]
        tallies["cards"] += [pupil.cards(*hand) for hand in sitting.hands]
    totals = {kind: np.sum(tally, axis=0) for kind, tally in tallies.items()}
    return {kind: foretold / max(choices, 1) for kind, (foretold, choices) in totals.items()}
