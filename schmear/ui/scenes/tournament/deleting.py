"""Deleting a tournament or a season, after a question."""

from collections.abc import Callable

from schmear.storage.errors import StorageError
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.widgets import Emphasis


def ask_to_delete(app: App, verb: str, title: str, words: str, remove: Callable[[], object]) -> None:
    """`remove` closes its screens first, so that nothing saves it again."""

    def delete() -> None:
        try:
            remove()
            app.scene.resumed()
        except StorageError as error:
            show_message(app, "It could not be deleted", str(error))

    answers = [Answer(f"{verb} it", delete, Emphasis.DANGER), Answer("Keep it", kind=Emphasis.PRIMARY)]
    app.push(Question(app, f"{verb} {title}?", words, answers))
