"""The organiser's desk: the entrants, each round's tables, and the standings."""

from functools import partial

from schmear.core.words import counted
from schmear.tournament import collection, draw, round_progress, wording
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import System, Table, Tournament
from schmear.tournament.night import changes, playoff
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.season.roster import Roster
from schmear.tournament.standings import champions
from schmear.tournament.standings_sheet import night_sheet
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.tournament.bracket import bracket_view
from schmear.ui.scenes.tournament.deleting import ask_to_delete
from schmear.ui.scenes.tournament.game_boxes import pager, tables_view
from schmear.ui.scenes.tournament.night.big_screen import BigScreen
from schmear.ui.scenes.tournament.night.entrants import EntrantList
from schmear.ui.scenes.tournament.night.kept_results import KeptResults
from schmear.ui.scenes.tournament.night.page import NightPage
from schmear.ui.scenes.tournament.night.playoff import PlayoffScene
from schmear.ui.scenes.tournament.night.result import ResultDialog
from schmear.ui.scenes.tournament.night.seats import SeatsScene
from schmear.ui.scenes.tournament.night.settings import SettingsScene
from schmear.ui.scenes.tournament.printing import night_print_dialog
from schmear.ui.scenes.tournament.standings import standings_view
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Scroll, Segmented, Widget, note, spacer


