"""Copying a hand and exporting a game. Neither gives away a hand in play unless the person chooses to."""

from collections.abc import Callable
from datetime import date
from functools import partial

from schmear.storage.saved_game import SavedGame
from schmear.storage.sharing import Shareable, game_text, hand_text
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.exporting import export
from schmear.ui.widgets import Emphasis, clipboard

_EXPORT_ADVICE = "Anyone with Schmear can drop this file on its window, to see the game or play on from here."
_COUNTS_AS_HELP = "The hand in play holds everybody's cards, so taking it counts as help."


def copy_hand(app: App, shared: Shareable) -> None:
    def give(game: SavedGame) -> None:
        copied = "The hand is copied. Paste it into a message, or into Schmear to play on from there."
        run_with_wait(
            app, len(game.record.hands), partial(hand_text, game), lambda text: copy(app, text, copied)
        )

    _choose(app, shared, "Copy", "The hand before", give)


def export_game(app: App, shared: Shareable) -> None:
    def give(game: SavedGame) -> None:
        stem = game.title or f"game {date.fromtimestamp(game.updated)}"
        write = partial(export, app, stem, ".json", advice=_EXPORT_ADVICE)
        run_with_wait(app, len(game.record.hands), partial(game_text, game), write)

    _choose(app, shared, "Export", "Only finished hands", give)


def copy(app: App, text: str, done: str) -> None:
    app.tell(done if clipboard.copy(text) else "The clipboard could not be used, so nothing was copied.")


def _choose(app: App, shared: Shareable, verb: str, without: str, give: Callable[[SavedGame], None]) -> None:
    if not shared.hand_in_play:
        give(shared.finished)
        return
    safe = [Answer(without, partial(give, shared.finished))] if shared.finished.record.hands else []
    if shared.refusal and not safe:
        show_message(app, f"Nothing to {verb.lower()} yet", shared.refusal)
        return
    reveal = Answer(f"{verb} all the cards", lambda: give(shared.reveal()), Emphasis.DANGER)
    *others, usual = ([] if shared.refusal else [reveal]) + [Answer("Cancel"), *safe]
    answers = [*others, usual._replace(kind=Emphasis.PRIMARY)]
    question = Question(app, "A hand is still in play", shared.refusal or _COUNTS_AS_HELP, answers)
    question.width = 580
    app.push(question)
