"""Keeping the score of a game that is played with real cards."""

from functools import partial

import pygame
from pygame import Event

from schmear.core.rules import Rules
from schmear.core.seats import TEAMS
from schmear.core.words import counted
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.scores.sheet import wording
from schmear.storage.kept_game import KeptGame
from schmear.ui.draw import theme
from schmear.ui.scenes.sheets.entry import EntryScene
from schmear.ui.scenes.sheets.paper import Pages, Paper
from schmear.ui.scenes.sheets.printing import print_sheet
from schmear.ui.scenes.sheets.setup import SetupScene
from schmear.ui.scenes.sheets.totals import BigTotal
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Emphasis, Label, Row, Widget, keys, note, spacer

_ROOMY = 700


class KeeperScene(Page):
    width = 1100.0
    first_focus = "Onward"

    def __init__(self, app: App, games: KeptGames, game: KeptGame) -> None:
        super().__init__(app)
        self.games = games
        self._earlier: list[KeptGame] = []  # for undoing; the latest last
        self._totals_only, self._pages = False, Pages(self.refresh)
        self._show(game)

    def _show(self, game: KeptGame) -> None:
        self.game, self.sheet = game, keeping.kept_sheet(game)
        self.title = game.title or "Scorekeeper"
        self.refresh()

    def tools(self) -> list[Widget]:
        compact = self.app.look.room < _ROOMY
        return [
            Button("Players", self._change_setup, icon="users", compact=compact),
            Button("Print", self._print, icon="printer", compact=compact),
        ]

    def body(self) -> Widget:
        look = self.app.look
        height = round(look.size[1] * (0.27 if look.room >= _ROOMY else 0.2))
        totals = Row(*(BigTotal(self.sheet, team, height) for team in TEAMS), align="stretch")
        if self._totals_only:
            return Column(totals.growing(), self._news(), gap=6)
        uncounted = [f"Not counted: {words}" for words in keeping.set_aside(self.game)]
        return Column(
            totals, self._news(), Paper(self.app, self.sheet, self._pages, self._enter, uncounted), gap=6
        )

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
        self.app.push(EntryScene(self, place))

    def _switch_view(self) -> None:
        self._totals_only = not self._totals_only
        self.refresh()

    def _print(self) -> None:
        print_sheet(self.app, self.sheet)

    def _change_setup(self) -> None:
        game = self.game

        def accept(rules: Rules, names: tuple[str, ...], dealer: int, rules_name: str) -> None:
            self.propose(keeping.with_setup(game, rules, names, dealer, rules_name))

        self.app.push(SetupScene(self.app, game.names, game.dealer, accept, game.rules, game.rules_name))

    def _play_again(self) -> None:
        game = keeping.new_game(
            self.game.rules, self.game.names, self.sheet.next_dealer, self.game.rules_name
        )
        self.app.replace(KeeperScene(self.app, self.games, self.games.save(game)))

    def key_down(self, event: Event) -> None:
        if event.key == pygame.K_z and keys.with_command(event):
            self._undo()
        elif event.key == pygame.K_p and keys.with_command(event):
            self._print()
        else:
            super().key_down(event)
