"""Whether a turn is a decision at all."""

from schmear.core.view import View


def has_choice(view: View) -> bool:
    prompt = view.prompt
    if prompt is None:
        return False
    if choice := prompt.discard:
        return choice.least < choice.most or len(choice.must_go) < choice.least < len(choice.may_go)
    return len(prompt.actions) > 1
