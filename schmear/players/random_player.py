"""The `random` level: any legal action."""

from schmear.core.actions import Action, Discard
from schmear.core.view import View
from schmear.players.seeded_random import SeededRandom


def choose(view: View, seed: int) -> Action:
    prompt, dice = view.prompt, SeededRandom(view, seed)
    assert prompt is not None, "it is another seat's turn"
    if choice := prompt.discard:
        free = dice.shuffled(card for card in choice.may_go if card not in choice.must_go)
        count = dice.pick(range(choice.least, choice.most + 1))
        return Discard((*choice.must_go, *free)[:count])
    return dice.pick(prompt.actions)
