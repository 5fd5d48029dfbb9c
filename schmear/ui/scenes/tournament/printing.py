"""Choosing what of a tournament or a season to print or export."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from schmear.tournament import wording
from schmear.tournament.model import Side, Tournament
from schmear.tournament.printed import bracket, night_pages, season_pages, workbooks
from schmear.tournament.season.nights import Nights
from schmear.tournament.season.standings import SeasonTotals
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.sheets.printing import export_workbook, print_page
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Grid, Icon, Label, Row, Tile, Widget, note


class Printout(NamedTuple):
    title: str
    icon: str
    words: str
    make: Callable[[], str | bytes]  # a page, or a workbook


class PrintDialog(Dialog):
    title = "Print or export"
    width = 680.0

    def __init__(self, app: App, name: str, size: int, printouts: Sequence[Printout]) -> None:
        """`size` counts the entrants: for many, it takes a moment."""
        super().__init__(app)
        self._name, self._size, self._printouts = name, size, printouts

    def body(self) -> Widget:
        return Grid(*map(self._tile, self._printouts), cell=250, most=2, gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def _tile(self, printout: Printout) -> Widget:
        stem = f"{self._name} - {printout.title.lower()}"

        def give(made: str | bytes) -> None:
            print_page(self.app, stem, made) if isinstance(made, str) else export_workbook(
                self.app, self._name, made
            )

        def chosen() -> None:
            self.app.pop()
            run_with_wait(self.app, self._size, printout.make, give, "It is being worked out.")

        about = Column(Label(printout.title, theme.STRONG), note(printout.words), gap=0)
        return Tile(
            Row(Icon(printout.icon, 26, theme.GOLD), about.growing()), chosen, key=printout.title, pad=(12, 8)
        )


def night_print_dialog(app: App, night: Tournament, number: int, changed_cards: Side = ()) -> PrintDialog:
    """`number` is the round in sight."""
    stage, printouts = wording.round_title(night, number), []

    def offer(title: str, icon: str, words: str, make: Callable[..., str | bytes], *more: object) -> None:
        printouts.append(Printout(title, icon, words, partial(make, night, *more)))

    if not night.cup:
        offer("Who sits where", "armchair", f"{stage}, to pin up.", night_pages.seating_html, number)
        offer(
            "Table cards",
            "layout-grid",
            f"{stage}: a score card for each table.",
            night_pages.table_cards_html,
            number,
        )
    if not night.cup and not night.knockout:
        offer("Tally cards", "id-card", "One each, for the whole night.", night_pages.tally_cards_html)
    if changed_cards:
        words = f"For {wording.entrants_counted(night, len(changed_cards))} with a new table or partner."
        offer("Changed tally cards", "refresh-cw", words, night_pages.tally_cards_html, changed_cards)
    offer("The draw", "calendar-days", "Every round that is known.", night_pages.draw_html)
    offer("Standings", "list-ordered", "With their tie-breaks.", night_pages.standings_html)
    if night.knockout:
        offer("The bracket", "network", "With room to write in the winners.", bracket.bracket_html)
    offer("Spreadsheet", "table-2", "The standings and every game, as .xlsx.", workbooks.night_workbook)
    return PrintDialog(app, night.title, len(night.entrants), printouts)


def season_print_dialog(app: App, totals: SeasonTotals, nights: Nights, count: int) -> PrintDialog:
    """Of the standings after `count` nights."""
    season = totals.season
    printouts = [
        Printout(title, icon, words, partial(make, totals, count))
        for title, icon, words, make in (
            ("Standings", "list-ordered", "On one page, with the high games.", season_pages.standings_html),
            (
                "Night by night",
                "calendar-range",
                "What each one made of each night.",
                season_pages.night_by_night_html,
            ),
            ("Spreadsheet", "table-2", "The standings and every game, as .xlsx.", workbooks.season_workbook),
        )
    ]
    if season.league:
        make = partial(season_pages.schedule_html, season, nights)
        printouts.insert(0, Printout("The schedule", "calendar-days", "Who meets whom, on every date.", make))
    return PrintDialog(app, season.title, len(totals.roster.members), printouts)
