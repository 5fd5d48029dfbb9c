"""The end of a game."""

from pygame import Rect

from schmear.core.words import counted, listed, signed
from schmear.play.live import new_game
from schmear.players.cast import Mood
from schmear.talk.results import concession, ending, why_it_ended
from schmear.ui.draw import confetti, shapes, theme
from schmear.ui.draw.emblems import side_colour
from schmear.ui.draw.felt import felt
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.game.aids import COMMANDS, Aids
from schmear.ui.scenes.game.speakers import last_word, seat_emblem
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Bindings
from schmear.ui.shell.scene import Scene
from schmear.ui.table.pace import motion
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
)

_SCORE_STYLE = theme.Style(theme.Face.BOLD, 54)


class Celebration(Scene):
    """A medal, a headline and more below them; for a win, with a fanfare and confetti."""

    def __init__(self, app: App, won: bool, headline: str) -> None:
        super().__init__(app)
        self.won, self.headline = won, headline
        self._elapsed = 0.0 if won and motion(app.preferences.speed) else confetti.SECONDS
        if won:
            app.sound("win")

    def below(self) -> list[Widget]:
        raise NotImplementedError

    def build(self) -> Widget:
        title = Label(self.headline, theme.DISPLAY, theme.GOLD if self.won else theme.CREAM, align="centre")
        medal = Canvas(self._paint_medal, 150 if self.app.metrics.room > 700 else 104)
        column = Column(medal, title, *self.below(), gap=14, justify="centre")
        return Panel(Centred(Scroll(column), 600, tall=True), fill=None, pad=(18, 8))

    def _paint_medal(self, painter: Painter, rect: Rect) -> None:
        side = rect.height * 4 // 5
        disc = Rect(0, 0, side, side).move_to(center=rect.center)
        if self.won:
            painter.glow(disc, (*theme.GOLD, 150), 99, 14)
        painter.box(
            disc, theme.GOLD if self.won else theme.PANEL, 99, theme.CREAM if self.won else theme.EDGE, 3
        )
        sign = shapes.icon(
            "trophy" if self.won else "handshake", side * 3 // 5, theme.INK if self.won else theme.CREAM
        )
        painter.centred(sign, disc.center)

    def update(self, seconds: float) -> None:
        if self._elapsed < confetti.SECONDS:
            self._elapsed += seconds
            self.app.redraw()

    def paint_behind(self, painter: Painter) -> None:
        painter.picture(felt(self.app.preferences.felt, painter.metrics.size), (0, 0))
        painter.shade(painter.clip, 0.6)
        if self._elapsed < confetti.SECONDS:
            confetti.paint_confetti(painter, self._elapsed)


class GameEndScene(Celebration):
    BINDINGS: Bindings = (*COMMANDS, *Celebration.BINDINGS)

    def __init__(self, aids: Aids) -> None:
        self.aids, self._board = aids, aids.table.board
        self.view, self.table_names = self._board.view, self._board.table_names
        seating, winners = self.view.rules.seating, self.view.standing.winners
        won = len(winners) < len(seating.teams) and any(
            seating.team_of(seat) in winners for seat in self.table_names.people
        )
        super().__init__(aids.app, won, ending(self.table_names))

    def below(self) -> list[Widget]:
        length, conceded = (
            f"after {counted(self.view.standing.hands_scored, 'hand')}",
            self.aids.match.conceded,
        )
        how = f"{concession(self.table_names, conceded)} {length}." if conceded else why_it_ended(self.view)
        said = None if how else last_word(self._board, self._board.reaction, "centre")
        teams, scores = list(self.view.rules.seating.teams), self.view.standing.scores
        if len(teams) > 2:
            teams.sort(key=lambda team: (team not in self.view.standing.winners, -scores[team]))
        return [
            Grid(
                *map(self._score, teams),
                cell=100,
                most=min(len(teams), 4),
                gap=14 if len(teams) == 2 else 8,
                even=True,
            ),
            said or Label(how or length, colour=theme.MUTED, align="centre"),
            Grid(*self.buttons(), cell=180, most=2, gap=10),
            Grid(*self._ways_to_look_back(), cell=150, most=3, gap=10),
        ]

    def buttons(self) -> list[Widget]:
        return [
            Button("Play again", self._play_again, Emphasis.PRIMARY, icon="rotate-cw"),
            Button("Main menu", self.back, icon="house"),
        ]

    def _ways_to_look_back(self) -> list[Widget]:
        return [
            *self.aids.review_buttons("Review the game", self.app.routes.review_game),
            Button("Scoresheet", self.aids.show_scores, icon="table-2"),
            *self.aids.review_buttons("Was it the cards?", self.app.routes.luck, "dices"),
        ]

    def _score(self, team: int) -> Widget:
        standing, seats = self.view.standing, self.view.rules.seating.seats_of(team)
        few, won = len(standing.scores) == 2, team in standing.winners
        players = listed(self._board.names[seat] for seat in seats) if few else self.table_names.team(team)
        players = dict(enumerate(self.aids.match.team_names)).get(team) or players
        style, colour = _SCORE_STYLE if few else theme.TITLE, side_colour(self.table_names.team_style(team))
        score = Label(signed(standing.scores[team]), style, colour, align="centre", wrap=False)
        side, mood = (
            120 // max(len(seats), 2) if few else 52 if len(seats) == 1 else 34,
            Mood.PLEASED if won else Mood.CALM,
        )
        faces = [seat_emblem(self._board, seat, side, mood) for seat in seats]
        name, half = Label(players, theme.STRONG, align="centre", wrap=False), len(faces) // 2
        content: Widget = Row(faces[0], Column(score, name, gap=0).growing(), gap=2)
        if half:
            content = Column(Row(*faces[:half], score.growing(), *faces[half:], gap=2), name, gap=0)
        edge, pad = theme.GOLD if won else None, (14, 10) if few else (8, 3)
        return Panel(content, fill=theme.PANEL, edge=edge, pad=pad, radius=16, floating=True)

    def _play_again(self) -> None:
        match = self.aids.match
        self.app.routes.game(new_game(self.view.rules, match.names, match.rules_name, players=match.players))

    def back(self) -> None:
        self.app.to_menu()
