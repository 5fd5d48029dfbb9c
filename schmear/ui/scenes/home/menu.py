"""The main menu."""

from functools import partial

from pygame import Rect

from schmear.core.cards import parse_cards
from schmear.core.words import signed
from schmear.storage.saved_game import PERSON
from schmear.storage.summary import Summary
from schmear.tournament.to_continue import played_since
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck, Pose, card_picture
from schmear.ui.draw.felt import felt
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.home.submenus import show_learning, show_real_cards
from schmear.ui.shell.app import App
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

_FAN = parse_cards("AS 2S JS TH")  # High, Low, Jack and Game
_NAME_STYLE = theme.Style(theme.Face.SERIF, 68)


def _standing(game: Summary) -> str:
    """The person's score beside the best of the others'. With people on several teams, only who leads."""
    ours = {game.team_of(seat) for seat, player in enumerate(game.players) if player == PERSON}
    others = [team for team in range(len(game.scores)) if team not in ours or len(ours) > 1]
    best = max(others, key=game.scores.__getitem__)
    rival = f"{game.team_name(best)} {signed(game.scores[best])}"
    if len(ours) != 1:
        return f"{rival}, in the lead" if game.scores.count(game.scores[best]) == 1 else "level at the top"
    score = signed(game.scores[ours.pop()])
    if len(game.scores) == len(game.names):
        return f"you {score}, {rival}"
    return f"us {score}, {'them' if len(others) == 1 else 'best of them'} {signed(game.scores[best])}"


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._look_up()

    def _look_up(self) -> None:
        self._unfinished = self.app.store.games.to_continue()
        self._cup = played_since(self.app.store, self._unfinished)

    def resumed(self) -> None:
        self._look_up()
        super().resumed()

    def back(self) -> None:
        pass

    def build(self) -> Widget:
        menu = Panel(self._choices(), fill=(*theme.PANEL, 235), pad=16, radius=18, floating=True)
        whole: Widget
        if self.app.metrics.room >= 700:
            name = Label("Schmear", _NAME_STYLE, align="centre", wrap=False)
            motto = Label("High, Low, Jack and Game", theme.HEADING, theme.GOLD, align="centre")
            crest = Column(Canvas(self._paint_fan, 250), name, motto, gap=0)
            whole = Row(crest.growing(least=300), menu.growing(least=340), gap=30)
        else:
            whole = Column(Label("Schmear", theme.DISPLAY, align="centre"), menu, gap=0)
        middle = Scroll(Column(Panel(whole, fill=None, pad=(18, 4)), justify="centre"))
        return Column(Centred(middle, 880, tall=True).growing(), self._footer(), gap=0)

    def _choices(self) -> Widget:
        routes = self.app.routes
        more = [
            Button("House rules", lambda: routes.house_rules(leads_to_game=True), icon="scroll-text"),
            Button("Learn", partial(show_learning, self.app), icon="graduation-cap"),
            Button("Today’s deal", routes.challenges, icon="calendar-days"),
            Button("Tournament", routes.tournaments, icon="trophy"),
            Button("Games", routes.saved_games, icon="library-big"),
            Button("Real cards", partial(show_real_cards, self.app), icon="notebook-pen"),
        ]
        kind = Emphasis.PLAIN if self._unfinished or self._cup else Emphasis.PRIMARY
        new_game = Button("New game", routes.new_game, kind, icon="plus", height=52)
        return Column(self._continue_choice(), new_game, Grid(*more, cell=140, most=2))

    def _footer(self) -> Widget:
        choices = (
            ("Statistics", self.app.routes.statistics, "chart-line"),
            ("Preferences", self.app.routes.preferences, "sliders-horizontal"),
            ("About", self.app.routes.about, "info"),
            ("Quit", self.app.quit, "power"),
        )
        buttons = (Button(label, action, Emphasis.QUIET, icon=icon) for label, action, icon in choices)
        return Panel(Row(*buttons, justify="centre"), fill=(*theme.WELL, 190), pad=7, radius=0)

    def _continue_choice(self) -> Widget | None:
        if self._cup:
            words = f"{'Tournament: the' if self._cup.cup else 'Card night:'} {self._cup.title}"
        elif game := self._unfinished:
            words = f"{game.title or game.rules}: {_standing(game)}"
        else:
            return None
        state = note(words, "centre")
        state.wrap = False
        return Column(
            Button("Continue", self._continue, Emphasis.PRIMARY, icon="play", height=52), state, gap=3
        )

    def _continue(self) -> None:
        # Looked up afresh: another copy of the game may have played on since the menu opened.
        self.resumed()
        if self._cup:
            self.app.routes.resume_tournament(self._cup.id)
        elif self._unfinished:
            self.app.routes.listed_game(self._unfinished)

    def paint_behind(self, painter: Painter) -> None:
        painter.picture(felt(self.app.preferences.felt, painter.metrics.size), (0, 0))

    def _paint_fan(self, painter: Painter, rect: Rect) -> None:
        deck, height = Deck.chosen(self.app.preferences), rect.height * 4 // 5
        offsets = [place - (len(_FAN) - 1) / 2 for place in range(len(_FAN))]
        poses = [Pose(deck, card, height, round(12 * off)) for card, off in zip(_FAN, offsets, strict=True)]
        self.app.card_renderer.help_with(poses)
        for offset, picture in zip(offsets, map(card_picture, poses), strict=True):
            drop = 0.03 * offset**2 - 0.04
            painter.centred(picture, (rect.centerx + 0.25 * height * offset, rect.centery + drop * height))
