"""Which card to play."""

from schmear.core.cards import TEN, Card, Cards
from schmear.players.regular.card_values import PRIZE, CardValues

_STILL_TO_FALL = 0.075  # what each later card is likely to add to a trick
_DRAWN_OUT = 1.0  # the share of the opponents' prizes that a top trump brings down, when each has one trump
_DRAWING = 0.23  # what leading a trump is worth to the bidders while the others may have some
_DRAWING_FOR_A_PRIZE = 0.23  # and to anyone, for each point in the prizes that it clears the way for
_TOWARD_PARTNER = 0.3  # the edge at which a prize is trusted to a partner's higher card


def lead(values: CardValues) -> Card:
    return _best(values, _sound_leads(values))


def follow(values: CardValues) -> Card:
    return _best(values, _sound_follows(values))


def merits(values: CardValues) -> dict[Card, float]:
    """In points, for each card that breaks none of the firm rules."""
    sound = _sound_follows(values) if values.hand.trick else _sound_leads(values)
    return {card: _merit(values, card) for card in sound}


def _sound_leads(values: CardValues) -> Cards:
    cards = values.legal
    if values.hand.trump is None:
        cards = tuple(card for card in cards if card.suit is values.order.trump)
    if toward := _toward_partner(values, cards):
        return (toward,)
    # Otherwise a card that scores for its taker is led only when it is sure to win, or there is nothing else.
    safe = tuple(
        card for card in cards if values.worth(card) < PRIZE or values.is_sure(values.winning_after(card))
    )
    top = _top_trump(values, safe)
    return (top,) if top else _back_to_the_bidder(values, safe) or safe or cards


def _sound_follows(values: CardValues) -> Cards:
    """Bring home a prize that could be lost later, and never feed one to the opponents."""
    prizes = [card for card in values.legal if values.worth(card) >= PRIZE]
    home = tuple(
        card for card in prizes if values.is_safe(values.winning_after(card)) and values.at_risk(card)
    )
    under = (card for card in prizes if not values.is_ours(values.winning_after(card).seat))
    fed = [card for card in under if values.edge(card) < _TOWARD_PARTNER]
    cards = home or tuple(card for card in values.legal if card not in fed) or values.legal
    spares = tuple(one for one in cards if not values.order.is_trump(one) and not values.worth_as_guard(one))
    return tuple(card for card in cards if not _is_wasteful(values, card, spares)) or cards


def _is_wasteful(values: CardValues, card: Card, spares: Cards) -> bool:
    """A blank trump on partner's sure trick, or a ten's last guard thrown away, when a side card would do."""
    best = values.winning
    if values.order.is_trump(card):
        is_blank = card.rank != TEN and values.worth(card) < PRIZE
        return bool(spares and is_blank and best and values.is_sure(best))
    is_lost = values.winning_after(card).card != card
    return is_lost and card not in spares and any(not values.worth(one) for one in spares)


def _back_to_the_bidder(values: CardValues, cards: Cards) -> Cards:
    """The called partner, having taken the first trick, leads a trump."""
    hand = values.hand
    is_partner = hand.called and values.bidding and values.view.seat != hand.bidder
    return values.order.trumps_in(cards) if is_partner and len(hand.tricks) == 1 else ()


def _toward_partner(values: CardValues, cards: Cards) -> Card | None:
    """A bidder leads a prize to the top trump that it called, and that partner leads one back."""
    order, called, top = values.order, values.hand.called, values.unseen_trumps[:1]
    if not (called and values.bidding and top):
        return None
    if values.view.seat == values.hand.bidder and top != (called,):
        return None
    prizes = (card for card in order.trumps_in(cards) if values.worth(card) >= PRIZE and values.at_risk(card))
    likely = [card for card in prizes if values.edge(card) >= _TOWARD_PARTNER]
    if likely:
        return max(likely, key=lambda card: (order.prize_worth(card), -order.strength(card)))
    # The called card must fall now, and would be wasted under a higher one.
    forced = top == (called,) and values.rules.shows_partner_early
    return min(order.trumps_in(cards), key=order.strength, default=None) if forced else None


def _top_trump(values: CardValues, cards: Cards) -> Card | None:
    """While the other side may have trumps, the bidders lead the best one that is left."""
    top = max(values.order.trumps_in(cards), key=values.order.strength, default=None)
    return (
        top
        if top and values.bidding and values.opponents_may_trump and not values.higher_unseen(top)
        else None
    )


def _best(values: CardValues, cards: Cards) -> Card:
    return max(cards, key=lambda card: round(_merit(values, card), 9)) if len(cards) > 1 else cards[0]


def _merit(values: CardValues, card: Card) -> float:
    """What the trick is likely to win or lose with this card in it, less what the card could do later."""
    order, later, edge = values.order, values.still_to_play, values.edge(card)
    at_stake = values.pot + values.worth(card) + _STILL_TO_FALL * len(later)
    merit = edge * at_stake - values.worth_keeping(card)
    if order.is_trump(card) and not values.hand.trick:
        threat = min(1, values.their_length)
        held = sum(
            order.prize_worth(other) for other in values.trumps if other != card and values.at_risk(other)
        )
        merit += _DRAWN_OUT * (1 + edge) / 2 * values.prizes_under(card) / max(1, values.their_length)
        merit += threat * (
            _DRAWING * values.bidding
            + _DRAWING_FOR_A_PRIZE * held * (len(values.trumps) > values.their_length + 1)
        )
    return merit
