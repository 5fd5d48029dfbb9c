"""How a hand was scored."""

from collections.abc import Callable

import pygame
from pygame import Event

from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import game_value
from schmear.core.words import signed
from schmear.play.status_text import verdict
from schmear.ui.draw import theme
from schmear.ui.scenes.game.aids import AidedScene
from schmear.ui.shell.app import App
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
    keys,
    note,
)
from schmear.ui.widgets.cards import CardChip, CardImage

_CARD_HEIGHT = 98
_TOTAL_STYLE = theme.Style(theme.Face.BOLD, 30)


class ScoreDialog(Dialog):
    """Closing it goes `onward`."""

    def __init__(self, app: App, board: Board, onward: Callable[[], None]) -> None:
        super().__init__(app)
        self.view, self.names, self.deck, self.onward = board.view, board.names, board.deck, onward
        assert self.view.hand.score is not None
        self.score = self.view.hand.score
        self.width = 640 if len(self.view.rules.prizes) <= 5 else 776

    def header(self) -> Widget:
        headline, sentence = verdict(self.view, self.names)
        words = Column(Label(headline, theme.TITLE), Label(sentence, colour=theme.MUTED), gap=0)
        return Row(words.growing(least=220), *map(self._new_score, self.view.rules.seating.teams))

    def body(self) -> Widget:
        tiles = [self._prize(prize) for prize in self.view.rules.prizes]
        counts = Column(*map(self._count, range(len(self.view.sides))), gap=8)
        return Column(
            Centred(Grid(*tiles, cell=76, gap=6, even=True), 130 * len(tiles)),
            Panel(
                Column(Label("The count for Game", theme.CAPTION, theme.MUTED), counts, gap=4), pad=(14, 8)
            ),
        )

    def back(self) -> None:
        self.app.pop()
        self.onward()

    def _new_score(self, team: int) -> Widget:
        now, change = self.view.standing.scores[team], self.score.change[team]
        total = Label(signed(now), _TOTAL_STYLE, theme.INK)
        working = f"{signed(now - change)} {'−' if change < 0 else '+'} {abs(change)}"
        words = Column(
            Label(theme.TEAM_WORDS[team], theme.STRONG, theme.INK),
            Label(working, theme.SMALL, theme.INK),
            gap=0,
        )
        return Panel(Row(words, total, gap=14), fill=theme.TEAM_COLOURS[team], pad=(12, 5))

    def _prize(self, prize: Prize) -> Widget:
        score, award = self.score, next((one for one in self.score.awards if one.prize == prize), None)
        picture: Widget = note("Not played", "centre")
        if award and award.card:
            picture = CardImage(self.deck, award.card, _CARD_HEIGHT)
        elif prize.won_by is WonBy.COUNT:
            picture = Label(
                "{}\nto {}".format(*sorted(score.count, reverse=True)), theme.HEADING, align="centre"
            )
        holder = Tag("Nobody", theme.RAISED, theme.CREAM)
        if award:
            word, colour = theme.TEAM_WORDS[award.side], theme.TEAM_COLOURS[award.side]
            # A side that is set, or stopped at the target, took the point but does not score it.
            team = self.view.rules.seating.team_of(self.view.sides[award.side][0])
            scored = score.change[team] >= score.points[award.side]
            holder = Tag(f"{word} +{prize.worth}", colour) if scored else Tag(word, theme.WELL, colour)
        middle = Column(picture, align="centre", justify="centre").growing()
        return Panel(
            Column(Label(prize.label, theme.STRONG, wrap=False), middle, holder, align="centre", gap=6),
            pad=(3, 7),
        )

    def _count(self, side: int) -> Widget:
        view = self.view
        taken = [
            play.card for trick in view.hand.tricks if trick.taker in view.sides[side] for play in trick.plays
        ]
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
        total = Label(
            f"{theme.TEAM_WORDS[side]} {self.score.count[side]}", theme.STRONG, theme.TEAM_COLOURS[side]
        )
        return Row(
            total.at_least(78), Row(*chips or [note("No cards that count")], gap=4).growing(), align="start"
        )


class HandResultDialog(ScoreDialog):
    first_focus = "Carry on"

    def __init__(self, table: AidedScene, onward: Callable[[], None]) -> None:
        super().__init__(table.app, table.board, onward)
        self.table = table

    def buttons(self) -> list[Widget]:
        onward = "See who won" if self.view.standing.over else "Next hand"
        return [
            Button("Menu", self.table.back, Emphasis.QUIET, icon="menu"),
            Button("Scores", self.table.show_scores, Emphasis.QUIET, icon="table-2"),
            *self.table.review_buttons("Review hand", self.app.routes.review_hand),
            Button(onward, self.back, Emphasis.PRIMARY, key="Carry on").at_least(140),
        ]

    def key_down(self, event: Event) -> None:
        if keys.with_command(event):
            self.table.command_key(event)
        elif event.key == pygame.K_s:
            self.table.show_scores()
        elif event.key == pygame.K_ESCAPE:
            self.table.back()
