"""The stored tournaments: those under way, the trophies, and what becomes of their games."""

from dataclasses import replace
from typing import NamedTuple

from schmear.storage.errors import StorageError
from schmear.storage.files.directory import is_key
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.tournament.cup.computer_teams import Plan, new_tournament, our_side
from schmear.tournament.cup_progress import as_shown, our_next
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import OURS, Tournament
from schmear.tournament.round_progress import is_complete
from schmear.tournament.season.model import Season
from schmear.tournament.season.stored import seasons_in
from schmear.tournament.standings import champion
from schmear.tournament.table_game import deal_seed
from schmear.tournament.undo import Doc


class Collection(NamedTuple):
    """In each list the latest comes first."""

    under_way: list[Tournament]
    trophies: list[Tournament]  # won by the person
    won_by_others: list[Tournament]
    past_nights: list[Tournament]


def collection(store: Store) -> Collection:
    """Without the nights that are in a season."""
    documents, found = documents_in(store), Collection([], [], [], [])
    in_seasons = {key for season in seasons(store) for key in (*season.nights, *season.playoffs)}
    readable = filter(None, (documents.peek(key) for key in documents.all_keys() if key not in in_seasons))
    for tournament in sorted(readable, key=lambda one: one.updated, reverse=True):
        if not is_complete(tournament):
            found.under_way.append(as_shown(tournament) if tournament.cup else tournament)
        elif not tournament.cup:
            found.past_nights.append(tournament)
        else:
            (found.trophies if champion(tournament) == OURS else found.won_by_others).append(tournament)
    return found


def seasons(store: Store) -> list[Season]:
    """The latest first."""
    folder = seasons_in(store)
    return sorted(filter(None, map(folder.peek, folder.all_keys())), key=lambda one: -one.updated)


def begin(store: Store, plan: Plan) -> Tournament:
    titles = {tournament.title for group in collection(store) for tournament in group}
    tournament = new_tournament(plan, our_side(store.preferences, plan), titles)
    documents_in(store).put(tournament.id, tournament)
    return tournament


def load(store: Store, key: str) -> Tournament:
    """To play on with. Raises StorageError."""
    return _there(store, documents_in(store).get(key))


def load_season(store: Store, key: str) -> Season:
    return _there(store, seasons_in(store).get(key))


def _there(store: Store, document: Doc | None) -> Doc:
    if document is None:
        raise StorageError(" ".join(store.take_notices()) or "It may have been deleted in another window.")
    return document


def tournament_of(store: Store, game: SavedGame) -> Tournament | None:
    """The tournament that is waiting for this game. Raises StorageError if it is there but cannot be read."""
    documents, key = documents_in(store), game.tournament or ""
    if not is_key(key):
        return None
    tournament = documents.get(key)
    if tournament is None:
        tournament = load(store, key) if key in documents.all_keys() else None
    table = tournament and tournament.cup and our_next(tournament)
    # By the seed and not the id, because a copy of the game would show the cards to come just as well.
    return tournament if tournament and table and deal_seed(tournament, table) == game.seed else None


def release(store: Store, game: SavedGame) -> SavedGame:
    """A game that no tournament is waiting for goes on as practice."""
    return store.games.save(replace(game, tournament=None, practice=True))


def abandon(store: Store, tournament: Tournament) -> None:
    """Deletes it, with the game in progress. Its finished games stay. Raises StorageError."""
    documents_in(store).delete(tournament.id)
    for key in store.games.documents.all_keys() if tournament.cup and our_next(tournament) else ():
        game = store.games.documents.peek(key) if key.startswith(f"{tournament.id}-") else None
        if game and not game.standing.over:
            store.games.delete(key)
