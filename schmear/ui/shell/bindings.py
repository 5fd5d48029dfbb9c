"""A scene's keys. One table both handles them and lists them in the help."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pygame import Event

from schmear.ui.widgets import keys

MAC = sys.platform == "darwin"
COMMAND = "Cmd" if MAC else "Ctrl"

Owner = TypeVar("Owner")
HelpLine = tuple[str, str]  # the keys as they are printed, and what they do


@dataclass(frozen=True)
class Binding(Generic[Owner]):
    key: int | tuple[int, ...]
    action: Callable[[Owner], object] | None  # None where a widget takes the key, and it is only listed
    help: HelpLine | None = None  # bindings may share a line
    command: bool = False  # with Ctrl, or the Mac's Command key
    shift: bool | None = None  # None for either way
    when: Callable[[Owner], object] = lambda owner: True

    def matches(self, owner: Owner, event: Event) -> bool:
        return (
            event.key in (self.key if isinstance(self.key, tuple) else (self.key,))
            and self.command == keys.with_command(event)
            and self.shift in (None, keys.with_shift(event))
            and bool(self.when(owner))
        )


Bindings = tuple[Binding[Any], ...]


def dispatch(bindings: Iterable[Binding[Owner]], owner: Owner, event: Event) -> bool:
    """Runs the first binding that matches, and returns whether there was one."""
    for binding in bindings:
        if binding.action and binding.matches(owner, event):
            binding.action(owner)
            return True
    return False


def help_lines(bindings: Iterable[Binding[Any]]) -> list[HelpLine]:
    return list(dict.fromkeys(binding.help for binding in bindings if binding.help))
