"""Which card to play to a trick that somebody else led."""

from schmear.core.cards import Card
from schmear.players.regular.sense import PRIZE, Sense

_STILL_TO_FALL = 0.06  # what each later card is likely to add to a trick


def follow(sense: Sense) -> Card:
    """Bring home a prize that could be lost later; never feed one to the opponents; else weigh the cards."""
    prizes = [card for card in sense.legal if sense.worth(card) >= PRIZE]
    home = [card for card in prizes if sense.is_sure(sense.winning_after(card)) and sense.at_risk(card)]
    fed = [card for card in prizes if not sense.is_ours(sense.winning_after(card).seat)]
    others = [card for card in sense.legal if card not in fed]
    return max(home or others or fed, key=lambda card: merit(sense, card))


def merit(sense: Sense, card: Card) -> float:
    """What the trick is likely to win or lose with this card in it, less what the card could do later."""
    pot = sense.worth(card) + sum(sense.worth(play.card) for play in sense.hand.trick)
    chance = sense.chance_of_trick(sense.winning_after(card), pot)
    at_stake = pot + _STILL_TO_FALL * len(sense.still_to_play)
    return round((2 * chance - 1) * at_stake - sense.worth_keeping(card), 9)
