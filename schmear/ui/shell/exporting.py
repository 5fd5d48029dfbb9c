"""Writing a file for the person to keep, with a dialog that says where it went."""

from pathlib import Path

from schmear.storage.errors import StorageError
from schmear.storage.files.folders import as_others_see
from schmear.ui.draw import theme
from schmear.ui.shell import desktop
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, show_message
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Widget, note


def export(
    app: App, stem: str, suffix: str, content: str | bytes, advice: str = "", *, opener: str = ""
) -> Path | None:
    """Writes a new file, and tells the person where it is, or why it could not be written.

    `stem` may be a name that they typed. `advice` is a sentence on what to do with the file. `opener`, if
    given, labels a button that opens the file itself: "Open it again".
    """
    try:
        path = app.store.export(stem, suffix, content)
    except StorageError as error:
        show_message(app, "Nothing was exported", str(error))
        return None
    app.push(ExportedDialog(app, path, advice, opener))
    return path


def open_folder(app: App, folder: Path) -> None:
    folder = as_others_see(folder)
    if not desktop.open_path(folder):
        show_message(app, "The folder did not open", f"You will find it at\n{folder}")


class ExportedDialog(Dialog):
    title = "Exported"
    width = 540.0
    first_focus = "Done"

    def __init__(self, app: App, path: Path, advice: str, opener: str) -> None:
        super().__init__(app)
        self.path, self.advice, self.opener = path, advice, opener

    def body(self) -> Widget:
        place = Column(Label(self.path.name, theme.STRONG), note(f"in {self.path.parent}"), gap=2)
        return Column(Panel(place), Label(self.advice) if self.advice else None)

    def buttons(self) -> list[Widget]:
        return [
            Button("Show the file", self._show, icon="folder-open"),
            *[Button(self.opener, self._open)] * bool(self.opener),
            Button("Done", self.back, Emphasis.PRIMARY),
        ]

    def _show(self) -> None:
        if not desktop.show_in_folder(self.path):
            self.app.tell("This computer has no program to show the folder with.")

    def _open(self) -> None:
        if not desktop.open_path(self.path):
            self.app.tell("This computer has no program to open the file with.")
