"""The ways to the table."""

from schmear.core.rules import Rules
from schmear.play.live import new_game
from schmear.play.rulebook.chosen import chosen_name
from schmear.storage.saved_game import SavedGame
from schmear.ui.app import App
from schmear.ui.scenes.table import TableScene


def open_game(app: App, game: SavedGame) -> None:
    if game.tournament is None:
        app.to_menu(TableScene(app, game))
    else:
        from schmear.ui.scenes.tournament.lobby import resume_game

        resume_game(app, game)


def start_game(app: App, rules: Rules, partner: str, opponents: str, rules_name: str = "") -> None:
    open_game(app, new_game(rules, app.preferences.names, rules_name, partner=partner, opponents=opponents))


def start_chosen_game(app: App) -> None:
    chosen = app.preferences
    start_game(app, chosen.rules, chosen.partner, chosen.opponents, chosen_name(app.store))
