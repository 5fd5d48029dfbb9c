"""The page of puzzles: the person's own slips, those that are back, and the shipped ones by theme."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial

from schmear.coach.puzzles.progress import Progress, ProgressFile
from schmear.coach.puzzles.puzzle import Difficulty, Puzzle, shipped
from schmear.coach.puzzles.slips import MistakeScan, sift_a_slip
from schmear.coach.skill.grader import grader_of
from schmear.coach.themes import Theme
from schmear.core.words import counted
from schmear.play.jobs import Job
from schmear.storage.people import YOU, People
from schmear.ui import widgets
from schmear.ui.draw import theme as look
from schmear.ui.scenes.choice_dialog import ChoiceDialog
from schmear.ui.scenes.puzzles.solving import begin_solving
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Icon,
    Label,
    Row,
    Scroll,
    Segmented,
    Tag,
    Tile,
    Widget,
    note,
)

_READING_A_FRAME = 0.02  # seconds, for games that are not yet in the index
_REST = 3.0  # seconds between looks for slips that have been graded since
_DIFFICULTIES: dict[Difficulty | None, str] = {
    None: "All",
    **{one: one.name.capitalize() for one in Difficulty},
}
_OWN, _RETURNING = "Your own slips", "Coming back"
_ICONS = {
    _OWN: "footprints",
    _RETURNING: "calendar-clock",
    Theme.BIDDING.label: "gavel",
    Theme.FIRST_LEAD.label: "flag",
    Theme.JACK.label: "shield",
    Theme.SCHMEARING.label: "gift",
    Theme.GAME.label: "calculator",
    Theme.PLAY.label: "spade",
}


class PuzzlesScene(Page):
    title = "Puzzles"
    width = 900.0
    first_focus = "Next puzzle"

    def __init__(self, app: App, person: str = YOU) -> None:
        super().__init__(app)
        self._difficulty: Difficulty | None = None
        self._people: Counter[str] = Counter()  # and their games
        self._sifting: Job[MistakeScan | None] | None = None
        self._choose_person(person)

    def _choose_person(self, person: str) -> None:
        self.closed()
        self.file, self._rest = ProgressFile(self.app.store, person), 0.0
        self.refresh()

    def update(self, seconds: float) -> None:
        self._rest -= seconds
        if self._sifting and self._sifting.done:
            sifted, self._sifting = self._sifting.result(), None
            self._rest = 0 if sifted else _REST
            if sifted:
                self.file.save(sifted.added_to(self.file.progress))
                self.refresh()
        elif self._sifting is None and self._rest <= 0:
            self._look_for_a_slip()

    def _look_for_a_slip(self) -> None:
        store = self.app.store
        listing = store.games.listing(_READING_A_FRAME)
        if listing.waiting:
            return
        if not self._people:
            people = People(listing.games, store.preferences.name)
            seated = (game.names[one.seat] for game in listing.games for one in game.tallies)
            self._people = Counter(map(people.called, seated))
            self.refresh()
        self._sifting = Job(partial(sift_a_slip, store, grader_of(store), listing.games, self.file.progress))

    def closed(self) -> None:
        if self._sifting:
            self._sifting.cancel()
        self._sifting = None

    def tools(self) -> list[Widget]:
        person = self.file.progress.person
        others = {person, *self._people} != {YOU}
        return [Button(f"Player: {person}", self._ask_whose, icon="user", key="person")] if others else []

    def _ask_whose(self) -> None:
        options = {one: (one, counted(self._people[one], "game")) for one in (YOU, *self._people)}
        person = self.file.progress.person
        self.app.push(ChoiceDialog(self.app, "Whose puzzles?", options, person, self._choose_person))

    def body(self) -> Widget:
        progress = self.file.progress
        themes = [one for one in Theme if any(puzzle.theme is one for puzzle in shipped())]
        tiles = [self._own_tile(progress), self._returning_tile(progress)]
        tiles += [self._tile(one.label, progress, self._shipped(one)) for one in themes]
        return Scroll(Grid(*tiles, cell=300, gap=8, most=2))

    def buttons(self) -> list[Widget]:
        difficulty = Segmented("Difficulty", _DIFFICULTIES, self._difficulty, self._set_difficulty)
        return [
            difficulty,
            widgets.spacer(),
            Button("Next puzzle", self.begin, Emphasis.PRIMARY, icon="puzzle"),
        ]

    def _set_difficulty(self, difficulty: Difficulty | None) -> None:
        self._difficulty = difficulty
        self.refresh()

    def begin(self, theme: Theme | None = None) -> None:
        """The person's own come first. A theme that has no puzzles gives those of all."""
        own = self.file.progress.own
        chosen = [*(one for one in own if one.theme is theme), *self._shipped(theme)] if theme else []
        self._solve(chosen or [*own, *self._shipped()])

    def _solve(self, puzzles: Sequence[Puzzle]) -> None:
        begin_solving(self.app, self.file, self.file.progress.queue(puzzles, date.today()))

    def _shipped(self, theme: Theme | None = None) -> list[Puzzle]:
        return [
            one
            for one in shipped()
            if theme in (None, one.theme) and self._difficulty in (None, one.difficulty)
        ]

    def _own_tile(self, progress: Progress) -> Widget:
        new = len(progress.untried(progress.own))
        empty = "Slips from your finished games come here, if one answer was clearly best."
        return self._tile(
            _OWN, progress, progress.own, "" if progress.own else empty, f"{new} new" * bool(new)
        )

    def _returning_tile(self, progress: Progress) -> Widget:
        today, puzzles = date.today(), (*progress.own, *shipped())
        back = progress.returning(puzzles, today)
        words = "One that you miss returns in a few days, with the suits changed."
        if not back and (due := min(filter(None, map(progress.due_on, puzzles)), default=None)):
            words = f"The next returns in {counted((due - today).days, 'day')}."
        return self._tile(_RETURNING, progress, back, words, f"{len(back)} today" * bool(back))

    def _tile(
        self, title: str, progress: Progress, puzzles: Sequence[Puzzle], words: str = "", tag: str = ""
    ) -> Widget:
        """Without words, it says how many are solved."""
        solved, words = progress.solved(puzzles), words or "None is as hard as that." * (not puzzles)
        top = Row(Label(title, look.HEADING).growing(least=100), Tag(tag) if tag else None)
        bar = None if words else widgets.Progress(solved / len(puzzles), look.GOOD)
        column = Column(top, note(words or f"{solved} of {len(puzzles)} solved"), bar, gap=4)
        row = Row(Icon(_ICONS[title], 30, look.GOLD), column.growing(least=150), gap=14)
        return (
            Tile(row, partial(self._solve, puzzles), key=title)
            if puzzles
            else widgets.Panel(row, fill=look.WELL, edge=look.EDGE)
        )


def show_puzzles(app: App, theme: Theme | None = None, person: str = YOU) -> None:
    """With a theme, its first puzzle is set out at once."""
    scene = PuzzlesScene(app, person)
    app.push(scene)
    if theme:
        scene.begin(theme)
