"""The ways to the table."""

from functools import partial

from schmear.play.lineup import lineup
from schmear.play.live import LiveMatch, new_game
from schmear.rulebook.chosen import chosen_name
from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.shell.app import App
from schmear.ui.table.scene import TableScene


def open_game(app: App, game: SavedGame) -> None:
    if game.tournament is None:
        replayed = partial(LiveMatch, game, app.store.games.save)
        run_with_wait(
            app, len(game.record.hands), replayed, lambda match: app.to_menu(TableScene(app, match, GameMode))
        )
    else:
        app.routes.tournament_game(game)


def open_listed_game(app: App, listed: Summary) -> None:
    run_with_wait(app, listed.deals, partial(app.store.games.load, listed.id), partial(open_game, app))


def start_chosen_game(app: App) -> None:
    rules = app.preferences.rules
    players, names = zip(*lineup(app.preferences, rules), strict=True)
    open_game(app, new_game(rules, names, chosen_name(app.store), players=players))
