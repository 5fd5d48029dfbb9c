"""The version, where things are kept, and the credits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from schmear import __version__
from schmear.paths import asset_path
from schmear.players import kernel
from schmear.storage.errors import StorageError
from schmear.storage.files import menu_entry
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.cache import cached
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.home.licences import LicencesScene
from schmear.ui.shell.dialog import Dialog, show_message
from schmear.ui.shell.exporting import open_folder
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Columns, Label, Row, Scroll, Widget, heading, setting

_PROMISE = "A card table for Smear and Pitch. It never uses the network."
_COMPILED = "The computer players are at full strength: their search is compiled."
_UNCOMPILED = "The expert is weaker in this copy, because its search is not compiled."
_CREDITS = (
    "The cards and sounds were made for Schmear. The lettering is Adobe’s Source Sans Pro and Source Serif "
    "Pro, and the small icons are Lucide’s. Portions are copyright The FreeType Project, and based in part "
    "on the work of the Independent JPEG Group."
)
_LIBRARIES = (
    "It runs on Python, pygame-ce and SDL, with AccessKit, chardet, Cython, filelock, Jinja2, msgspec, "
    "NetworkX, platformdirs, PyInstaller, python-calamine and XlsxWriter."
)


@cached
def _icon(side: int) -> Surface:
    source = asset_path("icon", "schmear.svg").read_text(encoding="utf-8")
    return shapes.svg_file_picture(source, (side, side))


def _paint_icon(painter: Painter, rect: Rect) -> None:
    painter.centred(_icon(rect.height), rect.center)


class AboutScene(Page):
    title = "About"

    def body(self) -> Widget:
        store = self.app.store
        licences = Button("Licences", lambda: self.app.push(LicencesScene(self.app)), icon="scale")
        details = Button("Details", lambda: self.app.push(DetailsDialog(self.app)), icon="wrench")
        name = Column(heading(f"Schmear {__version__}"), Label(_PROMISE), gap=2)
        return Scroll(
            Columns(
                Row(Canvas(_paint_icon, 84, 84), name.growing(least=260), gap=14),
                setting("Credits", licences, _CREDITS),
                self._folder("Your games", store.data_folder),
                self._folder("The log of faults", store.log_folder),
                self._menu_entry() if menu_entry.SUPPORTED else None,
                setting("This copy", details, "What it is made with."),
            )
        )

    def _folder(self, title: str, folder: Path) -> Widget:
        show = partial(open_folder, self.app, folder)
        return setting(title, Button("Open the folder", show, icon="folder-open", key=title), str(folder))

    def _menu_entry(self) -> Widget:
        added = menu_entry.is_added()
        words = "Schmear is in it, under Games." if added else "Start Schmear like any other program."
        label, icon, change = ("Remove", "x", menu_entry.remove) if added else ("Add", "plus", menu_entry.add)
        button = Button(label, partial(self._change_menu, change), icon=icon, key="Applications menu")
        return setting("The applications menu", button, words)

    def _change_menu(self, change: Callable[[], str]) -> None:
        try:
            self.app.tell(change())
        except StorageError as error:
            show_message(self.app, "The menu is unchanged", str(error))
        self.refresh()


class DetailsDialog(Dialog):
    title = "This copy"

    def body(self) -> Widget:
        strength = Label(_COMPILED) if kernel.COMPILED else Label(_UNCOMPILED, colour=theme.WARNING)
        return Column(strength, Label(_LIBRARIES))
