"""Every kind of sentence, for every legal action of random positions, with made-up results of the search."""

import random
import re
from collections import Counter
from itertools import chain

import pytest

from schmear.coach.reasons import (
    bids,
    calls,
    discards,
    faults,
    follows,
    leads,
    passes,
    search,
    surprises,
    throws,
    why_right,
    why_wrong,
)
from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Sentence
from schmear.core.actions import Discard, parse_action
from schmear.core.cards import SUITS, parse_cards
from schmear.core.hand import Phase
from schmear.core.record import replay
from schmear.core.view import view_to_act
from schmear.players.learned.expert import ChoiceValue
from schmear.players.levels import choose
from tests.coach.claims import FAULTS, REASONS, SURPRISES, Facts
from tests.coach.rare_positions import RARE, TEN_POINT, eleven_trumps
from tests.helpers import random_action
from tests.players.positions import playing, rules, view_at, wandering

ALL_KINDS = (
    search.FIRST,
    search.GAINS,
    search.TOSS_UPS,
    bids.BIDS,
    passes.PASSES,
    passes.MISDEALS,
    calls.CALLS,
)
ALL_KINDS += (calls.NAMING_LEADS, calls.PARTNER_CALLS, discards.DISCARDS, leads.LEADS, follows.FOLLOWS)
ALL_KINDS += (throws.THROWS, surprises.SURPRISES, faults.FAULTS)
SEED, LEAST_TURNS, MOST_DEALS = 0, 800, 400  # it goes on until every kind has come up
CHECKS = 100  # of each kind, at most


def actions_of(rng, view):
    if view.prompt.actions:
        return view.prompt.actions
    sensible = [choose(view, level, 0) for level in ("regular", "novice")]
    return list(dict.fromkeys([*sensible, *(random_action(rng, view.prompt) for _ in range(6))]))


def made_up_values(rng, view, actions, best):
    spread = rng.choice([0, 0.1, 1, 1, 1])
    shortfall = rng.choice([0, 0, 0, 0.1])  # a sound action need not be the very best
    suited = view.hand.phase is Phase.BID

    def value(action):
        loss = 0 if action == best else spread * rng.random() - shortfall
        points = -loss * rng.choice([1, 1, -1])
        make = rng.choice([0, 1, rng.random(), rng.random(), rng.random()])
        return ChoiceValue(
            action, points, 0, -loss, 0, 0.5 - loss / 4, make, rng.choice(SUITS) if suited else None
        )

    return [value(action) for action in actions]


def check(claim, sentence, first, *more):
    text = sentence.text
    assert claim(first, *more), (sentence, first.view)
    assert text[0].isupper() and text.endswith(".") and ". " not in text and "  " not in text, text
    assert not set("[|]*~{}") & set(text + sentence.in_hindsight), text
    visible = {*first.view.dealt, *first.view.picked_up, *first.table}
    assert all(card in first.view.cards for card in first.named if first.says(f"your {card.name}")), text
    # An unseen card may be named only as one that is still out, never as one that somebody holds.
    assert set(first.named) <= visible | set(first.view.unseen), text


def check_the_players_own_words(sentence, facts):
    """They name the same cards and give the same figures, with chances in tenths."""
    for to_partner in (True, False):
        own = sentence.by_the_player(to_partner)
        assert Facts(facts.state, facts.action, facts.values.values(), facts.trump, own).named == facts.named
        assert to_partner or not re.search(r"\byours?\b|\byou\b", own), own
        assert not re.search(
            r"\b(I|you) (is|has)\b|\bI (were|are)\b|you was|\b(my|the|a) you|\bme \w+ed\b", own
        ), own
        assert not re.search(r"\b(may|cannot|has)\b|\b(from|for|to|behind|won|gave) I\b", own), own
    exact = [int(percent) for percent in re.findall(r"about (\d+)% of the time", sentence.text)]
    rough = re.findall(r"about (\d) times? in 10|about (half) the time", own)
    assert all(any(abs(10 * int(tenths or 5) - percent) <= 5 for percent in exact) for tenths, _ in rough), (
        own
    )
    figures = re.findall(r"[\d.]*\d%?", re.sub(r"\d times? in 10", "", own))
    assert set(figures) <= set(re.findall(r"[\d.]*\d%?", sentence.text)), own


