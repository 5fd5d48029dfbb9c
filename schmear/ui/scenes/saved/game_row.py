"""How one saved game is shown in a list."""

from collections.abc import Callable
from datetime import date, datetime

from pygame import Rect

from schmear.core.seats import TEAMS, team_of
from schmear.core.words import signed
from schmear.play.live import PERSON
from schmear.play.team_names import team_names
from schmear.storage.summary import Summary
from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Look, Size, Style
from schmear.ui.widgets import Button, Column, Icon, Label, Row, Tile, Widget

_PAD = (14, 8)
_ROOMY = 700


class _Line(Widget):
    """One line that is cut short, never shrunk, so that all the rows look alike."""

    def __init__(self, words: str, style: Style, colour: Colour) -> None:
        super().__init__()
        self.words, self.style, self.colour = words, style, colour

    def measure(self, width: int) -> Size:
        return width, text.line_height(self.look.type(self.style))

    def paint(self, painter: Painter) -> None:
        shown = text.shortened(self.words, self.look.type(self.style), self.rect.width)
        painter.text(shown, self.style, self.colour, Rect(self.rect), "start")


def name_of(game: Summary) -> str:
    return game.title or game.rules


def when(game: Summary) -> str:
    played = datetime.fromtimestamp(game.updated)
    recent = {0: "Today", 1: "Yesterday"}.get((date.today() - played.date()).days)
    return f"{recent or f'{played.day} {played:%b %Y}'}, {played:%H:%M}"


def teams(game: Summary) -> list[str]:
    return [team_names(game.names, team) for team in TEAMS]


def outcome(game: Summary) -> tuple[str, Colour]:
    if not game.finished:
        return "Unfinished", theme.GOLD
    if game.winner is None:
        return "Drawn", theme.MUTED
    return ("Won", theme.GOOD) if game.winner == team_of(PERSON) else ("Lost", theme.MUTED)


def facts(game: Summary) -> list[str]:
    """What its name does not say."""
    kind = "Tournament" if game.tournament else "Practice" if game.practice else ""
    return [fact for fact in (when(game), game.rules if game.title else "", kind) if fact]


def row_pixels(look: Look) -> int:
    lines = text.line_height(look.type(theme.STRONG)) + 2 * text.line_height(look.type(theme.SMALL))
    return lines + 2 * look.px(_PAD[1])


def game_row(look: Look, game: Summary, choose: Callable[[], object], resume: Callable[[], object]) -> Widget:
    about = Column(
        _Line(name_of(game), theme.STRONG, theme.CREAM),
        _Line(" against ".join(teams(game)), theme.SMALL, theme.CREAM),
        _Line(" · ".join(facts(game)), theme.SMALL, theme.MUTED),
        gap=0,
    )
    word, colour = outcome(game)
    score = Column(
        Label(" to ".join(map(signed, game.scores)), theme.HEADING, align="centre", wrap=False),
        Label(word, theme.CAPTION, colour, align="centre", wrap=False),
        gap=0,
    )
    roomy = look.room >= _ROOMY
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
