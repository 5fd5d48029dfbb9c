"""Learns a set of weights by self-play."""

from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple, TypeAlias

from schmear.core.rules import Rules
from schmear.players.kernel.encoding import facts_of
from schmear.players.kernel.rule_features import has_customs
from train.extension import kernel
from train.learner import Learner
from train.situations import random_rules, random_standing

_SITUATIONS, _WORK = 2, 800_000  # for each shard at each step, and in each of those
_SHARDS = 4  # at each step; they can play at the same time
_TABLES = 96  # the mixes of rules in use at one time; every few steps one is replaced

Weights: TypeAlias = "array[int]"


class Plan(NamedTuple):
    families: Sequence[str]  # of rules; one that is named twice is played twice as often
    steps: int
    rates: tuple[float, float]  # of learning, at the first step and the last
    heats: tuple[int, int]  # see Options.soften
    customs: bool = True  # whether the rarer ones are among its rules


def practise(plan: Plan, seed: int, start: "Weights | None", club: "Weights | None", threads: int) -> Weights:
    """`club` bids and plays for the strangers. Without it they act as the policy does, with less care."""
    rng, learner, shards = Random(f"{seed}/{plan.families}"), Learner(seed, _SHARDS, start), range(_SHARDS)
    tables = [_table(rng, plan, learner) for _ in range(min(_TABLES, _SITUATIONS * plan.steps))]
    with ThreadPoolExecutor(threads) as pool:
        for step in range(plan.steps):
            rate, heat = (
                first + (last - first) * step / plan.steps for first, last in (plan.rates, plan.heats)
            )
            playing = pool.map(
                partial(_play, learner, club, tuple(tables), round(heat), rng.random()), shards
            )
            if step % 8 == 0:
                tables = [*tables[1:], _table(rng, plan, learner)]
            list(playing)
            list(pool.map(partial(learner.step, step, rate * min(1, (step + 1) / 50)), shards))
    return learner.result()


@lru_cache(maxsize=4096)
def ruleset_of(rules: Rules) -> Any:
    return kernel().Ruleset(facts_of(rules))


def _table(rng: Random, plan: Plan, learner: Learner) -> tuple[Rules, Any]:
    """Some rules, and the odds under them as the policy now plays."""
    rules, types = random_rules(rng, rng.choice(plan.families)), kernel()
    while not plan.customs and has_customs(rules, facts_of(rules)):
        rules = random_rules(rng, rng.choice(plan.families))
    level = types.Stakes(types.Odds(ruleset_of(rules), {}), [0] * len(rules.seating.teams), 0, 0, False)
    simulation = types.Simulation(level, learner.rounded, learner.rounded, rng.getrandbits(64))
    return rules, types.Odds(ruleset_of(rules), simulation.tally(1000 // len(rules.seating.seats)))


def _play(
    learner: Learner,
    club: "Weights | None",
    tables: Sequence[tuple[Rules, Any]],
    heat: int,
    seed: float,
    shard: int,
) -> None:
    rng, types = Random(f"{seed}/{shard}"), kernel()
    for rules, odds in rng.sample(tables, _SITUATIONS):
        standing, dealer = random_standing(rng, rules), rng.choice(rules.seating.seats)
        stakes = types.Stakes(odds, standing.scores, standing.hands_scored, dealer, True)
        simulation = types.Simulation(stakes, learner.rounded, club or learner.rounded, rng.getrandbits(64))
        types.SelfPlay(simulation, learner.pulls[shard], heat).run(_WORK)
