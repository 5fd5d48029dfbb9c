"""Goes over what club players have bid and played, to learn what such a player will choose.

Each option's score is pulled up if it was chosen, and down as far as it was expected. That is the gradient of
the likelihood. It is in the kernel's dialect, and only runs compiled.
"""

from typing import Any

from schmear.players.kernel.constants import CERTAIN, CLUB, IMITATED_HEAT, OUT
from schmear.players.kernel.dialect import Mask, native, struct
from schmear.players.kernel.simulation import Simulation
from train.gradient import Gradient


@struct
class Imitation:
    """Each study gives how many of the choices were foretold, and how many there were."""

    sim: Simulation
    gradient: Gradient
    foretold: int
    choices: int

    def __init__(self, sim: Simulation, sums: Any) -> None:
        self.sim, self.gradient = sim, Gradient(sums)

    def study_bids(self, auction: Any) -> tuple[int, int]:
        """Of a `HeardAuction`."""
        for cards, answers, said in auction.turns:
            self.sim.piles[self.sim.auction.turn] = cards
            for style, move in answers.items():
                self.sim.rate_bids(style)
                self.sim.options.soften(IMITATED_HEAT)
                if self.sim.options.count > 1:
                    self.pull_toward(move)
            self.sim.auction.speak(said)
        return self.foretold, self.choices

    def study_cards(self, hand: Any) -> tuple[int, int]:
        """Of a `PlayedHand`."""
        for amount in hand.bids:
            self.sim.auction.speak(amount)
        for seat, (cards, known, kept) in enumerate(hand.holdings):
            self.sim.table.give(seat, cards, known, kept)
        self.sim.table.start(hand.called)
        for card in hand.plays:
            while not self.sim.table.legal():
                self.sim.table.play(OUT)
            legal: Mask = self.sim.table.legal()
            if legal & (legal - 1):
                self.sim.weigh_cards(legal, CLUB + hand.teachers[self.sim.table.turn])
                self.pull_toward(card)
            self.sim.table.play(card)
        return self.foretold, self.choices

    @native
    def pull_toward(self, chosen: int) -> None:
        for option in range(self.sim.options.count):
            expected = self.sim.options.chances[option] / (1.0 * CERTAIN)
            self.gradient.pulls[option] = (self.sim.options.moves[option] == chosen) - expected
        self.gradient.pull(self.sim.club)
        self.foretold += self.sim.options.moves[self.sim.options.best()] == chosen
        self.choices += 1
