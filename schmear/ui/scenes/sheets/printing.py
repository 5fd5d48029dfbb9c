"""Printing a sheet, filled or blank, and exporting it for a spreadsheet."""

from functools import partial

from schmear.rulebook.chosen import chosen_name
from schmear.scores.sheet.html_page import sheet_html
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.spreadsheet_rows import sheet_rows
from schmear.scores.sheet.wording import file_stem
from schmear.scores.spreadsheet import xlsx_bytes
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.rules.choice import rules_choice
from schmear.ui.shell import desktop
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.exporting import export
from schmear.ui.widgets import Button, Column, Emphasis, Label, Widget

_HOW_TO_PRINT = "The page opens in your web browser. There, press “Print this page”."


def print_sheet(app: App, sheet: Sheet) -> None:
    run_with_wait(
        app, len(sheet.lines), partial(sheet_html, sheet), partial(print_page, app, file_stem(sheet))
    )


def export_sheet(app: App, sheet: Sheet) -> None:
    def workbook() -> bytes:
        return xlsx_bytes({"Scoresheet": sheet_rows(sheet)})

    run_with_wait(app, len(sheet.lines), workbook, partial(export_workbook, app, file_stem(sheet)))


def print_page(app: App, stem: str, page: str) -> None:
    path = export(app, stem, ".html", page, _HOW_TO_PRINT, opener="Open it again")
    if path and not desktop.open_path(path):
        app.tell("No web browser opened. Use “Show the file”, and open it from there.")


def export_workbook(app: App, stem: str, workbook: bytes) -> None:
    export(app, stem, ".xlsx", workbook, "Any spreadsheet program can open this file.", opener="Open it")


class BlankSheetDialog(Dialog):
    title = "Print a blank sheet"
    width = 560.0
    first_focus = "Print"

    def body(self) -> Widget:
        return Column(Label("The sheet has a column for each point in these rules."), rules_choice(self.app))

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back), Button("Print", self._print, Emphasis.PRIMARY, icon="printer")]

    def _print(self) -> None:
        self.app.pop()
        print_sheet(self.app, Sheet(self.app.preferences.rules, chosen_name(self.app.store)))
