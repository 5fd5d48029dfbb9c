"""The way into a review."""

from collections.abc import Callable
from functools import partial

from schmear.coach.review.analysis import Analysis
from schmear.coach.review.playback import Playback
from schmear.storage.saved_game import SavedGame
from schmear.tournament.review_limits import why_no_review
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message


def open_review(app: App, game: SavedGame, show: Callable[[Analysis], None], seat: int | None = None) -> None:
    """Where several people played and no seat is given, it asks whose choices to go through."""

    def review(seat: int) -> None:
        run_with_wait(
            app, len(game.record.hands), lambda: Playback(game, seat), lambda one: show(Analysis(one))
        )

    if reason := why_no_review(app.store, game):
        show_message(app, "No review yet", reason)
    elif seat is not None:
        review(seat)
    elif len(game.people) > 1:
        answers = [Answer(game.record.names[one], partial(review, one)) for one in game.people]
        app.push(Question(app, "Whose play?", "I can go through one person's choices at a time.", answers))
    else:
        review(game.people[0])
