"""How we settle the points that published rules leave open."""

from collections.abc import Callable
from typing import NamedTuple

from schmear.coach.rulebook.blocks import Ruling
from schmear.core.exchange import TRICKS
from schmear.core.rules import OPTIONS, Rules


def says(rules: Rules, key: str) -> str:
    """The descriptor's sentence for this rule's value."""
    return OPTIONS[key].sentence(getattr(rules, key))


class OpenPoint(NamedTuple):
    question: str
    arises: Callable[[Rules], object]
    answer: str = ""
    key: str = ""  # the house rule that answers it instead


def _holds_extra_cards(rules: Rules) -> bool:
    return rules.exchange.dealt + rules.blind > TRICKS


OPEN_POINTS = (
    OpenPoint("A tie for Game", lambda rules: True, key="game_tie"),
    OpenPoint(
        "Which Jack is a Jick that is not a trump",
        lambda rules: rules.jick == "plain",
        "It is the other Jack of the trump colour, just as when it is a trump.",
    ),
    OpenPoint(
        "More than six trumps",
        lambda rules: rules.exchange.calls_trump and _holds_extra_cards(rules),
        "You keep exactly six of them, whichever you like. The rest are out of play and score nothing.",
    ),
    OpenPoint(
        "Discarding to six",
        _holds_extra_cards,
        "It is not a choice: everyone starts the play with exactly six cards.",
    ),
    OpenPoint(
        "Both teams go out in one hand", lambda rules: not OPTIONS["both_out"].idle(rules), key="both_out"
    ),
    OpenPoint(
        "A level score after the last hand",
        lambda rules: rules.hands,
        "The game is a draw. No extra hand is played.",
    ),
)


def rulings(rules: Rules) -> tuple[Ruling, ...]:
    """Those that can arise in this game."""
    return tuple(
        Ruling(point.question, point.answer or says(rules, point.key))
        for point in OPEN_POINTS
        if point.arises(rules)
    )
