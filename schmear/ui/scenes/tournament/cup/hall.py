"""An open tournament: how it stands, and what comes next."""

from collections.abc import Callable
from functools import partial

from schmear.storage.saved_game import SavedGame
from schmear.tournament import collection, wording
from schmear.tournament.cup import wording as cup_wording
from schmear.tournament.cup.comparison import comparable_rounds
from schmear.tournament.cup.director import Director
from schmear.tournament.cup_progress import our_last, our_next
from schmear.tournament.draw import foreseen
from schmear.tournament.model import System, Tournament
from schmear.tournament.round_progress import is_over, played, round_count
from schmear.tournament.standings import champion
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.bracket import bracket_view
from schmear.ui.scenes.tournament.cup.comparison import ComparisonScene
from schmear.ui.scenes.tournament.cup.endings import TournamentEndScene
from schmear.ui.scenes.tournament.cup.names import NamesScene
from schmear.ui.scenes.tournament.cup.table import cup_table
from schmear.ui.scenes.tournament.deleting import ask_to_delete
from schmear.ui.scenes.tournament.game_boxes import games_view, pager
from schmear.ui.scenes.tournament.printing import night_print_dialog
from schmear.ui.scenes.tournament.standings import standings_view
from schmear.ui.scenes.tournament.teams import Emblem
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Panel,
    Progress,
    Row,
    Scroll,
    Segmented,
    Widget,
    note,
)

_VIEWS = {"standings": "Standings", "games": "Games"}
_ROOMY = 700
_PAUSE_BEFORE_ENDING = 1.2  # seconds, to see the last result come in


