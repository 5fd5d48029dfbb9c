"""Which card to play."""

from schmear.core.cards import Card, Cards
from schmear.players.regular.sense import PRIZE, Sense

_STILL_TO_FALL = 0.075  # what each later card is likely to add to a trick
_DRAWN_OUT = 1.0  # the share of the opponents' prizes that a top trump brings down, when each has one trump
_DRAWING = 0.23  # what leading a trump is worth to the bidders while the others may have some
_DRAWING_FOR_A_PRIZE = 0.23  # and to anyone, for each point in the prizes that it clears the way for
_TOWARD_PARTNER = 0.3  # the edge at which a prize is trusted to a partner's higher card


def lead(sense: Sense) -> Card:
    cards = sense.legal
    if sense.hand.trump is None:
        cards = tuple(card for card in cards if card.suit is sense.order.trump)
    if toward := _toward_partner(sense, cards):
        return toward
    # Otherwise a card that scores for its taker is led only when it is sure to win, or there is nothing else.
    safe = tuple(
        card for card in cards if sense.worth(card) < PRIZE or sense.is_sure(sense.winning_after(card))
    )
    return _top_trump(sense, safe) or _best(sense, safe or cards)


def follow(sense: Sense) -> Card:
    """Bring home a prize that could be lost later; never feed one to the opponents; else weigh the cards."""
    prizes = [card for card in sense.legal if sense.worth(card) >= PRIZE]
    home = tuple(card for card in prizes if sense.is_sure(sense.winning_after(card)) and sense.at_risk(card))
    under = (card for card in prizes if not sense.is_ours(sense.winning_after(card).seat))
    fed = [card for card in under if sense.edge(card) < _TOWARD_PARTNER]
    return _best(sense, home or tuple(card for card in sense.legal if card not in fed) or sense.legal)


def _toward_partner(sense: Sense, cards: Cards) -> Card | None:
    """A bidder leads a prize to the top trump that it called, and that partner leads one back."""
    order, called, top = sense.order, sense.hand.called, sense.unseen_trumps[:1]
    if not (called and sense.bidding and top):
        return None
    if sense.view.seat == sense.hand.bidder and top != (called,):
        return None
    prizes = (card for card in order.trumps_in(cards) if sense.worth(card) >= PRIZE and sense.at_risk(card))
    likely = [card for card in prizes if sense.edge(card) >= _TOWARD_PARTNER]
    if likely:
        return max(likely, key=lambda card: (order.prize_worth(card), -order.strength(card)))
    # The called card must fall now, and would be wasted under a higher one.
    forced = top == (called,) and sense.rules.partner_shows == "first_trick"
    return min(order.trumps_in(cards), key=order.strength, default=None) if forced else None


def _top_trump(sense: Sense, cards: Cards) -> Card | None:
    """While the other side may have trumps, the bidders lead the best one that is left."""
    top = max(sense.order.trumps_in(cards), key=sense.order.strength, default=None)
    return (
        top if top and sense.bidding and sense.opponents_may_trump and not sense.higher_unseen(top) else None
    )


def _best(sense: Sense, cards: Cards) -> Card:
    return max(cards, key=lambda card: round(_merit(sense, card), 9)) if len(cards) > 1 else cards[0]


def _merit(sense: Sense, card: Card) -> float:
    """What the trick is likely to win or lose with this card in it, less what the card could do later."""
    order, later, edge = sense.order, sense.still_to_play, sense.edge(card)
    at_stake = sense.pot + sense.worth(card) + _STILL_TO_FALL * len(later)
    merit = edge * at_stake - sense.worth_keeping(card)
    if order.is_trump(card) and not sense.hand.trick:
        threat = min(1, sense.their_length)
        held = sum(
            order.prize_worth(other) for other in sense.trumps if other != card and sense.at_risk(other)
        )
        merit += _DRAWN_OUT * (1 + edge) / 2 * sense.prizes_under(card) / max(1, sense.their_length)
        merit += threat * (
            _DRAWING * sense.bidding
            + _DRAWING_FOR_A_PRIZE * held * (len(sense.trumps) > sense.their_length + 1)
        )
    return merit
