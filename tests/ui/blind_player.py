"""Starts the game and plays a hand through AT-SPI alone, as a screen reader would. Prints what it was told.

It runs in the system's Python, which has pyatspi, on a session bus and a display of its own.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 60
heard, focused, pressed = [], [], []


def switch_accessibility_on():
    call = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    setting = (
        "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled variant:boolean:true"
    )
    subprocess.run([*call.split(), *setting.split()], check=True, capture_output=True)


def everything(node):
    node.clearCache()
    yield node
    for child in node:
        if child and child.getRoleName() != "log":
            yield from everything(child)


def usable(node):
    try:
        return node.queryAction().nActions > 0
    except NotImplementedError:
        return False


def wait_for(wanted):
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            for found in filter(wanted, everything(pyatspi.Registry.getDesktop(0))):
                return found
        except (GLib.Error, IndexError):
            pass  # the tree changed while it was being read
        time.sleep(0.05)
    sys.exit(f"Still waiting, after {pressed} and {heard}")


def named(name):
    return lambda node: node.name == name and usable(node)


def press(node):
    pressed.append([node.getRoleName(), node.name])
    node.queryAction().doAction(0)


def is_a_move(node):
    role = node.getRoleName()
    return (role == "list item" or node.name in ("Bid 2", "Next hand")) and usable(node)


def play():
    press(wait_for(named("Continue")))
    while (move := wait_for(is_a_move)).name != "Next hand":
        before = len(heard)
        press(move)
        wait_for(lambda node, before=before: len(heard) > before)


switch_accessibility_on()
pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(
    lambda event: event.detail1 and focused.append(event.source.name), "object:state-changed:focused"
)
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        play()
        wait_for(lambda node: "Next hand" in focused)
    finally:
        game.terminate()
print(json.dumps({"heard": heard, "focused": focused, "pressed": pressed}))
