"""The list of keys, made from the scenes' own tables of bindings."""

from schmear.ui.draw import theme
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.scenes.lessons.lesson import LessonMode
from schmear.ui.scenes.review.hand import HandReviewScene
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import MAC, HelpLine, help_lines
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.loop import Loop
from schmear.ui.table.person_input import PersonInput
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Column, Grid, Label, Row, Widget, heading

_READ_ALL = ("Cmd+R" if MAC else "F2, Ctrl+R", "The whole screen, by a reader")  # the reader's own key
_LEFT = {
    "At the table": help_lines((*PersonInput.BINDINGS, *GameMode.BINDINGS)),
    "To be told": [*help_lines(TableScene.BINDINGS), _READ_ALL],
}
_RIGHT = {
    "Everywhere": help_lines(Loop.BINDINGS),
    "In a review": help_lines(HandReviewScene.BINDINGS),
    "In a lesson": help_lines(LessonMode.BINDINGS),
}


class KeyListDialog(Dialog):
    title = "Keys"
    width = 770

    def __init__(self, app: App) -> None:
        super().__init__(app)
        listed = {line for lines in (*_LEFT.values(), *_RIGHT.values()) for line in lines}
        scene = app.scene
        bindings = scene.mode.BINDINGS if isinstance(scene, TableScene) else scene.BINDINGS
        self._here = [line for line in help_lines(bindings) if line not in listed]

    def body(self) -> Widget:
        columns = ({"On this screen": self._here, **_LEFT}, _RIGHT)
        groups = ([_group(name, lines) for name, lines in column.items() if lines] for column in columns)
        return Grid(*(Column(*column, gap=14) for column in groups), cell=340, gap=18)


def _group(name: str, lines: list[HelpLine]) -> Widget:
    rows = (
        Row(
            Label(key, theme.STRONG).at_least(124),
            Label(what, colour=theme.MUTED).growing(),
            align="start",
            gap=8,
        )
        for key, what in lines
    )
    return Column(heading(name), *rows, gap=3)
