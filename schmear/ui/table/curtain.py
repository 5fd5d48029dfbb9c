"""Whose secrets may show. Everything that the table draws or says has passed through here."""

from dataclasses import replace

from schmear.core import events
from schmear.core.view import View
from schmear.play.live import LiveMatch, SeenEvent
from schmear.talk.table_names import as_all_see

_SECONDS_DOWN = 0.5  # before it can be lifted, so that a key meant to hurry the table shows nobody's cards
_NOBODY = -1


class Curtain:
    """Among several people it is closed from the moment that one's turn ends until the next one lifts it."""

    def __init__(self, match: LiveMatch) -> None:
        self._match = match
        self.shared = len(match.people) > 1
        self.closed = self.shared
        self.awaited: int | None = None  # the seat whose person is asked to lift it
        self._seconds = 0.0

    def filtered(self, view: View) -> View:
        """A person who is awaited has the foot of the table already."""
        if not self.closed:
            return view
        return replace(as_all_see(view), seat=view.seat if self.awaited is None else self.awaited)

    def filtered_event(self, seen: SeenEvent) -> SeenEvent:
        event = events.seen_by(seen.event, _NOBODY) if self.closed else seen.event
        return SeenEvent(event, self.filtered(seen.view))

    def close_if_due(self, card_played: bool) -> bool:
        """Returns whether it has just closed.

        It stays open while the next choice is the same person's, but not after a card, which all want to see.
        """
        view = self._match.view
        goes_on = self._match.awaits_person and view.hand.turn == view.seat and not card_played
        due = self.shared and not self.closed and not goes_on
        self.closed |= due
        return due

    def ask_next_person(self) -> bool:
        """Returns whether it has just begun to wait for one."""
        seat, match = self._match.view.hand.turn, self._match
        if not self.closed or self.awaited is not None or not match.awaits_person:
            return False
        self.awaited, self._seconds = seat, 0.0
        return True

    def tick(self, seconds: float) -> None:
        self._seconds += seconds

    def lift(self) -> bool:
        """Returns whether it rose."""
        if self.awaited is None or self._seconds < _SECONDS_DOWN:
            return False
        self._match.pass_to_next_person()
        self.closed, self.awaited = False, None
        return True
