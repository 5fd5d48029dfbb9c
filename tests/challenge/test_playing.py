import json
import random
import shutil
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from schmear.challenge import comparing
from schmear.challenge.code import players_mark
from schmear.challenge.expert import experts_hand
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import read_messages, write_message
from schmear.challenge.model import Challenge, Outcome, Result, daily, outcome_of
from schmear.challenge.playing import ChallengeMatch, as_game, from_game
from schmear.challenge.scorecard import KIND, OWNER, SCORECARD, Played
from schmear.core.actions import Play
from schmear.core.dead_hand import dead_hand
from schmear.core.errors import SchmearError
from schmear.core.game import Game, seeded_deals
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.record import positions
from schmear.core.rules import Rules
from schmear.core.view import view_to_act
from schmear.players import levels
from schmear.storage.saved_game import SavedGame
from tests.helpers import random_game, random_rules
from tests.storage.conftest import open_store, store  # noqa: F401

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"
RULES = Rules(all_pass="stick")
SHORT = Challenge(RULES, 7, hands=2)


@pytest.fixture(autouse=True)
def quick_players(monkeypatch):
    """Any two that differ will do for the Expert and for the rest."""
    choose = levels.choose

    def quick(view, level, seed, **_):
        return choose(view, "regular" if level == "expert" else "random", seed)

    monkeypatch.setattr(levels, "choose", quick)


@pytest.fixture
def ledger(store):  # noqa: F811
    return Ledger(store)


def play(ledger, challenge, level="random", hands=None, actions=99):
    """Through the ledger, with the company choosing as it would at the table."""
    for deal in range(challenge.hands if hands is None else hands):
        game = Game.resumed(challenge.opening(deal), seeded_deals(challenge.rules, 0))
        while (view := view_to_act(game.state)) and (count := len(game.record.hands[0].actions)) < actions:
            who = challenge.players[view.seat] if view.seat else level
            game = game.act(levels.choose(view, who, challenge.turn_seed(deal, count)))
        outcome = outcome_of(game.results[0]) if game.results else None
        kept = ledger.keep(challenge, deal, Played(tuple(map(str, game.record.hands[0].actions)), outcome))
    return kept


def send(ledger, challenge, name, *nets, helped=False):
    result = Result(tuple(Outcome(net, 0, 2, net > 0) for net in nets), players_mark(), helped)
    return ledger.receive(read_messages(write_message(challenge, name, result))[0])


def test_a_try_goes_on_where_it_stopped_and_allows_no_aid(open_store):  # noqa: F811
    first = open_store()
    play(Ledger(first), SHORT, hands=1, actions=8)
    first.flush()
    again = open_store()
    match = ChallengeMatch(Ledger(again), SHORT)
    match.close()
    assert (match.number, len(match.view.hand.tricks), match.view.standing.scores) == (0, 1, (0, 0))
    assert not match.undo() and match.shareable().refusal and not match.shareable().finished.record.hands
    assert again.games.summaries() == [] and not match.overtaken


def test_only_the_first_try_counts(ledger):
    play(ledger, SHORT)
    first = ledger.card(SHORT).result(OWNER)
    assert not play(ledger, SHORT, "expert") and not play(ledger, SHORT, actions=2)
    ledger.decline(SHORT)
    assert ledger.card(SHORT).result(OWNER) == first


def test_the_calendar_keeps_each_persons_first_try_at_a_day(ledger, store):  # noqa: F811
    day = date(2026, 3, 1)
    play(ledger, daily(RULES.changed(target=11), day), hands=1)  # sent by somebody with other rules
    for rules in (RULES, RULES.changed(target=21)):
        store.set_preferences(rules=rules)
        play(ledger, daily(rules, day), hands=1)
    assert ledger.days()[day].challenge.rules == RULES
    ledger.person = "Bo"
    assert ledger.days() == {} and ledger.people() == [OWNER, "Bo"]


def test_the_expert_plays_the_same_hand_and_is_told_apart_at_a_choice_of_the_persons(ledger):
    play(ledger, SHORT)
    ledger.person = "Like the Expert"
    play(ledger, SHORT, "expert")
    card = ledger.card(SHORT)
    for deal in range(2):
        ours, its = (card.tries[one].hands[deal] for one in (OWNER, ledger.person))
        expert = experts_hand(card, OWNER, deal)
        assert expert.outcome == its.outcome and experts_hand(card, ledger.person, deal).parted is None
        view = view_to_act(Game.resumed(card.record(OWNER, deal).cut(0, expert.parted), None).state)
        assert view.seat == 0 and ours.actions[expert.parted] != expert.instead == str(
            levels.choose(view, "expert", 0)
        )


def test_a_difference_in_worthless_cards_is_passed_over(ledger, monkeypatch):
    challenge, choose = Challenge(PRESETS["ten-point"].rules.changed(all_pass="stick"), 3, 8), levels.choose
    play(ledger, challenge, "expert")

    def other_blank(view, level, seed, **_):
        """As the person did, but for the blank that it follows with, and for its leads."""
        usual = choose(view, level, seed)
        if view.seat or not isinstance(usual, Play):
            return usual
        others = [one for one in view.prompt.actions if one != usual]
        if view.hand.trick:
            others = [
                one
                for one in others
                if all(c.rank < 10 and not view.ranking.is_trump(c) for c in (one.card, usual.card))
            ]
        seen.append(bool(view.hand.trick) if others else None)
        return others[0] if others else usual

    monkeypatch.setattr(levels, "choose", other_blank)
    card, seen = ledger.card(challenge), []
    for deal in range(8):
        record, parted = card.record(OWNER, deal), experts_hand(card, OWNER, deal).parted
        views = [view_to_act(state) for *_, state in positions(record)]
        leads = [
            at
            for at, view in enumerate(views)
            if view
            and view.seat == 0
            and view.has_choice
            and view.hand.phase is Phase.PLAY
            and not (view.hand.trick or dead_hand(view))
        ]
        assert not leads or parted == leads[0]
    assert {True, False} <= {*seen}


