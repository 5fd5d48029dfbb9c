"""What a lesson says and asks, and reading it from its record. The format is in docs/dev/formats.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from schmear.core.actions import Action, Discard, parse_action
from schmear.core.record import Record
from schmear.paths import asset_path
from schmear.storage.files.text import Json
from schmear.storage.typed.record_reader import RECORD, record_from_json

COURSE = (
    "tricks",
    "trumping",
    "points",
    "schmearing",
    "bidding",
    "jick-and-jokers",
    "ten-point",
    "calling-a-partner",
    "trumps-only",
)


@dataclass(frozen=True)
class Note:
    """Something to read. The table waits until it has been."""

    words: str
    look: str = ""  # the panel that it speaks of: "points" or "trump"
    skip: int | None = None  # afterwards the hand jumps to where so many actions are done


@dataclass(frozen=True)
class Task:
    """One of the person's turns."""

    words: str
    right: tuple[Action, ...]
    wrong: Mapping[Action, str]
    look: str = ""
    show: bool = False  # the right cards are marked from the start
    help: str = ""  # after a second mistake: how to find the right move

    def objection(self, action: Action) -> str | None:
        """What the lesson has to say against this move. A wrong discard is listed by a card to keep."""
        for wrong, why in self.wrong.items():
            if isinstance(wrong, Discard) and isinstance(action, Discard):
                if set(wrong.cards) <= set(action.cards):
                    return why
            elif wrong == action:
                return why
        return None


@dataclass(frozen=True)
class Part:
    """The teaching for one hand. Notes and tasks are found by how many of its actions are done."""

    start: int
    notes: Mapping[int, tuple[Note, ...]]
    tasks: Mapping[int, Task]


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    about: str
    summary: tuple[str, ...]
    record: Record
    parts: tuple[Part, ...]

    @property
    def number(self) -> int:
        return COURSE.index(self.key) + 1


@cache
def load_lesson(key: str) -> Lesson:
    document = RECORD.read(asset_path("lessons", f"{key}.json").read_bytes())
    about, record = document["lesson"], record_from_json(document).with_scores()
    parts = tuple(_part(hand["teaching"]) for hand in document["hands"])
    return Lesson(key, about["title"], about["about"], tuple(about["summary"]), record, parts)


def next_lesson(done: tuple[str, ...], after: Lesson | None = None) -> Lesson | None:
    """The one that follows in the course; or, with none to follow, the first that is not done."""
    keys = COURSE[after.number :] if after else [key for key in COURSE if key not in done]
    return load_lesson(keys[0]) if keys else None


def _part(teaching: Json) -> Part:
    notes: dict[int, tuple[Note, ...]] = {}
    tasks = {}
    for step in teaching["steps"]:
        at, look = step["at"], step.get("look", "")
        if "say" in step:
            notes[at] = (*notes.get(at, ()), Note(step["say"], look, step.get("skip")))
        else:
            right = tuple(map(parse_action, step["right"]))
            wrong = {parse_action(move): one["why"] for one in step["wrong"] for move in one["moves"]}
            tasks[at] = Task(step["ask"], right, wrong, look, step.get("show", False), step.get("help", ""))
    return Part(teaching["start"], notes, tasks)
