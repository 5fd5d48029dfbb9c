"""Whether a turn is a decision at all."""

from schmear.core.view import View


def has_choice(view: View) -> bool:
    return view.has_choice