class HallScene(Page):
    """It stays under the tournament's table, so the other tables play on while the person does."""

    first_focus = "Play"

    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app)
        self.director = Director(app.store, tournament)
        self._view = "standings"
        self._round: int | None = None  # in sight, once the person has turned the page
        self._over_for = 0.0
        self._read()

    def _read(self) -> None:
        self.progress, self.tournament = self.director.progress(), self.director.tournament
        self.title, self._bar = self.tournament.title, Progress(self.progress.share)

    def resumed(self) -> None:
        self._read()
        self._round = None
        self._over_for = _PAUSE_BEFORE_ENDING * is_over(self.tournament)
        super().resumed()

    def closed(self) -> None:
        self.director.close()

    def update(self, seconds: float) -> None:
        progress, tournament = self.director.progress(), self.director.tournament
        if progress.finished != self.progress.finished or tournament is not self.tournament:
            if our_next(tournament) != our_next(self.tournament):
                self.form.set_focus(None)  # so that it goes to the new Play button
            self._read()
            self.refresh()
        elif progress.share != self._bar.share:
            self._bar.share = progress.share
            self.app.redraw()
        if not tournament.own_cup.celebrated and is_over(tournament):
            self._over_for += seconds
            if self._over_for >= _PAUSE_BEFORE_ENDING:
                self.celebrate()

    def celebrate(self, final: SavedGame | None = None) -> None:
        """`final` is the person's game, if they have just come from it."""
        self.come_back()
        self.director.mark_celebrated()
        self.app.push(TournamentEndScene(self.app, self.director.tournament, final))

    def come_back(self) -> None:
        self.app.pop_to(self)

    def play(self) -> TableScene:
        table = cup_table(self.app, self)
        self.app.push(table)
        return table

    def tools(self) -> list[Widget]:
        word = "Remove" if is_over(self.tournament) else "Abandon"
        has_views = not (self.tournament.knockout or self._on_one_page)
        compact = self.app.metrics.room < _ROOMY + 300 * has_views
        choices: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("Names", "pencil", lambda: self.app.push(NamesScene(self.app, self.director))),
            ("Print", "printer", lambda: self.app.push(night_print_dialog(self.app, self.tournament, 0))),
            (word, "trash-2", partial(self._ask_to_delete, word)),
        )
        buttons = Row(
            *(
                Button(label, act, Emphasis.QUIET, icon=icon, compact=compact, destroys=label == word)
                for label, icon, act in choices
            ),
            gap=0,
        )
        return [Segmented("Show", _VIEWS, self._view, self._show), buttons] if has_views else [buttons]

    def body(self) -> Widget:
        tournament = self.tournament
        if tournament.knockout:
            remarks = [
                note(f"{wording.meeting(tournament, game)}: {wording.remark(game).lower()}.")
                for game in played(tournament)
                if wording.remark(game)
            ]
            bracket = bracket_view(tournament, self.app.metrics, self._round, self._turn_to)
            view: Widget = Column(bracket.growing(), *remarks, gap=2)
        elif self._on_one_page:
            view = Column(standings_view(tournament, self.app.metrics), self._games())
        else:
            view = (
                standings_view(tournament, self.app.metrics) if self._view == "standings" else self._games()
            )
        gap = 6 if len(tournament.entrants) > 8 else 14
        return Scroll(Column(self._banner(), view.growing(), gap=gap), key=f"{self._view} page")

    @property
    def _on_one_page(self) -> bool:
        return len(self.tournament.entrants) <= 4

    def _games(self) -> Widget:
        last = our_last(self.tournament)
        number = self._round if self._round is not None else last.round if last else 0
        tournament = self.tournament
        known = len(tournament.rounds) if tournament.system is System.SWISS else round_count(tournament)
        top = pager(wording.round_title(tournament, number), "round", range(known), number, self._turn_to)
        return Column(
            top, games_view(tournament if number < len(tournament.rounds) else foreseen(tournament), number)
        )

    def _banner(self) -> Widget:
        tournament = self.tournament
        table, winner = our_next(tournament), champion(tournament)
        team = table.entrants[1] if table else winner
        headline = cup_wording.status(tournament)
        if table:
            headline += f" ({cup_wording.level_of(tournament, table.entrants[1])})"
        words = Column(Label(headline, theme.HEADING, theme.GOLD), note(self._news()), gap=0)
        return Row(None if team is None else Emblem(tournament, team), words.growing(least=200))

    def _news(self) -> str:
        tournament = self.tournament
        last = our_last(tournament)
        if last is None:
            return wording.facts(tournament)
        if is_over(tournament):
            return f"{cup_wording.our_finish(tournament)} {wording.facts(tournament)}"
        news = cup_wording.our_result(tournament, last)
        if tournament.knockout:
            return news
        return f"{news} You are {cup_wording.our_place(tournament)}."

    def buttons(self) -> list[Widget]:
        tournament = self.tournament
        table = our_next(tournament)
        buttons: list[Widget] = []
        if comparable_rounds(tournament):
            buttons.append(Button("Compare hands", self._compare, icon="scale"))
        if table:
            label = (
                "Resume your game"
                if tournament.own_cup.moves
                else f"Play {cup_wording.the_round(tournament, table.round)}"
            )
            buttons.append(Button(label, self.play, Emphasis.PRIMARY, icon="play", key="Play"))
        elif is_over(tournament):
            buttons.append(Button("See the winners", self.celebrate, Emphasis.PRIMARY, icon="trophy"))
        others = self._other_tables(crowded=len(buttons) > 1 and self.app.metrics.room < _ROOMY)
        return [one for one in (others, Row(*buttons) if buttons else None) if one]

    def _other_tables(self, crowded: bool) -> Widget | None:
        finished, tables, _ = self.progress
        if not tables or (finished == tables and crowded):
            return None
        if finished == tables:
            return note("The other scores show after your game.").growing(least=170)
        words = (
            f"Other tables: {finished} of {tables} finished" if tables > 1 else "The other table is playing"
        )
        lines = Column(Label(words, theme.SMALL, wrap=False), self._bar, gap=1)
        return Panel(lines, fill=theme.RAISED, pad=(12, 5), radius=10).growing(least=150)

    def _show(self, view: str) -> None:
        self._view = view
        self.refresh()

    def _turn_to(self, number: int) -> None:
        self._round = number
        self.refresh()

    def _compare(self) -> None:
        self.app.push(ComparisonScene(self.app, self.director))

    def _ask_to_delete(self, verb: str) -> None:
        words = "It will be deleted, and you will not be able to go back to it."
        if is_over(self.tournament):
            words = "It will no longer be listed, and nor will its trophy."
        words += " The games that you finished stay under Games."
        ask_to_delete(self.app, verb, f"the {self.title}", words, self._delete)

    def _delete(self) -> None:
        self.app.pop()
        collection.abandon(self.app.store, self.director.tournament)
