"""Endings kept by number, so that self-play need not play the same hand out twice."""

from typing import Annotated

from schmear.players.kernel.constants import SEATS, SLOTS
from schmear.players.kernel.dialect import Mask, native, struct
from schmear.players.kernel.ending import Ending
from schmear.players.kernel.primitives import bit


@struct
class Endings:
    """It has a shelf for each seat, and on each a place for every bid or card."""

    ending: Ending  # the one that is kept, and recalled into
    filled: Annotated[list[Mask], SEATS]
    parts: Annotated[list[int], SEATS * SLOTS * (SEATS + 5)]
    awards: Annotated[list[Mask], SEATS * SLOTS * SEATS]

    def __init__(self, ending: Ending) -> None:
        self.ending = ending

    @native
    def clear(self) -> None:
        for shelf in range(SEATS):
            self.filled[shelf] = 0

    @native
    def keep(self, shelf: int, place: int) -> None:
        start = (shelf * SLOTS + place) * (SEATS + 5)
        self.filled[shelf] |= bit(place)
        self.parts[start], self.parts[start + 1] = self.ending.bidder, self.ending.bidders
        self.parts[start + 2], self.parts[start + 3] = self.ending.made, self.ending.moon
        self.parts[start + 4] = self.ending.swept
        for team in range(self.ending.rules.teams):
            self.awards[(shelf * SLOTS + place) * SEATS + team] = self.ending.awards[team]
            self.parts[start + 5 + team] = self.ending.change[team]

    @native
    def recall(self, shelf: int, place: int) -> bool:
        if not self.filled[shelf] >> place & 1:
            return False
        start = (shelf * SLOTS + place) * (SEATS + 5)
        self.ending.bidder, self.ending.bidders = self.parts[start], self.parts[start + 1]
        self.ending.made, self.ending.moon = self.parts[start + 2] != 0, self.parts[start + 3] != 0
        self.ending.swept = self.parts[start + 4]
        for team in range(self.ending.rules.teams):
            self.ending.awards[team] = self.awards[(shelf * SLOTS + place) * SEATS + team]
            self.ending.change[team] = self.parts[start + 5 + team]
        return True
