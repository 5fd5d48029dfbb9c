"""Records and saved games for the tests of storage and of the commands."""

import json
import random
from dataclasses import replace

from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.storage.saved_game import SavedGame
from schmear.storage.typed.record_reader import Checked
from tests.helpers import random_game

CARDS = ["AS KS 2S TH 4D 9C", "JS 7S AH 3H 8D 5C", "JC QH 6H TD 2D KC", "9S 5H KD QD AC 7C"]
OPENING = ["bid 3", "pass", "pass", "pass", "play AS", "play 7S", "play JC", "play 9S"]
_REST = "KS JS 2D 5H TH AH 6H 7C 8D TD KD 4D AC 9C 5C KC QD 2S 3H QH"
WHOLE_HAND = [*OPENING, *(f"play {card}" for card in _REST.split())]
THROWN_IN = {"cards": CARDS, "actions": ["pass"] * 4}


def document(hand=None, **changes):
    """A five-point record of one trick, with changes to its hand and to its top level."""
    hands = [{"cards": list(CARDS), "actions": list(OPENING), **(hand or {})}]
    top = {"format": "schmear-game", "version": 1, "rules": {"preset": "five-point", "target": 21}}
    return {**top, "dealer": 3, "scores": [0, 0], "hands": hands, **changes}


def text(hand=None, **changes):
    return json.dumps(document(hand, **changes))


def scored(record):
    return Checked(record, replay(record)).with_scores()


def unfinished_game(seed=0, **given):
    record = random_game(random.Random(seed), Rules(target=200, all_pass="stick"), deals=2)
    return SavedGame.new(scored(record.cut(1, 9)), **given)


def finished_game(seed=0, **given):
    return SavedGame.new(scored(random_game(random.Random(seed), Rules(hands=1), deals=99)), **given)


def at(game, actions):
    """The game as it stood after so many actions of its last hand."""
    return replace(game, record=game.record.cut(len(game.record.hands) - 1, actions))


def saved(store, game):
    game = store.games.save(game)
    assert store.flush()
    return game
