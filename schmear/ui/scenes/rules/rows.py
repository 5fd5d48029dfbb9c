"""One house rule on the screen."""

from collections.abc import Callable, Mapping
from functools import partial

from schmear.core.options import Option, Value
from schmear.core.rules import OPTIONS
from schmear.core.words import listed
from schmear.rulebook.draft import RulesDraft
from schmear.rulebook.wording import joined, says, stock_taken
from schmear.storage.book import game_named
from schmear.ui.draw import theme
from schmear.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Segmented,
    Stepper,
    Tag,
    Tile,
    Toggle,
    Widget,
    note,
)

SetRules = Callable[[Mapping[str, Value]], object]

_USUAL_TARGETS = (11, 15, 21, 52)
_MOST_SEGMENTS = 7  # of a number
SMALL_BUTTON = theme.Style(theme.Face.SEMIBOLD, 16)
small_button = partial(Button, style=SMALL_BUTTON, height=36)


def table_size(players: int, change: Callable[[int], object], style: theme.Style = theme.HEADING) -> Widget:
    sizes = Segmented("players", {size: str(size) for size in OPTIONS["players"].numbers}, players, change)
    question = Label("How many of you?", style, theme.GOLD, wrap=False)
    return Row(question.growing(least=150), sizes, justify="end")


def rule_row(option: Option, draft: RulesDraft, set_rules: SetRules) -> Widget:
    """The control is on the top line, so that it stays under the pointer when the words below it change."""
    key, rules = option.key, draft.wanted.rules
    value, original = getattr(rules, key), getattr(draft.original, key)
    why_no_effect, changed = option.why_no_effect(rules), value != original

    def change(new: Value) -> None:
        set_rules({key: new})

    other_names = f"also called {listed(option.also_called, 'or')}"
    name = Column(
        Label(option.label, theme.STRONG, theme.DISABLED if why_no_effect else theme.CREAM),
        Label(other_names, theme.CAPTION, theme.DISABLED if why_no_effect else theme.GOLD)
        if option.also_called
        else None,
        gap=0,
    )
    top = Row(name.growing(least=130), _control(option, value, change, not why_no_effect), justify="end")
    more = {"deal": stock_taken(rules), "blind": "" if rules.blind else "The usual Blind is 3."}
    words = (
        Label(f"No effect. {why_no_effect}", theme.SMALL, theme.DISABLED)
        if why_no_effect
        else note(joined(says(rules, key), more.get(key, "")))
    )
    mark = None
    if changed:
        was = note(f"In {game_named(draft.wanted.base).title}: {option.value_label(original)}")
        reset = small_button(
            "Reset", partial(change, original), icon="rotate-ccw", key=f"reset {key}", destroys=True
        )
        mark = Row(Tag("Changed"), was.growing(least=100), reset, gap=8, justify="end")
    return Panel(
        Column(top, words, mark, gap=4),
        fill=theme.PANEL if why_no_effect else theme.ROW,
        edge=theme.GOLD if changed else None,
        pad=(12, 8),
    )


def _control(option: Option, value: Value, change: Callable[[Value], object], enabled: bool) -> Widget:
    if isinstance(value, bool):
        return Toggle(option.key, value, change, enabled=enabled)
    if len(option.numbers) <= _MOST_SEGMENTS:
        labels = {one: option.value_label(one) for one in option.listed_values}
        return Segmented(option.key, labels, value, change, enabled=enabled)
    stepper = Stepper(option.key, int(value), option.numbers, change, enabled=enabled)
    if option.key != "target":
        return stepper
    usual: dict[Value, str] = {target: str(target) for target in _USUAL_TARGETS}
    return Row(Segmented("usual targets", usual, value, change, enabled=enabled), stepper, gap=8)


def fold(
    title: str, options: list[Option], is_open: bool, changed: int, flip: Callable[[], object]
) -> Widget:
    """Shows or hides a group's less usual rules."""
    words = Column(
        Label("Hide the less usual rules" if is_open else "Less usual rules", SMALL_BUTTON),
        None if is_open else note(" · ".join(option.label for option in options)),
        gap=0,
    )
    row = Row(
        Icon("chevron-up" if is_open else "chevron-down", 20, theme.GOLD),
        words.growing(),
        Tag(f"{changed} changed") if changed and not is_open else None,
    )
    return Tile(row, flip, key=f"more {title}", pad=(12, 7))
