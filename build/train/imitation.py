"""Goes over hands that club players have played, to learn which card such a player will choose.

Each card's score is pulled up if it was chosen, and down as far as it was expected. That is the gradient of
the likelihood. It is in the kernel's dialect, and only runs compiled.
"""

from typing import Any

from schmear.players.kernel.constants import CERTAIN, CLUB, OUT
from schmear.players.kernel.dialect import Mask, struct
from schmear.players.kernel.simulation import Simulation
from schmear.players.kernel.styles import CARD_HEAT
from train.gradient import Gradient


@struct
class Imitation:
    sim: Simulation
    gradient: Gradient

    def __init__(self, sim: Simulation, sums: Any) -> None:
        self.sim, self.gradient = sim, Gradient(sums)

    def study(self, hand: Any) -> tuple[int, int]:
        """How many of a `PlayedHand`'s choices of card were foretold, and how many there were."""
        foretold = choices = 0
        for amount in hand.bids:
            self.sim.auction.speak(amount)
        for seat, (cards, known, kept) in enumerate(hand.holdings):
            self.sim.table.give(seat, cards, known, kept)
        self.sim.table.start(hand.called)
        card: int
        for card in hand.plays:
            while not self.sim.table.legal():
                self.sim.table.play(OUT)
            legal: Mask = self.sim.table.legal()
            if legal & (legal - 1):
                style: int = CLUB + hand.teachers[self.sim.table.turn]
                self.sim.rate_cards(legal, style)
                self.sim.options.soften(CARD_HEAT[style])
                for option in range(self.sim.options.count):
                    expected = self.sim.options.chances[option] / (1.0 * CERTAIN)
                    self.gradient.pulls[option] = (self.sim.options.moves[option] == card) - expected
                self.gradient.pull(self.sim.club)
                foretold += self.sim.options.moves[self.sim.options.best()] == card
                choices += 1
            self.sim.table.play(card)
        return foretold, choices
