"""The kinds of deal: how many cards each seat gets, and how it comes down to six before the first lead."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from schmear.core.seating import Seating

TRICKS = 6  # in a hand, and so the cards that each seat keeps


class Taker(StrEnum):
    """Who picks up all that is left of the stock, just before discarding."""

    NOBODY = "nobody"
    BIDDER = "bidder"
    DEALER = "dealer"


@dataclass(frozen=True, slots=True)
class Exchange:
    """Get one from `Rules.exchange`. The bidder always picks up the Blind first."""

    dealt: int  # to each seat
    calls_trump: bool = True  # otherwise the first lead names it
    all_discard: bool = True  # otherwise only a bidder with a Blind does
    stock_to: Taker = Taker.NOBODY
    from_left: bool = False  # discarding starts on the bidder's left, and not with the bidder
    draws: bool = False  # a seat may discard to fewer than six, and draws back up from the stock
    spare: int = 0  # cards that the deck must hold for each seat that draws, beyond those dealt
    blind: int = 0
    must_draw: bool = False  # a seat that draws puts down all that it may
    draw_limit: int = 0  # 0 for none
    burns_blanks: bool = False  # spare trumps go face up, and those that do not score go first

    def with_customs(self, blind: int, stock: str, must_draw: bool, draw_limit: int, burns: bool) -> Exchange:
        """This deal under those house rules, less any that it gives nothing to act on."""
        return replace(
            self,
            blind=blind,
            stock_to=Taker(stock) if self.all_discard and stock != "usual" else self.stock_to,
            must_draw=must_draw and self.draws,
            draw_limit=draw_limit if self.draws else 0,
            burns_blanks=burns and self.calls_trump,
        )

    @property
    def takes_stock(self) -> bool:
        """Whether the bidder does."""
        return self.stock_to is Taker.BIDDER

    @property
    def bidder_discards(self) -> bool:
        return self.all_discard or self.blind > 0

    @property
    def overfills(self) -> bool:
        """Whether a seat can come to hold more cards than it keeps."""
        return self.dealt + self.blind > TRICKS or self.stock_to is not Taker.NOBODY

    def taker(self, bidder: int, dealer: int) -> int | None:
        """The seat that picks up the rest of the stock."""
        return None if self.stock_to is Taker.NOBODY else bidder if self.takes_stock else dealer

    def may_draw(self, seat: int, bidder: int, dealer: int) -> bool:
        return self.draws and seat != self.taker(bidder, dealer)

    def order(self, seating: Seating, bidder: int, dealer: int) -> tuple[int, ...]:
        """The seats that have a turn to discard."""
        if not self.all_discard:
            return (bidder,) if self.blind else ()
        seats = seating.clockwise_from(seating.left_of(bidder) if self.from_left else bidder)
        last = self.taker(bidder, dealer) if self.draws else None
        return tuple(sorted(seats, key=lambda seat: seat == last))

    def cards_needed(self, players: int) -> int:
        drawing = players - (self.stock_to is not Taker.NOBODY)
        return self.blind + players * self.dealt + drawing * self.spare


# By the value of the rule `deal`, the smaller deals first.
EXCHANGES = {
    "six": Exchange(6, calls_trump=False, all_discard=False),
    "named": Exchange(6, all_discard=False),
    "draw": Exchange(6, draws=True, spare=3),
    "eight": Exchange(8, stock_to=Taker.BIDDER),
    "nine": Exchange(9),
    "fill": Exchange(9, stock_to=Taker.BIDDER, from_left=True, draws=True),
    "ten": Exchange(10, stock_to=Taker.BIDDER),
}
