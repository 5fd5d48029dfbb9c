"""One decision of self-play, and what is learned from it. In the kernel's dialect; it only runs compiled.

At each decision the options are played out on the same deal. Every score is then pulled toward what its
option earned, measured from the average, and the harder the likelier the option is. That is the policy
gradient with a bonus for entropy, and it makes each score an estimate of the option's worth.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import CERTAIN, OPTIONS, QUARTER
from schmear.players.kernel.dialect import native, struct
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import Options
from schmear.players.kernel.simulation import Simulation
from train.gradient import Gradient


@struct
class Lesson:
    sim: Simulation
    pupil: Network  # holds the decision, while the simulation plays on
    options: Options
    gradient: Gradient
    earned: Annotated[list[float], OPTIONS]  # in quarters of the points in the game

    def __init__(self, sim: Simulation, sums: Any) -> None:
        self.sim, self.options, self.gradient = sim, Options(), Gradient(sums)
        self.pupil = Network(sim.rules, sim.net.owned, self.options)

    @native
    def shortlist(self, heat: int) -> bool:
        """Weighs the options. An unlikely one is tried only now and then; False if only one is left."""
        self.options.soften(heat)
        tried: int = 0
        for option in range(self.options.count):
            if self.options.chances[option] < CERTAIN // 16:
                lucky: bool = (
                    self.sim.luck.roll(CERTAIN // 16) < self.options.chances[option] + CERTAIN // 200
                )
                self.options.chances[option] = CERTAIN // 16 if lucky else 0
            tried += self.options.chances[option] > 0
        return tried > 1

    @native
    def pull(self, anchor: float) -> None:
        """`anchor` is how far the scores are also pulled to what was earned outright."""
        total: float = 0.0
        average: float = 0.0
        for option in range(self.options.count):
            self.earned[option] -= self.options.scores[option] / (1.0 * QUARTER)
            average += self.earned[option] * self.options.chances[option]
            total += self.options.chances[option]
        average *= (1 - anchor) / total
        for option in range(self.options.count):
            self.gradient.pulls[option] = (
                (self.earned[option] - average) * self.options.chances[option] / total
            )
        self.gradient.pull(self.pupil)

    @native
    def utility(self, seat: int) -> float:
        team = seat % self.sim.rules.teams
        quarters = 4 * self.sim.stakes.utility(team, self.sim.stakes.chance(team)) / self.sim.rules.points
        return max(-20.0, min(quarters, 20.0))

    @native
    def finish(self, seat: int) -> float:
        self.sim.finish_play()
        return self.reward(seat)

    @native
    def reward(self, seat: int) -> float:
        """Where the game hangs on one point, the others would teach little if they had no share."""
        utility = self.utility(seat)
        points = 4 * self.sim.stakes.net_points(seat % self.sim.rules.teams) / self.sim.rules.points
        return 0.85 * utility + 0.15 * max(-20.0, min(points, 20.0))
