"""Our outline in AccessKit's terms, which it hands to UI Automation, NSAccessibility or AT-SPI."""

import re
import sys
from collections import deque
from functools import partial
from itertools import count
from typing import Any

import accesskit
import pygame
from accesskit import Action, Node, Role

from schmear.ui.shell.reader.presence import is_old_orca
from schmear.ui.shell.reader.speaker import Request
from schmear.ui.widgets.accessible import Accessible


class AccessKitBridge:
    def __init__(self, window: pygame.Window) -> None:
        self.requests: deque[Request] = deque()
        self._window = window
        self._ids: dict[str, int] = {}
        self._numbers = count(2, 2)
        self._shown: Accessible | None = None
        self._old_orca = is_old_orca()
        self._said = ("", "")  # the keys of the last announcement, and of what had the focus then
        self._padding = ""  # so that the same words twice are a change
        self._state: dict[str, bool] = {}
        # AccessKit calls these on its own thread while holding a lock. Were they Python code, the window's
        # thread could run meanwhile, wait for that lock while holding the interpreter's, and never wake.
        activate = partial(self._state.update, active=True, fresh=True)
        if sys.platform == "win32":
            window.hide()  # it refuses a window that is showing
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, activate, self._asked)
            window.show()
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(
                window.handle, activate, self._asked
            )
        else:
            self._adapter = accesskit.unix.Adapter(activate, self._asked, self._state.clear)

    @property
    def active(self) -> bool:
        return "active" in self._state

    def show(self, window: Accessible) -> None:
        if self._state.pop("fresh", False) or window != self._shown:
            self._shown = window
            update = self._update(window)
            _raise(self._adapter.update_if_active(lambda: update))
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(self._window.focused))
        elif sys.platform != "win32":
            (left, top), (wide, high) = self._window.position, self._window.size
            place = accesskit.Rect(left, top, left + wide, top + high)
            self._adapter.set_root_window_bounds(place, place)
            self._adapter.update_window_focus_state(self._window.focused)

    def _update(self, window: Accessible) -> Any:
        parts = list(window.walk())
        # A part that comes back gets a new number, because to a reader the old one is dead for good.
        # They go up in twos, which leaves one for the text of a field.
        self._ids = ids = {part.key: self._ids.get(part.key) or next(self._numbers) for part in parts}
        focus = next((part for part in parts if part.focused), window.children[0])
        update = accesskit.TreeUpdate(ids[focus.key])
        update.tree = accesskit.Tree(ids[window.key])
        for part in parts:
            node = _node(part)
            node.set_children([ids[child.key] for child in part.children])
            if part.text and self._old_orca:
                node.set_description(part.text[0] or "blank")
            elif part.text:
                update.nodes.append(_text_run(node, ids[part.key] + 1, *part.text))
            if part is focus and self._old_orca and (words := self._announcement(parts[-1], focus)):
                node.set_description(words)
            update.nodes.append((ids[part.key], node))
        return update

    def _announcement(self, latest: Accessible, focus: Accessible) -> str:
        """An old Orca ignores them, but does say any change in the description of the focus."""
        if latest.key != self._said[0]:
            self._said, self._padding = (latest.key, focus.key), " " * (not self._padding)
        elif focus.key != self._said[1]:
            self._said = (latest.key, "")
        return latest.label + self._padding if latest.live and self._said[1] else ""

    def _asked(self, request: Any) -> None:
        key = next((key for key, number in self._ids.items() if number == request.target), "")
        if request.action == Action.CLICK:
            self.requests.append(Request(key, "press"))
        elif request.action in (Action.FOCUS, Action.SCROLL_INTO_VIEW):
            self.requests.append(Request(key, "focus"))
        elif request.action in (Action.INCREMENT, Action.DECREMENT):
            self.requests.append(Request(key, "step", 1.0 if request.action == Action.INCREMENT else -1.0))
        elif request.action == Action.SET_VALUE and request.data:
            self.requests.append(Request(key, "set", request.data[1]))


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _node(part: Accessible) -> Any:
    node = Node(getattr(Role, part.role))
    (node.set_value if part.role == "LABEL" else node.set_label)(part.label)
    if part.rect:
        node.set_bounds(accesskit.Rect(*part.rect.topleft, *part.rect.bottomright))
    if part.description:
        node.set_description(part.description)
    if not part.enabled:
        node.set_disabled()
    if part.role == "DIALOG":
        node.set_modal()
    if part.live:
        node.set_live(accesskit.Live.POLITE)
    if part.chosen is not None and part.role == "LIST_BOX_OPTION":
        node.set_selected(part.chosen)
    elif part.chosen is not None:
        node.set_toggled(accesskit.Toggled.TRUE if part.chosen else accesskit.Toggled.FALSE)
    if part.number:
        value, numbers = part.number
        node.set_numeric_value(value)
        node.set_min_numeric_value(numbers[0])
        node.set_max_numeric_value(numbers[-1])
        node.set_numeric_value_step(numbers.step)
    for possible, actions in (
        (part.press, [Action.CLICK]),
        (part.take_focus, [Action.FOCUS]),
        (part.set_text, [Action.SET_VALUE]),
        (part.set_number, [Action.SET_VALUE, Action.INCREMENT, Action.DECREMENT]),
    ):
        for action in actions if possible and part.enabled else ():
            node.add_action(action)
    return node


def _text_run(field: Any, run_id: int, letters: str, anchor: int, caret: int) -> tuple[int, Any]:
    """The child through which a reader follows the caret, letter by letter and word by word."""
    run = Node(Role.TEXT_RUN)
    run.set_value(letters)
    run.set_character_lengths([len(letter.encode()) for letter in letters])
    run.set_word_lengths([len(word) for word in re.findall(r"\s*\S{1,200}\s*|\s+", letters)] or [0])
    field.push_child(run_id)
    ends = (accesskit.TextPosition(run_id, place) for place in (anchor, caret))
    field.set_text_selection(accesskit.TextSelection(*ends))
    return run_id, run