def test_the_running_score_counts_first_unaided_results(ledger):
    challenges = [Challenge(RULES, number, 1) for number in range(5)]
    for challenge, more in zip(challenges, (-3, -1, 2, 0, -9), strict=True):
        play(ledger, challenge)
        ours = ledger.card(challenge).result(OWNER).total
        assert send(ledger, challenge, "ANN" if more else "Ann", ours + more, helped=more == -9) is None
    assert "only the first counts" in send(ledger, challenges[0], "Ann", 99)
    send(ledger, SHORT, "Cy", 1, 1)
    [cy, ann] = ledger.rivalries()
    assert ((ann.won, ann.lost, len(ann.margins)), sum(ann.margins), cy) == ((2, 1, 4), 2, ("Cy", []))
    assert comparing.status(ledger, ledger.card(challenges[0])) == "3 ahead of ANN"


def test_ones_own_message_is_nobody_elses_result(ledger, store):  # noqa: F811
    store.set_preferences(name="Al")
    play(ledger, SHORT)
    message = write_message(SHORT, "Al", ledger.card(SHORT).result(OWNER))
    for text in (message, message.upper(), message.splitlines()[-1]):
        ledger.receive(read_messages(text)[0])
    assert ledger.rivalries() == []


@pytest.mark.parametrize("seed", range(20))
def test_any_finished_hand_is_sent_as_it_was_for_that_seat(ledger, seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    game = SavedGame.new(random_game(rng, rules), players=("person",) * rules.players, helped=(0,))
    hand, seat = rng.randrange(len(game.results)), rng.randrange(rules.players)
    challenge = from_game(ledger, game, hand, seat)
    card, result = ledger.card(challenge), game.results[hand]
    assert read_messages(write_message(challenge, "Al", card.result(OWNER)))[0].coded.challenge == challenge
    sent, team = as_game(ledger, card, 0), rules.seating.team_of(seat)
    assert sent.record.hands[0].deal.cards[0] == game.record.hands[hand].deal.cards[seat]
    assert sent.standing.scores[0] == result.standing.scores[team] and card.result(OWNER).helped == (
        seat == 0
    )


def test_a_called_partners_points_are_not_held_against_the_bidder():
    results = SavedGame.new(
        random_game(random.Random(3), PRESETS["five-handed"].rules.changed(target=200), 12)
    ).results
    shared = [one for one in results if one.score and len(one.sides.with_seat(0)) == 2]
    for result in shared:
        assert outcome_of(result).net == result.score.change[0] - result.score.change[result.sides[1][0]]
    assert shared


def test_two_windows_keep_both_results_and_the_first_moves(open_store):  # noqa: F811
    stores = open_store(), open_store()
    one, other = map(Ledger, stores)
    send(one, SHORT, "Ann", 1, 2)
    stores[0].flush()
    stale = other.card(SHORT)
    play(one, SHORT, hands=1)
    stores[0].flush()
    elsewhere = Ledger(open_store(stores[0].data_folder / "elsewhere"))
    play(elsewhere, SHORT, "expert")
    send(elsewhere, SHORT, "Bo", 3, 4)
    other.documents.put(SHORT.key, replace(elsewhere.card(SHORT), updated=stale.updated))
    stores[1].flush()
    assert other.card(SHORT) == one.card(SHORT) and len(one.card(SHORT).outcomes(OWNER)) == 1
    assert one.card(SHORT).received.keys() == {"Ann", "Bo"} and len(one.documents.all_keys()) == 1


@pytest.mark.parametrize("version", range(1, SCORECARD.version + 1))
def test_a_stored_challenge_of_every_version_opens(store, ledger, version):  # noqa: F811
    (store.data_folder / "challenges").mkdir(parents=True)
    shutil.copy(FIXTURES / f"challenge-{version}.json", ledger.documents.path_of(SHORT.key))
    [card] = ledger.read_all().cards
    assert (card.challenge, card.received["Ann"].total, len(card.outcomes("Zoë"))) == (SHORT, 3, 0)
    assert [outcome_of(as_game(ledger, card, deal).results[0]) for deal in (0, 1)] == [*card.outcomes(OWNER)]
    assert "where the Expert" in comparing.parting(card, OWNER, 0) and not store.take_notices()


def test_any_value_of_the_wrong_kind_in_a_stored_challenge_is_only_damage(ledger):
    rng = random.Random(0)
    for _ in range(300):
        holder = document = json.loads((FIXTURES / "challenge-1.json").read_bytes())
        while True:
            key = rng.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.9):
                break
            holder = holder[key]
        holder[key] = rng.choice([None, True, -1, 99, 1.5, "", "x", "pass", [], [1], {}, {"a": []}])
        card = None
        with suppress(SchmearError):
            card = KIND.from_json(SCORECARD.current(document), "key")
        for deal in range(len(card.outcomes(OWNER)) if card else 0):
            assert comparing.parting(card, OWNER, deal) and comparing.verdict(ledger, card)
            card.record(OWNER, deal)
