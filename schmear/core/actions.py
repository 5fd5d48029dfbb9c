"""What a seat can do, and how each action is written."""

from dataclasses import dataclass

from schmear.core.cards import Card, Cards, Suit, parse_card, parse_suit, split_words, write_cards
from schmear.core.errors import Malformed, quoted

MOON = 10**8  # as the amount of a bid: above any number that can be written


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Bid:
    amount: int

    def __str__(self) -> str:
        return f"bid {bid_text(self.amount)}"


@dataclass(frozen=True, slots=True)
class Misdeal:
    def __str__(self) -> str:
        return "misdeal"


@dataclass(frozen=True, slots=True)
class CallTrump:
    suit: Suit

    def __str__(self) -> str:
        return f"trump {self.suit}"


@dataclass(frozen=True, slots=True)
class Discard:
    cards: Cards

    def __post_init__(self) -> None:
        # Sorted, so that the same cards are the same action.
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return f"discard {write_cards(self.cards)}".strip()


@dataclass(frozen=True, slots=True)
class CallPartner:
    card: Card | None  # None to play alone

    def __str__(self) -> str:
        return f"call {self.card!r}" if self.card else "alone"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card!r}"


Action = Pass | Bid | Misdeal | CallTrump | Discard | CallPartner | Play


def bid_text(amount: int) -> str:
    return "moon" if amount == MOON else str(amount)


def parse_action(text: str) -> Action:
    verb, *rest = split_words(text) or [""]
    match verb.lower(), rest:
        case "play", [card]:
            return Play(parse_card(card))
        case "pass", []:
            return Pass()
        case "bid", [amount] if amount.isascii() and amount.isdecimal() and len(amount) < 9:
            return Bid(int(amount))
        case "bid", [amount] if amount.lower() == "moon":
            return Bid(MOON)
        case "misdeal", []:
            return Misdeal()
        case "call", [card]:
            return CallPartner(parse_card(card))
        case "alone", []:
            return CallPartner(None)
        case "trump", [suit]:
            return CallTrump(parse_suit(suit))
        case "discard", cards:
            return Discard(tuple(map(parse_card, cards)))
    raise Malformed(
        f"{quoted(text)} is not an action. Write one such as pass, bid 3, trump H, discard 4C 9D or play AS."
    )
