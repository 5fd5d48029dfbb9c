"""Who sits in each seat of the next game. The person at the computer has seat 0."""

from collections.abc import Collection
from typing import NamedTuple

from schmear.core.rules import Rules
from schmear.players.cast import CAST, level_of
from schmear.players.levels import LEVELS
from schmear.storage.preferences import Preferences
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
    """As last chosen for a table of this size. Where no character was chosen, one of the cast sits."""
    chosen = next((one for one in preferences.lineups if len(one) == rules.players), ())
    seats = [
        SeatedPlayer(level, "") for level in one_person(rules, preferences.partner, preferences.opponents)
    ]
    for seat, (player, name) in enumerate(chosen):
        if not player or _is_known(player):
            seats[seat] = SeatedPlayer(player or seats[seat].player, name)
    seats[0] = SeatedPlayer(PERSON, preferences.name)
    for seat, (player, name) in enumerate(seats):
        if player in LEVELS:
            player = _free_character(player, {one.player for one in seats}) or player
        usual_name = CAST[player].name if player in CAST else rules.seating.names[seat]
        seats[seat] = SeatedPlayer(player, name or usual_name)
    return tuple(seats)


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
        "name": seated_players[0].name,
    }
