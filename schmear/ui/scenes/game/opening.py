"""The ways to the table."""

from functools import partial

from schmear.coach.rulebook.chosen import chosen_name
from schmear.core.rules import Rules
from schmear.play.live import LiveMatch, new_game
from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary
from schmear.ui.scenes.game.table import TableScene
from schmear.ui.scenes.waiting import patiently
from schmear.ui.shell.app import App


def open_game(app: App, game: SavedGame) -> None:
    if game.tournament is None:
        replayed = partial(LiveMatch, game, app.store.games.save)
        patiently(app, len(game.record.hands), replayed, lambda match: app.to_menu(TableScene(app, match)))
    else:
        app.routes.tournament_game(game)


def open_listed_game(app: App, listed: Summary) -> None:
    patiently(app, listed.deals, partial(app.store.games.load, listed.id), partial(open_game, app))


def start_game(app: App, rules: Rules, partner: str, opponents: str, rules_name: str = "") -> None:
    open_game(app, new_game(rules, app.preferences.names, rules_name, partner=partner, opponents=opponents))


def start_chosen_game(app: App) -> None:
    chosen = app.preferences
    start_game(app, chosen.rules, chosen.partner, chosen.opponents, chosen_name(app.store))
