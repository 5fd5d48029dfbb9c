"""Draws a seat's view of the table, and moves the cards from one view to the next."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from pygame import Surface

from schmear.core import events
from schmear.core.cards import Card, Cards
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.play.hand_sorting import sorted_hand
from schmear.play.points_taken import known_outlook
from schmear.players.cast import CAST, Mood
from schmear.talk.banter import Reaction
from schmear.talk.status_text import off_card_name
from schmear.talk.table_names import TableNames
from schmear.ui.draw import text, theme
from schmear.ui.draw.card_art import Badge, Deck, Pose
from schmear.ui.draw.felt import felt
from schmear.ui.draw.painter import CachedLayer, Painter
from schmear.ui.draw.theme import Point
from schmear.ui.shell.app import App
from schmear.ui.table import flights, overlays, piles, plates, score_panels
from schmear.ui.table.faces import Moods, face
from schmear.ui.table.layout import Layout, LayoutNeeds, Place, lay_out
from schmear.ui.table.marks import Marks
from schmear.ui.table.pace import FLIGHT_SECONDS, NUDGE_SECONDS, motion
from schmear.ui.table.plate_facts import plate_facts
from schmear.ui.table.sprites import Flight, Placement, Sprites

_MOST_WITH_TAGS = 16  # cards in a hand: with more, most are new, and the tags would only hide them


def _shown_by(event: events.Event | None) -> Cards:
    if isinstance(event, events.Discarded):
        return event.burnt
    return event.cards if isinstance(event, events.MisdealShown) else ()


@lru_cache(maxsize=16)
def _backs(seat: int, fan: tuple[Place, ...], deck: Deck) -> dict[Hashable, Placement]:
    return {
        (seat, number): Placement(x, y, Pose(deck, None, height, angle))
        for number, (x, y, height, angle) in enumerate(fan)
    }


class Board:
    def __init__(self, app: App, view: View, names: Sequence[str]) -> None:
        self.app, self.view, self.names = app, view, tuple(names)
        self.people: tuple[int, ...] = ()  # the seats of those at the computer, if there are several
        self.players: Sequence[str] = [""] * len(names)  # by seat: those of the cast have their portraits
        self.reaction: Reaction | None = None  # of one of them, just now
        self.order: list[Card] = sorted_hand(view.cards, view.ranking)  # as held, left to right
        self.marks = Marks()
        self.message = ""  # beside the person's name
        self.remark = ""  # in a bubble above it
        self._outlook = known_outlook(view.rules, view.hand)
        self._shown_up: list[Card] = []  # in the middle, until the next event
        self._sprites = Sprites()
        self._panels, self._plates = CachedLayer(), CachedLayer()
        self._metrics = app.metrics
        self._faces = Moods(app.card_renderer)
        self._moods: list[Mood | None] = []  # by seat, as last painted
        self._last_layout: tuple[object, Layout] | None = None  # and what it was made for

    @property
    def deck(self) -> Deck:
        return Deck.chosen(self.app.preferences)

    @property
    def table_names(self) -> TableNames:
        return TableNames(self.view, self.names, self.people)

    @property
    def layout(self) -> Layout:
        metrics, view, deck = self.app.metrics, self.view, self.deck
        given = (metrics, view.rules, view.seat, view.hand.held[view.seat], self.names, self.players, deck)
        if self._last_layout is None or self._last_layout[0] != given:
            longest = max(text.width_of(name, plates.name_type(metrics)) for name in self.names)
            chips, held = score_panels.chip_count(view.rules), view.hand.held[view.seat]
            wishes = (longest, not CAST.keys().isdisjoint(self.players), len(view.rules.seating.teams) > 2)
            needs = LayoutNeeds(len(self.names), view.seat, held, chips, deck.index_share, *wishes)
            self._last_layout = given, lay_out(metrics, needs)
        return self._last_layout[1]

    @property
    def settled(self) -> bool:
        return self._sprites.settled and not self.busy and None not in self._moods

    @property
    def busy(self) -> bool:
        """With something that the table should wait for."""
        return False

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.view.hand.turn else Mood.CALM

    def emblem(self, seat: int, side: int, mood: Mood = Mood.CALM) -> Surface:
        return face(self.players[seat], self.names[seat], self.table_names.side_style(seat), side, mood)

    def show(self, view: View, event: events.Event | None = None) -> None:
        """Without an event, the cards are simply there."""
        before, self.view = self.view, view
        kept = [card for card in self.order if card in view.cards]
        same_order = (
            len(kept) == len(view.cards)
            and view.hand.trump is before.hand.trump
            and view.dealt == before.dealt
        )
        # A discard can take away the suit that kept two of one colour apart.
        if view.discarded != before.discarded and self.order == sorted_hand(before.cards, before.ranking):
            same_order = False
        self.order = kept if same_order else sorted_hand(view.cards, view.ranking)
        self._outlook = known_outlook(view.rules, view.hand)
        self._shown_up = sorted_hand(_shown_by(event), view.ranking)
        pace = motion(self.app.preferences.speed)
        if event is None or isinstance(event, events.Dealt):
            self._sprites.clear()
        layout = self.layout
        spots = self.spots(layout)
        if event and pace:
            self._sprites.aim(spots, FLIGHT_SECONDS * pace, *self._flights(layout, event, spots, pace))
        else:
            self.app.card_renderer.help_with([spot.pose for spot in spots.values()])
            self._sprites.aim(spots, 0)
        self.app.redraw()

    def clear_the_middle(self) -> None:
        self._shown_up = []

    def turn_face_down(self, view: View, played: Card | None) -> None:
        """The viewer's cards go at once. Only one that was carried to the table is left to fly from there."""
        carried, self.view, self.order = self._sprites.spot_of(played), view, []
        spots = self.spots(self.layout)
        if carried and carried.y < self.layout.status.top:
            spots = spots | {played: carried}
        self._sprites.aim(spots, 0)

    def _flights(
        self, layout: Layout, event: events.Event, spots: dict[Hashable, Placement], pace: float
    ) -> tuple[dict[Hashable, Flight], Flight | None]:
        back = self._back(flights.deck_place(layout)).pose
        return flights.arrivals(layout, event, spots, self.order, back, pace), flights.departure(
            layout, event, pace
        )

    def expect(self, event: events.Event, view: View) -> None:
        """Has what the next event will show drawn ahead of it, in a frame that has little else to do."""
        layout, table_names = self.layout, TableNames(view, self.names, self.people)
        if isinstance(event, events.CardPlayed):
            self.app.card_renderer.ready(self._face(event.card, layout.in_trick(event.seat)).pose)
        unseen, prospect = Painter(self.app.metrics), known_outlook(view.rules, view.hand)
        score_panels.paint_points(unseen, layout.points, table_names, prospect, self.deck)
        score_panels.paint_contract(unseen, layout.contract, table_names, prospect.made, self.deck)
        for seat in view.rules.seating.seats:
            picture = self.emblem(seat, self._face_side(seat))
            plates.paint_plate(unseen, layout, table_names, seat, picture, self.has_pile(seat))

    def advance(self, seconds: float) -> None:
        if None in self._moods or not self._sprites.settled:
            rounds_to_deal = self._sprites.waiting // len(self.names)
            self._sprites.advance(seconds)
            if self._sprites.waiting // len(self.names) < rounds_to_deal:
                self.app.sound("deal")
            self.app.redraw()

    def card_at(self, at: Point) -> Card | None:
        """A lifted card is also found where it lay, or it would flicker under a pointer at its foot."""
        for card, place in reversed(list(zip(self.order, self.layout.hand, strict=False))):
            lift = self._lift(card, place)
            if place._replace(y=place.y - lift).holds(at, reach_below=lift):
                return card
        return None

    def plate_at(self, at: Point) -> int | None:
        plates = () if self.remark else self.layout.plates
        return next((seat for seat, plate in enumerate(plates) if plate.collidepoint(at)), None)

    def _lift(self, card: Card, place: Place) -> int:
        return self.marks.lift(card, place.height, self.view.hand.phase is Phase.DISCARD)

    def _face(self, card: Card, place: Place) -> Placement:
        order = self.view.ranking
        badge = Badge.TRUMP if order and order.is_trump(card) else Badge.NONE
        return Placement(place.x, place.y, Pose(self.deck, card, place.height, place.angle, badge=badge))

    def _named(self, card: Card, place: Place) -> Placement:
        return self._face(card, place)._replace(tag=off_card_name(self.view, card))

    def _back(self, place: Place) -> Placement:
        return Placement(place.x, place.y, Pose(self.deck, None, place.height, place.angle))

    def other_hands(self, layout: Layout) -> dict[Hashable, Placement]:
        hand, deck = self.view.hand, self.deck
        spots: dict[Hashable, Placement] = {}
        for seat, count in enumerate(hand.held):
            if seat not in (self.view.seat, hand.misdeal):
                spots |= _backs(seat, self._fan(layout, seat, count), deck)
        return spots

    def _fan(self, layout: Layout, seat: int, count: int) -> tuple[Place, ...]:
        return tuple(layout.fan(seat, count))

    @property
    def _middle_in_use(self) -> bool:
        return self.marks.asking or bool(self._shown_up)

    def undealt(self) -> dict[str, int]:
        """How many cards lie in each pile that somebody will pick up."""
        hand = self.view.hand
        return (
            {"blind": hand.blind}
            if hand.blind and hand.phase is not Phase.DONE and hand.misdeal is None
            else {}
        )

    def spots(self, layout: Layout) -> dict[Hashable, Placement]:
        """Every card in sight, the lowest first. Known cards are their own keys."""
        hand = self.view.hand
        if hand.phase is Phase.DONE:
            return {}
        spots = self.other_hands(layout)
        for name, heap in piles.undealt(
            self.app.metrics, layout, self.undealt(), self._middle_in_use
        ).items():
            spots |= {(name, number): self._back(place) for number, place in enumerate(heap.backs)}
        spots |= self._trick(layout)
        if self.order:
            spots |= {
                card: self._held(card, place) for card, place in zip(self.order, layout.hand, strict=True)
            }
        elif hand.misdeal != self.view.seat:  # behind the curtain
            spots |= {(self.view.seat, number): self._back(place) for number, place in enumerate(layout.hand)}
        for card, place in zip(self._shown_up, layout.spread(len(self._shown_up)), strict=True):
            spots.pop(card, None)
            spots[card] = self._named(card, place)
        for card, (x, y) in filter(None, (self.marks.hovering, self.marks.dragged)):
            if card in self.order:
                spots[card] = spots.pop(card)._replace(x=x, y=y)
        return spots

    def _trick(self, layout: Layout) -> dict[Hashable, Placement]:
        trick, order, seats = self.view.hand.trick, self.view.ranking, len(self.names)
        spots: dict[Hashable, Placement] = {}
        # From left to right and then the viewer's, whoever played first, so that every index shows.
        for play in sorted(trick, key=lambda play: (play.seat - self.view.seat - 1) % seats):
            spot = self._named(play.card, layout.in_trick(play.seat))
            if seats > 4 and play.seat != self.view.seat:  # too many to tell by where they lie
                side = max(layout.trick_height // 4, self.app.metrics.px(26))
                spot = spot._replace(owner=self.emblem(play.seat, side))
            winning = order is not None and play == winning_play(order, trick)
            spots[play.card] = spot._replace(ring=theme.GOLD, crowned=True) if winning else spot
        return spots

    def _held(self, card: Card, place: Place) -> Placement:
        held = len(self.view.cards)
        is_new = card in self.view.picked_up and TRICKS <= held <= _MOST_WITH_TAGS
        return self.marks.marked(
            card, self._named(card, place._replace(y=place.y - self._lift(card, place))), is_new
        )

    def paint_table(self, painter: Painter) -> None:
        """All but the cards that are face up. The scene's buttons go between the two."""
        layout, table_names = self.layout, self.table_names
        spots = self.spots(layout)
        resized, self._metrics = painter.metrics != self._metrics, painter.metrics
        nudge = NUDGE_SECONDS * min(motion(self.app.preferences.speed), 1)
        self._sprites.aim(spots, nudge, held=self.marks.dragged and self.marks.dragged[0])
        if resized:
            self._sprites.advance(99)
        painter.picture(felt(self.app.preferences.felt, painter.metrics.size), (0, 0))
        overlays.paint_markings(painter, layout.inlay, layout.middle, layout.fan_height)
        if self.marks.drop_lit is not None:
            overlays.paint_drop_area(painter, layout, self.marks.drop_lit)
        if self._sprites.waiting:
            overlays.paint_deck(painter, self._back(flights.deck_place(layout)))
        shown = (layout, table_names.view, self.names, self.deck)
        self._panels.paint(painter, shown, self._paint_panels)
        self._sprites.paint(painter, self.app.card_renderer, on_top=False)
        if not self._sprites.waiting:
            overlays.paint_undealt_labels(painter, layout, self.undealt(), self._middle_in_use)
        self._moods = [
            self._faces.drawn(
                seat, player, table_names.side_style(seat), self._face_side(seat), self.mood(seat)
            )
            for seat, player in enumerate(self.players)
        ]
        said = (self.message, bool(self.remark), self.marks.button_width)
        self._plates.paint(painter, (shown, self._moods, said), self._paint_plates)

    def _paint_panels(self, painter: Painter) -> None:
        layout, table_names = self.layout, self.table_names
        score_panels.paint_bar(painter, layout, table_names)
        score_panels.paint_points(painter, layout.points, table_names, self._outlook, self.deck)
        score_panels.paint_contract(painter, layout.contract, table_names, self._outlook.made, self.deck)

    def has_pile(self, seat: int) -> bool:
        """Whether tricks lie where the dealer's marker would."""
        return False

    def _face_side(self, seat: int) -> int:
        own = self.layout.plates[seat].height - self.app.metrics.px(2)
        return own if seat == self.view.seat else self.layout.emblem_side

    def _paint_plates(self, painter: Painter) -> None:
        layout, table_names = self.layout, self.table_names
        for seat in range(len(self.names)):
            if seat != self.view.seat or not self.remark:
                picture = self.emblem(seat, self._face_side(seat), self._moods[seat] or Mood.CALM)
                plates.paint_plate(painter, layout, table_names, seat, picture, self.has_pile(seat))
        if self.view.hand.burnt:
            overlays.paint_burnt(painter, layout, table_names, self.deck)
        if not self.remark:
            plates.paint_message(painter, layout, self.message, self.marks.button_width)

    def paint_cards(self, painter: Painter) -> None:
        if self.remark:
            layout = self.layout
            bubble = overlays.paint_remark(painter, layout, self.remark, self.marks.button_width)
            plate = layout.plates[self.view.seat].move_to(top=bubble.top)
            if plate.inflate(0, plate.height).collidelistall(layout.plates) == [self.view.seat]:
                plates.paint_tags(painter, plate, plate_facts(self.table_names, self.view.seat))
        self._sprites.paint(painter, self.app.card_renderer, on_top=True)
