import copy
import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from screens import nights
from screens.tournament import KNOCKOUT, ROUND_ROBIN, after, before_last_card, drawn

from schmear.tournament import wording
from schmear.tournament.cup.comparison import compare
from schmear.tournament.cup.our_game import OurMatch
from schmear.tournament.cup.wording import status
from schmear.tournament.cup_progress import our_next
from schmear.tournament.file_format import TOURNAMENT, documents_in, to_json
from schmear.tournament.round_progress import is_over, opponents, played
from schmear.tournament.standings import standings

# A file of every version, as it was written then. They must never be edited.
FOLDER = Path(__file__).parent / "fixtures"
FIXTURES = [FOLDER / f"tournament-{version}.json" for version in range(1, TOURNAMENT.version + 1)]
NIGHT = FOLDER / "2-card-night.json"
AS_SHOWN = json.loads((FOLDER / "1-as-shown.json").read_text(encoding="utf-8"))
SECOND_AS_SHOWN = json.loads((FOLDER / "2-as-shown.json").read_text(encoding="utf-8"))


def install(store, document):
    path = documents_in(store).path_of("old")
    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(document))
    return documents_in(store).peek("old")


def places(value, path=()):
    keys = value if isinstance(value, dict) else range(min(len(value), 1)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from places(value[key], (*path, key)) if key != "rules" else ()


@pytest.mark.parametrize("fixture", FIXTURES)
def test_a_file_of_every_version_opens(open_store, fixture):
    store = open_store()
    tournament = install(store, json.loads(fixture.read_text(encoding="utf-8")))
    assert wording.facts(tournament) == "Round robin of 4 teams · Duplicate · Five-point · 2 hands a game"
    # Its moves are legal only if the schedule and the deals are still made in the same way.
    assert our_next(tournament).round == 1 and tournament.cup.moves and not store.take_notices()
    assert compare(tournament, 0)[0].others


@pytest.mark.parametrize("name", AS_SHOWN)
def test_a_first_release_tournament_of_each_form_shows_what_it_showed_then(open_store, name):
    store, shown = open_store(), AS_SHOWN[name]
    tournament = install(store, json.loads((FOLDER / f"1-{name}.json").read_text(encoding="utf-8")))
    names = [team.name for team in tournament.entrants]
    games = [zip(game.entrants, game.result.scores, strict=True) for game in played(tournament)]
    assert [", ".join(f"{names[team]} {score}" for team, score in game) for game in games] == shown["games"]
    assert status(tournament) == shown["status"] and not store.take_notices()
    if "order" in shown:
        assert [names[line.entrant] for line in standings(tournament)] == shown["order"]
    if "holding" in shown:
        match = OurMatch(tournament, our_next(tournament), store.games, print, print)
        saved = store.games.load(match.saved_id)
        assert " ".join(map(str, match.view.cards)) == shown["holding"]
        assert [saved.seed, saved.players_seed] == shown["seeds"]


@pytest.mark.parametrize("system", [KNOCKOUT, ROUND_ROBIN])
def test_a_tournament_comes_back_as_it_was_put(open_store, system):
    tournament = before_last_card(after(drawn(system, 8, duplicate=True), 1, we_win=True), 0)
    documents_in(open_store()).put(tournament.id, tournament)
    loaded = documents_in(open_store()).get(tournament.id)
    assert to_json(loaded) == to_json(tournament) and loaded.cup == tournament.cup


def test_duplicate_deals_come_back_with_their_dealers_contracts_and_scores(open_store):
    tournament = after(drawn(KNOCKOUT, 4, duplicate=True), 1)
    documents_in(open_store()).put(tournament.id, tournament)
    both = (
        one.table_at(0, 1).result.deals for one in (tournament, documents_in(open_store()).get(tournament.id))
    )
    played, read = ([(one.dealer, one.contract, one.standing.scores) for one in deals] for deals in both)
    assert read == played != []


@pytest.mark.parametrize("fixture", [*FIXTURES, NIGHT])
def test_a_wrong_value_anywhere_is_refused_with_a_notice(open_store, fixture):
    store, sound = open_store(), json.loads(fixture.read_text(encoding="utf-8"))
    for *outer, key in places(sound):
        for wrong in ([[[]]], {"x": 1}, -0.5):
            document = holder = copy.deepcopy(sound)
            for step in outer:
                holder = holder[step]
            holder[key] = "x" if key in ("clock", "plan") else wrong  # those two may well be empty
            assert install(store, document) is None, (outer, key, wrong)
    assert "A tournament was damaged" in store.take_notices()[0]


@pytest.mark.parametrize(
    "change",
    [
        lambda document: document["teams"].pop(),
        lambda document: document["results"].pop(0),
        lambda document: document["results"].append(document["results"][0]),
        lambda document: document["results"][0].update(winner=2),
        lambda document: document["moves"][0]["actions"].insert(0, "play AS"),
        lambda document: document.update(seed="another"),
    ],
)
def test_a_first_release_file_that_contradicts_itself_is_refused(open_store, change):
    document = json.loads(FIXTURES[0].read_text(encoding="utf-8"))
    change(document)
    assert install(open_store(), document) is None


@pytest.mark.parametrize(
    ("fixture", "change"),
    [
        (FIXTURES[1], lambda document: document["entrants"][1]["players"].pop()),
        (
            FIXTURES[1],
            lambda document: document["entrants"][1].update(players=[["wizard", "A"], ["owl", "B"]]),
        ),
        (FIXTURES[1], lambda document: document["tables"][0]["sides"].reverse()),
        (FIXTURES[1], lambda document: document["rules"].update(players=3, teams="none")),
        (FIXTURES[1], lambda document: document.update(tables=[])),
        (NIGHT, lambda document: document["entrants"].pop()),
        (NIGHT, lambda document: document["tables"].pop(0)),
        (NIGHT, lambda document: document["tables"].reverse()),
        (NIGHT, lambda document: document["tables"][0].update(sides=[[0], [0]])),
        (NIGHT, lambda document: document["tables"][0]["result"].update(winner=None)),
        (NIGHT, lambda document: document["tables"][0].update(kept_game="../elsewhere")),
        (NIGHT, lambda document: document["tables"][-1].update(feeds=[{"round": 9, "number": 0}, None])),
        (NIGHT, lambda document: document["tables"][4]["sides"].reverse()),
    ],
)
def test_a_file_that_contradicts_itself_is_refused(open_store, fixture, change):
    store, document = open_store(), json.loads(fixture.read_text(encoding="utf-8"))
    change(document)
    assert install(store, document) is None and "damaged" in store.take_notices()[0]


def test_a_stored_card_night_opens(open_store):
    tournament = install(open_store(), json.loads(NIGHT.read_text(encoding="utf-8")))
    assert wording.progress(tournament) == "Semi-finals: 1 of 2 results in"
    assert [entrant.present for entrant in tournament.entrants].count(False) == 1


@pytest.mark.parametrize("name", ["knockout-under-way", "round-robin-under-way"])
def test_a_first_release_tournament_plays_on_to_its_end_with_its_own_teams(open_store, name):
    start = install(open_store(), json.loads((FOLDER / f"1-{name}.json").read_text(encoding="utf-8")))
    over = after(start, 99)
    assert len(played(over)) == (15 if over.knockout else 28) and over.entrants == start.entrants
    assert len(set(opponents(over).values())) == 1 and over.entrants[1].players[0].name.startswith("West ")


@pytest.mark.parametrize("name", SECOND_AS_SHOWN)
def test_a_second_release_night_opens_whole_and_keeps_its_standings_if_it_was_over(open_store, name):
    store, shown = open_store(), SECOND_AS_SHOWN[name]
    night = install(store, json.loads((FOLDER / f"2-{name}.json").read_text(encoding="utf-8")))
    assert (is_over(night), len(played(night))) == (
        shown["over"],
        shown["games"],
    ) and not store.take_notices()
    order = [night.entrants[line.entrant].name for line in standings(night)]
    assert order == shown["order"] if shown["over"] else sorted(order) == sorted(shown["order"])
    assert night.breaks_ties_by_totals == shown["over"] and night.day == date.fromtimestamp(night.updated)
    assert is_over(nights.played(night))
    ready = [table.shown_number for table in night.tables if table.is_game and not table.result]
    assert len(set(ready)) == len(ready)


def test_the_old_tie_break_is_what_keeps_a_finished_nights_winner(open_store):
    night = install(
        open_store(), json.loads((FOLDER / "2-set-rounds-finished.json").read_text(encoding="utf-8"))
    )
    assert standings(replace(night, breaks_ties_by_totals=False))[0].entrant != standings(night)[0].entrant
