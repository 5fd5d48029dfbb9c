"""Ending a game early: a person gives it up, or the computers offer to."""

from collections.abc import Callable
from functools import partial

from schmear.players.cast import Mood
from schmear.ui.scenes.game.speakers import speech
from schmear.ui.shell.dialog import Answer, Dialog, Question
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Button, Column, Emphasis, Label, Widget


def ask_to_concede(table: TableScene) -> None:
    """Where people play against each other, it asks which of them."""
    seating, names = table.board.view.rules.seating, table.board.table_names
    teams = sorted({seating.team_of(seat) for seat in table.match.people})
    words = "The game ends now, and counts as a loss."
    if len(teams) > 1:
        words = "The game ends now for everybody, and counts as a loss for whoever concedes."
    if len(seating.teams) > 2:
        words += " The highest of the other scores wins."
    labels = ["Concede"] if len(teams) == 1 else [names.team_does(team, "concede") for team in teams]
    answers = [
        Answer(label, partial(_concede, table, (team,)), Emphasis.DANGER)
        for label, team in zip(labels, teams, strict=True)
    ]
    question = Question(
        table.app, "Concede the game?", words, [*answers, Answer("Play on", kind=Emphasis.PRIMARY)]
    )
    question.width = 460 if len(teams) == 1 else 640
    table.app.push(question)


def _concede(table: TableScene, teams: tuple[int, ...]) -> None:
    table.match.concede(teams)
    table.app.pop_to(table)
    table.snap()


class OfferDialog(Dialog):
    """Declining it goes `onward`, and has the focus, so that a second Enter cannot end the game."""

    title = "They offer you the game"
    width = 520
    first_focus = "Play on"

    def __init__(self, table: TableScene, teams: tuple[int, ...], onward: Callable[[], None]) -> None:
        super().__init__(table.app)
        self.table, self.teams, self.onward = table, teams, onward

    def body(self) -> Widget:
        seat = self.table.board.view.rules.seating.seats_of(self.teams[0])[0]
        line = "I can't see anybody catching you now. Shall we call it yours?"
        return Column(
            speech(self.table.board, seat, Mood.CALM, line),
            Label("If you accept, the game ends now and counts as your win. They will not ask again."),
        )

    def buttons(self) -> list[Widget]:
        accept = Button("Accept the win", partial(_concede, self.table, self.teams))
        return [accept, Button("Play on", self.back, Emphasis.PRIMARY)]

    def back(self) -> None:
        self.app.pop()
        self.onward()
