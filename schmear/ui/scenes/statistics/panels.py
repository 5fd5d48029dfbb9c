"""The panels of figures."""

from collections.abc import Callable
from datetime import date

from pygame import Rect

from schmear.core.words import signed
from schmear.players.cast import CAST
from schmear.scores.statistics.figures import CharacterRecord, Figures, Share, Trend
from schmear.storage.seat_statistics import PlayerKind
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.widgets import Column, Grid, Label, Panel, Row, Segmented, Widget, heading, note
from schmear.ui.widgets.plot import Plot
from schmear.ui.widgets.portrait import Portrait

_FIGURE = theme.Style(theme.Face.BOLD, 34)
_US, _THEM = theme.TEAM_COLOURS[:2]
_DATES_UNDER_FORM = 4


class _Bar(Widget):
    """A label, a share as a bar, and its figures."""

    def __init__(self, label: str, share: Share, colour: Colour, hands: int) -> None:
        """`hands` is the most that any bar counts, so that all their figures stand in line."""
        super().__init__()
        self.count_width = 30 + 15 * len(f"{hands:,}")
        self.label, self.share, self.colour = label, share, colour

    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(26)

    def paint(self, painter: Painter) -> None:
        rect, share, unit = self.rect, self.share, self.metrics.text_px
        label = Rect(rect.topleft, (unit(86), rect.height))
        count = Rect(rect.right - unit(self.count_width), rect.top, unit(self.count_width), rect.height)
        percent = Rect(count.left - unit(52), rect.top, unit(52), rect.height)
        track = Rect(label.right + unit(4), 0, percent.left - label.right - unit(4), unit(12))
        track.centery = rect.centery
        painter.text(self.label, theme.BODY, theme.CREAM, label, "start")
        painter.box(track, theme.WELL, 99)
        with painter.clipped(Rect(track.topleft, (round(track.width * share.fraction), track.height))):
            painter.box(track, self.colour, 99)
        painter.text(share.percent, theme.STRONG, theme.CREAM, percent, "end")
        painter.text(_of(share), theme.SMALL, theme.MUTED, count.inflate(-unit(6), 0).move(unit(3), 0), "end")


def _names(person: str) -> dict[PlayerKind, str]:
    return {
        PlayerKind.PERSON: person.split()[0][:10],
        PlayerKind.PARTNER: "Partner",
        PlayerKind.OPPONENTS: "Opponents",
    }


def _of(share: Share) -> str:
    return f"{share.part:,} of {share.whole:,}"


def titled_panel(title: str, explanation: str, *content: Widget) -> Widget:
    return Panel(
        Column(Column(heading(title), note(explanation), gap=0), *content, gap=6),
        fill=theme.PANEL,
        edge=theme.RAISED,
    )


def headlines(figures: Figures) -> Widget:
    streak, margin = figures.streak, round(figures.margin, 1)
    run = {True: "won", False: "lost", None: "drawn"}[streak.won]
    drawn = f", {figures.drawn:,} drawn" if figures.drawn else ""
    best = {0: "no win yet", 1: "game won"}.get(figures.best_streak, "won in a row")
    tiles = (
        ("Games won", figures.won.percent, _of(figures.won) + drawn),
        ("Current streak", str(streak.games), f"{run} in a row" if streak.games > 1 else f"game {run}"),
        ("Best streak", str(figures.best_streak), best),
        ("Average margin", f"{'+' * (margin > 0)}{signed(margin or 0)}", "points a game"),
    )
    columns = (
        Column(
            Label(title, theme.CAPTION, theme.MUTED, align="centre", wrap=False),
            Label(figure, _FIGURE, theme.GOLD, align="centre", wrap=False),
            Label(words, theme.SMALL, align="centre", wrap=False),
            gap=0,
        )
        for title, figure, words in tiles
    )
    return Grid(*(Panel(column, pad=8) for column in columns), cell=112, most=4, gap=8)


def form_panel(form: Trend) -> Widget:
    if len(form.values) < 2 or form.span < 2:
        return titled_panel("Form", "After three games, a line here will show how your play is going.")
    last = len(form.values) - 1
    steps: dict[int, str] = {}
    this_year = date.fromtimestamp(form.times[0]).year == date.today().year
    for place in (last * step // _DATES_UNDER_FORM for step in range(_DATES_UNDER_FORM + 1)):
        day = date.fromtimestamp(form.times[place])
        label = f"{day.day} {day:%b}" if this_year else f"{day.day} {day:%b %Y}"
        if label not in steps.values():
            steps[place] = label
    plot = Plot(form.values, {0: "0%", 0.5: "50%", 1: "100%"}, steps, reference=0.5, marked=last, height=160)
    return titled_panel("Form", f"The share won of the last {form.span:,} games, as time went by.", plot)


def bids_panel(
    figures: Figures, who: PlayerKind, choose: Callable[[PlayerKind], object], person: str
) -> Widget:
    colour = _THEM if who is PlayerKind.OPPONENTS else _US
    bars: list[Widget] = [
        _Bar(f"Bid {word}" if word.isdigit() else word.title(), share, colour, figures.hands)
        for word, share in figures.bids[who].items()
    ]
    chooser = Row(Segmented("Whose bids", _names(person), who, choose))
    return titled_panel("Bids made", "By the size of the bid.", chooser, *bars or [note("No bids won yet.")])


def sets_panel(figures: Figures, person: str) -> Widget:
    bars = (
        _Bar(name, figures.sets(who), _THEM if who is PlayerKind.OPPONENTS else _US, figures.hands)
        for who, name in _names(person).items()
    )
    return titled_panel(
        "Sets",
        f"How often the bidder fell short, in {figures.hands:,} hand{'s' * (figures.hands != 1)}.",
        *bars,
    )


def points_panel(figures: Figures) -> Widget:
    bars = (_Bar(point.label, share, _US, figures.hands) for point, share in figures.points.items())
    return titled_panel("Our share of each point", "Of the hands in which somebody got it.", *bars)


def characters_panel(characters: dict[str, CharacterRecord]) -> Widget | None:
    if not characters:
        return None
    cards = (_acquaintance(key, met) for key, met in characters.items())
    return titled_panel(
        "At the table", "The games won with each of them, and against.", Grid(*cards, cell=215, most=4, gap=6)
    )


def _acquaintance(key: str, met: CharacterRecord) -> Widget:
    shares = (("With", met.together, _US), ("Against", met.against, _THEM))
    lines = (
        Label(f"{word}: won {_of(share)}", theme.SMALL, colour, wrap=False)
        for word, share, colour in shares
        if share.whole
    )
    words = Column(Label(CAST[key].name, theme.STRONG, wrap=False), *lines, gap=0)
    return Panel(Row(Portrait(key, 60), words.growing(least=100)), pad=(10, 8))
