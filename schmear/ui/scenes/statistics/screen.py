"""The person's statistics, and choosing which games they cover."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from schmear.core.words import capitalised, counted
from schmear.scores.statistics.figures import Figures
from schmear.scores.statistics.history import Filter, History
from schmear.scores.statistics.luck import RECENT_GAMES
from schmear.scores.statistics.luck_wording import seat_names
from schmear.storage.files.decoding import LEVELS
from schmear.storage.people import YOU
from schmear.storage.seat_statistics import PlayerKind
from schmear.ui.scenes.choice_dialog import ChoiceDialog
from schmear.ui.scenes.statistics import panels
from schmear.ui.scenes.statistics.luck import TITLE, luck_figures
from schmear.ui.scenes.statistics.report import Report
from schmear.ui.scenes.statistics.skill import skill_panel
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Grid,
    Progress,
    Row,
    Scroll,
    Segmented,
    Widget,
    note,
)
from schmear.ui.widgets.message import message

_FILTERS = {"rules": "Rules", "opponents": "Opponents", "partner": "Partner"}
_AIDS = {False: "Unaided", True: "With hints or undo"}
_PROMISE = "Finish a game, and this page will show your wins, your streaks and how your bids turn out."
_message = partial(message, "chart-line")


class StatisticsScene(Page):
    title = "Statistics"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._who, self.report = PlayerKind.PERSON, Report(app.store, self.refresh)

    def update(self, seconds: float) -> None:
        self.report.update()

    def closed(self) -> None:
        self.report.stop()

    def _choose(self, chosen: Filter) -> None:
        if self.report.history:
            self.report.choose(chosen, self.report.history)

    def _set(self, name: str, value: object) -> None:
        self._choose(self.report.filter.choosing(name, value))

    def tools(self) -> list[Widget]:
        if not (self.report.history and any(game.aided for game in self.report.history.games)):
            return []
        labels = _AIDS if self.app.metrics.room > 700 else {**_AIDS, True: "Aided"}
        return [Segmented("Aids", labels, self.report.filter.aided, partial(self._set, "aided"))]

    def body(self) -> Widget:
        history = self.report.history
        if history is None:
            done, whole = (
                len(self.report.listing.games),
                len(self.report.listing.games) + self.report.listing.waiting,
            )
            progress = (
                note(f"{done:,} of {whole:,}. Next time this will be quick.", "centre")
                if done < whole
                else None
            )
            return _message("Reading your games…", Progress(done / whole), progress)
        if not history.games:
            waiting = f"You have {counted(history.unfinished, 'game')} still to finish."
            return _message(
                "Your record starts here",
                _PROMISE,
                note(waiting, "centre") if history.unfinished else None,
            )
        buttons = [self._filter_button(history, name) for name in _FILTERS]
        if any(game.person != YOU for game in history.games):
            whose = f"Player: {self.report.filter.person}"
            buttons.insert(0, Button(whose, partial(self._ask_whose, history), icon="user", key="person"))
        filters = Grid(*buttons, cell=160, gap=8, even=True)
        if self.report.figures is None:
            everything = Filter.widest(history.games, self.report.filter.person)
            reset = Row(
                Button("Show all games", partial(self._choose, everything), Emphasis.PRIMARY),
                justify="centre",
            )
            return Scroll(
                Column(filters, _message("No finished games like that yet", reset).growing()), "nothing"
            )
        return Scroll(Column(filters, *self._panels(self.report.figures), gap=8))

    def _panels(self, figures: Figures) -> list[Widget]:
        person = self.report.filter.person
        bidding = Column(
            panels.bids_panel(figures, self._who, self._show_bids, person),
            panels.sets_panel(figures, person),
            gap=8,
        )
        overall = (
            panels.headlines(figures),
            skill_panel(
                self.report.skill,
                person,
                self.report.grader.busy,
                lambda theme: self.app.routes.puzzles(theme, person),
            ),
            panels.form_panel(figures.form),
            self._luck_panel(figures),
            panels.characters_panel(figures.characters),
        )
        by_hand = Grid(bidding, panels.points_panel(figures), cell=350, most=2, gap=8)
        return [
            Columns(*overall, by_hand),
            note("Only finished games count. Practice games and the scorekeeper’s games never do.", "centre"),
        ]

    def _luck_panel(self, figures: Figures) -> Widget:
        luck, person = self.report.luck, self.report.filter.person
        about = (
            f"In the last {RECENT_GAMES} of these games."
            if figures.won.whole > RECENT_GAMES
            else "In these games."
        )
        if luck is None or not luck.deals:
            return panels.titled_panel(
                TITLE, about, note("No cards were dealt." if luck else "Working it out…")
            )
        whose = "your side’s" if person == YOU else f"{person}’s side’s"
        return panels.titled_panel(
            TITLE, about, luck_figures(luck, whose, seat_names(len(luck.dealt), person))
        )

    def _show_bids(self, who: PlayerKind) -> None:
        self._who = who
        self.refresh()

    def _filter_button(self, history: History, name: str) -> Widget:
        value = getattr(self.report.filter, name)
        label = f"{_FILTERS[name]}: {capitalised(value) or 'All'}"
        action = partial(self._ask, history, name)
        return Button(
            label, action, Emphasis.PRIMARY if value else Emphasis.PLAIN, icon="chevron-down", key=name
        )

    def _ask_whose(self, history: History) -> None:
        def choose(person: str) -> None:
            self._choose(Filter.widest(history.games, person))

        counts = dict(Counter(game.person for game in history.games).most_common())
        self._offer("Whose statistics?", counts, self.report.filter.person, choose)

    def _ask(self, history: History, name: str) -> None:
        games = self.report.filter.choosing(name, "").of(history.games)
        found = Counter(getattr(game, name) for game in games)
        ranks = {level: rank for rank, level in enumerate(LEVELS)}
        values = sorted(found, key=lambda value: (ranks.get(value, len(ranks)), -found[value]))
        counts = {"": len(games)} | {value: found[value] for value in values}
        choose = partial(self._set, name)
        self._offer(_FILTERS[name], counts, getattr(self.report.filter, name), choose)

    def _offer(
        self, title: str, counts: Mapping[str, int], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """`counts` says how many games each choice has. The empty word stands for all."""
        options = {
            value: (capitalised(value) or "All", counted(games, "game")) for value, games in counts.items()
        }
        self.app.push(ChoiceDialog(self.app, title, options, chosen, choose))
