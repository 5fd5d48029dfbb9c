import json
from collections import Counter

from schmear.cli import main
from schmear.players.cast import CAST
from schmear.players.levels import LEVELS


def test_the_cast_is_listed_with_three_temperaments_at_each_level(capsys):
    assert main(["players", "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert {"key": "bear", "name": "Toivo", "level": "regular", "boldness": 1} in players
    kinds = Counter((one["level"], one["boldness"]) for one in players)
    assert kinds == {(level, boldness): 1 for level in LEVELS if level != "random" for boldness in (-1, 0, 1)}
    assert len({one["name"][0] for one in players}) == len(players) and not set(CAST) & set(LEVELS)
    assert main(["players"]) == 0
    assert "Toivo" in capsys.readouterr().out


def test_a_key_is_accepted_for_a_level_and_a_steady_character_plays_as_its_level(capsys):
    results = []
    for first in ("Moose", "regular"):
        assert main(["match", first, "hare", "--games", "2", "--jobs", "1", "--json"]) == 0
        results.append(json.loads(capsys.readouterr().out)["net_per_hand"])
    assert results[0] == results[1]
