"""Which cards may be played, and which takes the trick."""

from collections.abc import Sequence

from schmear.core.cards import Card, Cards
from schmear.core.hand import Hand, Played
from schmear.core.ranking import Ranking, ranking
from schmear.core.rules import Rules


def legal_cards(rules: Rules, hand: Hand, cards: Cards) -> Cards:
    return _allowed(rules, hand, cards)[0]


def why_not_play(rules: Rules, hand: Hand, cards: Cards, card: Card) -> str | None:
    if card not in cards:
        return f"cannot play the {card.name} without holding it."
    allowed, reason = _allowed(rules, hand, cards)
    return None if card in allowed else reason.format(card=card.name)


def shows_void(rules: Rules, hand: Hand, lead: Card, card: Card) -> bool:
    """Whether the duty to follow held for this card, so that not following would tell of the hand."""
    return not _is_free_lead(rules, lead) and not (card == hand.called and rules.shows_partner_early)


def winning_play(order: Ranking, plays: Sequence[Played]) -> Played:
    best = plays[0]
    for play in plays[1:]:
        if order.beats(play.card, best.card):
            best = play
    return best


def _allowed(rules: Rules, hand: Hand, cards: Cards) -> tuple[Cards, str]:
    """The cards that may be played, and what to say of any other."""
    if hand.trump is None:
        suited = tuple(card for card in cards if not card.is_joker)
        return suited, "cannot lead a Joker first: the first lead names trump, and a Joker has no suit."
    order = ranking(rules, hand.trump)
    if hand.called and hand.called in cards and rules.shows_partner_early:
        return (hand.called,), f"must play the called card, the {hand.called.name}, to the first trick."
    if rules.trumps_only:
        allowed, reason = order.trumps_in(cards), "must play a trump: in this game nothing else is played."
    elif hand.trick:
        return _following(order, hand.trick[0].card, cards)
    else:
        allowed, reason = (cards, "") if hand.tricks else _opening(order, cards)
    if rules.joker_lead == "last" and not hand.trick:
        suited = tuple(card for card in allowed if not card.is_joker)
        if 0 < len(suited) < len(allowed):
            held_back = "cannot lead the {card}: a Joker may be led only when no other card may."
            only_trumps = "must lead a trump, and a Joker only when no other is left."
            return suited, held_back if len(allowed) == len(cards) else only_trumps
    return allowed, reason


def _is_free_lead(rules: Rules, lead: Card) -> bool:
    return lead.is_joker and rules.joker_lead == "free" and not rules.trumps_only


def _opening(order: Ranking, cards: Cards) -> tuple[Cards, str]:
    if order.rules.first_lead == "natural":
        natural = tuple(filter(order.is_natural, cards))
        return natural or cards, "cannot open with the {card}: the first lead must be a natural card."
    if order.rules.first_lead == "trump":
        return order.trumps_in(cards) or cards, "must lead a trump to the first trick."
    return cards, ""


def _following(order: Ranking, lead: Card, cards: Cards) -> tuple[Cards, str]:
    if _is_free_lead(order.rules, lead):
        return cards, ""
    led = order.suit_of(lead)
    trumps = order.trumps_in(cards)
    if led is order.trump:
        return trumps or cards, "must play a trump, because trump was led."
    followers = order.in_suit(cards, led)
    if followers and order.rules.strict_suit:
        return followers, f"must follow {led.word}."
    if followers:
        either = tuple(card for card in cards if card in followers or card in trumps)
        return either, f"must follow {led.word} or play a trump."
    if order.rules.strict_trump and trumps:
        return trumps, f"must play a trump, having no {led.word}."
    return cards, ""
