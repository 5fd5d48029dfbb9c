"""Keeping the score of a game that is played with real cards."""

from functools import partial

import pygame
from pygame import Event

from schmear.core.words import counted
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.scores.sheet import wording
from schmear.storage.kept_game import KeptGame
from schmear.storage.shelf import new_key
from schmear.ui.draw import theme
from schmear.ui.scenes.sheets.entry import EntryScene
from schmear.ui.scenes.sheets.paper import SheetPage
from schmear.ui.scenes.sheets.players import PlayersScene
from schmear.ui.scenes.sheets.totals import BigTotal
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Widget, keys, note, spacer

_ROOMY = 700


def begin_game(app: App, games: KeptGames, names: tuple[str, ...] = ()) -> None:
    """Asks who is playing, offering these names, and then keeps their score."""

    def start(game: KeptGame) -> None:
        app.replace(KeeperScene(app, games, games.save(game)))

    app.push(PlayersScene(app, KeptGame(new_key(), app.preferences.rules, names, 0), start, begun=False))


class KeeperScene(SheetPage):
    width = 1100.0
    first_focus = "Onward"

    def __init__(self, app: App, games: KeptGames, game: KeptGame) -> None:
        super().__init__(app)
        self.games = games
        self._earlier: list[KeptGame] = []  # for undoing; the latest last
        self._totals_only = False
        self._show(game)

    def _show(self, game: KeptGame) -> None:
        self.game, self.sheet = game, keeping.kept_sheet(game)
        self.title = game.title or "Scorekeeper"
        self.refresh()

    def tools(self) -> list[Widget]:
        compact = self.app.look.room < _ROOMY
        return [
            Button("Players", self._change_setup, icon="users", compact=compact),
            Button("Print", self.print, icon="printer", compact=compact),
        ]

    def body(self) -> Widget:
        look = self.app.look
        height = round(look.size[1] * (0.27 if look.room >= _ROOMY else 0.2))
        totals = Row(*(BigTotal(self.sheet, team, height) for team in self.sheet.teams), align="stretch")
        if self._totals_only:
            return Column(totals.growing(), self._news(), gap=6)
        uncounted = [f"Not counted: {words}" for words in keeping.set_aside(self.game)]
        return Column(totals, self._news(), self.paper(self._enter, uncounted), gap=6)

    def buttons(self) -> list[Widget]:
        view = ("Show the sheet", "table-2") if self._totals_only else ("Big scores", "maximize-2")
        onward = ("Score a hand", partial(self._enter, len(self.game.entries)), "plus")
        label, action, icon = (
            ("Play again", self._play_again, "rotate-cw") if self.sheet.standing.over else onward
        )
        return [
            Button("Undo", self._undo, icon="undo-2", enabled=bool(self._earlier)),
            Button(view[0], self._switch_view, icon=view[1], key="View"),
            spacer(),
            Button(label, action, Emphasis.PRIMARY, icon=icon, key="Onward"),
        ]

    def _news(self) -> Widget:
        sheet = self.sheet
        words = wording.ending(sheet) or f"Next to deal: {sheet.names[sheet.next_dealer]}"
        news = Label(words, theme.DISPLAY if self._totals_only else theme.TITLE, theme.GOLD, wrap=False)
        return Row(news.growing(), note(wording.progress(sheet)))

    def propose(self, game: KeptGame, news: str = "") -> None:
        """Takes a changed game from a screen above, asking first if it would end before its last row."""
        aside = len(keeping.set_aside(game))
        if aside <= len(keeping.set_aside(self.game)):
            self._accept(game, news)
            return
        sheet = keeping.kept_sheet(game)
        words = (
            f"With this change the game ends at hand {sheet.standing.hands_scored}. "
            f"{wording.ending(sheet)}.\n\n"
            f"The {counted(aside, 'row')} after that will not count. Nothing is erased: "
            "change it back, and the game goes on as before."
        )
        answers = [
            Answer("Change it anyway", partial(self._accept, game, news)),
            Answer("Go back", kind=Emphasis.PRIMARY),
        ]
        self.app.push(Question(self.app, "The game would end sooner", words, answers))

    def _accept(self, game: KeptGame, news: str) -> None:
        was_over = self.sheet.standing.over
        self.app.pop_to(self)
        if game != self.game:
            self._earlier.append(self.game)
            self._show(self.games.save(game))
        if self.sheet.standing.over and not was_over:
            self.app.sound("win")
        if news:
            self.app.tell(f"{news} Undo puts it back.")

    def _undo(self) -> None:
        if self._earlier:
            self._show(self.games.save(self._earlier.pop()))

    def _enter(self, place: int) -> None:
        self.app.push(EntryScene(self.app, self.game, place, self.propose))

    def _switch_view(self) -> None:
        self._totals_only = not self._totals_only
        self.refresh()

    def _change_setup(self) -> None:
        self.app.push(PlayersScene(self.app, self.game, self.propose, begun=True))

    def _play_again(self) -> None:
        game = keeping.new_game(
            self.game.rules, self.game.names, self.sheet.next_dealer, self.game.rules_name
        )
        self.app.replace(KeeperScene(self.app, self.games, self.games.save(game)))

    def key_down(self, event: Event) -> None:
        if event.key == pygame.K_z and keys.with_command(event):
            self._undo()
        else:
            super().key_down(event)
