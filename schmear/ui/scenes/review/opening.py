"""The way into a review."""

from collections.abc import Callable

from schmear.coach.reach import why_no_coach
from schmear.coach.review.playback import Playback
from schmear.scores.tournament.access import why_no_review
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.waiting import patiently
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.scene import Scene


def open_review(app: App, game: SavedGame, scene_of: Callable[[Playback], Scene]) -> None:
    if reason := why_no_coach(game.record.rules) or why_no_review(app.store, game):
        show_message(app, "No review yet", reason)
    else:
        patiently(app, len(game.record.hands), lambda: Playback(game), lambda one: app.push(scene_of(one)))