def test_every_kind_of_sentence_is_true_wherever_it_is_said():
    rng, said = random.Random(0), Counter()
    every_kind = {
        "surprising_cards",
        "unexplained",
        *(kind.__name__ for kinds in ALL_KINDS for kind in kinds.kinds),
    }

    def checked(claims, sentence, move, *more, usual=None):
        said[sentence.kind] += 1
        if said[sentence.kind] <= CHECKS:
            facts = Facts(state, move.action, move.values.values(), move.trump, sentence.text, usual)
            check(claims[sentence.kind], sentence, facts, *more)
            check_the_players_own_words(sentence, facts)

    rare = ((record, replay(record).state) for record in RARE * 3)
    for number, (_, state) in enumerate(chain(rare, wandering(SEED, MOST_DEALS, foolishness=0.15))):
        if number > LEAST_TURNS and set(said) == every_kind:
            break
        view = view_to_act(state)
        actions = actions_of(rng, view)
        assert view.has_choice == (len(actions) > 1) or view.hand.phase is Phase.DISCARD
        for action in actions if len(actions) > 1 or not view.has_choice else ():
            best = Move(view, action, made_up_values(rng, view, actions, action))
            other = best.instead(rng.choice(actions))
            usual = other.action if other.action != action and rng.random() < 0.2 else None
            reason = why_right(best, usual)
            for part in reason.joined or [reason]:
                checked(REASONS, part, best, usual=usual)
            for why, cards in surprises.reasons_to_let_go(best).items():
                for card in cards:
                    checked(SURPRISES, why._replace(words=why.words.format("it")), best, card)
            if other.action != action and (fault := why_wrong(other, best)):
                checked(FAULTS, fault, other, Facts(state, action, best.values.values(), best.trump))
                assert fault.in_hindsight.startswith("you "), fault
    assert set(said) == every_kind == {*REASONS, *FAULTS, *SURPRISES}


def reason_for(view, action, usual=None, gain=1.0):
    """As if the search found that every other choice does worse by so much."""
    others = view.prompt.actions or [action, usual or choose(view, "novice", 0)]
    values = [
        ChoiceValue(one, worth := gain * (one == action), 0, worth, 0, 0.5, 0.5, None) for one in others
    ]
    return why_right(Move(view, action, values), usual)


def test_a_schmear_in_each_voice():
    reason = reason_for(playing(rules(), "TH 5H 8D 6D 7C 4C", "AS 4S"), parse_action("play TH"))
    assert reason.text == "Partner has this trick won, so schmear your 10 of hearts."
    assert reason.by_the_player(True) == "you had the trick won, so I schmeared my 10 of hearts"
    assert reason.by_the_player(False) == "my partner had the trick won, so I schmeared my 10 of hearts"
    assert reason.is_reason


def test_an_underlead_is_told_apart_from_leading_the_ace():
    view = playing(TEN_POINT, "AS QS JS 6S 5S 4C")
    reason = reason_for(view, parse_action("play QS"), usual=parse_action("play AS"), gain=0.6)
    assert reason.by_the_player(True) == (
        "I led the Queen of spades to draw a round of trumps, and kept the Ace back to catch the 3 later "
        "or let you bring it home; that was worth about 0.6 points more than leading the Ace of spades, "
        "on average"
    )


def test_saving_a_ten_is_no_reason_for_not_schmearing_it():
    view = playing(rules(), "TS 6S 2S 8D 7C 4C", "AS 4S")
    assert "save" not in reason_for(view, parse_action("play 2S"), gain=0.03).text


def test_what_is_as_true_of_every_other_card_is_no_reason():
    view = playing(rules(), "9H 8H 5H 6D 7C 4C", "AH")
    assert not (reason := reason_for(view, parse_action("play 8H"), gain=0.03)).is_reason
    assert reason.text.startswith("It makes no difference")


@pytest.mark.parametrize(
    ("kept", "words"),
    [
        ("QS JS JC RJ BJ 3S", "with the Ace and King out of play, the Queen is just as high"),
        ("AS JS JC RJ BJ 3S", "the lower ones that count come before the"),
        ("AS JS JC RJ BJ 3S", "with the 2 gone, the 3 is Low just as surely"),
    ],
)
def test_a_discard_gives_its_reason_for_each_surprising_card(kept, words):
    view = view_at(eleven_trumps(stock="RJ BJ 9S"))
    going = Discard(tuple(set(view.cards) - set(parse_cards(kept))))
    reason = reason_for(view, going)
    facts = Facts(
        replay(eleven_trumps()).state,
        going,
        [ChoiceValue(going, 0, 0, 0, 0, 0, 0, None)],
        view.hand.trump,
        reason.text,
    )
    assert set(parse_cards("AS KS QS TS 2S")) & set(going.cards) <= set(facts.brief)
    assert words in reason.text and reason.is_reason


def test_a_sentence_changes_its_tense_and_its_person():
    sentence = Sentence("any", "partner ~is ahead, so *throw the 2 and ~keep [this|that] Ace for your side")
    assert sentence.text == "Partner is ahead, so throw the 2 and keep this Ace for your side."
    assert sentence.in_hindsight == "partner was ahead, so you threw the 2 and kept that Ace for your side"
    assert sentence.by_the_player(True) == "you were ahead, so I threw the 2 and kept that Ace for my side"
