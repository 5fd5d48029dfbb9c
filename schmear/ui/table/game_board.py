"""The table of a game, where the felt shows how the hand has gone and the cast reacts to it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pygame import Rect

from schmear.core import events
from schmear.core.exchange import Taker
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import counted
from schmear.play.points_taken import Payment, PointsTaken, payments, takings
from schmear.players.cast import Mood
from schmear.talk.banter import Reaction
from schmear.talk.table_names import TableNames
from schmear.ui.draw.emblems import side_colour
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point
from schmear.ui.shell.app import App
from schmear.ui.table import overlays, piles, score_panels
from schmear.ui.table.board import Board
from schmear.ui.table.layout import Layout, Place
from schmear.ui.table.pace import GATHER_SECONDS, motion
from schmear.ui.table.piles import Heap
from schmear.ui.table.score_animation import ScoreAnimation
from schmear.ui.table.sprites import Flight, Placement
from schmear.ui.table.tags import GLASS, paint_tag

_BEFORE_THE_LEAD = (Phase.BID, Phase.CALL, Phase.DISCARD)
_FACE_SECONDS = 2.2
_LINE_SECONDS = 3.6
_LONGEST_ON_A_PILE = 9  # letters of a name


class GameBoard(Board):
    def __init__(self, app: App, view: View, names: Sequence[str]) -> None:
        super().__init__(app, view, names)
        self._scoring: ScoreAnimation | None = None
        self._reaction_seconds = 0.0  # that it has left
        self._heaps: list[tuple[PointsTaken, Heap]] = []  # by side
        self._piled: dict[Hashable, Placement] = {}
        self._piled_for: object = None
        self._spots: dict[Hashable, Placement] = {}
        self._spots_for: object = None

    @property
    def table_names(self) -> TableNames:
        view = self.view
        if self._scoring:
            view = replace(
                view, standing=replace(view.standing, scores=self._scoring.scores(view.standing.scores))
            )
        return TableNames(view, self.names, self.people)

    @property
    def busy(self) -> bool:
        return self._scoring is not None

    def show(self, view: View, event: events.Event | None = None) -> None:
        super().show(view, event)
        pace = motion(self.app.preferences.speed)
        if isinstance(event, events.HandScored) and pace:
            self._scoring = ScoreAnimation(payments(view), pace)
        elif event is None:
            self._scoring = self.reaction = None
        elif isinstance(event, events.Dealt):
            self.reaction = None

    def react(self, reaction: Reaction) -> None:
        """A face alone does not cut a line short."""
        if reaction.line or not (self.reaction and self.reaction.line):
            self.reaction, self._reaction_seconds = (
                reaction,
                _LINE_SECONDS if reaction.line else _FACE_SECONDS,
            )
            self.app.redraw()

    def mood(self, seat: int) -> Mood:
        return self.reaction.mood if self.reaction and self.reaction.seat == seat else super().mood(seat)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._scoring:
            self._scoring.advance(seconds)
            self._scoring = None if self._scoring.done else self._scoring
            self.app.redraw()

    def pass_time(self, seconds: float) -> None:
        """Unlike the cards' flights, a reaction is not hurried by a click."""
        self._reaction_seconds -= seconds
        if self.reaction and self._reaction_seconds <= 0:
            self.reaction = None
            self.app.redraw()

    def undealt(self) -> dict[str, int]:
        hand, exchange = self.view.hand, self.view.rules.exchange
        used = (exchange.stock_to is not Taker.NOBODY or exchange.draws) and hand.phase in _BEFORE_THE_LEAD
        return super().undealt() | (
            {"stock": hand.stock} if used and hand.stock and hand.misdeal is None else {}
        )

    def spots(self, layout: Layout) -> dict[Hashable, Placement]:
        marks = replace(self.marks, chosen=set(self.marks.chosen))
        given = (layout, self.view, tuple(self.order), marks, self._shown_up, self.deck, self.names)
        if given != self._spots_for:
            self._pile_up(layout)
            spots = super().spots(layout)
            # A pile behind a plate lies on that seat's cards, and one beside the hand under the person's.
            backs = {key: spot for key, spot in spots.items() if spot.pose.card is None}
            self._spots_for, self._spots = given, backs | self._piled | spots
        return self._spots

    def _fan(self, layout: Layout, seat: int, count: int) -> tuple[Place, ...]:
        """It makes way for a pile of tricks."""
        plate = layout.beside_emblem(seat)
        right_half = plate.move_to(width=plate.width // 2).move_to(right=plate.right)
        return tuple(layout.fan_behind(right_half if self.has_pile(seat) else plate, count))

    def _pile_up(self, layout: Layout) -> None:
        shown = (layout, takings(self.view.hand, self._outlook), self.deck)
        if shown != self._piled_for:
            self._piled_for, self._heaps = shown, piles.by_side(self.app.metrics, layout, self.view)
            self._piled = piles.placements(self._heaps, self.deck)

    def expect(self, event: events.Event, view: View) -> None:
        super().expect(event, view)
        if isinstance(event, events.TrickTaken):
            for spot in piles.placements(
                piles.by_side(self.app.metrics, self.layout, view), self.deck
            ).values():
                self.app.card_renderer.ready(spot.pose)

    def has_pile(self, seat: int) -> bool:
        return any(heap.behind == seat and (heap.backs or heap.faces) for _, heap in self._heaps)

    def _flights(
        self, layout: Layout, event: events.Event, spots: dict[Hashable, Placement], pace: float
    ) -> tuple[dict[Hashable, Flight], Flight | None]:
        arrivals, departure = super()._flights(layout, event, spots, pace)
        seconds = GATHER_SECONDS * pace
        for key, spot in self._piled.items():
            start = Place(spot.x, spot.y, spot.pose.height // 2)  # a card that comes out of its pile
            arrivals[key] = Flight(
                start if spot.pose.card else Place(*layout.middle.center, spot.pose.height), seconds
            )
        if isinstance(event, events.TrickTaken):
            top = self._piled["trick", len(self.view.hand.tricks) - 1]
            departure = Flight(Place(top.x, top.y, top.pose.height), seconds)
        return arrivals, departure

    def _paint_panels(self, painter: Painter) -> None:
        super()._paint_panels(painter)
        table_names = self.table_names
        for taken, heap in self._heaps:
            if heap.label and (heap.backs or heap.faces):
                name, tricks = table_names.group(taken.seats), counted(len(taken.tricks), "trick")
                words = f"{name} · {tricks}" if len(name) <= _LONGEST_ON_A_PILE else tricks
                words = words if taken.tricks else name[: 2 * _LONGEST_ON_A_PILE]
                paint_tag(
                    painter,
                    words,
                    GLASS,
                    side_colour(table_names.side_style(taken.seats[0])),
                    14,
                    midtop=heap.label,
                )

    def paint_cards(self, painter: Painter) -> None:
        super().paint_cards(painter)
        if self.reaction and self.reaction.line:
            seat, _, line = self.reaction
            overlays.paint_speech(painter, self.layout, seat, line, self.view.hand.phase is Phase.BID)
        if self._scoring:
            self._scoring.paint(painter, self._way_of)

    def _way_of(self, payment: Payment) -> tuple[Point, Point]:
        layout, start = self.layout, self.layout.contract.center
        if payment.side is not None:
            taken, heap = self._heaps[payment.side]
            places = dict(zip(taken.cards, heap.faces, strict=True))
            place = places.get(payment.card) if payment.card else None
            start = (place or (heap.backs or [Place(*layout.middle.center, 0)])[-1])[:2]
        seating = self.view.rules.seating
        goal: Rect = layout.plates[seating.seats_of(payment.team)[0]]
        if len(seating.teams) == 2:
            goal = score_panels.score_pills(self.app.metrics, layout, self.table_names)[payment.team]
        return start, goal.center
