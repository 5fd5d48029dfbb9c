"""What each side has taken so far, and how a scored hand pays out. All of it is known to the whole table."""

from functools import lru_cache
from typing import NamedTuple

from schmear.core.cards import Card, Cards
from schmear.core.hand import Hand
from schmear.core.outlook import Outlook, outlook
from schmear.core.view import View

# Several parts of the table ask about each position.
known_outlook = lru_cache(maxsize=4)(outlook)


class PointsTaken(NamedTuple):
    seats: tuple[int, ...]  # a side
    tricks: tuple[int, ...]  # their numbers
    cards: Cards  # those that have won it a point for good


class Payment(NamedTuple):
    team: int
    amount: int
    side: int | None = None  # whose takings earned it; None when the bid sets the amount
    card: Card | None = None


def takings(hand: Hand, prospect: Outlook) -> list[PointsTaken]:
    """By side. Low lies with whoever it counts for, as if its player had taken it back from the trick."""
    gathered = {play.card for trick in hand.tricks for play in trick.plays}
    found = []
    for side, seats in enumerate(prospect.sides):
        won = (claim.card for claim in prospect.claims if claim.certain and claim.side == side)
        tricks = tuple(number for number, trick in enumerate(hand.tricks) if trick.taker in seats)
        found.append(
            PointsTaken(
                seats, tricks, tuple(dict.fromkeys(card for card in won if card and card in gathered))
            )
        )
    return found


def payments(view: View) -> list[Payment]:
    """They add up to each team's change of score: point by point, unless that is not what it scores."""
    score, seating = view.hand.score, view.rules.seating
    assert score is not None
    sides = [view.sides.of(seating.seats_of(team)[0]) for team in seating.teams]
    by_points = [team for team in seating.teams if score.change[team] == score.points[sides[team]]]
    earned = [
        Payment(team, award.prize.worth, award.side, award.card)
        for award in score.awards
        for team in by_points
        if sides[team] == award.side
    ]
    return earned + [
        Payment(team, change) for team, change in enumerate(score.change) if change and team not in by_points
    ]
