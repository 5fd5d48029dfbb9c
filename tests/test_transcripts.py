"""A whole game of each preset, event by event, and what each level would do in it.

When a level's choices change on purpose, run these with SCHMEAR_RENEW=1 and read the difference. That also
writes the game of a new preset. A game that is already written keeps its actions.
"""

import os
from pathlib import Path
from zlib import crc32

import pytest

from schmear.core import events
from schmear.core.actions import parse_action
from schmear.core.cards import write_cards
from schmear.core.deal import shuffled_deal
from schmear.core.engine import act, start_hand
from schmear.core.game import Game
from schmear.core.presets import PRESETS
from schmear.core.view import view_to_act
from schmear.paths import asset_path
from schmear.players.cast import CAST
from schmear.players.kernel import COMPILED
from schmear.players.levels import LEVELS, choose

FOLDER = Path(__file__).parent / "transcripts"
RENEW = os.environ.get("SCHMEAR_RENEW") == "1"
SEED, EFFORT = "transcript", 0.03


def told(event, state):
    match event:
        case events.Dealt(dealer, deal):
            return f"by {dealer}: {' | '.join(map(write_cards, (*deal.cards, deal.blind, deal.stock)))}"
        case events.HandScored(score):
            awards = ", ".join(f"{one.prize.key} {one.side} {one.card!r}" for one in score.awards)
            sums = f"count {score.count} points {score.points} change {score.change}"
            return f"{'made' if score.made else 'set'}: {awards}; {sums} scores {state.standing.scores}"
        case events.GameEnded():
            return f"winner {state.standing.winner}"
    values = (getattr(event, name) for name in event.__match_args__)
    return " ".join(write_cards(value) if isinstance(value, tuple) else str(value) for value in values)


def line_of(cause, steps):
    return f"{cause} -> " + "; ".join(f"{type(e).__name__} {told(e, state)}".strip() for e, state in steps)


def play_through(preset):
    """The transcript's lines, and the views at the turns of each deal."""
    path, rules = FOLDER / f"{preset}.txt", PRESETS[preset].rules
    causes = [line.split(" -> ")[0] for line in path.read_text().splitlines()] if path.exists() else []
    script = (parse_action(cause) for cause in causes if cause != "deal")
    state, lines, turns = Game.new(rules, SEED).state, [], []
    while state.needs_deal:
        step = start_hand(state, shuffled_deal(rules, SEED, len(turns)))
        state = step.state
        lines.append(line_of("deal", [step]))
        turns.append([])
        while view := view_to_act(state):
            action = next(script, None) or choose(view, "regular", 0)
            steps = act(state, action)
            state = steps[-1].state
            lines.append(line_of(action, steps))
            turns[-1].append(view)
    return lines, turns


def compare(name, lines):
    if RENEW:
        (FOLDER / name).write_text("\n".join(lines) + "\n")
    assert lines == (FOLDER / name).read_text().splitlines()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_same_actions_give_the_same_events_and_scores(preset):
    compare(f"{preset}.txt", play_through(preset)[0])


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the upper levels do not search")
@pytest.mark.parametrize("preset", PRESETS)
def test_each_level_makes_the_same_choices(preset):
    turns = play_through(preset)[1]
    lines = [" | ".join(["deal, turn", *LEVELS])]
    # The opening deals, and the last, in which the score matters most.
    for deal in sorted({0, 1, len(turns) - 1}):
        for turn, view in enumerate(turns[deal]):
            if len(view.prompt.actions) != 1:
                choices = (str(choose(view, level, 1, EFFORT)) for level in LEVELS)
                lines.append(" | ".join([f"{deal + 1}, {turn + 1}", *choices]))
    compare(f"{preset}-choices.txt", lines)


def test_the_edition_that_a_challenges_code_carries_changes_with_the_choices():
    cast = [(key, one.level, one.boldness) for key, one in CAST.items()]
    choices = [path.read_text() for path in sorted(FOLDER.glob("*-choices.txt"))]
    compare(asset_path("players-edition.txt"), [str(crc32(str([cast, choices]).encode()))])
