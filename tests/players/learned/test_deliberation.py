"""How the search's findings are weighed against the policy's opinion. Spades are trump."""

from itertools import cycle

import pytest

from schmear.core.actions import Play
from schmear.core.cards import parse_card
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import SUM_UTILITY
from schmear.players.learned import deliberation, expert
from schmear.players.learned.search_totals import BATCHES, SearchTotals
from tests.players.positions import playing, rules

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, the policy decides alone")

ACE, DEUCE = (Play(parse_card(card)) for card in ("AS", "2S"))


def lead_when_the_deuce_gains(gains, monkeypatch):
    """The search is made to find so many points more for the deuce, in each batch of deals in turn."""

    class Tilted(SearchTotals):
        def run_round(self, candidates):
            super().run_round(candidates)
            for deuce in (one for one in candidates if one.action == DEUCE):
                utilities = self._batches[deuce][SUM_UTILITY]
                for batch in range(-BATCHES, 0):
                    utilities[batch] += self._batch_size * next(gains)

    monkeypatch.setattr(deliberation, "SearchTotals", Tilted)
    return expert.choose(playing(rules("ten-point"), "AS KS 9S 7S 5S 2S"), 0, 0.3)


def test_a_great_gain_is_taken_though_it_comes_seldom_and_the_policy_does_not_see_it(monkeypatch):
    assert lead_when_the_deuce_gains(cycle([0, 0, 0, 20]), monkeypatch) == DEUCE


def test_a_lucky_first_round_does_not_settle_the_matter(monkeypatch):
    assert lead_when_the_deuce_gains(iter([8] * 8 + [-8] * 1000), monkeypatch) == ACE
