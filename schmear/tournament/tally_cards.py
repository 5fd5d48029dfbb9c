"""Telling which of a mixer's tally cards are out of date. Each function takes a mixer with all its rounds."""

from collections import defaultdict

from schmear.core.deal import derive_seed
from schmear.tournament import round_progress
from schmear.tournament.model import Side, Tournament


def marks(whole: Tournament) -> dict[int, int]:
    """For each who is here, a number that changes with their name, or any round's table or partner."""
    rows = defaultdict[int, list[object]](list)
    for table in round_progress.games(whole):
        for side in table.sides:
            for person in side:
                rows[person].append((table.place, sorted(whole.entrants[one].name for one in side)))
    return {one: derive_seed(whole.entrants[one].name, rows[one]) for one in whole.present}


def out_of_date(whole: Tournament) -> Side:
    return tuple(one for one, mark in marks(whole).items() if mark not in whole.tally_cards)