class DeskScene(NightPage):
    def __init__(self, app: App, tournament: Tournament, roster: Roster | None = None) -> None:
        """`roster` is that of its season, if it is in one."""
        super().__init__(app, Organiser(documents_in(app.store), tournament))
        self._entrants, self._kept, self._in_season = (
            EntrantList(self, roster),
            KeptResults(self),
            bool(roster),
        )
        self._view, self._making_up = "tables", round_progress.is_over(tournament)  # if any game is left to
        self._round: int | None = None  # once the organiser has turned the page
        self._bracket_from: int | None = None
        self._kept.take_new()
        self.changed()

    @property
    def tournament(self) -> Tournament:
        return self.document

    @property
    def view(self) -> str:
        return self._view if self.tournament.tables else "entrants"

    @property
    def round(self) -> int:
        tournament = self.tournament
        unplayed = (one.round for one in round_progress.to_make_up(tournament) if self._making_up)
        last, now = len(tournament.rounds) - 1, next(unplayed, round_progress.current_round(tournament))
        return min(self._round, last) if self._round is not None else last if now is None else now

    def resumed(self) -> None:
        self._kept.take_new()
        super().resumed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._kept.ask_about_next()

    def changed(self) -> None:
        tournament = self.tournament
        over = (
            round_progress.is_complete(tournament) if self._making_up else round_progress.is_over(tournament)
        )
        if over and self._view == "tables" and self._round is None:
            self._view = "standings"
        self._focus_wanted = self._next_step()
        super().changed()

    def _next_step(self) -> str:
        """The key of the control that is likeliest to be wanted."""
        tournament = self.tournament
        over, finished = round_progress.is_over(tournament), round_progress.current_round(tournament) is None
        if self.view != "tables":
            return (
                "Name" if self.view == "entrants" else "To the season" if over and self._in_season else "Show"
            )
        games = (one for one in tournament.rounds[self.round] if one.is_game and not one.result)
        wanted = (one for one in games if self._making_up or not one.postponed)
        return next(map(wording.table_name, wanted), "Show" if over else "Draw" if finished else "Next round")

    def make_current(self) -> None:
        self.title = self.tournament.title
        super().make_current()
        if wanted := self.form.controls.get(self._focus_wanted):
            self.form.set_focus(wanted)
        self._focus_wanted = ""

    def receive(self, content: bytes, name: str) -> None:
        if self.view == "entrants":
            self._entrants.names.receive(content, name)
        else:
            show_message(self.app, "Nothing was added", "To add a list of names, choose Entrants first.")

    def tools(self) -> list[Widget]:
        if self.tournament.tables:
            return [*super().tools(), *self.hall_tools(self._print, self._big_screen, self._settings)]
        return [*super().tools(), Button("Settings", self._settings, icon="settings", compact=self.crowded)]

    def body(self) -> Widget:
        tournament, beside = self.tournament, None
        if self.view == "entrants":
            shown = self._entrants.build()
        elif self.view == "tables":
            title, rounds = wording.round_title(tournament, self.round), range(len(tournament.rounds))
            beside = pager(title, "round", rounds, self.round, self._turn_to)
            tables = tables_view(tournament, self.round, self.app.metrics, self._open_result)
            shown = Scroll(tables, key=f"round {self.round}")
        elif self.view == "bracket":
            bracket = bracket_view(tournament, self.app.metrics, self._bracket_from, self._turn_bracket)
            shown = Scroll(bracket, key="bracket")
        else:
            shown = Scroll(standings_view(tournament, self.app.metrics), key="standings")
        if not tournament.tables:
            return shown
        views = ["entrants", "tables", *["bracket"] * tournament.knockout, "standings"]
        tabs = Segmented("Show", {view: view.capitalize() for view in views}, self.view, self._show)
        return Column(Row(tabs, spacer(), beside, gap=4), shown.growing(), gap=6)

    def buttons(self) -> list[Widget]:
        tournament, drawn = self.tournament, len(self.tournament.rounds)
        finished, more = (
            round_progress.current_round(tournament) is None,
            round_progress.has_more_to_draw(tournament),
        )
        buttons = []
        unfinished = self.view == "tables" and not all(table.done for table in tournament.rounds[self.round])
        if unfinished and tournament.system is not System.LEAGUE:
            buttons.append(
                Button("Change seats", self._change_seats, icon="arrow-left-right", compact=self.crowded)
            )
        elif drawn and finished and more:
            buttons.append(Button("Finish here", self._finish, icon="flag", destroys=True))
        elif finished and not (more or tournament.knockout or self._in_season):
            enough = playoff.sizes(tournament, len(tournament.entrants))
            buttons += [Button("Playoff", self._playoff, icon="network")] if enough else []
        if more:
            label = f"Draw round {drawn + 1}" if drawn else "Make the draw"
            emphasis = Emphasis.PRIMARY if finished else Emphasis.PLAIN
            buttons.append(Button(label, self._draw, emphasis, icon="shuffle", key="Draw"))
        elif finished and round_progress.has_more_to_draw(changes.extended(tournament)):
            buttons.append(Button("Play on", self._play_on, icon="plus"))
        if self._in_season and finished and not more:
            buttons.append(Button("To the season", self.back, Emphasis.PRIMARY, icon="calendar-days"))
        if not drawn:
            return [note(wording.facts(tournament)).growing(least=150), *buttons]
        won = champions(tournament) and finished
        style, ink = (theme.HEADING, theme.GOLD) if won else (theme.BODY, theme.MUTED)
        words = Label(wording.progress(tournament), style, ink, wrap=bool(won))
        return [words.growing(least=120), *buttons]

    def _show(self, view: str) -> None:
        self._view, self._round = view, self.round if round_progress.is_over(self.tournament) else None
        if not self.app.by_keyboard:  # whose arrows go on through the views
            self._focus_wanted = self._next_step()
        self.refresh()

    def _turn_to(self, number: int) -> None:
        self._round = number
        self.refresh()

    def _turn_bracket(self, first: int) -> None:
        self._bracket_from = first
        self.refresh()

    def _draw(self) -> None:
        before = self.tournament
        slow = before.system in (System.SWISS, System.MIXER, System.ROUND_ROBIN)
        if slow and not before.plan[len(before.rounds) :] and not draw.why_no_draw(before):
            work = partial(draw.with_next_round, before)
            run_with_wait(self.app, len(before.entrants), work, self._drawn, "The draw is being made.")
        elif drawn := self.tried(draw.with_next_round):
            self._drawn(drawn)

    def _drawn(self, drawn: Tournament) -> None:
        number = 0 if drawn.knockout else len(drawn.rounds) - 1
        entry = f"the draw of round {number + 1}" if number else "the draw"
        self._view = "tables"
        if playing := sum(not table.done for table in self.tournament.tables):
            news = [f"{counted(playing, 'game')} still ha{'s' if playing == 1 else 've'} no result."]
            if drawn.system is System.SWISS:
                news.append("The new round is paired by the standings as they are now.")
            self._round = number
            self.ask(f"Draw round {number + 1} now?", news, "Draw it", entry, drawn)
        else:
            self._round = None
            self.enter(entry, drawn)

    def _finish(self) -> None:
        self._view = "standings"
        self.enter("finishing early", changes.ended(self.tournament))

    def _play_on(self) -> None:
        self._round, self._making_up = None, False
        self.enter("playing on", changes.extended(self.tournament))

    def _open_result(self, table: Table) -> None:
        self.app.push(ResultDialog(self, table))

    def _change_seats(self) -> None:
        self.app.push(SeatsScene(self.app, self.organiser, self.round))

    def _playoff(self) -> None:
        def begin(night: Tournament) -> None:
            documents_in(self.app.store).put(night.id, night)
            self.app.replace(DeskScene(self.app, night))

        self.app.push(PlayoffScene(self.app, self.tournament, night_sheet(self.tournament), begin))

    def _print(self) -> None:
        dialog = night_print_dialog(self.app, self.tournament, self.round)
        dialog.cards_printed = lambda: self.enter("", changes.cards_printed(self.tournament))
        self.app.push(dialog)

    def _big_screen(self) -> None:
        self.app.push(BigScreen(self.app, self.organiser, self.round if self.view == "tables" else None))

    def _settings(self) -> None:
        words = "Its entrants and results will go. Games kept hand by hand stay in the scorekeeper."
        delete = partial(ask_to_delete, self.app, "Delete", f"“{self.title}”", words, self._delete)
        accept = partial(self.enter, "the change of settings")
        self.app.push(SettingsScene(self.app, self.tournament, accept, delete, in_season=self._in_season))

    def _delete(self) -> None:
        self.app.pop_to(self)
        self.app.pop()
        collection.abandon(self.app.store, self.tournament)
