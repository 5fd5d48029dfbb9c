"""How a hand was scored."""

from collections.abc import Callable
from functools import partial

import pygame

from schmear.core.hand import HandScore
from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import game_value
from schmear.core.rules import Rules
from schmear.core.words import signed
from schmear.talk.banter import Reaction
from schmear.talk.results import verdict
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Pose
from schmear.ui.draw.emblems import side_colour
from schmear.ui.draw.theme import Colour
from schmear.ui.scenes.game.aids import COMMANDS, Aids
from schmear.ui.scenes.game.speakers import last_word
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.board import Board
from schmear.ui.widgets import (
    Button,
    Centred,
    Column,
    Emphasis,
    Grid,
    Label,
    Panel,
    Row,
    Tag,
    Widget,
    note,
)
from schmear.ui.widgets.cards import CardChip, CardImage

_ROOM_FOR_ALL_BUTTONS = 640
_MOST_IN_ONE_ROW = 9
_LONGEST_ON_A_TAG = 6  # letters of a name
_TOTAL_STYLE = theme.Style(theme.Face.BOLD, 30)


def _card_height(rules: Rules) -> int:
    return 98 if len(rules.prizes) <= _MOST_IN_ONE_ROW else 62


def draw_ahead(board: Board, score: HandScore) -> None:
    """Has the dialog's cards drawn in the background, so that it opens within a frame."""
    for card in filter(None, (award.card for award in score.awards)):
        board.app.card_renderer.ready(
            Pose(board.deck, card, board.app.metrics.px(_card_height(board.view.rules)))
        )


class ScoreDialog(Dialog):
    """Closing it goes `onward`."""

    def __init__(self, board: Board, onward: Callable[[], None]) -> None:
        super().__init__(board.app)
        self.board, self.onward, self.said = board, onward, board.reaction
        self.view, self.table_names, self.deck = board.view, board.table_names, board.deck
        assert self.view.hand.score is not None
        self.score = self.view.hand.score
        self.width = 640 if len(self.view.rules.prizes) <= 5 and len(self.score.change) <= 4 else 776

    def header(self) -> Widget:
        headline, sentence = verdict(self.table_names)
        words = Column(Label(headline, theme.TITLE), Label(sentence, colour=theme.MUTED), gap=0)
        if len(self.score.change) > 2:
            return words
        return Row(words.growing(least=220), *self._new_scores())

    def body(self) -> Widget:
        prizes, scores, counts = self.view.rules.prizes, None, None
        if len(self.score.change) > 2:
            scores = Grid(*self._new_scores(), cell=90, gap=6, even=True)
        if any(prize.won_by is WonBy.COUNT for prize in prizes):
            sides = [
                side for side, count in enumerate(self.score.count) if count or len(self.score.count) == 2
            ]
            title = Label("The count for Game", theme.CAPTION, theme.MUTED)
            counts = Panel(Column(title, Column(*map(self._count, sides), gap=8), gap=4), pad=(14, 8))
        tiles = Grid(*map(self._prize, prizes), cell=72 if len(prizes) > 8 else 76, gap=6, even=True)
        return Column(last_word(self.board, self.said), scores, Centred(tiles, 130 * len(prizes)), counts)

    def back(self) -> None:
        self.app.pop()
        self.onward()

    def _new_scores(self) -> list[Widget]:
        teams = self.view.rules.seating.teams
        return [self._new_score((self.table_names.people[0] + step) % len(teams)) for step in teams]

    def _new_score(self, team: int) -> Widget:
        now, change = self.view.standing.scores[team], self.score.change[team]
        total = Label(signed(now), _TOTAL_STYLE, theme.INK, wrap=False)
        working = f"{signed(now - change)} {'−' if change < 0 else '+'} {abs(change)}"
        name = Label(self.table_names.team(team), theme.STRONG, theme.INK, wrap=False)
        sum_ = Label(working, theme.SMALL, theme.INK, wrap=False)
        fill = side_colour(self.table_names.team_style(team))
        if len(self.score.change) > 2:
            return Panel(Column(name, Row(sum_.growing(), total, gap=4), gap=0), fill=fill, pad=(10, 3))
        return Panel(Row(Column(name, sum_, gap=0), total, gap=14), fill=fill, pad=(12, 5))

    def _side(self, side: int) -> tuple[str, Colour]:
        seats = self.view.sides[side]
        return self.table_names.group(seats), side_colour(self.table_names.side_style(seats[0]))

    def _prize(self, prize: Prize) -> Widget:
        score, award = self.score, next((one for one in self.score.awards if one.prize == prize), None)
        card = self.view.ranking.card_of(prize) if self.view.ranking else None
        burnt = self.view.hand.burner(card) is not None
        picture: Widget = note("Burnt" if burnt else "Not played", "centre")
        if award and award.card:
            picture = CardImage(self.deck, award.card, _card_height(self.view.rules), dimmed=burnt)
        elif prize.won_by is WonBy.COUNT:
            picture = Label(
                "{}\nto {}".format(*sorted(score.count, reverse=True)[:2]), theme.HEADING, align="centre"
            )
        holder: Widget = Tag("Nobody", theme.RAISED, theme.CREAM)
        if award:
            word, colour = self._side(award.side)
            # A side that is set, or stopped at the target, took the point but does not score it.
            teams = map(self.view.rules.seating.team_of, self.view.sides[award.side])
            scored = any(score.change[team] >= score.points[award.side] for team in teams)
            holder = Tag(f"{word} +{prize.worth}", colour) if scored else Tag(word, theme.WELL, colour)
            if len(word) > _LONGEST_ON_A_TAG:
                lines = [
                    Label(line, theme.CAPTION, colour, wrap=False)
                    for line in word.replace(" & ", " &\n").split("\n")
                ]
                holder = Column(
                    *lines, Tag(f"+{prize.worth}", colour) if scored else None, align="centre", gap=0
                )
        middle = Column(
            picture, align="centre", justify="start" if award and award.card else "centre"
        ).growing()
        return Panel(
            Column(Label(prize.label, theme.STRONG, wrap=False), middle, holder, align="centre", gap=6),
            pad=(3, 7),
        )

    def _count(self, side: int) -> Widget:
        view = self.view
        taken = [
            play.card for trick in view.hand.tricks if trick.taker in view.sides[side] for play in trick.plays
        ]
        taken += view.hand.turned_up if view.hand.bidder in view.sides[side] else ()
        values = {card: game_value(view.rules, card) for card in taken}
        chips: list[Widget] = [
            Column(
                CardChip(self.deck, card),
                Label(str(value), theme.CAPTION, theme.MUTED),
                align="centre",
                gap=0,
            )
            for card, value in sorted(values.items(), key=lambda item: -item[1])
            if value
        ]
        name, colour = self._side(side)
        total = Label(f"{name} {self.score.count[side]}", theme.STRONG, colour)
        widest = max(len(self._side(one)[0]) for one in range(len(view.sides)))
        return Row(
            total.at_least(40 + 9 * widest),
            Row(*chips or [note("No cards that count")], gap=4).growing(),
            align="start",
        )


