""" "Was it the cards?": of one game, and as a panel of the statistics."""

from collections.abc import Sequence
from functools import partial

from schmear.core.words import signed
from schmear.scores.statistics import luck_wording as wording
from schmear.scores.statistics.luck import HONOURS, Luck, luck_of
from schmear.storage.saved_game import SavedGame
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.statistics.gauge import Gauge
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Column, Grid, Label, Row, Segmented, Widget, note

TITLE = "Was it the cards?"


def luck_figures(luck: Luck, whose: str, seats: Sequence[str]) -> Widget:
    """`whose` is "your side’s", or the like. `seats` are named from the first to the left."""
    chance = max(luck.chance, 0.5)
    reach, edge = max(1.5 * chance, 1.1 * abs(luck.points)), round(chance)
    marks = {-chance: signed(-edge), 0.0: "Average", chance: f"+{edge}"}
    worth = Column(
        Label(wording.verdict(luck, whose), theme.STRONG),
        Gauge(luck.points, (-chance, chance), (-reach, reach), marks),
        note(wording.figures(luck)),
        gap=4,
    )
    kinds = [kind for kind, usual in enumerate(luck.usual) if usual]
    lines = [_line("Dealt to", [HONOURS[kind] for kind in kinds], theme.CAPTION, theme.MUTED).spoken_as("")]
    rows = [(name, [f"{count:,}" for count in dealt]) for name, dealt in zip(seats, luck.dealt, strict=True)]
    for name, counts in [*rows, ("On average", [f"{usual:,.{usual < 100:d}f}" for usual in luck.usual])]:
        told = ", ".join(f"{counts[kind]} {HONOURS[kind]}" for kind in kinds)
        ink = theme.MUTED if len(lines) > len(rows) else theme.CREAM
        lines.append(
            _line(name, [counts[kind] for kind in kinds], theme.BODY, ink).spoken_as(f"{name}: {told}")
        )
    return Grid(worth, Column(*lines, gap=0), cell=300, most=2, gap=16)


def _line(name: str, cells: list[str], style: theme.Style, ink: theme.Colour) -> Widget:
    figures = (Label(cell, style, ink, align="end", wrap=False).growing() for cell in cells)
    return Row(Label(name, style, ink, wrap=False).growing(2.2), *figures, gap=4)


def show_luck(app: App, game: SavedGame) -> None:
    """Of a game that has no hand in play."""

    def work() -> dict[int, Luck]:
        teams = {game.record.rules.seating.team_of(seat): seat for seat in reversed(game.people)}
        return {seat: luck_of(game.record, seat) for seat in sorted(teams.values())}

    show = partial(LuckDialog, app, game)
    run_with_wait(app, len(game.record.hands), work, lambda lucks: app.push(show(lucks)))


class LuckDialog(Dialog):
    title = TITLE
    width = 520.0
    first_focus = "Close"

    def __init__(self, app: App, game: SavedGame, lucks: dict[int, Luck]) -> None:
        """With a seat for each team that a person played in."""
        super().__init__(app)
        self.record, self.lucks, self.seat = game.record, lucks, min(lucks)

    def body(self) -> Widget:
        names, seating = self.record.names, self.record.rules.seating
        whose = f"{names[self.seat]}’s" if len(self.lucks) > 1 else "your"
        whose += " side’s" * (len(seating.teams) < len(names))
        people = Segmented(
            "Whose cards", {seat: names[seat][:10] for seat in self.lucks}, self.seat, self._choose
        )
        seats = [names[seat] for seat in seating.clockwise_from(self.seat)]
        return Column(
            people if len(self.lucks) > 1 else None, luck_figures(self.lucks[self.seat], whose, seats)
        )

    def _choose(self, seat: int) -> None:
        self.seat = seat
        self.refresh()
