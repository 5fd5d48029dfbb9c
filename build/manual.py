"""Writes the manual's page on the house rules from their descriptors."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from schmear.core.exchange import EXCHANGES
from schmear.core.options import Group, Option, Value
from schmear.core.presets import PRESETS, differences
from schmear.core.prizes import PRIZES, Prize
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import listed
from schmear.rulebook.rulings import OPEN_POINTS
from schmear.rulebook.summary import how_won

PAGE = Path(__file__).resolve().parent.parent / "docs" / "manual" / "house-rules.md"

_OPENING = """\
# House rules

<!-- Written by `python build/run.py manual`. Change core/rules.py or build/manual.py, not this. -->

Choose **House rules** in the menu, say how many of you there are, pick the game nearest to yours, and change
what differs. **Find a rule** (Ctrl+F) knows what players call things, such as kitty, widow or cut-throat.
If the deck will not stretch to so many players, you are offered a deal that does. Going back to
four brings back your game of four.

Each change is kept at once, for your next game: a game in progress keeps the rules that it began with.
**How to play**, in the menu or under **Rules** at the table, explains exactly the rules in force, with
pictures and a scored hand.

**Save** keeps the rules under a name. **Share** gives them as a [file](../dev/formats.md#rule-files), or as
text to paste into a message. To import either, drop it on the window or paste it, on any screen."""

_A_HAND = """\
## How a hand is played

A **team** keeps a score, and a **side** plays one hand together. They are the same, except with a called
partner. The first dealer is chosen at random, and the deal moves left after every hand.

1. **Bidding.** From the dealer's left, each player speaks once. A bid is at least `min_bid`, at most the
   points in the game, and higher than every bid before it. Whoever bid last is the bidder.
2. **Trump.** The bidder picks up the Blind, if there is one. In the `six` deal the bidder discards any
   cards to keep six, and the suit of the first lead is trump; it cannot be a Joker, and a Jack led there
   is never the Jick. In the other deals the bidder calls any suit, and then each player in turn
   discards, keeping every trump up to six. Discards are out of play and score nothing.
3. **A partner,** with `teams` at `called`. The bidder calls a trump, or plays alone. Its holder is the
   partner. If nobody holds it, the bidder is alone without knowing.
4. **Six tricks.** The bidder leads. When trump is led you must play one if you can. When another suit is
   led you must follow or trump if you hold that suit, and may otherwise play any card. The highest trump
   takes the trick, or else the highest card of the suit led, and its player leads next. With
   `trumps_only`, a player with no trump is skipped, and the hand ends when nobody has one.

Trumps rank A K Q J, the Jokers, 10 9 8 7 6 5 4 3 2. An off card that is a trump, such as the Jick, comes
just below the trump of its rank. Other suits rank from the Ace down.

## How a hand is scored

These are all the points. Those with a rule beside them are in the game only when that rule says so.

{points}

The count for Game is Ten 10, Ace 4, King 3, Queen 2, Jack 1, and `joker_game_value` for a Joker.

A card that is never played scores nothing, and one card can earn several points. Bidders who reach their
bid score all their points. Otherwise they are set: they score none, and lose the amount of the bid.
Defenders always score their points. A smudge that is made scores the amount of the bid. With a called
partner, each player scores what their side does."""


def manual_page() -> str:
    parts = [_OPENING, *_presets(), *_rules(), *_limits(), _A_HAND.format(points=_points()), *_readings()]
    return "\n\n".join(parts) + "\n"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ("---",) * len(heads), *rows))


def _written(value: Value) -> str:
    return str(value).lower()


def _presets() -> Iterator[str]:
    def values(rules: Rules) -> str:
        pairs = (f"`{key}={_written(getattr(rules, key))}`" for key in differences(rules, Rules()))
        return ", ".join(pairs) or "the defaults"

    yield "## Presets"
    yield (
        "A preset is only a name for a set of values. Any game of four can be played by another number too, "
        "if the deck is big enough."
    )
    yield _table(
        ("preset", "key", "what it is", "values"),
        ((one.title, f"`{one.key}`", one.line, values(one.rules)) for one in PRESETS.values()),
    )


def _rules() -> Iterator[str]:
    yield "## Every rule"
    yield (
        "The keys and values are those of rule files, records and `--set`. Defaults are in bold. A rule with "
        "nothing to act on, such as `joker_tie` without two Jokers, is accepted and has no effect."
    )
    for group in Group:
        yield f"### {group}"
        options = (option for option in OPTIONS.values() if option.group is group)
        yield _table(("rule", "key", "value", "what it does"), (row for one in options for row in _rows(one)))


def _rows(option: Option) -> Iterator[tuple[str, ...]]:
    name = f"{option.label} ({', '.join(option.also_called)})" if option.also_called else option.label
    lines = [(f"**`{_written(option.default)}`**", option.sentence(option.default))]
    if numbers := option.numbers:
        sample = int(option.default) + 3
        lines.append((f"`{numbers[0]}` to `{numbers[-1]}`", f"For example: {option.sentence(sample)}"))
    else:
        lines += [
            (f"`{_written(one)}`", option.sentence(one)) for one in option.values if one != option.default
        ]
    for place, line in enumerate(lines):
        yield ("", "", *line) if place else (name, f"`{option.key}`", *line)


def _points() -> str:
    def row(prize: Prize) -> tuple[str, ...]:
        rule = f"`{prize.rule}` is {listed((f'`{_written(one)}`' for one in prize.when), 'or')}"
        return prize.label, str(prize.worth), how_won(prize), rule if prize.rule else ""

    return _table(("point", "worth", "goes to the side that", "rule"), map(row, PRIZES))


def _limits() -> Iterator[str]:
    needs = (f"{one.dealt + one.spare} (`{deal}`)" for deal, one in EXCHANGES.items())
    yield "## Limits"
    yield "Any mix can be played, except where:"
    yield (
        "- `min_bid` is above the points in the game;\n"
        "- a card that scores is below `lowest_rank`;\n"
        "- `teams` is `two` or `pairs` with an odd number, or anything but `none` with fewer than four;\n"
        "- the `six` deal, in which trump is never called, is used with a called partner or `trumps_only`;\n"
        f"- the deck has fewer cards than `blind` plus, for each player, {listed(needs, 'or')}."
    )
    yield "The screen explains such a clash where it arises, and offers a way out. It is never dealt."
    yield (
        "It also cautions, without refusing, against a game that would hardly end: one with a lowest bid "
        "that few hands can make, or a target that is scores of hands away."
    )


def _readings() -> Iterator[str]:
    yield "## Readings"
    yield "Published rules leave these open. This is how we settle them."
    lines = []
    for point in OPEN_POINTS:
        option = OPTIONS.get(point.key)
        answer = f"{option.sentence(option.default)} `{option.key}` changes this." if option else point.answer
        lines.append(f"- **{point.question}.** {answer}")
    yield "\n".join(lines)
    yield "The presets' targets, and what the regional ones leave unsaid, are our choices among usual values."


if __name__ == "__main__":
    PAGE.write_text(manual_page(), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE}.")
