"""Which card to play to a trick that somebody else led."""

from schmear.core.cards import Card
from schmear.players.regular.sense import Sense

_STILL_TO_FALL = 0.06  # what each later card is likely to add to a trick


def follow(sense: Sense) -> Card:
    return max(sense.legal, key=lambda card: merit(sense, card))


def merit(sense: Sense, card: Card) -> float:
    """What the trick is likely to win or lose with this card in it, less what the card could do later."""
    pot = sense.worth(card) + sum(sense.worth(play.card) for play in sense.hand.trick)
    chance = sense.chance_of_trick(sense.winning_after(card), pot)
    at_stake = pot + _STILL_TO_FALL * len(sense.still_to_play)
    return round((2 * chance - 1) * at_stake - sense.worth_keeping(card), 9)
