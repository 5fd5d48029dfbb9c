"""Who is in a season, and which of them each night's entrants are."""

from collections.abc import Sequence
from dataclasses import replace

from schmear.core.errors import quoted
from schmear.tournament.lists.names import same_name
from schmear.tournament.model import TEAM_COUNTS, Entrant, Refused, System, Tournament
from schmear.tournament.season.model import MOST_ON_ROSTER, Member, Season
from schmear.tournament.season.nights import Nights


class Roster:
    """The season's own, followed by anybody who has only been entered at one of its nights."""

    def __init__(self, season: Season, nights: Nights) -> None:
        self.members = list(season.roster)
        self._numbers = {same_name(name): n for n, one in enumerate(self.members) for name in one.other_names}
        self._numbers |= {same_name(one.name): n for n, one in enumerate(self.members)}
        self._at = {night.id: [*map(self._member, night.entrants)] for night in nights}

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]

    def at(self, night: Tournament) -> list[int]:
        """The member that each of its entrants is."""
        return self._at[night.id]

    def number_of(self, name: str) -> int | None:
        return self._numbers.get(same_name(name))

    def not_at(self, night: Tournament) -> list[str]:
        """Those who could still be entered at it, as it is now."""
        there = {self.number_of(name) for one in night.entrants for name in (one.name, one.roster_name)}
        closed = night.seeded or night.system is System.LEAGUE
        return sorted(
            (one for n, one in enumerate(self.names) if n not in there and not closed), key=same_name
        )

    def has_come(self, member: int) -> bool:
        return any(member in members for members in self._at.values())

    def _member(self, entrant: Entrant) -> int:
        for name in (entrant.name, entrant.roster_name):
            if (number := self.number_of(name)) is not None:
                return number
        self._numbers[same_name(entrant.name)] = len(self.members)
        self.members.append(Member(entrant.name))
        return len(self.members) - 1


def room(season: Season, roster: Roster) -> int:
    """How many more can join. A league under way has room only for a team to take the bye's place."""
    if not season.league:
        return MOST_ON_ROSTER - len(roster.members)
    return len(roster.members) % 2 if season.nights else TEAM_COUNTS[-1] - len(roster.members)


def joined(season: Season, roster: Roster, names: Sequence[str]) -> Season:
    """Raises Refused."""
    if len(names) > room(season, roster):
        begun = season.league and season.nights
        raise Refused(
            "The league has begun, and its schedule has no free place." if begun else "The roster is full."
        )
    for name in names:
        if (member := roster.number_of(name)) is not None:
            raise Refused(
                f"{quoted(name)} was the name of {quoted(roster.names[member])} on an earlier night."
            )
    return replace(season, roster=(*roster.members, *map(Member, names)))


def renamed(season: Season, roster: Roster, member: int, name: str) -> Season:
    """Given another member's name, the two become one. Raises Refused."""
    members, other = list(roster.members), roster.number_of(name)
    old = members[member]
    if other is None or other == member:
        members[member] = Member(name, (*old.other_names, old.name))
    elif season.league and season.nights:
        raise Refused("Another team in the league has that name.")
    else:
        members[other] = replace(
            members[other], other_names=(*members[other].other_names, *old.other_names, old.name)
        )
        del members[member]
    return replace(season, roster=tuple(members))


def removed(season: Season, roster: Roster, member: int) -> Season:
    """Only for one who has never come."""
    return replace(season, roster=tuple(one for n, one in enumerate(roster.members) if n != member))


def with_fixed_seats(night: Tournament, roster: Roster, nights: Nights) -> Tournament:
    """Those who could not move when they last came have their tables again."""
    tables: dict[int | None, int | None] = {}
    for past in nights:
        tables |= {
            member: one.fixed_table for member, one in zip(roster.at(past), past.entrants, strict=True)
        }
    for number, entrant in enumerate(night.entrants):
        table = tables.get(roster.number_of(entrant.name))
        if table is not None and table not in night.fixed_tables.values():
            night = night.with_entrant(number, fixed_table=table)
    return night
