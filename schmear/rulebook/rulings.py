"""How we settle the points that published rules leave open."""

from collections.abc import Callable
from typing import NamedTuple

from schmear.core.prizes import in_counting_order
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import listed
from schmear.rulebook.blocks import Ruling
from schmear.rulebook.summary import has_moon
from schmear.rulebook.wording import of_scores, says


class OpenPoint(NamedTuple):
    question: str
    arises: Callable[[Rules], object]
    answer: str | Callable[[Rules], str] = ""
    key: str = ""  # the house rule that answers it instead

    def settled(self, rules: Rules) -> str:
        return self.answer(rules) if callable(self.answer) else self.answer or says(rules, self.key)


def _spare_trumps(rules: Rules) -> bool:
    return not OPTIONS["burn"].why_no_effect(rules)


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
        lambda rules: _spare_trumps(rules) and rules.burn == "any",
        "You keep exactly six of them, whichever you like. The rest are out of play and score nothing.",
    ),
    OpenPoint(
        "A scoring card that is burnt",
        lambda rules: _spare_trumps(rules) and rules.burn == "blanks",
        "Its points go to the other side. With more than two sides they are nobody's.",
    ),
    OpenPoint(
        "Having to draw, with too few cards to be had",
        lambda rules: rules.exchange.must_draw,
        "You put down only as many as you can draw, and keep the rest though they are not trumps.",
    ),
    OpenPoint(
        "Coming back into the bidding",
        lambda rules: rules.bidding == "rounds",
        "A pass is final: you do not speak again in that hand.",
    ),
    OpenPoint(
        "Discarding to six",
        lambda rules: rules.exchange.overfills,
        "It is not a choice: everyone starts the play with exactly six cards.",
    ),
    OpenPoint(
        "Which card may be called",
        lambda rules: rules.teams == "called" and rules.callable != "any",
        "Only a trump, and never one that the bidder holds or has put down.",
    ),
    OpenPoint(
        "A called partner and winning on your own bid",
        lambda rules: rules.teams == "called" and rules.win_on_bid and not rules.hands,
        "The partner does not count as having bid, and cannot win on that hand.",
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
        "The order of counting out",
        lambda rules: rules.both_out == "count_out" and not OPTIONS["both_out"].why_no_effect(rules),
        lambda rules: f"It is {listed(prize.spoken for prize in in_counting_order(rules.prizes))}.",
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
        Ruling(of_scores(rules, point.question), point.settled(rules))
        for point in OPEN_POINTS
        if point.arises(rules)
    )
