"""The screen "How does your family play?": one question at a time, so that Back takes an answer back."""

from schmear.rulebook.chosen import title_of
from schmear.rulebook.interview import Interview
from schmear.rulebook.questions import Answer, RuleQuestion
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.answers import AnswerTiles
from schmear.ui.scenes.rules.family_game import FamilyGameScene
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.shell.screen import Screen
from schmear.ui.widgets import Button, Centred, Column, Emphasis, Panel, Scroll, Widget, note


class InterviewScene(Page):
    title = "How does your family play?"
    width = 860.0

    def __init__(
        self, app: App, interview: Interview | None = None, opened_from: Screen | None = None
    ) -> None:
        super().__init__(app)
        self.interview, self._opened_from = interview or Interview(), opened_from or app.scene
        question = self.interview.question
        assert question is not None
        answers = self.interview.possible_answers(question) if isinstance(question, RuleQuestion) else {}
        self.question = question
        self._tiles = AnswerTiles(self, question, self.interview.game.rules, self._give, answers)

    def body(self) -> Widget:
        asking = Column(self._tiles.heading(), self._tiles.tiles(), gap=14)
        return Scroll(
            Centred(Panel(asking, fill=theme.PANEL, edge=theme.EDGE, pad=(18, 16), radius=16), self.width)
        )

    def buttons(self) -> list[Widget]:
        progress = f"Question {len(self.interview.answers) + 1}."
        if len(self.interview.left) == 1:
            progress += f" It sounds like {title_of(self.app.store, self.interview.left[0])}."
        return [
            note(progress).growing(least=90),
            Button("Skip the rest", lambda: self._finish(self.interview), Emphasis.QUIET),
            Button("Not sure", lambda: self._give(None)),
            *self._tiles.confirm("Next"),
        ]

    def _give(self, answer: Answer | None) -> None:
        further = self.interview.answered(self.question, answer)
        if further.question:
            self.app.push(InterviewScene(self.app, further, self._opened_from))
        else:
            self._finish(further)

    def _finish(self, interview: Interview) -> None:
        self.app.push(FamilyGameScene(self.app, interview.game, self._opened_from))
