import re
from random import Random

import pytest
from manual import PAGE, manual_page

from schmear.core.cards import Card, write_cards
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS, Rules
from schmear.core.scoring import score_hand
from schmear.rulebook.blocks import Following, Points, Ruling, Tricks
from schmear.rulebook.example import example_hand
from schmear.rulebook.how_to_play import how_to_play
from schmear.rulebook.summary import in_brief
from tests.helpers import random_rules, rules_for_trying

MIXES = [preset.rules for preset in PRESETS.values()] + [random_rules(Random(seed)) for seed in range(16)]


def found_in(part, kind):
    if isinstance(part, kind):
        yield part
    elif isinstance(part, tuple):
        for inner in part:
            yield from found_in(inner, kind)


def words_of(rules):
    return " ".join(found_in(how_to_play(rules), str))


@pytest.mark.parametrize("rules", MIXES)
def test_the_page_mentions_a_thing_exactly_when_the_game_has_it(rules):
    words = words_of(rules)
    has = {
        "Jick": rules.jick != "off",
        "Joker": rules.jokers,
        "Blind": rules.blind,
        "smudge": rules.smudge,
        "3 of trump is worth": rules.three,
        "off Ace": rules.off_ace,
        "moon": rules.moon != "off" and not rules.hands,
        "misdeal": rules.misdeal,
        "called card": rules.teams == "called",
        "[Tt]eam": rules.teams in ("two", "pairs"),
        "is skipped": rules.trumps_only,
        "target|game is played to": not rules.hands,
        "discard": rules.exchange.bidder_discards,
        "burn": rules.exchange.burns_blanks and rules.exchange.overfills,
        "A pass is final": rules.bidding == "rounds",
    }
    assert {word: bool(re.search(word, words)) for word in has} == {word: bool(has[word]) for word in has}
    assert set(found_in(how_to_play(rules), Card)) <= set(rules.deck)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_value_of_a_rule_reads_differently(key):
    base = rules_for_trying(key)
    values = OPTIONS[key].values[:4]
    told = {
        tuple(part for part in how_to_play(base.changed(**{key: value})) if part.title != "An example")
        for value in values
    }
    assert len(told) == len(values)


@pytest.mark.parametrize("rules", MIXES)
def test_the_example_adds_up(rules):
    hand = example_hand(rules)
    blocks = next(part.blocks for part in how_to_play(rules) if part.title == "An example")
    (tricks,), (points,) = found_in(blocks, Tricks), found_in(blocks, Points)
    score = score_hand(rules, (0,) * len(rules.seating.teams), hand._replace(tricks=tricks.tricks))
    sides = range(len(tricks.sides))
    assert tuple(sum(one.worth for one in points.lines if one.side == side) for side in sides) == score.points
    assert f"and took {score.points[tricks.sides.of(hand.bidder)]}" in blocks[-1]
    assert ("went set" in blocks[-1]) != score.made


@pytest.mark.parametrize(
    ("rules", "legal"),
    [
        (Rules(), ["KH 9H", "KH 9H QS TS", "KH 9H 9D AD QS TS"]),
        (
            Rules(jick="trump", jokers=1, strict_suit=True, strict_trump=True),
            ["KH RJ JD", "QS TS", "KH RJ JD"],
        ),
        (Rules(jick="plain"), ["KH 9H", "KH 9H QS TS", "KH 9H JD AD QS TS"]),
    ],
)
def test_the_pictures_show_what_may_be_played(rules, legal):
    assert [write_cards(one.legal) for one in found_in(how_to_play(rules), Following)] == legal


def test_only_readings_that_can_arise_are_given():
    def questions(rules):
        return [one.question for one in found_in(how_to_play(rules), Ruling)]

    assert questions(Rules()) == ["A tie for Game", "Both teams go out in one hand"]
    assert questions(Rules(jick="plain", deal="nine", hands=4)) == [
        "A tie for Game",
        "Which Jack is a Jick that is not a trump",
        "More than six trumps",
        "Discarding to six",
        "A level score after the last hand",
    ]


def test_the_readings_of_other_tables():
    rules = PRESETS["five-handed"].rules.changed(win_on_bid=True, moon="costs_game")
    assert {one.question for one in found_in(how_to_play(rules), Ruling)} >= {
        "Which card may be called",
        "A called partner and winning on your own bid",
        "A failed moon that costs the game, with several players",
        "Several players level at the top when the game ends",
    }


def test_the_readings_of_other_families():
    rules = Rules(
        deal="fill", must_draw=True, burn="blanks", bidding="rounds", both_out="count_out", three=True
    )
    answers = " ".join(one.answer for one in found_in(how_to_play(rules), Ruling))
    for words in (
        "go to the other side",
        "keep the rest",
        "A pass is final",
        "High, Low, the Jack, Game and the Three",
    ):
        assert words in answers


def test_the_summary():
    assert in_brief(PRESETS["minnesota"].rules.changed(smudge=True, win_on_bid=True)) == (
        "7 points: High, Low, Jack, Jick, two Jokers and Game. Nine cards each, a Blind of 4. "
        "Bid 4 to 7, or smudge. Reach 21 on your own bid."
    )


def test_the_manual_is_current():
    assert PAGE.read_text(encoding="utf-8") == manual_page(), "Run: python build/run.py manual"
