"""The ways into a review."""

from collections.abc import Callable
from functools import partial

from schmear.coach.review.playback import Playback
from schmear.scores.tournament.access import why_no_review
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.waiting import patiently
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button

Review = Callable[[App, SavedGame], None]


def review_last_hand(app: App, game: SavedGame) -> None:
    app.routes.review_hand(game)


def review_whole_game(app: App, game: SavedGame) -> None:
    app.routes.review_game(game)


def review_buttons(app: App, game: SavedGame, label: str, review: Review = review_last_hand) -> list[Button]:
    """One button, or none if the game cannot be reviewed now."""
    return (
        [] if why_no_review(app.store, game) else [Button(label, partial(review, app, game), icon="search")]
    )


def open_review(app: App, game: SavedGame, scene_of: Callable[[Playback], Scene]) -> None:
    if reason := why_no_review(app.store, game):
        show_message(app, "No review yet", reason)
    else:
        patiently(app, len(game.record.hands), partial(Playback, game), lambda one: app.push(scene_of(one)))
