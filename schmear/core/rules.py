"""The set of house rules that a game is played by, and what follows from them."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

from schmear.core.actions import MOON
from schmear.core.cards import ACE, ALL_CARDS, JOKERS, Cards
from schmear.core.exchange import EXCHANGES, Exchange
from schmear.core.house_rules import OPTIONS, HouseRules
from schmear.core.options import Value
from schmear.core.prizes import PRIZES, Prize
from schmear.core.seating import Seating

__all__ = ["OPTIONS", "Rules"]


class Rules(HouseRules):
    """A value for every house rule. It may hold a clash: `limits.check` says whether it can be played."""

    def __hash__(self) -> int:
        # Rules are looked up at every card, and a few fields tell most mixes apart.
        return hash((self.jick, self.jokers, self.deal, self.target, self.players))

    def changed(self, **values: Any) -> Rules:
        return replace(self, **values)

    def values(self) -> dict[str, Value]:
        return {key: getattr(self, key) for key in OPTIONS}

    @cached_property
    def seating(self) -> Seating:
        teams = {"two": 2, "pairs": self.players // 2}.get(self.teams, self.players)
        return Seating(range(self.players), range(teams), self.teams == "called")

    @cached_property
    def exchange(self) -> Exchange:
        return EXCHANGES[self.deal].with_customs(
            self.blind, self.stock, self.must_draw, self.draw_limit, self.burn == "blanks"
        )

    @cached_property
    def prizes(self) -> tuple[Prize, ...]:
        return tuple(prize for prize in PRIZES if prize.is_in(self))

    @cached_property
    def points(self) -> int:
        """The points in the game."""
        return sum(prize.worth for prize in self.prizes)

    @property
    def max_bid(self) -> int:
        """The highest number; the moon is above it."""
        return self.points + self.smudge

    @property
    def top_bid(self) -> int:
        return MOON if self.moon != "off" and not self.hands else self.max_bid

    @cached_property
    def bids(self) -> tuple[int, ...]:
        """All that can be bid, from the lowest."""
        moon = (MOON,) if self.top_bid == MOON else ()
        return (*range(self.min_bid, self.max_bid + 1), *moon)

    @property
    def score_cap(self) -> int | None:
        """Where the score of a team that did not bid stops, if anywhere."""
        if self.hands or not self.win_on_bid or self.cap == "none":
            return None
        return self.target - (self.cap == "short")

    @property
    def shows_partner_early(self) -> bool:
        """Whether the called card must be played to the first trick."""
        return self.partner_shows != "when_played"

    @property
    def calls_trump(self) -> bool:
        return self.exchange.calls_trump

    @property
    def cards_dealt(self) -> int:
        return self.exchange.dealt

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """Those in the deck, from the lowest."""
        kept = (self.kept_rank,) if 0 < self.kept_rank < self.lowest_rank else ()
        return (*kept, *range(self.lowest_rank, ACE + 1))

    @property
    def bottom_rank(self) -> int:
        """The deck's lowest, which may be one that a short deck keeps."""
        return self.ranks[0]

    @cached_property
    def deck(self) -> Cards:
        suited = (card for card in ALL_CARDS if card.rank in self.ranks)
        return (*suited, *JOKERS[: self.jokers])
