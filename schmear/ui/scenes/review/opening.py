"""The ways into a review. They import the screens only when one is opened."""

from collections.abc import Callable
from functools import partial

from schmear.play.review.access import why_no_review
from schmear.storage.saved_game import SavedGame
from schmear.ui.app import App
from schmear.ui.scenes.dialog import show_message
from schmear.ui.widgets import Button

Review = Callable[[App, SavedGame], None]


def review_last_hand(app: App, game: SavedGame) -> None:
    from schmear.play.playback import Playback
    from schmear.play.review.analysis import Analysis
    from schmear.ui.scenes.review.hand import HandReviewScene

    if _allowed(app, game):
        playback = Playback(game)
        app.push(HandReviewScene(app, Analysis(playback), playback.last_played))


def review_whole_game(app: App, game: SavedGame) -> None:
    from schmear.play.playback import Playback
    from schmear.play.review.analysis import Analysis
    from schmear.ui.scenes.review.game import GameReviewScene

    if _allowed(app, game):
        app.push(GameReviewScene(app, Analysis(Playback(game))))


def review_buttons(app: App, game: SavedGame, label: str, review: Review = review_last_hand) -> list[Button]:
    """One button, or none if the game cannot be reviewed now."""
    return (
        [] if why_no_review(app.store, game) else [Button(label, partial(review, app, game), icon="search")]
    )


def _allowed(app: App, game: SavedGame) -> bool:
    if reason := why_no_review(app.store, game):
        show_message(app, "No review yet", reason)
    return reason is None
