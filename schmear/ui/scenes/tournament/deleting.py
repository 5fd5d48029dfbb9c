"""Deleting a tournament, after a question."""

from collections.abc import Callable

from schmear.storage.errors import StorageError
from schmear.tournament import collection
from schmear.tournament.model import Tournament
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.widgets import Emphasis


def ask_to_delete(app: App, verb: str, title: str, words: str, leave: Callable[[], Tournament]) -> None:
    """`leave` closes its screens, so that nothing saves it again, and gives it as it was left."""

    def delete() -> None:
        try:
            collection.abandon(app.store, leave())
            app.scene.resumed()
        except StorageError as error:
            show_message(app, "It could not be deleted", str(error))

    answers = [Answer(f"{verb} it", delete, Emphasis.DANGER), Answer("Keep it", kind=Emphasis.PRIMARY)]
    app.push(Question(app, f"{verb} {title}?", words, answers))
