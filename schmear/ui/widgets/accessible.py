"""What a screen reader is told of one thing on the screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from pygame import Rect

# By their names in AccessKit.
Role = Literal[
    "WINDOW", "PANE", "DIALOG", "GROUP", "HEADING", "LABEL", "IMAGE", "PROGRESS_INDICATOR", "LOG", "BUTTON",
    "SWITCH", "RADIO_GROUP", "RADIO_BUTTON", "SLIDER", "SPIN_BUTTON", "TEXT_INPUT",
    "LIST_BOX", "LIST_BOX_OPTION",
]  # fmt: skip


@dataclass
class Accessible:
    role: Role
    label: str
    rect: Rect
    children: list["Accessible"] = field(default_factory=list)
    key: str = ""  # the same from one build to the next; without one, the label is
    description: str = ""
    enabled: bool = True
    focused: bool = False
    chosen: bool | None = None  # on, ticked or selected
    live: bool = False  # read out as it appears
    quiet: bool = False  # text that is not read out when it changes
    number: tuple[int, range] | None = None  # the value, and those allowed
    text: tuple[str, int, int] | None = None  # the value, and the two ends of the selection
    press: Callable[[], object] | None = field(default=None, compare=False)
    take_focus: Callable[[], object] | None = field(default=None, compare=False)
    set_number: Callable[[int], object] | None = field(default=None, compare=False)
    set_text: Callable[[str], object] | None = field(default=None, compare=False)

    def walk(self) -> Iterator["Accessible"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def is_text(self) -> bool:
        return self.role in ("HEADING", "LABEL", "IMAGE")
