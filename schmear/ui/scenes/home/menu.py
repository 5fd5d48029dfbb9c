"""The main menu. It is the first frame, so the screens that it leads to are imported only when chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from schmear.core.cards import parse_cards
from schmear.core.presets import rules_title
from schmear.core.words import signed
from schmear.scores.tournament.latest import played_since
from schmear.storage.saved_game import standing_of
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck, Pose, card_picture
from schmear.ui.draw.felt import felt
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import (
    Button,
    Canvas,
    Centred,
    Column,
    Emphasis,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    note,
)

if TYPE_CHECKING:
    from schmear.ui.shell.app import App

_FAN = parse_cards("AS 2S JS TH")  # High, Low, Jack and Game
_NAME_STYLE = theme.Style(theme.Face.SERIF, 68)


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._look_up()

    def _look_up(self) -> None:
        self._unfinished = self.app.store.games.latest_unfinished()
        self._cup = played_since(self.app.store, self._unfinished)

    def resumed(self) -> None:
        self._look_up()
        super().resumed()

    def back(self) -> None:
        pass

    def build(self) -> Widget:
        menu = Panel(self._choices(), fill=(*theme.PANEL, 235), pad=16, radius=18, floating=True)
        whole: Widget
        if self.app.look.room >= 700:
            name = Label("Schmear", _NAME_STYLE, align="centre", wrap=False)
            motto = Label("High, Low, Jack and Game", theme.HEADING, theme.GOLD, align="centre")
            crest = Column(Canvas(self._paint_fan, 250), name, motto, gap=0)
            whole = Row(crest.growing(least=300), menu.growing(least=340), gap=30)
        else:
            whole = Column(Label("Schmear", theme.DISPLAY, align="centre"), menu, gap=0)
        middle = Scroll(Column(Panel(whole, fill=None, pad=(18, 4)), justify="centre"))
        return Column(Centred(middle, 880, tall=True).growing(), self._footer(), gap=0)

    def _choices(self) -> Widget:
        more = [
            Button("House rules", self._house_rules, icon="scroll-text"),
            Button("How to play", self._how_to_play, icon="book-open"),
            Button("Lessons", self._lessons, icon="graduation-cap"),
            Button("Tournament", self._tournament, icon="trophy"),
            Button("Games", self._games, icon="library-big"),
            Button("Scorekeeper", self._scorekeeper, icon="notebook-pen"),
        ]
        kind = Emphasis.PLAIN if self._unfinished or self._cup else Emphasis.PRIMARY
        new_game = Button("New game", self._new_game, kind, icon="plus", height=52)
        return Column(self._continue_choice(), new_game, Grid(*more, cell=140, most=2))

    def _footer(self) -> Widget:
        choices = (
            ("Statistics", self._statistics, "chart-line"),
            ("Preferences", self._preferences, "sliders-horizontal"),
            ("About", self._about, "info"),
            ("Quit", self.app.quit, "power"),
        )
        buttons = (Button(label, action, Emphasis.QUIET, icon=icon) for label, action, icon in choices)
        return Panel(Row(*buttons, justify="centre"), fill=(*theme.WELL, 190), pad=7, radius=0)

    def _continue_choice(self) -> Widget | None:
        if self._cup:
            words = f"Tournament: the {self._cup.title}"
        elif game := self._unfinished:
            ours, theirs = map(signed, standing_of(game.record).scores)
            title = game.title or rules_title(game.record.rules, game.record.rules_name)
            words = f"{title}: us {ours}, them {theirs}"
        else:
            return None
        state = note(words, "centre")
        state.wrap = False
        return Column(
            Button("Continue", self._continue, Emphasis.PRIMARY, icon="play", height=52), state, gap=3
        )

    def _continue(self) -> None:
        from schmear.ui.scenes.game.opening import open_game

        # Looked up afresh: another copy of the game may have played on since the menu opened.
        self.resumed()
        if self._cup:
            from schmear.ui.scenes.tournament.lobby import LobbyScene

            lobby = LobbyScene(self.app)
            self.app.push(lobby)
            lobby.open(self._cup.id)
        elif self._unfinished:
            open_game(self.app, self._unfinished)

    def _new_game(self) -> None:
        from schmear.ui.scenes.rules.new_game import NewGameScene

        self.app.push(NewGameScene(self.app))

    def _house_rules(self) -> None:
        from schmear.ui.scenes.rules.house_rules import HouseRulesScene

        self.app.push(HouseRulesScene(self.app, leads_to_game=True))

    def _how_to_play(self) -> None:
        from schmear.ui.scenes.rules.how_to_play import HowToPlayScene

        self.app.push(HowToPlayScene(self.app))

    def _lessons(self) -> None:
        from schmear.ui.scenes.lessons.course import LessonsScene

        self.app.push(LessonsScene(self.app))

    def _tournament(self) -> None:
        from schmear.ui.scenes.tournament.lobby import LobbyScene

        self.app.push(LobbyScene(self.app))

    def _games(self) -> None:
        from schmear.ui.scenes.saved.games import GamesScene

        self.app.push(GamesScene(self.app))

    def _scorekeeper(self) -> None:
        from schmear.ui.scenes.sheets.kept_list import KeptListScene

        self.app.push(KeptListScene(self.app))

    def _statistics(self) -> None:
        from schmear.ui.scenes.statistics.screen import StatisticsScene

        self.app.push(StatisticsScene(self.app))

    def _preferences(self) -> None:
        from schmear.ui.scenes.home.preferences import PreferencesScene

        self.app.push(PreferencesScene(self.app))

    def _about(self) -> None:
        from schmear.ui.scenes.home.about import AboutScene

        self.app.push(AboutScene(self.app))

    def paint_behind(self, painter: Painter) -> None:
        painter.picture(felt(self.app.preferences.felt, painter.look.size), (0, 0))

    def _paint_fan(self, painter: Painter, rect: Rect) -> None:
        deck, height = Deck.chosen(self.app.preferences), rect.height * 4 // 5
        for place, card in enumerate(_FAN):
            offset = place - (len(_FAN) - 1) / 2
            picture = card_picture(Pose(deck, card, height, round(12 * offset)))
            drop = 0.03 * offset**2 - 0.04
            painter.centred(picture, (rect.centerx + 0.25 * height * offset, rect.centery + drop * height))
