"""Wins and losses against each person."""

from schmear.challenge.comparing import against
from schmear.challenge.ledger import Ledger, Rivalry
from schmear.core.words import counted
from schmear.ui.draw import theme
from schmear.ui.scenes.challenge.page import captioned
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Column, Columns, Label, Panel, Scroll, Widget, note
from schmear.ui.widgets.message import message


class RunningScoresScene(Page):
    title = "Running scores"

    def __init__(self, app: App, ledger: Ledger) -> None:
        super().__init__(app)
        self.ledger = ledger

    def body(self) -> Widget:
        if rows := [*map(_row, self.ledger.rivalries())]:
            advice = note("Your wins come first. A hand that was played with help does not count.")
            return Scroll(Column(Columns(*rows), advice))
        return message("users", "Nobody yet", "Send a challenge, and paste the answer when it comes.")


def _row(rivalry: Rivalry) -> Widget:
    name, margins, won, lost = *rivalry, rivalry.won, rivalry.lost
    words = f"{counted(len(margins), 'challenge')}: {won} won, {lost} lost, {margins.count(0)} drawn."
    words += f" In points, {against(sum(margins), name)}."
    score = Label(f"{won} to {lost}", theme.TITLE, theme.GOOD if won > lost else theme.CREAM, wrap=False)
    return Panel(captioned(name, words if margins else "None that you have both played yet.", score))
