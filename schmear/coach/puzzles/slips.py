"""Making puzzles of a person's own slips, one at a time, off the window's thread."""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from msgspec.structs import replace

from schmear.coach.puzzles.finding import last_deal_of, puzzle_at
from schmear.coach.puzzles.progress import Progress
from schmear.coach.puzzles.puzzle import Puzzle
from schmear.coach.skill.figure import skill_report
from schmear.coach.skill.grader import Grader
from schmear.coach.skill.grades import Slip, recent_slips
from schmear.players.kernel import COMPILED
from schmear.storage.store import Store
from schmear.storage.summary import Summary

_ENOUGH = 20  # puzzles not yet tried
_MOST_KEPT = 200  # beyond which the oldest go, once they are solved for good
_MOST_SIFTED = 5000  # far more than the recent games hold


class MistakeScan(NamedTuple):
    key: str
    puzzle: Puzzle | None

    def added_to(self, progress: Progress) -> Progress:
        own = (
            (self.puzzle, *progress.own) if self.puzzle and self.key not in progress.sifted else progress.own
        )
        unfinished = (one for one in own[_MOST_KEPT:] if progress.due_on(one) or not progress.tries(one))
        sifted = (self.key, *progress.sifted)[:_MOST_SIFTED]
        return replace(progress, own=(*own[:_MOST_KEPT], *unfinished), sifted=sifted)


def sift_a_slip(
    store: Store, grader: Grader, listed: Sequence[Summary], progress: Progress, cancel: Event
) -> MistakeScan | None:
    """The latest that has not been looked at. Without the compiled kernel, no search is long enough."""
    if not COMPILED or len(progress.untried(progress.own)) >= _ENOUGH:
        return None
    sifted = set(progress.sifted)
    for slip in recent_slips(store, listed, progress.person):
        if (key := f"{slip.game}/{slip.loss.hand}/{slip.loss.actions}") not in sifted:
            return MistakeScan(key, _puzzle_of(store, slip, key, cancel))
    grader.request(skill_report(store, listed, progress.person).ungraded)
    return None


def _puzzle_of(store: Store, slip: Slip, key: str, cancel: Event) -> Puzzle | None:
    game, loss = store.games.documents.peek(slip.game), slip.loss
    hands = game.record.hands if game else ()
    # The game may have been deleted, or changed, since it was graded.
    if game is None or loss.hand >= len(hands) or loss.actions >= len(hands[loss.hand].actions):
        return None
    record, slipped = game.record.cut(loss.hand, loss.actions), hands[loss.hand].actions[loss.actions]
    return puzzle_at(last_deal_of(record), key, slipped, cancel=cancel)
