"""A deal of the cards: making one fairly, and checking one that was given to us."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from schmear.core.cards import Card, Cards
from schmear.core.errors import BadDeal
from schmear.core.rules import Rules
from schmear.core.words import counted


@dataclass(frozen=True, slots=True)
class Deal:
    cards: tuple[Cards, ...]  # by seat
    blind: Cards = ()
    stock: Cards = ()  # top first


def _digest(*parts: object) -> bytes:
    return sha256("/".join(map(str, parts)).encode()).digest()


def derive_seed(*parts: object) -> int:
    """A seed that gives away nothing of those that it was made from."""
    return int.from_bytes(_digest(*parts)[:6])


def first_dealer(rules: Rules, seed: str | int) -> int:
    return int.from_bytes(_digest(seed, "dealer")) % len(rules.seating.seats)


def shuffled_deal(rules: Rules, seed: str | int, number: int) -> Deal:
    """Deal `number` of the game with this seed.

    Sorting by a hash makes every order equally likely, and gives the same order in every version of
    Python, which `random.shuffle` does not promise.
    """
    deck = sorted(rules.deck, key=lambda card: _digest(seed, number, int(card)))
    size, seats = rules.cards_dealt, rules.seating.seats
    hands = tuple(tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in seats)
    rest = deck[len(seats) * size :]
    return Deal(hands, tuple(rest[: rules.blind]), tuple(rest[rules.blind :]))


def checked_deal(rules: Rules, cards: Sequence[Cards], blind: Cards = (), stock: Cards | None = None) -> Deal:
    """The deal with these cards. Without a stock, it is the cards left over, in the order of a new deck."""
    names = rules.seating.names
    if len(cards) != len(names):
        raise BadDeal(f"A deal has cards for {len(names)} seats, but this one has them for {len(cards)}.")
    piles = [(f"{name}'s hand", pile, rules.cards_dealt) for name, pile in zip(names, cards, strict=True)]
    piles.append(("the Blind", blind, rules.blind))
    for place, pile, size in piles:
        if len(pile) != size:
            raise BadDeal(f"These rules put {counted(size, 'card')} in {place}, but it has {len(pile)}.")

    deck = rules.deck
    places: dict[Card, str | None] = dict.fromkeys(deck)
    for place, pile, _ in [*piles, ("the stock", stock or (), 0)]:
        for card in pile:
            if card not in places:
                raise BadDeal(f"The {card.name} is in {place}, but these rules leave it out of the deck.")
            if places[card] is not None:
                where = f"in {place}" if places[card] == place else f"in {places[card]} and in {place}"
                raise BadDeal(f"The {card.name} appears twice, {where}.")
            places[card] = place

    left_over = tuple(card for card in deck if places[card] is None)
    if stock is not None and left_over:
        raise BadDeal(f"The stock must be the rest of the deck, but the {left_over[0].name} is missing.")
    return Deal(tuple(cards), blind, left_over if stock is None else stock)
