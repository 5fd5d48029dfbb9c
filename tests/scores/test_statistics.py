import json
import random
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from schmear.core.prizes import PRIZES
from schmear.core.record import replay
from schmear.scores.statistics.figures import Share, Streak, figures_of
from schmear.scores.statistics.history import Filter, PersonGame, history_of
from schmear.storage.files.stored_file import StoredFile
from schmear.storage.saved_game import PERSON, SavedGame, game_in
from schmear.storage.seat_statistics import PlayerKind
from schmear.storage.sharing import game_text
from schmear.storage.store import Store
from schmear.storage.summary import summary_of
from tests.helpers import random_game, random_rules
from tests.storage.samples import finished_game, saved, scored, unfinished_game


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def results(letters, **given):
    base = PersonGame(
        "You", 0, "Four-point", ("expert",), ("regular", "regular"), False, None, 0, (), (), 0
    )._replace(**given)
    won = {"W": True, "L": False, "D": None}
    return [base._replace(won=won[letter], updated=place) for place, letter in enumerate(letters)]


def history(store):
    return history_of(store.games.summaries())


def test_the_figures_agree_with_replaying_every_game_at_every_table(store):
    rng, bids, points, wins = random.Random(0), Counter(), Counter(), 0
    for _ in range(40):
        record = random_game(rng, random_rules(rng, hands=3), deals=99)
        played, seats = replay(record), record.rules.seating.seats
        seat = rng.choice(seats)
        store.games.save(
            SavedGame.new(scored(record), players=tuple(PERSON if one == seat else "novice" for one in seats))
        )
        winners, seating = played.state.standing.winners, record.rules.seating
        wins += seating.team_of(seat) in winners and len(winners) < len(seating.teams)
        for deal in (deal for deal in played.results if deal.score):
            ours, bidder = deal.sides.with_seat(seat), deal.contract.bidder
            who = (
                PlayerKind.PERSON
                if bidder == seat
                else PlayerKind.PARTNER
                if bidder in ours
                else PlayerKind.OPPONENTS
            )
            bids[who, deal.contract.word, deal.score.made] += 1
            points.update((award.prize, deal.sides[award.side] == ours) for award in deal.score.awards)
    store.flush()
    figures = figures_of(history(store).games)
    assert (figures.won, figures.hands) == ((wins, 40), 120)
    for who, word, _ in bids:
        made, lost = bids[who, word, True], bids[who, word, False]
        assert figures.bids[who][word] == (made, made + lost)
    assert sum(figures.sets(who).part for who in PlayerKind) == sum(bids[key] for key in bids if not key[2])
    assert figures.points == {
        one: (points[one, True], points[one, True] + points[one, False]) for one in PRIZES
    }


def test_each_person_at_a_shared_table_has_their_own_result_and_help(store):
    def play(names, players, **given):
        game = finished_game(players=players, **given)
        return saved(store, replace(game, record=replace(game.record, names=names)))

    shared = play(("Ann", "Bob", "North", "East"), (PERSON, PERSON, "novice", "strong"), helped=(1,))
    for name in ("bob", "Annie"):
        play((name, "West", "North", "East"), (PERSON, "novice", "novice", "novice"))
    games = history_of(store.games.summaries(), "Ann").games
    assert [(game.person, game.aided) for game in games] == [
        ("You", False),
        ("Bob", True),
        ("Bob", False),
        ("You", False),
    ]
    assert [game.won for game in games[:2]] == [team == shared.state.standing.winner for team in (0, 1)]
    assert games[0].margin == -games[1].margin
    assert (games[0].partner, games[0].opponents) == ("novice", "mixed")
    assert Filter.widest(games, "Bob").of(games) == [games[2]]
    assert Filter.widest(games[1:2]).of(games) == [games[1]]


def test_only_the_persons_own_finished_games_count_and_each_once(store):
    game = saved(store, finished_game())
    for other in (finished_game(1, practice=True), unfinished_game(), unfinished_game(practice=True)):
        saved(store, other)
    path = store.games.documents.path_of(game.id)
    shutil.copy(path, path.with_stem("a copy"))
    saved(store, replace(game, id="left behind", record=game.record.cut(0, 1)))
    store.games.save(game_in(game_text(game)))
    assert (len(history(store).games), history(store).unfinished) == (1, 1)


def test_the_index_follows_an_undo_and_a_deletion_and_opens_no_file_twice(store, monkeypatch):
    games = [saved(store, finished_game(seed)) for seed in range(4)]
    assert len(history(store).games) == 4
    saved(store, replace(games[0], record=games[0].record.cut(0, 1), helped=(0,)))
    store.games.delete(games[1].id)
    opened, content = [], StoredFile.content
    monkeypatch.setattr(StoredFile, "content", lambda file: opened.append(file) or content(file))
    assert (len(history(store).games), history(store).unfinished, len(opened)) == (2, 1, 1)


@pytest.mark.parametrize("damage", ["no scores", "bad standing", "bad points"])
def test_a_file_counts_as_it_replays_or_is_set_aside(store, damage):
    game = saved(store, finished_game())
    path = store.games.documents.path_of(game.id)
    document = json.loads(path.read_bytes())
    if damage == "no scores":
        del document["hands"][-1]["first_scored"]
    elif damage == "bad standing":
        document["saved"]["standing"] = {"winner": "us"}
    else:
        document["hands"][-1]["first_scored"]["awards"]["high"] = "us"
    path.write_text(json.dumps(document))
    expected = [] if damage == "bad points" else history_of([summary_of(game)]).games
    assert history(store).games == expected


def test_a_filter_narrows_by_rules_and_levels_and_never_mixes_in_aided_games():
    plain, aided = results("W"), results("W", aided=True)
    ten, strong = results("L", rules="Ten-point"), results("L", rivals=("strong",), teammates=("novice",))
    games = plain + aided + ten + strong
    assert (Filter().of(games), Filter(aided=True).of(games)) == (plain + ten + strong, aided)
    assert Filter(rules="Ten-point").of(games) == ten
    assert Filter(opponents="strong").of(games) == Filter(partner="novice").of(games) == strong


def test_each_character_has_a_record_as_a_partner_and_as_an_opponent():
    first = results("WWL", teammates=("moose",), rivals=("bear", "beaver"))
    second = results("WD", teammates=("bear",), rivals=("fox", PERSON))
    characters = figures_of(first + second + results("W")).characters
    assert [*characters] == ["bear", "beaver", "moose", "fox"]
    assert (characters["bear"], characters["moose"]) == (((1, 2), (2, 3)), ((2, 3), (0, 0)))
    assert Filter(opponents="regular", partner="regular").of(first + second) == first


def test_streaks_and_form():
    figures = figures_of(results("WWWDWLL"))
    assert (figures.won, figures.drawn) == ((4, 7), 1)
    assert (figures.streak, figures.best_streak) == (Streak(False, 2), 3)
    assert figures.form == (4, [0.875, 0.875, 0.625, 0.375], [3, 4, 5, 6])


def test_a_long_history_has_a_short_line_that_ends_with_the_last_game():
    form = figures_of(results("L" * 2500 + "W" * 2500)).form
    assert (len(form.values), form.values[0], form.values[-1], form.times[-1]) == (60, 0, 1, 4999)


@pytest.mark.parametrize(
    ("share", "shown"), [((0, 0), "–"), ((1, 999), "1%"), ((998, 999), "99%"), ((3, 3), "100%")]
)
def test_a_percentage_does_not_round_to_all_or_nothing(share, shown):
    assert Share(*share).percent == shown
