"""What can happen at the table. Applying these is the only way that a state changes."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from schmear.core.cards import Card, Cards, Suit
from schmear.core.deal import Deal
from schmear.core.hand import HandScore


class Source(StrEnum):
    BLIND = "blind"
    STOCK = "stock"


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    deal: Deal


@dataclass(frozen=True, slots=True)
class Spoke:
    seat: int
    amount: int | None  # None for a pass


@dataclass(frozen=True, slots=True)
class MisdealShown:
    seat: int
    cards: Cards  # which everyone sees


@dataclass(frozen=True, slots=True)
class ThrownIn:
    pass


@dataclass(frozen=True, slots=True)
class BiddingWon:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    source: Source
    count: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class TrumpNamed:
    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    count: int
    cards: Cards
    burnt: Cards = ()  # the trumps among them, where those are shown to all


@dataclass(frozen=True, slots=True)
class PartnerCalled:
    seat: int
    card: Card | None  # None to play alone
    shown_by: int | None = field(default=None, kw_only=True)  # its holder, where the card is shown at once


@dataclass(frozen=True, slots=True)
class WentOut:
    """With trumps only: the seat's turn has come, and it has none."""

    seat: int


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: int


@dataclass(frozen=True, slots=True)
class HandScored:
    score: HandScore
    turned_up: Cards = ()  # the bidder's discards, where they count for Game


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    Dealt
    | Spoke
    | MisdealShown
    | ThrownIn
    | BiddingWon
    | PickedUp
    | TrumpNamed
    | Discarded
    | PartnerCalled
    | WentOut
    | CardPlayed
    | TrickTaken
    | HandScored
    | GameEnded
)


def seen_by(event: Event, seat: int) -> Event:
    """The event without the cards that this seat may not see."""
    if isinstance(event, Dealt):
        own = tuple(tuple(sorted(cards)) if who == seat else () for who, cards in enumerate(event.deal.cards))
        return Dealt(event.dealer, Deal(own))
    if isinstance(event, PickedUp | Discarded) and event.seat != seat:
        return replace(event, cards=())
    return event
