import random
from dataclasses import replace

import pytest

from schmear.core.cards import parse_cards
from schmear.core.deal import checked_deal, shuffled_deal
from schmear.core.presets import PRESETS
from schmear.core.record import HandRecord, Record
from schmear.core.rules import Rules
from schmear.scores.statistics.luck import deal_worth, luck_of, total
from schmear.scores.statistics.luck_wording import figures, verdict
from tests.helpers import random_rules

FOUR, TEN = Rules(), PRESETS["ten-point"].rules


def dealt(rules, deals):
    return Record(rules, 0, hands=tuple(map(HandRecord, deals)))


@pytest.mark.parametrize("rules", [FOUR, TEN, PRESETS["three-handed"].rules], ids=["four", "ten", "three"])
def test_thousands_of_fair_deals_come_to_nothing_and_few_games_fall_outside_the_range(rules):
    games = [
        luck_of(dealt(rules, (shuffled_deal(rules, game, n) for n in range(10))), 0) for game in range(300)
    ]
    whole = total(games)
    assert whole.deals == 3000 and abs(whole.points) < 1.5 * whole.chance
    assert 0.91 < sum(abs(game.points) <= game.chance for game in games) / len(games) < 0.985
    for counts in whole.dealt:
        assert all(
            abs(count - usual) <= 3.5 * usual**0.5 for count, usual in zip(counts, whole.usual, strict=True)
        )


def test_under_any_rules_the_same_cards_are_worth_the_same_in_any_seat():
    rng = random.Random(0)
    for number in range(60):
        rules = random_rules(rng)
        deal = shuffled_deal(rules, 0, number)
        worth, passed_on = deal_worth(rules, deal), replace(deal, cards=deal.cards[1:] + deal.cards[:1])
        assert deal_worth(rules, passed_on) == pytest.approx(worth[1:] + worth[:1], abs=1e-9)
        assert sum(worth) == pytest.approx(0, abs=1e-9)


def stacked(rules, number):
    """West always has the Ace and the Jack of spades."""
    deal = shuffled_deal(rules, "stacked", number)
    cards = [card for pile in (*deal.cards, deal.blind, deal.stock) for card in pile]
    size = rules.cards_dealt
    for place, card in enumerate(parse_cards("AS JS"), size):
        cards[cards.index(card)], cards[place] = cards[place], card
    hands = [tuple(cards[seat * size : (seat + 1) * size]) for seat in range(4)]
    return checked_deal(rules, hands, tuple(cards[4 * size :][: rules.blind]))


@pytest.mark.parametrize("rules", [FOUR, TEN], ids=["four", "ten"])
def test_a_stacked_deck_is_noticed(rules):
    record = dealt(rules, (stacked(rules, number) for number in range(30)))
    ours, theirs = luck_of(record, 0), luck_of(record, 1)
    assert ours.points == pytest.approx(-theirs.points) and theirs.points > theirs.chance
    assert "unusually poor" in verdict(ours, "our") or "worse than a fair shuffle" in verdict(ours, "our")
    assert ours.dealt[1] == theirs.dealt[0] and theirs.dealt[0][0] >= 30 > theirs.usual[0]


def test_a_worked_example():
    hands = ["AS KS QS JS TS 2S", "3C 4C 5D 6D 7H 8H", "AC 9C 9D JD 3H 4H", "5C 6C 7D 8D 9H 5H"]
    luck = luck_of(dealt(FOUR, [checked_deal(FOUR, list(map(parse_cards, hands)))]), 2)
    assert luck.points == pytest.approx(4, abs=0.1)
    assert luck.dealt == ((1, 1, 0), (0, 0, 0), (1, 1, 0), (0, 0, 0)) and luck.usual == (24 / 52, 24 / 52, 0)
    assert figures(luck).startswith("In 1 deal they were worth about 4 points more than average cards.")
