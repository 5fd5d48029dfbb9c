"""Choosing one of several things, each with a few words beside it."""

from collections.abc import Callable, Mapping
from functools import partial

from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Label, Row, Tile, Widget, note

Options = Mapping[str, tuple[str, str]]  # for each value, its label and the words beside it


class ChoiceDialog(Dialog):
    def __init__(
        self, app: App, title: str, options: Options, chosen: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self.options, self.chosen, self.choose = title, options, chosen, choose
        self.first_focus = chosen or "All"

    def body(self) -> Widget:
        return Column(*(self._option(value, *words) for value, words in self.options.items()), gap=6)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def _option(self, value: str, label: str, beside: str) -> Widget:
        row = Row(Label(label, theme.STRONG).growing(least=120), note(beside))
        return Tile(
            row, partial(self._pick, value), key=value or "All", chosen=value == self.chosen, pad=(32, 10)
        )

    def _pick(self, value: str) -> None:
        self.app.pop()
        self.choose(value)
