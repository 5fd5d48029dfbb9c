"""A page on which something is entered, and counts only once it is saved."""

from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.page import Page
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Emphasis


def leave(scene: Scene) -> None:
    """Closes it, asking first if that would drop whatever `unsaved` tells of."""
    app = scene.app
    if words := scene.unsaved():
        answers = [Answer("Leave", app.pop, Emphasis.DANGER), Answer("Stay", kind=Emphasis.PRIMARY)]
        app.push(Question(app, "Leave without saving?", words, answers))
    else:
        app.pop()


class FormPage(Page):
    def back(self) -> None:
        leave(self)
