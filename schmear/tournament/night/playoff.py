"""A playoff: a knockout seeded from the standings of a night or a season."""

from collections.abc import Sequence
from dataclasses import replace

from schmear.storage.files.text import clean_name
from schmear.tournament.model import TEAM_COUNTS, Entrant, Refused, SecondChance, System, Tournament
from schmear.tournament.night import changes
from schmear.tournament.wording import entrants_counted, joined


def sizes(after: Tournament, entrants: int) -> range:
    """How many of them can go into one."""
    step = after.side_size
    return range(TEAM_COUNTS[0] * step, min(TEAM_COUNTS[-1] * step, entrants) + 1, step)


def playoff(after: Tournament, names: Sequence[str], second_chance: SecondChance) -> Tournament:
    """Not yet drawn. `names` are in order, and of people the best partners the last. Raises Refused."""
    allowed = sizes(after, 2 * TEAM_COUNTS[-1])
    if len(names) not in allowed:
        pairs = ", in pairs" * after.mixer
        raise Refused(f"A playoff is for {allowed[0]} to {entrants_counted(after, allowed[-1])}{pairs}.")
    if after.mixer:
        names = [clean_name(joined([names[n], names[-1 - n]])) for n in range(len(names) // 2)]
    night = changes.in_form(changes.new_night(after.rules, after.rules_name), System.KNOCKOUT)
    return replace(
        night,
        title=clean_name(f"{after.title}: playoff"),
        day=max(night.day, after.day),
        seeded=True,
        second_chance=second_chance,
        shares_places=after.shares_places,
        entrants=tuple(map(Entrant, names)),
    )
