"""The end of a tournament."""

from functools import partial

from schmear.storage.saved_game import SavedGame
from schmear.tournament import wording
from schmear.tournament.cup.wording import our_finish, winner_line
from schmear.tournament.model import OURS, Tournament
from schmear.tournament.round_progress import played
from schmear.tournament.standings import champion, standings
from schmear.ui.draw import theme
from schmear.ui.scenes.game.game_end import Celebration
from schmear.ui.scenes.tournament.teams import Emblem
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Widget, note

_PLACES_SHOWN = 3


class TournamentEndScene(Celebration):
    def __init__(self, app: App, tournament: Tournament, final: SavedGame | None) -> None:
        super().__init__(app, champion(tournament) == OURS, winner_line(tournament))
        self.tournament, self._final = tournament, final

    def below(self) -> list[Widget]:
        tournament = self.tournament
        words = "The cup is now among your trophies." if self.won else our_finish(tournament)
        rows = [self._place(place, *line) for place, line in enumerate(self._leaders(), 1)]
        label = "See the bracket" if tournament.knockout else "See the standings"
        review = self._final and partial(self.app.routes.review_game, self._final)
        buttons = (
            Button("Review the final", review, icon="search") if review else None,
            Button(label, self.back, icon="list-ordered"),
            Button("Your trophies" if self.won else "Done", self._leave, Emphasis.PRIMARY, key="Done"),
        )
        return [
            Label(words, theme.STRONG, align="centre"),
            Panel(Column(*rows, gap=8), fill=theme.PANEL, edge=theme.EDGE, radius=16, pad=(18, 12)),
            Row(*buttons, justify="centre"),
        ]

    def _leaders(self) -> list[tuple[int, str]]:
        """Teams, each with what it did."""
        tournament = self.tournament
        if not tournament.knockout:
            return [
                (line.entrant, f"Won {line.won}, difference {wording.signed(line.difference, plus=True)}")
                for line in standings(tournament)[:_PLACES_SHOWN]
            ]
        final = played(tournament)[-1]
        assert final.result is not None
        sides = sorted(
            zip(final.entrants, final.result.scores, strict=True), key=lambda one: one[0] not in final.winners
        )
        return [(team, f"{wording.signed(score)} in the final") for team, score in sides]

    def _place(self, place: int, team: int, deed: str) -> Widget:
        ink = theme.GOLD if place == 1 else theme.CREAM
        return Row(
            Label(wording.ordinal(place), theme.STRONG, ink, wrap=False).at_least(36),
            Emblem(self.tournament, team, 32),
            Label(self.tournament.entrants[team].name, theme.HEADING, ink, wrap=False).growing(least=90),
            note(deed),
        )

    def opening_focus(self) -> Widget | None:
        return self.form.controls["Done"]

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()
