"""Makes assets/puzzles.json from games between regular players. It needs the compiled kernel.

    python build/run.py puzzles

A puzzle has a single answer, which holds on the usual search and on two that are ten times as long, each with
a seed of its own. The coach has a reason for it, and few puzzles of a theme share one. Those already in the
file are tried first, so that people's progress outlives new weights.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.coach.puzzles.finding import LONG_SEARCH, classified, last_deal_of, puzzle_at
from schmear.coach.puzzles.posed import PuzzlePosition
from schmear.coach.puzzles.puzzle import Difficulty, Puzzle, shipped
from schmear.coach.reasons import why_right
from schmear.coach.reasons.move import Move
from schmear.coach.themes import Theme
from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.core.view import View, view_to_act
from schmear.paths import asset_path
from schmear.players import regular
from schmear.players.cast import CAST
from schmear.players.convention import slip
from schmear.players.kernel import COMPILED
from schmear.players.learned.deliberation import Deliberation
from schmear.storage.files.decoding import encoded

_GAMES = ("four-point", "five-point", "four-point", "seven-point", "ten-point")
_THEMES = [theme for theme in Theme if theme is not Theme.DISCARDS]
_DEALS_A_GAME = 4
_LAST_TRICK = 4  # later ones would ask for too much counting back
_GLANCE, _PROOF = (0.3,), (1.0, LONG_SEARCH, LONG_SEARCH)  # efforts
_prior = attrgetter("prior")
_TEMPTING = 5  # slips: the next best bid gives up no more
_SAME_REASON = 3  # in a theme, at one difficulty


def turns(number: int) -> Iterator[tuple[Record, View]]:
    """Each turn of a game at which there is a choice, with the cast around whoever has it."""
    rules = PRESETS[_GAMES[number % len(_GAMES)]].rules
    cast = Random(number).sample([one.name for one in CAST.values() if one.level != "novice"], rules.players)
    for game in Game.new(rules, f"puzzles/{number}").play(regular.choose, _DEALS_A_GAME):
        view = view_to_act(game.state)
        if (
            view
            and view.has_choice
            and view.hand.phase is not Phase.DISCARD
            and len(view.hand.tricks) < _LAST_TRICK
        ):
            names = tuple("You" if seat == view.seat else name for seat, name in enumerate(cast))
            yield replace(game.record, names=names), view


def is_promising(view: View, gap: float) -> bool:
    """By the gap between the best two choices. Nobody needs a puzzle to pass a hand of nothing."""
    slips = gap / slip(view.rules)
    return slips >= 1 and (view.hand.phase is Phase.PLAY or slips <= _TEMPTING)


def reason_for(posed: PuzzlePosition) -> str:
    return why_right(Move(posed.view, posed.best, posed.values)).kind


class Collection:
    def __init__(self, each: int) -> None:
        self._each = each
        self._found: dict[tuple[Difficulty, Theme], list[Puzzle]] = defaultdict(list)
        self._reasons: Counter[tuple[Difficulty, Theme, str]] = Counter()

    def __len__(self) -> int:
        return sum(map(len, self._found.values()))

    @property
    def is_full(self) -> bool:
        return len(self) == self._each * len(_THEMES) * len(Difficulty)

    def _has_room(self, theme: Theme, difficulty: Difficulty) -> bool:
        return len(self._found[difficulty, theme]) < self._each

    def may_want(self, view: View) -> bool:
        """By the policy alone, which spares most turns a search."""
        rated = {
            one.action: one.prior for one in sorted(Deliberation(view, 0, 0, None, 0).candidates, key=_prior)
        }
        best, second, *_ = sorted(rated, key=lambda action: -rated[action])
        return is_promising(view, rated[best] - rated[second]) and self._has_room(
            *classified(view, [best], second)
        )

    def _wants(self, puzzle: Puzzle) -> bool:
        posed = PuzzlePosition(puzzle)
        return (
            puzzle.answers == 1
            and is_promising(posed.view, posed.values[0].utility - posed.values[1].utility)
            and self._has_room(puzzle.theme, puzzle.difficulty)
            and self._reasons[puzzle.difficulty, puzzle.theme, reason_for(posed)] < _SAME_REASON
        )

    def offer(
        self, record: Record, key: str, searches: Sequence[Sequence[float]] = (_GLANCE, _PROOF)
    ) -> bool:
        for efforts in searches:
            puzzle = puzzle_at(record, key, efforts=efforts)
            if puzzle is None or not self._wants(puzzle):
                return False
        assert puzzle is not None
        self._found[puzzle.difficulty, puzzle.theme].append(puzzle)
        self._reasons[puzzle.difficulty, puzzle.theme, reason_for(PuzzlePosition(puzzle))] += 1
        return True

    def write(self, path: Path) -> None:
        lines = [json.dumps(encoded(puzzle), separators=(",", ":")) for puzzle in self._in_order()]
        path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")

    def _in_order(self) -> Iterator[Puzzle]:
        """By difficulty, with the themes in turn, and in each the fewest choices first."""
        for difficulty in Difficulty:
            themes = (
                sorted(self._found[difficulty, one], key=lambda one: len(one.choices)) for one in _THEMES
            )
            yield from (puzzle for turn in zip_longest(*themes) for puzzle in turn if puzzle)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the shipped puzzles.")
    parser.add_argument("--each", type=int, default=8, help="of each theme, at each difficulty")
    parser.add_argument("--games", type=int, default=800, help="the most to look through")
    parser.add_argument("--out", type=Path, default=asset_path("puzzles.json"))
    args = parser.parse_args()
    if not COMPILED:
        sys.exit("The kernel is not compiled, and without it no search is long enough.")
    collection = Collection(args.each)
    kept = [one.key for one in shipped() if collection.offer(PuzzlePosition(one).record, one.key, [_PROOF])]
    print(f"Of {len(shipped())} puzzles, {len(kept)} still hold.", flush=True)
    used = {key.rpartition("-")[0] for key in kept}  # no deal gives two
    for number in range(args.games):
        collection.write(args.out)
        for record, view in () if collection.is_full else turns(number):
            deal = f"{number}-{len(record.hands)}"
            key = f"{deal}-{len(record.hands[-1].actions)}"
            if deal not in used and collection.may_want(view) and collection.offer(last_deal_of(record), key):
                used.add(deal)
    collection.write(args.out)
    print(f"There are now {len(collection)}.")


if __name__ == "__main__":
    main()
