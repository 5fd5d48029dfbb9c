"""What a review leads with, the grouping of like cards, and the reason for a gamble."""

from schmear.coach.review import wording
from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.highlights import greeting, highlights
from schmear.coach.verdicts import Grade, verdict_from
from schmear.core.actions import parse_action
from schmear.core.cards import Suit, parse_cards
from schmear.players.learned.expert import ChoiceValue
from tests.players.positions import bidding, playing, rules

FOUR = rules()
UNDER_THE_ACE = playing(FOUR, "JS 5S 6S 7S 7C 4C", "AS")
LOSSES = {"play 5S": 0, "play 6S": 0.01, "play 7S": 0.01, "play JS": 2}


def graded(view, chosen, losses, hand=0, made=0.5):
    values = [
        ChoiceValue(parse_action(text), -loss, 0, -loss, 0, 0.5 - loss / 10, made, Suit.SPADES)
        for text, loss in losses.items()
    ]
    action = parse_action(chosen)
    return PastTurn(hand, 0, view, action), verdict_from(view, action, values[0].action, values)


def test_cards_that_come_to_the_same_are_named_together():
    _, verdict = graded(UNDER_THE_ACE, "play JS", LOSSES)
    assert [len(group) for group in verdict.groups] == [3, 1]
    assert wording.judged(FOUR, verdict).endswith("I'd have played the 5, 6 or 7 of spades.")
    assert wording.best_cards(verdict) == set(parse_cards("5S 6S 7S"))


def test_a_card_that_comes_to_the_same_as_the_best_is_just_as_right():
    _, verdict = graded(UNDER_THE_ACE, "play 7S", LOSSES)
    assert verdict.grade is Grade.BEST
    assert (
        wording.judged(FOUR, verdict) == "You played the 7 of spades. The 5 or 6 of spades comes to the same."
    )


def test_the_two_costliest_faults_are_told_in_a_sentence_each():
    weak = bidding(FOUR, "9S 7S 8H 5H 6D 4C")
    turns = [
        graded(weak, "bid 2", {"pass": 0, "bid 2": 0.4}, made=0.3),
        graded(UNDER_THE_ACE, "play JS", LOSSES, hand=1),
        graded(weak, "bid 4", {"pass": 0, "bid 4": 1.5}, hand=2, made=0.1),
    ]
    assert greeting(turns) == "These two moments mattered most."
    assert [one.sentence for one in highlights(turns, name_the_hand=True)] == [
        "In the first trick of hand 2 you dropped your Jack of spades under the Ace of spades; "
        "I'd have played the 5, 6 or 7 of spades.",
        "In hand 3 you bid 4, which is set about 9 times in 10; I'd have passed.",
    ]


def test_with_nothing_to_mend_the_best_choice_is_praised_but_never_a_pass():
    passed = graded(bidding(FOUR, "9S 7S 8H 5H 6D 4C"), "pass", {"pass": 0, "bid 2": 3})
    turns = [passed, graded(UNDER_THE_ACE, "play 5S", LOSSES)]
    assert greeting(turns).startswith("Nicely played")
    assert [one.sentence for one in highlights(turns, name_the_hand=False)] == [
        "In the first trick you played the 5 of spades, and that was exactly right."
    ]
    assert highlights([passed], name_the_hand=False) == []


def test_a_gamble_comes_with_its_reason_whatever_was_chosen():
    view = bidding(rules("ten-point", hands=1), "KS 8S 4S 9H 7H 5H 8D 6D 7C 4C")
    for chosen in ("bid 9", "bid 8", "pass"):
        _, verdict = graded(view, chosen, {"bid 9": 0, "bid 8": 0.1, "pass": 1.5}, made=0.45)
        assert "on the last hand a set is no worse than any other loss" in verdict.why
        assert "it wins 50% of games, against 35% by passing" in verdict.why
