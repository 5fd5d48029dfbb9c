"""Who sits where. A team keeps a score; a side plays one hand together and pools its tricks."""

from dataclasses import dataclass

Scores = tuple[int, ...]  # one number for each team


class Sides(tuple[tuple[int, ...], ...]):
    """The seats of each side, ascending."""

    __slots__ = ()

    def of(self, seat: int) -> int:
        for side, seats in enumerate(self):
            if seat in seats:
                return side
        raise ValueError(f"Seat {seat} is on no side.")

    def with_seat(self, seat: int) -> tuple[int, ...]:
        """The seat and its partners."""
        return self[self.of(seat)]


_COMPASS = {
    2: "South North",
    3: "South West East",
    4: "South West North East",
    5: "South West Northwest Northeast East",
    6: "South Southwest Northwest North Northeast Southeast",
    7: "South Southwest West Northwest Northeast East Southeast",
    8: "South Southwest West Northwest North Northeast East Southeast",
}


@dataclass(frozen=True, slots=True)
class Seating:
    """Get one from `Rules.seating`."""

    seats: range  # numbered clockwise
    teams: range
    calls_partner: bool = False  # then each seat is a team, and the sides change from hand to hand

    @property
    def names(self) -> tuple[str, ...]:
        """For seats that nobody has named."""
        return tuple(_COMPASS[len(self.seats)].split())

    def team_of(self, seat: int) -> int:
        return seat % len(self.teams)

    def seats_of(self, team: int) -> tuple[int, ...]:
        return tuple(self.seats[team :: len(self.teams)])

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return (*self.seats[seat:], *self.seats[:seat])

    def sides(self, bidder: int, partner: int | None = None) -> Sides:
        """In a hand that this seat bid. `partner` is the holder of the called card, if anybody held it."""
        if not self.calls_partner:
            return self.team_sides
        bidders = tuple(seat for seat in self.seats if seat in (bidder, partner))
        return Sides((bidders, tuple(seat for seat in self.seats if seat not in bidders)))

    @property
    def team_sides(self) -> Sides:
        """Each team as a side of its own."""
        return Sides(map(self.seats_of, self.teams))
