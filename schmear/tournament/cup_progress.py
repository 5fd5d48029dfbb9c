"""How far the person has got in a cup, and what they may see of the other tables."""

from dataclasses import replace

from schmear.tournament import round_progress
from schmear.tournament.model import OURS, Table, Tournament


def our_next(tournament: Tournament) -> Table | None:
    """The game that the person can play now."""
    return next(
        (one for one in round_progress.due(tournament) if OURS in one.entrants and not one.result), None
    )


def our_last(tournament: Tournament) -> Table | None:
    """The last game that the person finished."""
    return next((one for one in reversed(round_progress.played(tournament)) if OURS in one.entrants), None)


def knocked_out(tournament: Tournament) -> bool:
    last = our_last(tournament) if tournament.knockout else None
    return last is not None and OURS in last.losers


def as_shown(tournament: Tournament) -> Tournament:
    """Without the results of a round that the person has still to play: they could give its cards away."""
    waiting = our_next(tournament)
    if waiting is None:
        return tournament
    return round_progress.seated(
        tournament, *(replace(one, result=None) for one in tournament.rounds[waiting.round])
    )
