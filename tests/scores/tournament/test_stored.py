import copy
import json
import shutil
from pathlib import Path

import pytest
from screens.tournament import KNOCKOUT, ROUND_ROBIN, after, before_last_card, drawn

from schmear.scores.tournament import wording
from schmear.scores.tournament.comparison import compare
from schmear.scores.tournament.our_game import OurMatch
from schmear.scores.tournament.schedule import our_next, played
from schmear.scores.tournament.standings import standings
from schmear.scores.tournament.stored import TOURNAMENT, shelf_in, to_json

# A file of every version, as it was written then. They must never be edited.
FOLDER = Path(__file__).parent / "fixtures"
FIXTURES = [FOLDER / f"tournament-{version}.json" for version in range(1, TOURNAMENT.version + 1)]
AS_SHOWN = json.loads((FOLDER / "1-as-shown.json").read_text(encoding="utf-8"))


def install(store, document):
    path = shelf_in(store).path_of("old")
    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(document))
    return shelf_in(store).peek("old")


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
    assert our_next(tournament).round == 1 and tournament.moves and not store.take_notices()
    assert compare(tournament, 0)[0].others


@pytest.mark.parametrize("name", AS_SHOWN)
def test_a_first_release_tournament_of_each_form_shows_what_it_showed_then(open_store, name):
    store, shown = open_store(), AS_SHOWN[name]
    tournament = install(store, json.loads((FOLDER / f"1-{name}.json").read_text(encoding="utf-8")))
    names = [team.name for team in tournament.teams]
    games = [zip(game.teams, game.result.scores, strict=True) for game in played(tournament)]
    assert [", ".join(f"{names[team]} {score}" for team, score in game) for game in games] == shown["games"]
    assert wording.status(tournament) == shown["status"] and not store.take_notices()
    if "order" in shown:
        assert [names[line.team] for line in standings(tournament)] == shown["order"]
    if "holding" in shown:
        match = OurMatch(tournament, our_next(tournament), store.games, print)
        saved = store.games.load(match.saved_id)
        assert " ".join(map(str, match.view.cards)) == shown["holding"]
        assert [saved.seed, saved.players_seed] == shown["seeds"]


@pytest.mark.parametrize("system", [KNOCKOUT, ROUND_ROBIN])
def test_a_tournament_comes_back_as_it_was_put(open_store, system):
    tournament = before_last_card(after(drawn(system, 8, duplicate=True), 1, we_win=True), 0)
    shelf_in(open_store()).put(tournament.id, tournament)
    loaded = shelf_in(open_store()).get(tournament.id)
    assert to_json(loaded) == to_json(tournament) and loaded.moves == tournament.moves


def test_duplicate_deals_come_back_with_their_dealers_contracts_and_scores(open_store):
    tournament = after(drawn(KNOCKOUT, 4, duplicate=True), 1)
    shelf_in(open_store()).put(tournament.id, tournament)
    both = (one.results[0, 1].deals for one in (tournament, shelf_in(open_store()).get(tournament.id)))
    played, read = ([(one.dealer, one.contract, one.standing.scores) for one in deals] for deals in both)
    assert read == played != []


def test_a_wrong_value_anywhere_is_refused_with_a_notice(open_store):
    store, sound = open_store(), json.loads(FIXTURES[-1].read_text(encoding="utf-8"))
    for *outer, key in places(sound):
        for wrong in ([[]], {"x": 1}, -0.5):
            document = holder = copy.deepcopy(sound)
            for step in outer:
                holder = holder[step]
            holder[key] = wrong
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
def test_a_file_that_contradicts_itself_is_refused(open_store, change):
    document = json.loads(FIXTURES[-1].read_text(encoding="utf-8"))
    change(document)
    assert install(open_store(), document) is None
