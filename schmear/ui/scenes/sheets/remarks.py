"""Entering what is no hand: an adjustment to a score, or a change of dealer."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from schmear.scores.scorekeeper.keeping import kept_sheet
from schmear.storage.files.text import clean_name
from schmear.storage.kept_game import Adjustment, Entry, KeptGame, NewDealer
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import leave
from schmear.ui.scenes.sheets.entry import small_button
from schmear.ui.scenes.sheets.pick import Pick
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Label,
    Row,
    Segmented,
    Stepper,
    TextField,
    Widget,
)

_REASONS = ("Renege", "Penalty", "Miscount")
_MOST = 200  # points: the highest target
_LONGEST_REASON = 40


class _RowDialog(Dialog):
    """For the row at `place`, or at the place after the last for a new one."""

    width = 600.0

    def __init__(
        self,
        app: App,
        game: KeptGame,
        place: int,
        enter: Callable[[int, Entry], object],
        remove: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self.before, self.enter, self.remove = (
            kept_sheet(game, place),
            partial(enter, place),
            partial(remove, place),
        )
        self.entry = game.entries[place] if place < len(game.entries) else None

    def buttons(self) -> list[Widget]:
        remove = [Button("Remove", self.remove, Emphasis.DANGER, icon="trash-2")] if self.entry else []
        return [*remove, Button("Cancel", self.app.pop)]


class DealerDialog(_RowDialog):
    title = "Who deals next?"

    def body(self) -> Widget:
        dealer = self.entry.seat if isinstance(self.entry, NewDealer) else self.before.next_dealer
        picks = [
            Pick(
                f"dealer {seat}",
                name,
                seat == dealer,
                self.app.pop if seat == dealer else partial(self.enter, NewDealer(seat)),
            )
            for seat, name in enumerate(self.before.names)
        ]
        return Grid(*picks, cell=100, gap=8, most=len(picks), even=True)


class AdjustmentDialog(_RowDialog):
    title = "Adjust a score"

    _changed: Adjustment | None = None
    _refusal = ""

    @property
    def wanted(self) -> Adjustment:
        return self._changed or (self.entry if isinstance(self.entry, Adjustment) else Adjustment(-1, -1, ""))

    def unsaved(self) -> str:
        return "The adjustment is not saved." * (self._changed not in (None, self.entry))

    def back(self) -> None:
        leave(self)

    def body(self) -> Widget:
        sheet, wanted = self.before, self.wanted
        teams = [
            Pick(
                f"team {team}",
                sheet.team_name(team),
                team == wanted.team,
                partial(self._set, team=team),
                colour,
            )
            for team, colour in zip(sheet.teams, theme.TEAM_COLOURS, strict=False)
        ]
        sign, points = (1 if wanted.change > 0 else -1), abs(wanted.change)
        way = Segmented(
            "Way", {-1: "Take away", 1: "Add"}, sign, lambda sign: self._set(change=sign * points)
        )
        amount = Stepper(
            "Points", points, range(1, _MOST + 1), lambda points: self._set(change=sign * points)
        )
        reason = TextField(
            "Reason",
            wanted.reason,
            lambda words: self._set(reason=words),
            submit=self._save,
            placeholder="The reason",
            longest=_LONGEST_REASON,
        )
        usual = (small_button(one, partial(self._set, reason=one)) for one in _REASONS)
        return Column(
            Grid(*teams, cell=100, gap=8, most=len(teams), even=True),
            Row(way, amount, Label("point" if points == 1 else "points")),
            Row(reason.growing(least=160), *usual, gap=6),
            Label(self._refusal, colour=theme.WARNING) if self._refusal else None,
        )

    def buttons(self) -> list[Widget]:
        return [*super().buttons(), Button("Save", self._save, Emphasis.PRIMARY, icon="check")]

    def _set(self, **values: object) -> None:
        self._changed, self._refusal = structs.replace(self.wanted, **values), ""
        self.refresh()

    def _save(self) -> None:
        wanted = structs.replace(self.wanted, reason=clean_name(self.wanted.reason))
        if wanted.team in self.before.teams and wanted.reason:
            self.enter(wanted)
            return
        self._refusal = "Give a reason, for the sheet." if wanted.team >= 0 else "Choose whose score it is."
        self.refresh()
