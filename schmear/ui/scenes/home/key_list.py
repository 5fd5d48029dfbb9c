"""The list of keys."""

import sys

from schmear.ui.draw import theme
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Column, Grid, Label, Row, Widget, heading

_MAC = sys.platform == "darwin"  # which keeps the F keys for itself
_COMMAND = "Cmd" if _MAC else "Ctrl"
KEYS = {
    "At the table": (
        ("Left, Right", "Choose a card, a bid or a suit"),
        ("Enter", "Play it, confirm, or hurry on"),
        ("Space", "Mark a card to keep or discard"),
        ("1 to 9, 0", "Bid (0 bids 10)"),
        ("P, M", "Pass, shoot the moon"),
        ("F", "End a dead hand, when offered"),
        ("H", "Hint"),
        ("L", "The last trick"),
        ("R", "The rules of this game"),
        ("S", "The scoresheet"),
        (f"{_COMMAND}+Z", "Undo"),
        (f"{_COMMAND}+Y", "Redo"),
        (f"{_COMMAND}+C", "Copy this hand"),
    ),
    "Everywhere": (
        ("Tab, arrows", "Move between controls"),
        ("Enter, Space", "Press one"),
        ("Esc", "Go back, or pause the game"),
        ("Page Up, Down", "Scroll"),
        (f"{_COMMAND}+V", "Open a pasted game or rules"),
        ("Option+Enter" if _MAC else "F11, Alt+Enter", "Full screen"),
        ("Cmd+K" if _MAC else "F1, Ctrl+K", "This list"),
    ),
    "In a review": (
        ("Left, Right", "Step back, step on"),
        ("Up, Down", "Your previous or next choice"),
        ("Home, End", "The deal, the score"),
        ("Page Up, Down", "The previous or next hand"),
        ("A", "Show or hide the others' cards"),
    ),
    "To be told": (
        ("C, T", "Your cards, the trick"),
        ("B, G", "The bid and trump, the score"),
        ("W", "Who sits where"),
        ("Cmd+R" if _MAC else "F2, Ctrl+R", "The whole screen, by a reader"),
    ),
    "In a lesson": (
        ("Enter, Space", "Next"),
        ("H", "Show the right move"),
    ),
}
_COLUMNS = (("At the table", "To be told"), ("Everywhere", "In a review", "In a lesson"))


class KeyListDialog(Dialog):
    title = "Keys"
    width = 770

    def body(self) -> Widget:
        return Grid(*(Column(*map(self._group, names), gap=14) for names in _COLUMNS), cell=340, gap=18)

    def _group(self, name: str) -> Widget:
        rows = (
            Row(
                Label(key, theme.STRONG).at_least(124),
                Label(what, colour=theme.MUTED).growing(),
                align="start",
                gap=8,
            )
            for key, what in KEYS[name]
        )
        return Column(heading(name), *rows, gap=3)
