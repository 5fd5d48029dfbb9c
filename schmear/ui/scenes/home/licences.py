"""The licences of other people's work that comes with the game."""

import re
from functools import partial
from pathlib import Path

from schmear.paths import asset_path
from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Grid, Label, Scroll, Widget, note


def _name(file: Path) -> str:
    return file.stem.replace("_", " ")


class LicencesScene(Page):
    title = "Licences"

    def body(self) -> Widget:
        files = sorted(asset_path("licences").glob("*.txt"), key=lambda file: file.name.lower())
        buttons = (Button(_name(file), partial(self._read, file), style=theme.BODY) for file in files)
        words = "Other people’s work that comes with Schmear. Not every part is used on every system."
        return Scroll(Column(note(words), Grid(*buttons, cell=170)))

    def _read(self, file: Path) -> None:
        self.app.push(LicenceScene(self.app, file))


class LicenceScene(Page):
    width = 760.0

    def __init__(self, app: App, file: Path) -> None:
        super().__init__(app)
        self.title = _name(file)
        # The files are broken into lines for a terminal, and full of rules drawn with signs.
        text = re.sub(r"[-=*_]{4,}", "", file.read_text(encoding="utf-8"))
        self._paragraphs = [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]

    def body(self) -> Widget:
        return Scroll(Column(*(Label(paragraph, theme.SMALL) for paragraph in self._paragraphs)))
