"""For any screen on which a level is chosen."""

from schmear.players import kernel
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.notices import notice
from schmear.ui.widgets import Label, Widget

_WEAKER = "The expert is weaker in this copy of Schmear, which was installed without a C compiler."
_REMEDY = "For its full strength, use the ready-made download, or add a compiler and install again."


def weak_expert_note(*, small: bool = False) -> Widget | None:
    """None when the expert is at its full strength."""
    if kernel.COMPILED:
        return None
    words = f"{_WEAKER} {_REMEDY}"
    return Label(words, theme.SMALL, theme.GOLD) if small else notice("info", words, edge=theme.GOLD)
