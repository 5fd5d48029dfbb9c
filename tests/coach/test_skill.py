import random
import threading
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from schmear.coach import review_game
from schmear.coach.skill import wording
from schmear.coach.skill.figure import estimate, skill_of, skill_report
from schmear.coach.skill.grader import EFFORT, grade_record, grader_of
from schmear.coach.skill.grades import GameGrades, Loss, recent_slips, stored_grades
from schmear.coach.skill.ladder import measured_ladder, place_of, rungs_at
from schmear.coach.themes import Theme, theme_of
from schmear.core.actions import Play, parse_action
from schmear.core.cards import parse_cards
from schmear.core.deal import checked_deal
from schmear.core.record import HandRecord, Record, replay
from schmear.core.rules import Rules
from schmear.core.view import view_to_act
from schmear.play.unattended import play_game
from schmear.players.cancel import Cancelled
from schmear.players.kernel import COMPILED
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store

LADDER = {4: [0.4, 0.16, 0.08, 0.02], 10: [2.0, 0.8, 0.4, 0.1]}


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def game(loss_a_hand, theme=Theme.BIDDING, points=4, hands=10, seat=0):
    """Its slips all come in two hands, five in each."""
    losses = tuple(Loss(seat, n % 2, n, theme, loss_a_hand * hands / 10, True) for n in range(10))
    return GameGrades(0, points, hands, losses), 0


@pytest.mark.parametrize(
    ("played", "chosen", "best", "theme"),
    [
        ("", "4C", "AS", Theme.FIRST_LEAD),
        ("AS 3S", "4S", "JS", Theme.SCHMEARING),
        ("2S KS", "JS", "4S", Theme.JACK),
        ("2S KS", "TS", "4S", Theme.GAME),
        ("2S KS", "5S", "4S", Theme.PLAY),
    ],
)
def test_a_card_has_the_theme_of_what_it_gave_up(played, chosen, best, theme):
    hands = ["AS 2S 4C 5C 6C 7C", "KS 3S 4D 5D 6D 7D", "JS TS 5S 4S 8H 9H", "2H 3H 4H 5H 6H 7H"]
    actions = ["bid 2", "pass", "pass", "pass", *(f"play {card}" for card in played.split())]
    deal = checked_deal(Rules(), list(map(parse_cards, hands)))
    view = view_to_act(
        replay(Record(Rules(), 3, hands=(HandRecord(deal, tuple(map(parse_action, actions))),))).state
    )
    assert theme_of(view, *map(Play, parse_cards(f"{chosen} {best}"))) is theme


def test_every_measured_level_gives_up_less_than_the_one_below_and_is_placed_at_its_own_rung():
    for points in range(3, 26):
        rungs = rungs_at(measured_ladder(), points)
        assert all(below > above for below, above in pairwise(rungs))
        assert [place_of(rung**0.5, rungs) for rung in rungs] == pytest.approx([0, 1, 2, 3])


@pytest.mark.parametrize(
    ("loss", "words"),
    [
        (3.0, "You play like a Novice"),
        (0.16, "You play like a Regular"),
        (0.13, "You play like a Regular, and are closing on Strong"),
        (0.0, "You play like an Expert"),
    ],
)
def test_the_figure_in_words(loss, words):
    assert wording.headline(skill_of([game(loss)] * 12, LADDER), None) == words


def test_games_of_any_size_count_alike_and_more_hands_make_it_surer():
    mixed = estimate([game(0.16), game(0.8, points=10)], LADDER)
    longer = estimate([game(0.16)] * 12, LADDER)
    assert mixed.place == pytest.approx(1) == longer.place
    assert mixed.low < longer.low < 1 < longer.high < mixed.high
    assert estimate([game(5, seat=1)], LADDER).loss == 0


def test_one_disaster_shows_in_the_points_but_counts_as_one_blunder():
    blunder, disaster = (
        estimate([(GameGrades(0, 4, 10, (Loss(0, 0, 0, Theme.JACK, cost, True),)), 0)], LADDER)
        for cost in (0.8, 8)
    )
    assert (disaster.place, disaster.loss) == (blunder.place, 0.8)


def test_the_trend_and_the_costliest_theme_are_those_of_late():
    skill = skill_of([game(0.05, Theme.JACK)] * 12 + [game(0.5)] * 12, LADDER)
    assert (skill.moving, skill.costliest) == (1, (Theme.JACK, 1)) and skill.trend[0] < 0.5 < 2 < skill.trend[
        -1
    ]
    assert skill_of([game(0.5)] * 12 + [game(0.05)] * 12, LADDER).moving == -1


def test_steady_play_is_seldom_called_a_change():
    rng = random.Random(0)
    steady = ([game(rng.expovariate(1 / 0.16)) for _ in range(24)] for _ in range(100))
    assert sum(skill_of(games, LADDER).moving != 0 for games in steady) < 8


@pytest.mark.skipif(not COMPILED, reason="grading needs the compiled search")
def test_a_game_is_graded_once_in_the_background_as_a_review_grades_it(store, tmp_path):
    record = play_game(Rules(hands=3), 1, ["random", "regular", "regular", "regular"])
    played, aided, practice = (
        store.games.save(SavedGame.new(record, **given))
        for given in ({}, {"helped": (0,)}, {"practice": True})
    )
    listed = store.games.listing().games
    assert set(skill_report(store, listed, "You").ungraded) == {played.id, aided.id}
    grader, give_up = grader_of(store), time.monotonic() + 120
    grader.request([played.id, practice.id, "gone"])
    grader.request([played.id])
    while grader.busy and time.monotonic() < give_up:
        time.sleep(0.02)
    store.flush()
    later = Store(tmp_path)
    grades, review = stored_grades(later).peek(played.id), review_game(record, effort=EFFORT)
    assert grader.graded == 1 and skill_report(later, listed, "You")[1:] == (3, [aided.id])
    assert sum(loss.cost for loss in grades.losses) / 3 == pytest.approx(review.loss_per_hand, abs=0.01)
    faults = [(one.hand, one.actions) for one in review.decisions if one.verdict.grade.is_fault]
    assert [(loss.hand, loss.actions) for _, loss in recent_slips(later, listed)] == faults
    later.close()


def test_grading_stops_when_it_is_cancelled():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        grade_record(play_game(Rules(hands=1), 1, ["regular"] * 4), [0], cancel)


def test_each_person_has_a_figure_of_their_own_from_their_unaided_games(store):
    record = replace(play_game(Rules(hands=1), 1, ["regular"] * 4), names=("You", "Ann", "N", "E"))
    for helped in ((), (1,)):
        shared = store.games.save(
            SavedGame.new(record, players=("person", "person", "regular", "regular"), helped=helped)
        )
        stored_grades(store).put(
            shared.id, GameGrades(shared.updated, 4, 20, (Loss(1, 0, 0, Theme.GAME, 20, True),))
        )
    yours, anns = (skill_report(store, store.games.listing().games, name) for name in ("You", "Ann"))
    assert (yours.hands, yours.skill.now.loss, anns.hands, anns.skill.now.loss) == (40, 0, 20, 1)
    assert wording.headline(anns.skill, "Ann").startswith("Ann plays like a")


def test_the_first_format_of_grades_opens(store):
    folder = stored_grades(store)
    folder.folder.mkdir(parents=True)
    folder.path_of("a").write_bytes(
        (Path(__file__).parents[1] / "storage/fixtures/grades-1.json").read_bytes()
    )
    assert folder.peek("a").losses[1] == Loss(0, 5, 11, Theme.JACK, 1.4, True)
