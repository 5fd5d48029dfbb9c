"""Choosing what of a tournament to print or export."""

from collections.abc import Callable
from functools import partial

from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.printed import bracket, pages, spreadsheet
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.sheets.printing import export_csv, print_page
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Grid, Icon, Label, Row, Tile, Widget, heading, note


class PrintDialog(Dialog):
    title = "Print or export"
    width = 680.0

    def __init__(self, app: App, tournament: Tournament, number: int) -> None:
        """`number` is the round in sight."""
        super().__init__(app)
        self.tournament, self.number = tournament, number

    def body(self) -> Widget:
        tournament, number = self.tournament, self.number
        stage = wording.round_name(tournament, number)
        to_print = partial(self._choice, print_page)
        one_round = [
            to_print(
                "Who sits where", "armchair", f"{stage}, to pin up.", partial(pages.round_html, number=number)
            ),
            to_print(
                "Table cards",
                "layout-grid",
                f"{stage}: a score card for each table.",
                partial(pages.cards_html, number=number),
            ),
        ]
        whole = [
            to_print("The draw", "calendar-days", "Every round that is known.", pages.draw_html),
            to_print("Standings", "list-ordered", "With their tie-breaks.", pages.standings_html),
        ]
        if tournament.knockout:
            whole.append(
                to_print("The bracket", "network", "With room to write in the winners.", bracket.bracket_html)
            )
        to_export = partial(self._choice, export_csv)
        files = [
            to_export("Results file", "table-2", "A row for each game.", spreadsheet.results_csv),
            to_export("Standings file", "table-2", "A row for each entrant.", spreadsheet.standings_csv),
        ]
        return Column(
            Grid(*([] if tournament.cup else one_round), *whole, cell=250, most=2, gap=8),
            heading("For a spreadsheet"),
            Grid(*files, cell=250, most=2, gap=8),
            gap=8,
        )

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def _choice(
        self,
        give: Callable[[App, str, str], object],
        title: str,
        icon: str,
        words: str,
        made: Callable[[Tournament], str],
    ) -> Widget:
        def chosen() -> None:
            self.app.pop()
            stem = f"{self.tournament.title} - {title.removesuffix(' file').lower()}"
            # The draw works out the rounds to come, which in a large field takes seconds.
            size = len(self.tournament.entrants) if made is pages.draw_html else 0
            work, then = partial(made, self.tournament), partial(give, self.app, stem)
            run_with_wait(self.app, size, work, then, "The rounds to come are being worked out.")

        about = Column(Label(title, theme.STRONG), note(words), gap=0)
        return Tile(Row(Icon(icon, 26, theme.GOLD), about.growing()), chosen, key=title, pad=(12, 8))
