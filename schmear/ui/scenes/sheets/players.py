"""Who is playing a kept game, who deals first, and by which rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from schmear.core.words import listed
from schmear.rulebook.chosen import chosen_name
from schmear.scores.scorekeeper.keeping import Refused, with_setup
from schmear.scores.sheet.wording import rules_line
from schmear.storage.files.text import LONGEST_PLAYER_NAME
from schmear.storage.kept_game import KeptGame
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.rules.choice import change_table, rules_choice
from schmear.ui.scenes.rules.rows import table_size
from schmear.ui.scenes.sheets.pick import Pick
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Panel, Row, Scroll, TextField, Widget
from schmear.ui.widgets.labels import heading, note
from schmear.ui.widgets.settings import setting


class PlayersScene(FormPage):
    first_focus = "Player 1"

    def __init__(self, app: App, game: KeptGame, accept: Callable[[KeptGame], object], begun: bool) -> None:
        super().__init__(app)
        self.game, self.accept, self._refusal = game, accept, ""
        self.title, self._onward = ("Players and rules", "Save") if begun else ("Who is playing?", "Start")
        self.names, self.dealer, self._choosing_rules = dict(enumerate(game.names)), game.dealer, not begun
        self._begun = begun

    def _entered(self) -> KeptGame:
        game = self.game
        if self._choosing_rules:
            game = replace(game, rules=self.app.preferences.rules, rules_name=chosen_name(self.app.store))
        names = tuple(self.names.get(seat, "") for seat in game.rules.seating.seats)
        return replace(game, names=names, dealer=self.dealer % len(names))

    def unsaved(self) -> str:
        rules_matter = self._choosing_rules and self._begun
        changed = rules_matter or (self.names, self.dealer) != (
            dict(enumerate(self.game.names)),
            self.game.dealer,
        )
        return "What you entered about the players is not saved." * changed

    def body(self) -> Widget:
        game = self._entered()
        seating = game.rules.seating
        names = [name.strip() or f"Player {seat + 1}" for seat, name in enumerate(game.names)]
        dealers = (
            Pick(f"dealer {seat}", name, seat == game.dealer, partial(self._deal, seat))
            for seat, name in enumerate(names)
        )
        teams = (
            Label(
                listed(names[seat] for seat in seating.seats_of(team)), theme.STRONG, theme.TEAM_COLOURS[team]
            )
            for team in seating.teams
        )
        line_up = [part for team in teams for part in (Label("against"), team)][1:]
        change = setting(
            rules_line(game.rules, game.rules_name), Button("Change the rules", self._change_rules)
        )
        form = Column(
            None if self._begun else table_size(len(names), partial(change_table, self.app)),
            rules_choice(self.app) if self._choosing_rules else change,
            note("Name the players round the table to the left, as the deal goes."),
            Grid(
                *(self._seat(seat, seating.team_of(seat)) for seat in seating.seats),
                cell=118,
                most=min(len(names), 4),
                gap=8,
                even=True,
            ),
            Panel(Row(*line_up, justify="centre", gap=8), pad=(14, 8))
            if len(seating.teams) < len(names)
            else None,
            heading("Who deals first?"),
            Grid(*dealers, cell=80, most=len(names), gap=8, even=True),
            gap=8,
        )
        refusal = Panel(Label(self._refusal), fill=theme.WARNING_PANEL, edge=theme.WARNING, pad=(14, 7))
        return Column(Scroll(form), refusal if self._refusal else None, gap=4)

    def buttons(self) -> list[Widget]:
        return [Button(self._onward, self._finish, Emphasis.PRIMARY, icon="check").at_least(120)]

    def _seat(self, seat: int, team: int) -> Widget:
        label, rename = f"Player {seat + 1}", partial(self._rename, seat)
        field = TextField(
            label, self.names.get(seat, ""), rename, placeholder="Name", longest=LONGEST_PLAYER_NAME
        )
        return Column(Label(label, theme.STRONG, theme.TEAM_COLOURS[team]), field, gap=2)

    def _rename(self, seat: int, name: str) -> None:
        self.names[seat], self._refusal = name, ""
        self.refresh()

    def _deal(self, seat: int) -> None:
        self.dealer = seat
        self.refresh()

    def _change_rules(self) -> None:
        self._choosing_rules = True
        self.refresh()

    def _finish(self) -> None:
        try:
            self.accept(with_setup(self.game, self._entered()))
        except Refused as refusal:
            self._refusal = str(refusal)
            self.refresh()
