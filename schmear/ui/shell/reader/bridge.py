"""Our outline in AccessKit's terms, which it hands to UI Automation, NSAccessibility or AT-SPI."""

import re
import sys
from collections import deque
from functools import partial
from typing import Any

import accesskit
import pygame
from accesskit import Action, Node, Role

from schmear.ui.shell.reader.speaker import Request
from schmear.ui.widgets.accessible import Accessible


def _id_of(key: str) -> int:
    return hash(key) % 2**63


class AccessKitBridge:
    def __init__(self, window: pygame.Window) -> None:
        self.requests: deque[Request] = deque()
        self._window = window
        self._keys: dict[int, str] = {}
        self._shown: Accessible | None = None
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
        self._keys = {_id_of(part.key): part.key for part in parts}
        focus = next((part for part in parts if part.focused), window.children[0])
        update = accesskit.TreeUpdate(_id_of(focus.key))
        update.tree = accesskit.Tree(_id_of(window.key))
        for part in parts:
            node = _node(part)
            if part.text:
                update.nodes.append(_text_run(node, part.key, *part.text))
            update.nodes.append((_id_of(part.key), node))
        return update

    def _asked(self, request: Any) -> None:
        key = self._keys.get(request.target, "")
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
    node.set_children([_id_of(child.key) for child in part.children])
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


def _text_run(field: Any, key: str, letters: str, anchor: int, caret: int) -> tuple[int, Any]:
    """The child through which a reader follows the caret, letter by letter and word by word."""
    run, run_id = Node(Role.TEXT_RUN), _id_of(f"{key}/text")
    run.set_value(letters)
    run.set_character_lengths([len(letter.encode()) for letter in letters])
    run.set_word_lengths([len(word) for word in re.findall(r"\s*\S{1,200}\s*|\s+", letters)] or [0])
    field.push_child(run_id)
    ends = (accesskit.TextPosition(run_id, place) for place in (anchor, caret))
    field.set_text_selection(accesskit.TextSelection(*ends))
    return run_id, run
