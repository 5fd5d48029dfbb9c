"""How a hand was scored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from schmear.core.hand import Award, HandScore
from schmear.core.ranking import Point, game_value, points_in
from schmear.core.seats import TEAMS, team_of
from schmear.core.view import View
from schmear.core.words import signed
from schmear.play.status_text import verdict
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.review.opening import review_buttons
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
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

if TYPE_CHECKING:
    from schmear.ui.scenes.game.table import TableScene

_CARD_HEIGHT = 98
_TOTAL_STYLE = theme.Style(theme.Face.BOLD, 30)


def result_header(view: View, names: Sequence[str]) -> Widget:
    headline, sentence = verdict(view, names)
    words = Column(Label(headline, theme.TITLE), Label(sentence, colour=theme.MUTED), gap=0)
    return Row(words.growing(least=220), *(_new_score(view, team) for team in TEAMS))


def result_body(view: View, deck: Deck) -> Widget:
    score = view.hand.score
    assert score is not None
    awards = {award.point: award for award in score.awards}
    tiles = [_point(point, awards.get(point), score, deck) for point in points_in(view.rules)]
    counts = Column(*(_count(view, team, deck) for team in TEAMS), gap=8)
    return Column(
        Centred(Grid(*tiles, cell=76, gap=6, even=True), 130 * len(tiles)),
        Panel(Column(Label("The count for Game", theme.CAPTION, theme.MUTED), counts, gap=4), pad=(14, 8)),
    )


def _new_score(view: View, team: int) -> Widget:
    assert view.hand.score is not None
    now, change = view.standing.scores[team], view.hand.score.change[team]
    total = Label(signed(now), _TOTAL_STYLE, theme.INK)
    working = f"{signed(now - change)} {'−' if change < 0 else '+'} {abs(change)}"
    words = Column(
        Label(theme.TEAM_WORDS[team], theme.STRONG, theme.INK), Label(working, theme.SMALL, theme.INK), gap=0
    )
    return Panel(Row(words, total, gap=14), fill=theme.TEAM_COLOURS[team], pad=(12, 5))


def _point(point: Point, award: Award | None, score: HandScore, deck: Deck) -> Widget:
    picture: Widget
    if award and award.card:
        picture = CardImage(deck, award.card, _CARD_HEIGHT)
    elif point is Point.GAME:
        picture = Label("{}\nto {}".format(*sorted(score.count, reverse=True)), theme.HEADING, align="centre")
    else:
        picture = note("Not played", "centre")
    holder = Tag("Nobody", theme.RAISED, theme.CREAM)
    if award:
        word, colour = theme.TEAM_WORDS[award.team], theme.TEAM_COLOURS[award.team]
        # A team that is set, or stopped at the target, took the point but does not score it.
        scored = score.change[award.team] >= score.points[award.team]
        holder = Tag(f"{word} +{point.worth}", colour) if scored else Tag(word, theme.WELL, colour)
    middle = Column(picture, align="centre", justify="centre").growing()
    return Panel(
        Column(Label(point.label, theme.STRONG, wrap=False), middle, holder, align="centre", gap=6),
        pad=(3, 7),
    )


def _count(view: View, team: int, deck: Deck) -> Widget:
    assert view.hand.score is not None
    taken = [play.card for trick in view.hand.tricks if team_of(trick.taker) == team for play in trick.plays]
    values = {card: game_value(view.rules, card) for card in taken}
    chips: list[Widget] = [
        Column(CardChip(deck, card), Label(str(value), theme.CAPTION, theme.MUTED), align="centre", gap=0)
        for card, value in sorted(values.items(), key=lambda item: -item[1])
        if value
    ]
    total = Label(
        f"{theme.TEAM_WORDS[team]} {view.hand.score.count[team]}", theme.STRONG, theme.TEAM_COLOURS[team]
    )
    return Row(
        total.at_least(78), Row(*chips or [note("No cards that count")], gap=4).growing(), align="start"
    )


class HandResultDialog(Dialog):
    first_focus = "Carry on"

    def __init__(self, app: App, table: TableScene) -> None:
        super().__init__(app)
        self.table, self.view = table, table.board.view
        self.width = 640 if len(points_in(self.view.rules)) <= 5 else 776

    def header(self) -> Widget:
        return result_header(self.view, self.table.board.names)

    def body(self) -> Widget:
        return result_body(self.view, self.table.board.deck)

    def buttons(self) -> list[Widget]:
        onward = "See who won" if self.view.standing.over else "Next hand"
        return [
            Button("Menu", self.table.back, Emphasis.QUIET, icon="menu"),
            Button("Scores", self.table.show_scores, Emphasis.QUIET, icon="table-2"),
            *review_buttons(self.app, self.table.match.game, "Review hand"),
            Button(onward, self.back, Emphasis.PRIMARY, key="Carry on").at_least(140),
        ]

    def back(self) -> None:
        self.app.pop()
        self.table.carry_on()

    def key_down(self, event: Event) -> None:
        if keys.with_command(event):
            self.table.command_key(event)
        elif event.key == pygame.K_s:
            self.table.show_scores()
        elif event.key == pygame.K_ESCAPE:
            self.table.back()
