"""What a computer player answers. Each kind of reason is held to its claim in test_reasons.py."""

import random
import re
from dataclasses import replace
from itertools import islice
from threading import Event

import pytest

from schmear.coach.reasons.move import Move
from schmear.coach.review.decisions import PastTurn
from schmear.coach.verdicts import weighed
from schmear.coach.why.answers import account, answer, openers
from schmear.coach.why.asking import FinishedHand, volunteered
from schmear.coach.why.questions import question
from schmear.core.actions import parse_action
from schmear.core.game import Game
from schmear.core.view import view_to_act
from schmear.players.cast import CAST, Mood
from schmear.players.kernel import COMPILED
from schmear.players.learned.expert import ChoiceValue
from schmear.players.levels import choose
from schmear.storage.saved_game import PERSON, SavedGame
from tests.helpers import random_action, record_of, with_unseen_redealt
from tests.players.positions import playing, rules, view_at, wandering

EFFORT = 0.05
FOUR = rules()
TONES = {"sound", "unusual", "plain", "slip", "offer", "apology"}


def turn_of(view, action):
    return PastTurn(0, 0, view, parse_action(action))


def test_each_character_has_short_openers_of_its_own_for_every_tone():
    assert set(openers()) == {*CAST, "anyone"} and all(set(voice) == TONES for voice in openers().values())
    every = [(tone, line) for voice in openers().values() for tone, lines in voice.items() for line in lines]
    assert len({line for _, line in every}) == len(every)
    for tone, line in every:
        assert len(line) <= 45 and len(re.findall(r"[.!?]", line)) == 1, line
        assert ("{}" in line) == (tone in ("offer", "apology")), line


@pytest.mark.parametrize(("listener", "whose"), [(0, "You"), (1, "My partner"), (None, "My partner")])
def test_only_the_partner_is_spoken_to_as_you(listener, whose):
    turn = turn_of(playing(FOUR, "TH 5H 8D 6D 7C 4C", "AS 4S"), "play TH")
    said = answer(turn, "owl", listener, effort=EFFORT)
    assert question(turn, ["", "", "Edith"]) == "Why did you play the 10 of hearts, Edith?"
    opener, reason = said.text.split(". ")
    assert f"{opener}." in openers()["owl"]["sound"] and said.seat == 2
    assert reason == f"{whose} had the trick won, so I schmeared my 10 of hearts."


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the search is slow and unsure")
def test_a_slip_is_owned_up_to():
    said = answer(turn_of(playing(FOUR, "JS 5S 9H 8D 7C 4C", "AS"), "play JS"), "moose", 0, effort=0.2)
    assert said.text.startswith(tuple(openers()["moose"]["slip"])) and said.mood is Mood.GLUM
    assert said.text.endswith(
        "I dropped my Jack of spades under the Ace of spades; I should have played the 5 of spades."
    )


@pytest.mark.parametrize(
    ("loss", "error", "words"),
    [
        (0.2, 0.01, "it would have been a shade better to have played the 8 of diamonds"),
        (
            0.2,
            0.2,
            "it made no difference to speak of: "
            "playing the 9 of hearts was as good as playing the 8 of diamonds",
        ),
        (0.6, 0.01, "I should have played the 8 of diamonds, which was worth about 0.6 points more"),
    ],
)
def test_what_is_admitted_goes_by_what_is_surely_lost(loss, error, words):
    view = playing(FOUR, "9H 8D 7C 6C 5C 4C", "AS")
    chosen, best = parse_action("play 9H"), parse_action("play 8D")
    gaps = {one: (loss, error) if one == chosen else (one != best, 0) for one in view.prompt.actions}
    values = [
        ChoiceValue(one, -gap, noise, -gap, noise, 0.5, 0.5, None) for one, (gap, noise) in gaps.items()
    ]
    assert (
        account(Move(view, chosen, values), weighed(view, chosen, best, values)).by_the_player(True) == words
    )


def test_any_turn_has_an_answer_of_two_sentences_that_owes_nothing_to_the_unseen_cards():
    rng, changed = random.Random(3), 0
    for record, state in islice(wandering(3, 6), 0, None, 8 if COMPILED else 41):
        other = with_unseen_redealt(rng, record, state.turn, tries=6)
        changed += other != record
        action, player = random_action(rng, view_to_act(state).prompt), rng.choice([*CAST, "regular"])
        first, second = (
            answer(PastTurn(0, 0, view, action), player, 0, effort=0.02)
            for view in (view_to_act(state), view_at(other))
        )
        assert first == second
        assert len(re.findall(r"[.!?](?: |$)", first.text)) == 2, first.text
    assert changed >= 3


def finished(lead, players=(PERSON, "hare", "owl", "hare")):
    """The seat across from the person bids, and leads this from the Ace, King and 4 of spades."""
    hands = ["6S 7S 4H 5H 6H 7H", "8S 9S 4D 5D 6D 7D", "AS KS JS 4S 8H 9C", "TS 5S 4C 5C 6C 7C"]
    record = record_of(FOUR, hands, f"pass; pass; bid 2; pass; {lead}")
    game = Game.resumed(record, lambda number: record.hands[0].deal)
    while game.state.turn is not None:
        game = game.act(choose(view_to_act(game.state), "regular", 0))
    return SavedGame.new(game.record, players=players)


def test_the_partner_explains_an_unconventional_play_unasked():
    said = volunteered(finished("play 9C"), Event(), EFFORT)
    assert said.seat == 2 and "my 9 of clubs in the first trick" in said.text


def test_nothing_is_offered_for_the_usual_play_nor_by_an_opponent_or_a_person():
    assert volunteered(finished("play AS"), Event(), EFFORT) is None
    for players in (("hare", PERSON, "owl", "hare"), (PERSON, "hare", PERSON, "hare")):
        assert volunteered(finished("play 9C", players), Event(), EFFORT) is None


def test_a_hand_that_is_still_being_played_is_never_read():
    game = finished("play AS")
    (hand,) = game.record.hands
    going_on = replace(game, record=game.record.with_deal(hand.deal).with_action(parse_action("pass")))
    assert [turn.chosen for turn in FinishedHand(going_on).turns] == list(hand.actions)
    assert volunteered(replace(game, record=game.record.cut(0, 9)), Event()) is None
