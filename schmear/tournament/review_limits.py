"""What a tournament allows: its deals are played at other tables too, and its games allow no aids."""

from schmear.core.record import replay
from schmear.storage.errors import StorageError
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.tournament.collection import collection, tournament_of


def why_no_review(store: Store, game: SavedGame) -> str | None:
    if game.tournament is not None and not _is_settled(store, game):
        return "A tournament's game can be reviewed once it is over."
    record = game.record
    if len(record.hands) < 2 and not replay(record).finished:
        return "There is nothing to review until a hand has been played."
    return None


def why_no_practice(store: Store, game: SavedGame) -> str | None:
    if game.tournament is None:
        return None
    if any(tournament.id == game.tournament for tournament in collection(store).under_way):
        return "You can play on from a tournament's game once the whole tournament is over."
    return None


def _is_settled(store: Store, game: SavedGame) -> bool:
    try:
        # A record that ended level is over, but its tournament still waits for the game.
        return game.standing.over and tournament_of(store, game) is None
    except StorageError:
        return False
