"""The scoresheet of a game, to look at and to print."""

from functools import partial

import pygame

from schmear.scores.sheet import wording
from schmear.scores.sheet.model import Sheet, sheet_of_game
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.sheets.paper import SheetPage
from schmear.ui.scenes.sheets.printing import export_sheet, print_sheet
from schmear.ui.scenes.sheets.totals import total_bar
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Widget, note


def show_scoresheet(app: App, game: SavedGame, hands: int | None = None) -> None:
    """`hands` is how many scored hands the table has shown, which may be fewer than the game holds."""
    write = partial(sheet_of_game, game, hands)
    run_with_wait(app, len(game.record.hands), write, lambda sheet: app.push(ScoresheetScene(app, sheet)))


class ScoresheetScene(SheetPage):
    first_focus = "Back"
    BINDINGS: Bindings = (
        Binding(pygame.K_s, lambda scene: scene.back(), ("S", "Back to the table")),
        *SheetPage.BINDINGS,
    )

    def __init__(self, app: App, sheet: Sheet) -> None:
        super().__init__(app)
        self.sheet, self.title = sheet, sheet.title or "Scoresheet"

    def tools(self) -> list[Widget]:
        rules = note(wording.rules_line(self.sheet.rules, self.sheet.rules_name))
        return [rules] if self.app.metrics.room > 700 else []

    def body(self) -> Widget:
        bars = [total_bar(self.sheet, team) for team in self.sheet.teams]
        return Column(Grid(*bars, cell=120, most=len(bars), gap=6, even=True), self.paper(), gap=8)

    def buttons(self) -> list[Widget]:
        app, sheet = self.app, self.sheet
        return [
            Button("Spreadsheet", partial(export_sheet, app, sheet), icon="file-spreadsheet"),
            Button("Print a blank sheet", partial(print_sheet, app, Sheet(sheet.rules, sheet.rules_name))),
            Button("Print", self.print, Emphasis.PRIMARY, icon="printer"),
        ]
