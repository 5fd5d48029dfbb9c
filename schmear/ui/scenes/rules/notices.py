"""What is said about a mix of rules, each with buttons that act on it."""

from collections.abc import Callable, Iterable
from functools import partial

from schmear.core.rule_clashes import Clash
from schmear.core.words import listed
from schmear.rulebook.advice import Change
from schmear.rulebook.cautions import Caution
from schmear.rulebook.draft import RulesDraft
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Colour
from schmear.ui.scenes.rules.rows import SetRules, small_button
from schmear.ui.widgets import (
    Column,
    Emphasis,
    Icon,
    Label,
    Panel,
    Row,
    Widget,
)


def notice(
    icon: str, words: str, *buttons: Widget, fill: Colour = theme.PANEL, edge: Colour = theme.EDGE
) -> Widget:
    said = Row(Icon(icon, 22, theme.CREAM), Label(words).growing())
    answers = Row(*buttons, gap=8, justify="end") if buttons else None
    return Panel(Column(said, answers, gap=8), fill=fill, edge=edge, pad=(12, 10))


def change_buttons(ways: Iterable[Change], set_rules: SetRules) -> list[Widget]:
    """The first is the one that is advised."""
    return [
        small_button(way.label, partial(set_rules, way.values), Emphasis.PLAIN if place else Emphasis.PRIMARY)
        for place, way in enumerate(ways)
    ]


def clash_notice(clash: Clash, draft: RulesDraft, set_rules: SetRules) -> Widget:
    ways = change_buttons(draft.ways_out(clash), set_rules)
    return notice("triangle-alert", clash.sentence, *ways, fill=theme.WARNING_PANEL, edge=theme.WARNING)


def caution_notice(caution: Caution, set_rules: SetRules) -> Widget:
    mend = small_button(caution.change.label, partial(set_rules, caution.change.values))
    return notice("hourglass", caution.sentence, mend, edge=theme.GOLD)


def suggestion_notice(
    change: Change, points: int, set_rules: SetRules, decline: Callable[[], object]
) -> Widget:
    what = listed(
        {"min_bid": "start the bidding higher", "target": "play to a higher score"}[key]
        for key in change.values
    )
    return notice(
        "lightbulb",
        f"There are now {points} points in a hand, so you may like to {what}.",
        small_button("No, thanks", decline),
        small_button(
            change.label, partial(set_rules, change.values), Emphasis.PRIMARY, key="Take the suggestion"
        ),
    )
