"""How one game is shown in a list, and in the dialog that opens from its row."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from pygame import Rect

from schmear.core.words import counted, listed, signed
from schmear.storage.saved_game import PERSON
from schmear.storage.summary import Summary
from schmear.tournament.wording import ordinal
from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Metrics, Size, Style
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Icon, Label, Panel, Row, Tile, Widget, note

_PAD = (14, 8)
_ROOMY = 700


class _Line(Widget):
    """One line that is cut short, never shrunk, so that all the rows look alike."""

    def __init__(self, words: str, style: Style, colour: Colour) -> None:
        super().__init__()
        self.words, self.style, self.colour = words, style, colour
        self.spoken = words

    def measure(self, width: int) -> Size:
        return width, text.line_height(self.metrics.type(self.style))

    def paint(self, painter: Painter) -> None:
        shown = text.shortened(self.words, self.metrics.type(self.style), self.rect.width)
        painter.text(shown, self.style, self.colour, Rect(self.rect), "start")


def name_of(game: Summary) -> str:
    return game.title or game.rules


def when(game: Summary) -> str:
    played = datetime.fromtimestamp(game.updated)
    recent = {0: "Today", 1: "Yesterday"}.get((date.today() - played.date()).days)
    return f"{recent or f'{played.day} {played:%b %Y}'}, {played:%H:%M}"


def teams(game: Summary) -> list[int]:
    """First the one that its outcome speaks of: a person's, or the winners. Of many, the best come next."""
    ours = {game.team_of(seat) for seat, player in enumerate(game.players) if player == PERSON}
    many = len(game.scores) > 2
    first = ours & {*game.winners} or ours or {*game.winners}
    return sorted(range(len(game.scores)), key=lambda team: (team not in first, -game.scores[team] * many))


def outcome(game: Summary) -> tuple[str, Colour]:
    if not game.finished:
        return "Unfinished", theme.GOLD
    if teams(game)[0] in game.conceded:
        return "Conceded", theme.MUTED
    if teams(game)[0] not in game.winners:
        return "Lost", theme.MUTED
    if len(game.winners) == len(game.scores):
        return "Drawn", theme.MUTED
    return "Won" if len(game.winners) == 1 else "Shared win", theme.GOOD


def _result(game: Summary, first: int, others: list[int]) -> str:
    """ "15 to 9", or among more teams "3rd of 5", or "Tied 3rd"."""
    if len(others) == 1:
        return f"{signed(game.scores[first])} to {signed(game.scores[others[0]])}"
    ranks = [
        (team in game.winners, team not in game.conceded, score) for team, score in enumerate(game.scores)
    ]
    place, tied = ordinal(1 + sum(rank > ranks[first] for rank in ranks)), ranks.count(ranks[first])
    return "All level" if tied == len(ranks) else f"Tied {place}" if tied > 1 else f"{place} of {len(ranks)}"


def facts(game: Summary) -> list[str]:
    """What its name does not say."""
    kind = "Tournament" if game.tournament else "Practice" if game.practice else ""
    people = [name for name, player in zip(game.names, game.players, strict=False) if player == PERSON]
    shared = f"Played by {listed(people)}" if len(people) > 1 else ""
    given_up = f"{listed(map(game.team_name, game.conceded))} conceded" if game.conceded else ""
    return [fact for fact in (when(game), game.rules if game.title else "", kind, given_up, shared) if fact]


def row_pixels(metrics: Metrics) -> int:
    lines = text.line_height(metrics.type(theme.STRONG)) + 2 * text.line_height(metrics.type(theme.SMALL))
    return lines + 2 * metrics.px(_PAD[1])


def game_row(
    metrics: Metrics, game: Summary, choose: Callable[[], object], resume: Callable[[], object]
) -> Widget:
    first, *others = teams(game)
    rivals = [game.team_name(team) for team in others]
    # Among three pairs, only a comma between teams keeps them apart.
    against = listed(rivals) if len(game.scores) == len(game.names) else ", ".join(rivals)
    about = Column(
        _Line(name_of(game), theme.STRONG, theme.CREAM),
        _Line(f"{game.team_name(first)} against {against}", theme.SMALL, theme.CREAM),
        _Line(" · ".join(facts(game)), theme.SMALL, theme.MUTED),
        gap=0,
    )
    word, colour = outcome(game)
    score = Column(
        Label(_result(game, first, others), theme.HEADING, align="centre", wrap=False),
        Label(word, theme.CAPTION, colour, align="centre", wrap=False),
        gap=0,
    )
    roomy = metrics.room >= _ROOMY
    action = Widget()
    if not game.finished:
        action = Button("Resume", resume, icon="play", compact=not roomy, key=f"Resume {game.id}")
    # Each column has the same width in every row, so that the scores stand in line.
    columns = (
        about.growing(least=100),
        score.growing(0.001, 96),
        action.growing(0.001, 124 if roomy else 36),
    )
    return Tile(Row(*columns, Icon("ellipsis-vertical", colour=theme.MUTED)), choose, key=game.id, pad=_PAD)


class GameDialog(Dialog):
    """Each of `actions` is a label, an icon and what is done. Every button closes the dialog first."""

    width = 500.0

    def __init__(
        self,
        app: App,
        game: Summary,
        actions: Sequence[tuple[str, str, Callable[[], object]]],
        delete: Callable[[], object],
        opening: Callable[[], object] | None,
    ) -> None:
        super().__init__(app)
        self.game, self.actions, self.delete, self.opening = game, actions, delete, opening

    def header(self) -> Widget:
        return Label(name_of(self.game), theme.TITLE, wrap=False)

    def body(self) -> Widget:
        game = self.game
        about = [f"{outcome(game)[0]}, after {counted(game.deals, 'deal')}", *facts(game)]
        buttons = [
            Button(label, partial(self._close_and, work), icon=icon) for label, icon, work in self.actions
        ]
        buttons.append(
            Button("Delete", partial(self._close_and, self.delete), Emphasis.DANGER, icon="trash-2")
        )
        rows = [*map(self._score, teams(game))]
        scores = Grid(*rows, cell=140, most=1 + (len(rows) > 4), gap=5)
        return Column(note(" · ".join(about)), scores, Grid(*buttons, cell=135))

    def buttons(self) -> list[Widget]:
        if self.opening is None:
            return super().buttons()
        label, action = "Open" if self.game.finished else "Resume", partial(self._close_and, self.opening)
        return [Button("Close", self.back), Button(label, action, Emphasis.PRIMARY, icon="play", key="Open")]

    def opening_focus(self) -> Widget | None:
        return self.form.focusable()[-1]

    def _score(self, team: int) -> Widget:
        colour = theme.TEAM_COLOURS[team] if len(self.game.scores) < len(self.game.names) else theme.CREAM
        name = Label(self.game.team_name(team), theme.STRONG, colour, wrap=False)
        score = Label(signed(self.game.scores[team]), theme.HEADING, wrap=False)
        return Panel(Row(name.growing(least=80), score), pad=(12, 4))

    def _close_and(self, work: Callable[[], object]) -> None:
        self.app.pop()
        work()
