"""Choosing what of a tournament or a season to print or export."""

from collections.abc import Callable, Mapping
from functools import partial

from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.night.consequences import cards_to_reprint
from schmear.tournament.printed import bracket, night_pages, season_pages, workbooks
from schmear.tournament.season.nights import Nights
from schmear.tournament.season.standings import SeasonTotals
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.sheets.printing import export_workbook, print_page
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Grid, Icon, Label, Row, Tile, Widget, note

_CHOICES = {  # each with its icon and a few words
    "Who sits where": ("armchair", "{stage}, to pin up."),
    "Table cards": ("layout-grid", "{stage}: a score card for each table."),
    "Tally cards": ("id-card", "One each, for the whole night."),
    "Changed tally cards": ("refresh-cw", "For {changed} with a new table or partner."),
    "The draw": ("calendar-days", "Every round that is known."),
    "The schedule": ("calendar-days", "Who meets whom, on every date."),
    "Standings": ("list-ordered", "On one page, with {extras}."),
    "Night by night": ("calendar-range", "What each one made of each night."),
    "The bracket": ("network", "With room to write in the winners."),
    "Spreadsheet": ("table-2", "The standings and every game, as .xlsx."),
}

Make = Callable[[], str | bytes]  # a page, or a workbook


class PrintDialog(Dialog):
    title = "Print or export"
    width = 680.0

    def __init__(self, app: App, name: str, size: int, printouts: Mapping[str, Make], **words: str) -> None:
        """`size` counts the entrants: for many, it takes a moment. `words` fill the gaps in the choices."""
        super().__init__(app)
        self._name, self._size, self._printouts, self._words = name, size, printouts, words
        self.cards_printed: Callable[[], object] = lambda: None

    def body(self) -> Widget:
        offered = (title for title in _CHOICES if title in self._printouts)
        return Grid(*map(self._tile, offered), cell=250, most=2, gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def _tile(self, title: str) -> Widget:
        icon, words = _CHOICES[title]
        about = Column(Label(title, theme.STRONG), note(words.format(**self._words)), gap=0)
        row = Row(Icon(icon, 26, theme.GOLD), about.growing())
        return Tile(row, partial(self._make, title), key=title, pad=(12, 8))

    def _make(self, title: str) -> None:
        def give(made: str | bytes) -> None:
            if title in ("Tally cards", "Changed tally cards"):
                self.cards_printed()
            if isinstance(made, str):
                print_page(self.app, f"{self._name} - {title.lower()}", made)
            else:
                export_workbook(self.app, self._name, made)

        self.app.pop()
        run_with_wait(self.app, self._size, self._printouts[title], give, "It is being worked out.")


def night_print_dialog(app: App, night: Tournament, number: int) -> PrintDialog:
    """`number` is the round in sight."""
    changed = cards_to_reprint(night)
    offers: dict[str, tuple[object, Make]] = {
        "Who sits where": (not night.cup, partial(night_pages.seating_html, night, number)),
        "Table cards": (not night.cup, partial(night_pages.table_cards_html, night, number)),
        "Tally cards": (not night.cup and not night.knockout, partial(night_pages.tally_cards_html, night)),
        "Changed tally cards": (changed, partial(night_pages.tally_cards_html, night, changed)),
        "The draw": (True, partial(night_pages.draw_html, night)),
        "Standings": (True, partial(night_pages.standings_html, night)),
        "The bracket": (night.knockout, partial(bracket.bracket_html, night)),
        "Spreadsheet": (True, partial(workbooks.night_workbook, night)),
    }
    words = {
        "stage": wording.round_title(night, number),
        "changed": wording.entrants_counted(night, len(changed)),
    }
    printouts = {title: make for title, (wanted, make) in offers.items() if wanted}
    return PrintDialog(app, night.title, len(night.entrants), printouts, extras="their tie-breaks", **words)


def season_print_dialog(app: App, totals: SeasonTotals, nights: Nights, count: int) -> PrintDialog:
    """Of the standings after `count` nights."""
    season = totals.season
    printouts: dict[str, Make] = {
        "Standings": partial(season_pages.standings_html, totals, count),
        "Night by night": partial(season_pages.night_by_night_html, totals, count),
        "Spreadsheet": partial(workbooks.season_workbook, totals, count),
    }
    if season.league:
        printouts["The schedule"] = partial(season_pages.schedule_html, season, nights)
    return PrintDialog(app, season.title, len(totals.roster.members), printouts, extras="the high games")
