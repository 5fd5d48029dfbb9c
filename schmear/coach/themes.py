"""What a choice was about, for the figure of skill and for puzzles."""

from enum import StrEnum

from schmear.core.actions import Action, Play
from schmear.core.cards import TEN, Card
from schmear.core.hand import Phase
from schmear.core.ranking import game_value
from schmear.core.tricks import winning_play
from schmear.core.view import View

_TELLING_COUNT = 3  # between two cards, in the count for Game


class Theme(StrEnum):
    """The values are stored."""

    BIDDING = "bidding"  # with naming trump, and calling a partner
    DISCARDS = "discards"
    FIRST_LEAD = "first_lead"
    JACK = "jack"  # or any other card that scores
    SCHMEARING = "schmearing"
    GAME = "game"
    PLAY = "play"  # any other card

    @property
    def spoken(self) -> str:
        """In a sentence."""
        return _SPOKEN[self]

    @property
    def label(self) -> str:
        return self.spoken[0].upper() + self.spoken[1:]


_SPOKEN = {
    Theme.BIDDING: "bidding",
    Theme.DISCARDS: "discarding",
    Theme.FIRST_LEAD: "the first lead",
    Theme.JACK: "saving the Jack",
    Theme.SCHMEARING: "schmearing",
    Theme.GAME: "the count for Game",
    Theme.PLAY: "leading and following",
}


def theme_of(view: View, chosen: Action, best: Action) -> Theme:
    """Of the view's own turn, by how the two actions differ."""
    hand, order = view.hand, view.ranking
    if not (isinstance(chosen, Play) and isinstance(best, Play)):
        return Theme.DISCARDS if hand.phase is Phase.DISCARD else Theme.BIDDING
    if order is None or not hand.plays:
        return Theme.FIRST_LEAD

    def worth(card: Card) -> tuple[int, int]:
        return order.prize_worth(card), game_value(view.rules, card)

    top = winning_play(order, hand.trick) if hand.trick else None
    partners = top is not None and top.seat in view.sides.with_seat(view.seat)
    if top and partners and worth(best.card) > worth(chosen.card) and not order.beats(best.card, top.card):
        return Theme.SCHMEARING
    on_table = [play.card for play in hand.trick]
    if any(map(order.prize_worth, (chosen.card, best.card, *on_table))):
        return Theme.JACK
    gap = abs(worth(best.card)[1] - worth(chosen.card)[1])
    return Theme.GAME if gap >= _TELLING_COUNT or any(card.rank == TEN for card in on_table) else Theme.PLAY
