"""The ways into a review. They import the screens only when one is opened."""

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
    from schmear.coach.review.analysis import Analysis
    from schmear.ui.scenes.review.hand import HandReviewScene

    _open(app, game, lambda playback: HandReviewScene(app, Analysis(playback), playback.last_played))


def review_whole_game(app: App, game: SavedGame) -> None:
    from schmear.coach.review.analysis import Analysis
    from schmear.ui.scenes.review.game import GameReviewScene

    _open(app, game, lambda playback: GameReviewScene(app, Analysis(playback)))


def review_buttons(app: App, game: SavedGame, label: str, review: Review = review_last_hand) -> list[Button]:
    """One button, or none if the game cannot be reviewed now."""
    return (
        [] if why_no_review(app.store, game) else [Button(label, partial(review, app, game), icon="search")]
    )


def _open(app: App, game: SavedGame, scene_of: Callable[[Playback], Scene]) -> None:
    if reason := why_no_review(app.store, game):
        show_message(app, "No review yet", reason)
    else:
        patiently(app, len(game.record.hands), partial(Playback, game), lambda one: app.push(scene_of(one)))
