"""Going back into a tournament from the menu or from its saved game, with its list underneath."""

from schmear.storage.errors import StorageError
from schmear.storage.saved_game import SavedGame
from schmear.tournament import collection
from schmear.tournament.model import Tournament
from schmear.ui.scenes.tournament.cup.cup_list import CupsScene
from schmear.ui.scenes.tournament.cup.hall import HallScene
from schmear.ui.scenes.tournament.listing import CANNOT_OPEN, open_stored
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night_list import NightsScene
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message


def resume(app: App, key: str) -> None:
    """A cup or a card night."""

    def show(tournament: Tournament) -> None:
        seasons = (one for one in collection.seasons(app.store) if key in (*one.nights, *one.playoffs))
        if tournament.cup:
            app.to_menu(CupsScene(app), HallScene(app, tournament))
        elif season := next(seasons, None):
            app.to_menu(nights := NightsScene(app))
            nights.open_season(season.id, key)
        else:
            app.to_menu(NightsScene(app), DeskScene(app, tournament))

    open_stored(app, key, show)


def resume_game(app: App, game: SavedGame) -> None:
    """Opens a tournament's saved game at that tournament's table."""
    try:
        tournament = collection.tournament_of(app.store, game)
    except StorageError as error:
        show_message(app, CANNOT_OPEN, str(error))
        return
    if tournament is None:
        app.routes.game(collection.release(app.store, game))
        app.tell("No tournament is waiting for this game, so it goes on as practice.")
    else:
        hall = HallScene(app, tournament)
        app.to_menu(CupsScene(app), hall)
        hall.play()
