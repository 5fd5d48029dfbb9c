"""How long things take at the table, and the queue of things waiting to be shown."""

import math
from collections import deque
from collections.abc import Iterable, Sequence

from schmear.core import events
from schmear.play.live import SeenEvent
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
_BUSY_SECONDS = 0.1
_PLAYING_OUT = 0.35  # of the usual time
_LONGEST_DISGUISE = 3.0
_THOUGHTS_REMEMBERED = 40


def motion(speed: str) -> float:
    return _MOTION[speed]


def _is_anothers_card(seen_event: SeenEvent) -> bool:
    """Or another seat's going out, which takes the place of a card."""
    event, view = seen_event
    return isinstance(event, events.CardPlayed | events.WentOut) and event.seat != view.seat


class Pacer:
    """Lets each event out when the one before has had its time."""

    def __init__(self) -> None:
        self.waiting: deque[SeenEvent] = deque()
        self.last: events.Event | None = None
        self.hurrying = False  # until there is something to read, or to do
        self.held = False  # while there is something to read
        self.playing_out = False  # a hand that the person has left to a computer
        self._since = math.inf
        self._really_since = 0.0  # which no skip changes
        self._thoughts: deque[float] = deque([0.0], _THOUGHTS_REMEMBERED)

    def add(self, seen_events: Iterable[SeenEvent]) -> None:
        self.waiting.extend(seen_events)

    def add_thought(self, seen_events: Sequence[SeenEvent]) -> None:
        """What a computer did. For a card, notes how long the table had to wait."""
        if seen_events and _is_anothers_card(seen_events[0]):
            self._thoughts.append(min(self._really_since, _LONGEST_DISGUISE))
        self.add(seen_events)

    def clear(self) -> None:
        self.waiting.clear()
        self.last, self.hurrying, self.playing_out, self._since = None, False, False, math.inf
        self._really_since = 0.0

    def skip(self) -> None:
        self.hurrying, self._since = True, math.inf

    def tick(self, seconds: float) -> None:
        self._since += seconds
        self._really_since += seconds

    @property
    def has_rested(self) -> bool:
        """Whether the last event's first, costly frames are past."""
        return self._really_since > _BUSY_SECONDS

    @property
    def at_finished_trick(self) -> bool:
        return bool(self.waiting) and isinstance(self.waiting[0].event, events.TrickTaken)

    def waits_for_a_click(self, preferences: Preferences) -> bool:
        return preferences.gather_on_click and not self.playing_out

    def _pace(self, preferences: Preferences) -> float:
        return 0 if self.hurrying else motion(preferences.speed) * (_PLAYING_OUT if self.playing_out else 1)

    def idle(self, preferences: Preferences) -> bool:
        return not (self.held or self.waiting) and self._since >= self._stay(preferences)

    def due(self, preferences: Preferences) -> SeenEvent | None:
        if not self.waiting or self._since < max(self._stay(preferences), self._lead_in(preferences)):
            return None
        if self.held or self._really_since < self._disguise():
            return None
        seen_event = self.waiting.popleft()
        self.last, self._since, self._really_since = seen_event.event, 0.0, 0.0
        return seen_event

    def _disguise(self) -> float:
        """A quick card could tell of a secret partner or a last trump. So each waits alike."""
        rules = self.waiting[0].view.rules
        secretive = rules.trumps_only or rules.seating.calls_partner
        return max(self._thoughts) if secretive and _is_anothers_card(self.waiting[0]) else 0

    def _stay(self, preferences: Preferences) -> float:
        """How long the last event needs."""
        pace = self._pace(preferences)
        match self.last:
            case events.ThrownIn():
                return _READING_SECONDS[preferences.speed]
            case events.Dealt():
                return DEAL_SECONDS * pace
            case events.Discarded(burnt=burnt) if burnt:
                return _READING_SECONDS[preferences.speed]
            case events.TrickTaken() | events.PickedUp() | events.Discarded():
                return GATHER_SECONDS * pace
            case events.BiddingWon() | events.PartnerCalled():
                return _NEWS_SECONDS * pace
            case events.MisdealShown():
                return 2 * _READING_SECONDS[preferences.speed]
        return 0

    def _lead_in(self, preferences: Preferences) -> float:
        """How long after the last event the next may come."""
        pace = self._pace(preferences)
        match self.waiting[0].event:
            case events.TrickTaken():
                # Only a skip, which makes the time endless, gets past an endless wait.
                reading = _READING_SECONDS[preferences.speed] * (_PLAYING_OUT if self.playing_out else 1)
                return math.inf if self.waits_for_a_click(preferences) else reading
            case events.ThrownIn() | events.BiddingWon():
                return _NEWS_SECONDS * pace
            case events.CardPlayed() if isinstance(self.last, events.TrumpNamed):
                return 0
            case events.WentOut():
                return _COMPUTER_SECONDS * pace
            case (
                events.Spoke(seat)
                | events.CardPlayed(seat)
                | events.Discarded(seat)
                | events.TrumpNamed(seat)
                | events.PartnerCalled(seat)
                | events.MisdealShown(seat)
            ):
                return 0 if seat == self.waiting[0].view.seat else _COMPUTER_SECONDS * pace
        return 0
