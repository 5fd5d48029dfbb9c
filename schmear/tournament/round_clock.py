"""The clock for a round. It is saved with the card night, so that every window shows the same time."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Self

MINUTES = range(1, 181)


@dataclass(frozen=True)
class RoundClock:
    minutes: int = 30
    started: float | None = None  # seconds since 1970, while it runs
    used: float = 0.0  # seconds, before that

    @property
    def in_use(self) -> bool:
        return self.started is not None or self.used > 0

    def seconds_left(self, now: float) -> int:
        return ceil(max(60 * self.minutes - self._used_by(now), 0))

    def switched(self, now: float) -> Self:
        """Started, or paused."""
        return replace(self, started=now if self.started is None else None, used=self._used_by(now))

    def reset(self) -> Self:
        return replace(self, started=None, used=0.0)

    def _used_by(self, now: float) -> float:
        return self.used + (0 if self.started is None else max(now - self.started, 0))
