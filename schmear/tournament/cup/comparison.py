"""Duplicate: what the other tables made of the person's cards."""

from typing import NamedTuple

from schmear.core.cards import Cards
from schmear.core.deal import shuffled_deal
from schmear.core.result import DealResult
from schmear.tournament.model import OURS, Table, Tournament
from schmear.tournament.table_game import deal_seed


class Attempt(NamedTuple):
    """One table's go at a deal. Side 0 held the person's cards and their partner's."""

    table: Table
    outcome: DealResult

    @property
    def change(self) -> tuple[int, ...]:
        return self.outcome.score.change if self.outcome.score else (0, 0)

    @property
    def net(self) -> int:
        return self.change[0] - self.change[1]


class Compared(NamedTuple):
    number: int  # of the deal, from 0
    cards: tuple[Cards, ...]  # as dealt to the person and their partner
    ours: Attempt
    others: tuple[Attempt, ...]  # of the tables whose games lasted so long

    @property
    def average(self) -> float | None:
        """The other tables' net."""
        return sum(other.net for other in self.others) / len(self.others) if self.others else None

    @property
    def edge(self) -> float | None:
        """How much better the person's team did than that."""
        return None if self.average is None else self.ours.net - self.average


def comparable_rounds(tournament: Tournament) -> list[int]:
    """Those that the person and at least one other table have finished."""
    if not tournament.own_cup.duplicate:
        return []
    finished = ([table for table in tables if table.result] for tables in tournament.rounds)
    return [
        tables[0].round
        for tables in finished
        if len(tables) > 1 and any(OURS in one.entrants for one in tables)
    ]


def compare(tournament: Tournament, number: int) -> list[Compared]:
    """Every deal that the person played in a round. Nothing until their game is over."""
    games = (table for table in tournament.rounds[number] if table.is_game)
    ours, *others = sorted(games, key=lambda table: OURS not in table.entrants)
    if OURS not in ours.entrants or ours.result is None:
        return []
    compared = []
    for deal, outcome in enumerate(ours.result.deals):
        dealt = shuffled_deal(tournament.rules, deal_seed(tournament, ours), deal).cards
        attempts = tuple(
            Attempt(other, other.result.deals[deal])
            for other in others
            if other.result and deal < len(other.result.deals)
        )
        cards = tuple(dealt[seat] for seat in tournament.rules.seating.seats_of(0))
        compared.append(Compared(deal, cards, Attempt(ours, outcome), attempts))
    return compared
