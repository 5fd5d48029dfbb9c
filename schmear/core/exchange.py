"""The kinds of deal: how many cards each seat gets, and how it comes down to six before the first lead."""

from dataclasses import dataclass

TRICKS = 6  # in a hand, and so the cards that each seat keeps


@dataclass(frozen=True, slots=True)
class Exchange:
    """The bidder always picks up the Blind first."""

    dealt: int  # to each seat
    calls_trump: bool = True  # and then every seat discards; otherwise the first lead names trump
    takes_stock: bool = False  # the bidder picks up all that is left, just before discarding
    bidder_last: bool = False  # to discard; otherwise the bidder is first
    draws: bool = False  # a seat may discard to fewer than six, and draws back up from the stock
    spare: int = 0  # cards that the deck must hold for each seat, beyond those dealt


# By the value of the rule `deal`.
EXCHANGES = {
    "six": Exchange(6, calls_trump=False),
    "eight": Exchange(8, takes_stock=True),
    "nine": Exchange(9),
    "ten": Exchange(10, takes_stock=True),
    "draw": Exchange(6, draws=True, spare=3),
    "fill": Exchange(9, takes_stock=True, bidder_last=True, draws=True),
}
