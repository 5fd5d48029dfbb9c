"""How we settle the points that published rules leave open."""

from collections.abc import Callable
from typing import NamedTuple

from schmear.core.exchange import TRICKS
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.blocks import Ruling
from schmear.rulebook.summary import has_moon
from schmear.rulebook.wording import of_scores, says


class OpenPoint(NamedTuple):
    question: str
    arises: Callable[[Rules], object]
    answer: str = ""
    key: str = ""  # the house rule that answers it instead


def _holds_extra_cards(rules: Rules) -> bool:
    return rules.exchange.dealt + rules.blind > TRICKS


def _several_teams(rules: Rules) -> bool:
    return len(rules.seating.teams) > 2


def _several_sides(rules: Rules) -> bool:
    return _several_teams(rules) and not rules.seating.calls_partner


OPEN_POINTS = (
    OpenPoint("A tie for Game", lambda rules: not OPTIONS["game_tie"].why_no_effect(rules), key="game_tie"),
    OpenPoint(
        "A tie for Game with several sides at the table",
        lambda rules: _several_sides(rules) and rules.game_tie != "nobody" and rules.game_point == "count",
        "Only a side with the highest count can get Game. If the rule picks none of them, or several, "
        "nobody does.",
    ),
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
        "Which card may be called",
        lambda rules: rules.teams == "called",
        "Only a trump, and only one that the bidder neither holds nor discarded.",
    ),
    OpenPoint(
        "A called partner and winning on your own bid",
        lambda rules: rules.teams == "called" and rules.win_on_bid and not rules.hands,
        "The partner does not count as having bid: their score stops at the target.",
    ),
    OpenPoint(
        "A failed moon that costs the game, with several teams",
        lambda rules: has_moon(rules) and rules.moon == "costs_game" and _several_teams(rules),
        "The game ends, and the highest of the rest wins.",
    ),
    OpenPoint(
        "Both teams go out in one hand",
        lambda rules: not OPTIONS["both_out"].why_no_effect(rules),
        key="both_out",
    ),
    OpenPoint(
        "A level score after the last hand",
        lambda rules: rules.hands and not _several_teams(rules),
        "The game is a draw. No extra hand is played.",
    ),
    OpenPoint(
        "Several teams level at the top when the game ends",
        _several_teams,
        "If no other rule parts them, they share the win. No extra hand is played.",
    ),
)


def rulings(rules: Rules) -> tuple[Ruling, ...]:
    """Those that can arise in this game."""
    return tuple(
        Ruling(of_scores(rules, point.question), point.answer or says(rules, point.key))
        for point in OPEN_POINTS
        if point.arises(rules)
    )
