"""The two small menus behind the main one: for learning, and for playing with real cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Icon, Label, Row, Tile, Widget, note


class Choice(NamedTuple):
    label: str
    icon: str
    words: str
    open: Callable[[], object]


class Submenu(Dialog):
    width = 520.0

    def __init__(self, app: App, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self.title, self.choices, self.first_focus = title, choices, choices[0].label

    def body(self) -> Widget:
        return Column(*map(self._tile, self.choices), gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Back", self.back, icon="arrow-left")]

    def _tile(self, choice: Choice) -> Widget:
        words = Column(Label(choice.label, theme.HEADING), note(choice.words), gap=0)
        row = Row(Icon(choice.icon, 32, theme.GOLD), words.growing(least=200), gap=14)
        return Tile(row, partial(self._choose, choice), key=choice.label)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        choice.open()


def show_learning(app: App) -> None:
    routes = app.routes
    choices = (
        Choice("Lessons", "graduation-cap", "Short hands that teach the game, step by step.", routes.lessons),
        Choice(
            "Puzzles", "puzzle", "One move each. Your own slips come back as puzzles too.", routes.puzzles
        ),
        Choice("How to play", "book-open", "The rules of the game that you have chosen.", routes.how_to_play),
    )
    app.push(Submenu(app, "Learn", choices))


def show_real_cards(app: App) -> None:
    routes = app.routes
    choices = (
        Choice("Scorekeeper", "notebook-pen", "Schmear keeps the score while you play.", routes.scorekeeper),
        Choice("New card night", "clipboard-list", "Make the draw for this evening.", routes.new_card_night),
        Choice("Card nights", "calendar-days", "Seasons, leagues and earlier nights.", routes.card_nights),
        Choice("Scoresheets", "printer", "Print a blank sheet for your rules.", routes.blank_sheet),
    )
    app.push(Submenu(app, "With real cards", choices))
