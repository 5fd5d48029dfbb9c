"""The table of a review, on which every hand can lie face up."""

from collections.abc import Hashable, Sequence

from pygame import Rect

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.playback import Moment
from schmear.coach.review.wording import best_cards
from schmear.coach.verdicts import Verdict
from schmear.core.actions import Discard, Play
from schmear.core.cards import Card
from schmear.core.hand import Phase
from schmear.play.hand_sorting import sorted_hand
from schmear.talk import narration
from schmear.ui.draw import theme
from schmear.ui.draw.emblems import side_colour
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.review.layout import ReviewLayout, review_layout
from schmear.ui.scenes.review.seats import in_the_middle
from schmear.ui.shell.app import App
from schmear.ui.table import overlays, plates, score_panels
from schmear.ui.table.board import Board
from schmear.ui.table.layout import LIFT, Layout, Place
from schmear.ui.table.marks import Marks
from schmear.ui.table.sprites import Placement


class ReviewBoard(Board):
    def __init__(self, app: App, moment: Moment, names: Sequence[str], players: Sequence[str]) -> None:
        super().__init__(app, moment.view, names)
        self.state, self.players = moment.state, players
        self.all_cards = True
        self.played: Card | None = None  # the one that the person is about to play

    def mark(self, choice: PastTurn | None, verdict: Verdict | None) -> None:
        """What the person chose, and what the coach would have."""
        self.marks, self.played = Marks(advised=best_cards(verdict) if verdict else frozenset()), None
        if choice and isinstance(choice.chosen, Discard):
            self.marks.chosen = set(choice.chosen.cards)
        elif choice and isinstance(choice.chosen, Play) and (prompt := choice.view.prompt):
            self.played = choice.chosen.card
            self.marks.dimmed = frozenset(one for one in choice.view.cards if Play(one) not in prompt.actions)

    @property
    def layout(self) -> ReviewLayout:
        shown = [
            held * (self.all_cards or seat == self.view.seat) for seat, held in enumerate(self.view.hand.held)
        ]
        return review_layout(
            self.app.metrics, super().layout, tuple(shown), score_panels.chip_count(self.view.rules)
        )

    def other_hands(self, layout: Layout) -> dict[Hashable, Placement]:
        if not self.all_cards:
            return super().other_hands(layout)
        assert isinstance(layout, ReviewLayout)
        spots: dict[Hashable, Placement] = {}
        for seat, holding in enumerate(self.state.holdings):
            if seat != self.view.seat:
                spots |= self._laid_out(holding.cards, layout.face_up(seat, len(holding.cards)))
        return spots

    def spots(self, layout: Layout) -> dict[Hashable, Placement]:
        assert isinstance(layout, ReviewLayout)
        spots, blind = super().spots(layout), self.state.blind
        if self.all_cards and self.view.hand.phase is not Phase.DONE:
            for number in range(len(blind)):
                spots.pop(("blind", number), None)
            spots |= self._laid_out(blind, layout.pile(len(blind)))
        return spots

    def _laid_out(self, cards: Sequence[Card], places: list[Place]) -> dict[Hashable, Placement]:
        """These cards are small, so they have the jumbo index whatever the person's deck."""
        deck = self.deck._replace(jumbo_index=True)
        faces = map(self._face, sorted_hand(cards, self.view.ranking), places)
        return {spot.pose.card: spot._replace(pose=spot.pose._replace(deck=deck)) for spot in faces}

    def _held(self, card: Card, place: Place) -> Placement:
        spot, discarding = super()._held(card, place), self.view.hand.phase is Phase.DISCARD
        if discarding:
            # Only those that should have been kept stand up, and a crowded hand has no room for more tags.
            kept = card in self.marks.advised
            tag = "Keep" if kept else "" if in_the_middle(len(self.order)) else spot.tag
            return spot._replace(y=place.y - kept * round(LIFT * place.height), tag=tag)
        if card == self.played:
            return spot._replace(tag="Yours", ring=spot.ring or theme.GOLD)
        return spot._replace(tag="Best" if card in self.marks.advised else spot.tag)

    def _paint_panels(self, painter: Painter) -> None:
        layout, table_names = self.layout, self.table_names
        if layout.points:
            super()._paint_panels(painter)
        else:
            score_panels.paint_bar(painter, layout, table_names)
            score_panels.paint_contract(painter, layout.contract, table_names, self._outlook.made, self.deck)

    def _paint_plates(self, painter: Painter) -> None:
        """Here they come after the cards, which are tucked behind them."""

    def paint_cards(self, painter: Painter) -> None:
        super().paint_cards(painter)
        layout, held = self.layout, self.view.hand.held
        if self.view.hand.burnt:
            overlays.paint_burnt(painter, layout, self.table_names, self.deck)
        for seat in self.view.rules.seating.seats:
            if seat != self.view.seat or not in_the_middle(held[seat]):
                face = self.emblem(seat, plates.slim_face_side(painter.metrics, layout.plates[seat]))
                inside = layout.tags_inside and seat != self.view.seat
                plates.paint_slim_plate(painter, layout.plates[seat], self.table_names, seat, face, inside)
            if seat != self.view.seat and self.all_cards and in_the_middle(held[seat]):
                label = Rect(0, 0, painter.metrics.text_px(150), painter.metrics.control_px(26))
                label.midbottom = (layout.middle.centerx, layout.face_up(seat, held[seat])[-1].bounds.bottom)
                label.move_ip(0, label.height // 6)
                painter.box(label, theme.WELL, 99, side_colour(self.table_names.side_style(seat)))
                words = f"{self.names[seat]}'s {held[seat]} cards"
                painter.text(words, theme.CAPTION, theme.CREAM, label.inflate(-label.height // 2, 0))

    def lines(self) -> list[str]:
        """What is on the table, for a screen reader."""
        table_names, holdings = self.table_names, self.state.holdings
        others = [seat for seat in range(len(holdings)) if self.all_cards and seat != self.view.seat]
        return [
            narration.cards_held(self.view, self.order),
            narration.trick(table_names),
            narration.contract(table_names),
            narration.score(table_names),
            *(
                f"{self.names[seat]} holds {narration.names_of(holdings[seat].cards) or 'nothing'}."
                for seat in others
            ),
        ]
