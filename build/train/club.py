"""Learns the weights that foretell how people, and the levels that do not search, bid and play."""

from array import array
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from schmear.players.learned import weights
from train.extension import kernel
from train.heard_auctions import HeardAuction
from train.learner import Learner
from train.practice import ruleset_of
from train.watched_hands import PlayedHand

_HANDS_A_STEP = 50
_ROUNDS = 3  # of going over every lesson
_RATE = 0.011


class Foresight(NamedTuple):
    """The shares that were foretold in lessons kept aside."""

    bids: float
    cards: float


def imitate(
    auctions: Sequence[HeardAuction], hands: Sequence[PlayedHand], seed: int, start: "array[int]"
) -> tuple["array[int]", Foresight]:
    rng, learner = Random(seed), Learner(seed, 1, start)
    (new_auctions, heard), (new_hands, watched) = _set_aside(auctions), _set_aside(hands)
    steps = max(1, len(watched) // _HANDS_A_STEP)
    for step in range(_ROUNDS * steps):
        if step % steps == 0:
            rng.shuffle(heard)
            rng.shuffle(watched)
        _study(learner, heard[step % steps :: steps])
        _study(learner, watched[step % steps :: steps])
        learner.step(step, _RATE * (1 - step / (_ROUNDS * steps)), 0)
    return learner.result(), Foresight(_study(learner, new_auctions), _study(learner, new_hands))


def _set_aside(lessons: Sequence[Any]) -> tuple[Sequence[Any], list[Any]]:
    count = 1 + len(lessons) // 40
    return lessons[:count], list(lessons[count:])


def _study(learner: Learner, lessons: Sequence[HeardAuction | PlayedHand]) -> float:
    """Gives the share of their choices that the weights foretell."""
    types, results = kernel(), [(0, 0)]
    for lesson in lessons:
        odds, standing = types.Odds(ruleset_of(lesson.rules), {}), lesson.standing
        stakes = types.Stakes(odds, standing.scores, standing.hands_scored, lesson.dealer, False)
        simulation = types.Simulation(stakes, weights.load(weights.set_for(lesson.rules)), learner.rounded, 0)
        imitation = types.Imitation(simulation, learner.pulls[0])
        study = imitation.study_bids if isinstance(lesson, HeardAuction) else imitation.study_cards
        results.append(study(lesson))
    foretold, choices = map(sum, zip(*results, strict=True))
    return foretold / max(1, choices)
