"""Who sits in each seat of the next game. The person at the computer has seat 0."""

from collections.abc import Collection
from typing import NamedTuple

from schmear.core.rules import Rules
from schmear.players.cast import CAST, level_of
from schmear.players.levels import LEVELS
from schmear.storage.preferences import DEFAULT_NAMES, Preferences
from schmear.storage.saved_game import PERSON, one_person


class SeatedPlayer(NamedTuple):
    player: str  # PERSON, one of the cast or, when none of those is left, a level
    name: str


Lineup = tuple[SeatedPlayer, ...]


def character(key: str) -> SeatedPlayer:
    return SeatedPlayer(key, CAST[key].name)


def _is_known(player: str) -> bool:
    return player == PERSON or level_of(player) in LEVELS


def lineup(preferences: Preferences, rules: Rules) -> Lineup:
    """As last chosen for a table of this size. Seats never chosen are filled from the cast."""
    chosen = next((one for one in preferences.lineups if len(one) == rules.players), None)
    kept = {seat: SeatedPlayer(*one) for seat, one in enumerate(chosen or ()) if _is_known(one[0])}
    kept[0] = SeatedPlayer(PERSON, preferences.names[0])
    for seat, level in enumerate(one_person(rules, preferences.partner, preferences.opponents)):
        if seat not in kept:
            free = _free_character(level, {one.player for one in kept.values()})
            seated_player = character(free) if free else SeatedPlayer(level, rules.seating.names[seat])
            # The first release let the other three seats be named, and had no cast.
            renamed = (
                not chosen
                and rules.players == len(DEFAULT_NAMES)
                and preferences.names[seat] != DEFAULT_NAMES[seat]
            )
            kept[seat] = seated_player._replace(name=preferences.names[seat]) if renamed else seated_player
    return tuple(kept[seat] for seat in rules.seating.seats)


def _free_character(level: str, taken: Collection[str]) -> str | None:
    """Of the nearest level that has one; the steady before the bold, and those before the careful."""
    strength = list(LEVELS).index

    def distance(key: str) -> tuple[float, ...]:
        gap = strength(CAST[key].level) - strength(level)
        return abs(gap), -gap, abs(CAST[key].boldness), -CAST[key].boldness

    return min((key for key in CAST if key not in taken), key=distance, default=None)


def seated(seated_players: Lineup, seat: int, seated_player: SeatedPlayer) -> Lineup:
    """With this one in the seat. A character who is already at the table changes places."""
    changed = list(seated_players)
    for other, one in enumerate(seated_players):
        if other != seat and one.player == seated_player.player and one.player in CAST:
            changed[other], seated_player = seated_players[seat], one
    changed[seat] = seated_player
    return tuple(changed)


def as_preferences(preferences: Preferences, seated_players: Lineup) -> dict[str, object]:
    others = (one for one in preferences.lineups if len(one) != len(seated_players))
    return {
        "lineups": (*others, tuple(map(tuple, seated_players))),
        "names": (seated_players[0].name, *preferences.names[1:]),
    }
