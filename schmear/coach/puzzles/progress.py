"""What one person has done with the puzzles, and which come next."""

from collections.abc import Iterable
from datetime import date, timedelta
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from schmear.coach.puzzles.puzzle import Puzzle
from schmear.storage.files.decoding import decoded, encoded
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.store import Store

# A missed puzzle returns after the first wait, and once it is solved, for the last time after the second.
FIRST_WAIT, _SECOND_WAIT = timedelta(days=3), timedelta(days=10)


class Attempts(Struct, frozen=True):
    tries: Annotated[int, Meta(ge=1)]
    solved: bool  # at the last of them, with no wrong move and no help
    due: date | None  # when it returns


class Progress(Struct, frozen=True):
    person: str
    attempts: dict[str, Attempts] = {}  # by puzzle
    own: tuple[Puzzle, ...] = ()  # made from their slips, the latest first
    sifted: tuple[str, ...] = ()  # the slips that have been looked at, whether or not they made puzzles

    def tries(self, puzzle: Puzzle) -> int:
        return self.attempts[puzzle.key].tries if puzzle.key in self.attempts else 0

    def solved(self, puzzles: Iterable[Puzzle]) -> int:
        return sum(self.attempts[one.key].solved for one in puzzles if one.key in self.attempts)

    def due_on(self, puzzle: Puzzle) -> date | None:
        return self.attempts[puzzle.key].due if puzzle.key in self.attempts else None

    def returning(self, puzzles: Iterable[Puzzle], today: date) -> list[Puzzle]:
        return [one for one in puzzles if (due := self.due_on(one)) and due <= today]

    def untried(self, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return [one for one in puzzles if one.key not in self.attempts]

    def queue(self, puzzles: Iterable[Puzzle], today: date) -> list[Puzzle]:
        """Those that are back, and then the new ones. With neither, all of them again, for practice."""
        puzzles = list(puzzles)
        return self.returning(puzzles, today) + self.untried(puzzles) or sorted(puzzles, key=self.tries)

    def after(self, puzzle: Puzzle, solved: bool, today: date) -> "Progress":
        due = self.due_on(puzzle)
        if not solved:
            due = today + FIRST_WAIT
        elif due and due <= today:
            due = None if self.attempts[puzzle.key].solved else today + _SECOND_WAIT
        return replace(
            self, attempts=self.attempts | {puzzle.key: Attempts(self.tries(puzzle) + 1, solved, due)}
        )


def _merged(base: Progress | None, ours: Progress, theirs: Progress) -> Progress:
    """Nothing is ever taken out, so two windows cannot disagree but on the last try at a puzzle."""
    attempts = sorted((*theirs.attempts.items(), *ours.attempts.items()), key=lambda item: item[1].tries)
    own = {puzzle.key: puzzle for puzzle in (*ours.own, *theirs.own)}
    return Progress(
        ours.person, dict(attempts), (*own.values(),), (*dict.fromkeys(ours.sifted + theirs.sifted),)
    )


_KIND = DocumentKind[Progress](
    Format("schmear-puzzles", "file of puzzles"),
    "file of puzzles",
    lambda document, key: decoded(document, Progress),
    encoded,
    _merged,
)


class ProgressFile:
    """One person's. It follows what another window does."""

    def __init__(self, store: Store, person: str) -> None:
        self._folder: DocumentFolder[Progress] = store.documents("puzzles", _KIND)
        # A name may be anything, so it cannot name a file.
        self._key = sha256(person.casefold().encode(errors="replace")).hexdigest()[:16]
        self._known = self._folder.get(self._key) or Progress(person)

    @property
    def progress(self) -> Progress:
        self._known = self._folder.newer(self._key) or self._known
        return self._known

    def save(self, progress: Progress) -> None:
        self._known = progress
        self._folder.put(self._key, progress)