class HandResultDialog(ScoreDialog):
    first_focus = "Carry on"
    BINDINGS: Bindings = (
        Binding(pygame.K_s, lambda dialog: dialog.aids.show_scores()),
        Binding(
            pygame.K_y,
            lambda dialog: dialog.aids.look_back(dialog.app.routes.ask_why),
            ("Y", "Ask why, after a hand"),
            when=lambda dialog: dialog._has_computers,
        ),
        Binding(pygame.K_ESCAPE, lambda dialog: dialog.aids.table.back()),
        *COMMANDS,
    )

    def __init__(self, aids: Aids, onward: Callable[[], None], said: Reaction | None = None) -> None:
        """What is `said` takes the place of any table talk."""
        super().__init__(aids.table.board, onward)
        self.said = said or self.said
        self.aids, self._has_computers = aids, len(aids.match.people) < len(aids.match.players)

    def buttons(self) -> list[Widget]:
        onward = "See who won" if self.view.standing.over else "Next hand"
        aids, routes, roomy = self.aids, self.app.routes, self.app.metrics.room >= _ROOM_FOR_ALL_BUTTONS
        small = partial(Button, kind=Emphasis.QUIET, compact=aids.may_look_back)
        send = small("Send as a challenge", partial(aids.look_back, routes.send_hand), icon="send")
        return [
            small("Menu", aids.table.back, icon="menu"),
            *[small("Scores", aids.show_scores, icon="table-2")] * (roomy or not aids.may_look_back),
            *[send] * (roomy and aids.may_look_back),
            *aids.review_buttons("Ask why", routes.ask_why, "message-circle") * self._has_computers,
            *aids.review_buttons("Review hand", routes.review_hand),
            Button(onward, self.back, Emphasis.PRIMARY, key="Carry on").at_least(140),
        ]
