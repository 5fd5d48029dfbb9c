"""A page on which something is entered, and counts only once it is saved."""

from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Emphasis


class FormPage(Page):
    """Back asks before it drops whatever `unsaved` tells of."""

    def back(self) -> None:
        if words := self.unsaved():
            answers = [Answer("Leave", self.app.pop, Emphasis.DANGER), Answer("Stay", kind=Emphasis.PRIMARY)]
            self.app.push(Question(self.app, "Leave without saving?", words, answers))
        else:
            super().back()
