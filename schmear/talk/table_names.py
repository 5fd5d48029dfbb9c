"""Who is who at a table, in the words of those who are looking at it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from schmear.core.view import View
from schmear.core.words import capitalised
from schmear.storage.preferences import DEFAULT_NAME

OURS, THEIRS, UNKNOWN = 0, 1, -1  # side styles; further partnerships count on from THEIRS


def as_all_see(view: View) -> View:
    """Without the seat's own cards, and so without what they tell about a secret partner."""
    return replace(view, cards=(), dealt=(), picked_up=(), discarded=())


class Party(NamedTuple):
    """A seat, a side or a team, in each form that a sentence needs."""

    name: str  # "Us"
    subject: str  # "we", in the middle of a sentence
    own: str  # "our", as in "we made our bid"
    possessive: str  # "Our", at the start of one
    singular: bool = False


_US, _THEM = Party("Us", "we", "our", "Our"), Party("Them", "they", "their", "Their")


class TableNames:
    """`people` are the seats of those at the computer, if the view's is not the only one."""

    def __init__(self, view: View, names: Sequence[str], people: Sequence[int] = ()) -> None:
        self.view, self.names, self.people = view, names, tuple(people) or (view.seat,)
        self.you = self.people[0] if len(self.people) == 1 else None  # nobody, when several share the screen
        self._seating, self._sides = view.rules.seating, view.sides

    def is_you(self, seat: int) -> bool:
        """Among several people, it is whoever has given no name."""
        return seat == self.you or (seat in self.people and self.names[seat] == DEFAULT_NAME)

    def name(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        """ "You take", or "North takes"."""
        return (
            f"You {verb}"
            if self.is_you(seat)
            else f"{self.names[seat]} {verb}{'es' if verb[-1] == 's' else 's'}"
        )

    def is_(self, seat: int) -> str:
        return "are" if self.is_you(seat) else "is"

    def are_ours(self, seats: Sequence[int]) -> bool:
        return set(self.people) <= set(seats)

    def party(self, seats: Sequence[int]) -> Party:
        if len(seats) == 1 and self.is_you(seats[0]):
            return Party("You", "you", "your", "Your")
        if len(seats) == 1:
            name = self.names[seats[0]]
            return Party(name, name, "the", f"{name}'s", singular=True)
        if self.are_ours(seats):
            return _US
        if len(self._sides) == 2 and not set(self.people) & set(seats):
            return _THEM
        if self._seating.calls_partner:
            name = "bidders" if self.view.hand.bidder in seats else "defenders"
            return Party(name.title(), f"the {name}", "their", f"The {name}'")
        first, *others = sorted(seats, key=lambda seat: seat not in self.people)
        name = f"{self.names[first]} & {self.names[others[0]] if len(others) == 1 else 'Co.'}"
        return Party(name, name, "their", f"{name}'s")

    def group(self, seats: Sequence[int]) -> str:
        """What a team or a side is called: "Us", "Them", or by its players."""
        return self.party(seats).name

    def team(self, team: int) -> str:
        return self.group(self._seating.seats_of(team))

    def team_does(self, team: int, verb: str) -> str:
        """ "We concede", or "Ann concedes"."""
        party = self.party(self._seating.seats_of(team))
        return f"{capitalised(party.subject)} {verb}{'s' * party.singular}"

    def is_us_or_them(self, team: int) -> bool:
        return self.party(self._seating.seats_of(team)) in (_US, _THEM)

    def rival(self, team: int) -> str:
        """The best of the other teams, with why it is picked out when there are several."""
        scores, own = self.view.standing.scores, self.view.team
        if len(scores) == 2:
            return self.team(team)
        if sum(score == scores[team] for other, score in enumerate(scores) if other != own) > 1:
            return "Best of the rest"
        place = "2nd" if scores[own] > scores[team] else "1st"
        return f"{place}: {self.team(team)}" if len(scores) == len(self.names) else self.team(team)

    def side_style(self, seat: int) -> int:
        """The colour and shape that a seat wears. It says no more about the sides than the view knows."""
        seating, first, hand = self._seating, self.people[0], self.view.hand
        if seating.calls_partner:
            if self.view.knows_sides:
                return OURS if seat in self._sides.with_seat(first) else THEIRS
            # Whoever neither called the card nor holds it is against the bidder.
            against = self.you is not None and hand.called is not None and seat == hand.bidder
            return OURS if seat == self.you else THEIRS if against else UNKNOWN
        if len(seating.teams) == len(seating.seats):
            return OURS if seat in self.people else THEIRS
        return (seating.team_of(seat) - seating.team_of(first)) % len(seating.teams)

    def team_style(self, team: int) -> int:
        return self.side_style(self._seating.seats_of(team)[0])

    def role(self, seat: int) -> str:
        """For under a name. It is empty where there is nothing to say."""
        side = self._sides.with_seat(seat)
        if seat in self.view.hand.out:
            return "Out"
        if len(self._sides) == len(self._seating.seats):
            return ""
        if self.you is None:
            return self.group(side) if len(side) > 1 else "Alone"
        if seat == self.you:
            return "Our side" if len(side) > 1 else "Alone"
        return "Partner" if self.you in side else "Opponent"
