"""How long things take at the table, and the queue of things waiting to be shown."""

import math
from collections import deque
from collections.abc import Iterable

from schmear.core import events
from schmear.play.live import Happening
from schmear.storage.preferences import Preferences

# At normal speed.
FLIGHT_SECONDS = 0.32
NUDGE_SECONDS = 0.16
GATHER_SECONDS = 0.45
SHUFFLE_SECONDS = 0.6
DEAL_SECONDS = 2.0  # the shuffle included

_MOTION = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
# A finished trick, or a thrown-in deal, stays this long even with no motion.
_READING_SECONDS = {"relaxed": 2.2, "normal": 1.4, "fast": 0.95, "instant": 0.75}
_COMPUTER_SECONDS = 0.7
_NEWS_SECONDS = 0.9


def motion(speed: str) -> float:
    return _MOTION[speed]


class Pacer:
    """Lets each happening out when the one before has had its time."""

    def __init__(self) -> None:
        self.waiting: deque[Happening] = deque()
        self.last: events.Event | None = None
        self.hurrying = False  # until there is something to read, or to do
        self._since = math.inf

    def add(self, happenings: Iterable[Happening]) -> None:
        self.waiting.extend(happenings)

    def clear(self) -> None:
        self.waiting.clear()
        self.last, self.hurrying, self._since = None, False, math.inf

    def skip(self) -> None:
        self.hurrying, self._since = True, math.inf

    def tick(self, seconds: float) -> None:
        self._since += seconds

    @property
    def at_finished_trick(self) -> bool:
        return bool(self.waiting) and isinstance(self.waiting[0].event, events.TrickTaken)

    def idle(self, preferences: Preferences) -> bool:
        return not self.waiting and self._since >= self._stay(preferences)

    def due(self, preferences: Preferences) -> Happening | None:
        if not self.waiting or self._since < max(self._stay(preferences), self._lead_in(preferences)):
            return None
        happening = self.waiting.popleft()
        self.last, self._since = happening.event, 0.0
        return happening

    def _stay(self, preferences: Preferences) -> float:
        """How long the last event needs."""
        pace = 0 if self.hurrying else motion(preferences.speed)
        match self.last:
            case events.ThrownIn():
                return _READING_SECONDS[preferences.speed]
            case events.Dealt():
                return DEAL_SECONDS * pace
            case events.TrickTaken() | events.PickedUp() | events.Discarded():
                return GATHER_SECONDS * pace
            case events.BiddingWon():
                return _NEWS_SECONDS * pace
        return 0

    def _lead_in(self, preferences: Preferences) -> float:
        """How long after the last event the next may come."""
        pace = 0 if self.hurrying else motion(preferences.speed)
        match self.waiting[0].event:
            case events.TrickTaken():
                # Only a skip, which makes the time endless, gets past an endless wait.
                return math.inf if preferences.gather_on_click else _READING_SECONDS[preferences.speed]
            case events.ThrownIn() | events.BiddingWon():
                return _NEWS_SECONDS * pace
            case events.CardPlayed() if isinstance(self.last, events.TrumpNamed):
                return 0
            case (
                events.Spoke(seat)
                | events.CardPlayed(seat)
                | events.Discarded(seat)
                | events.TrumpNamed(seat)
            ):
                return 0 if seat == self.waiting[0].view.seat else _COMPUTER_SECONDS * pace
        return 0
