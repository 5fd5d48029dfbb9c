"""Writes the manual's page on the house rules from their descriptors."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from schmear.core.exchange import EXCHANGES
from schmear.core.options import Group, Option, Value
from schmear.core.presets import PRESETS, differences
from schmear.core.prizes import PRIZES, Prize
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import listed
from schmear.rulebook.chosen import felt_differences
from schmear.rulebook.rulings import OPEN_POINTS
from schmear.rulebook.summary import how_won
from schmear.storage.book import book

PAGE = Path(__file__).resolve().parent.parent / "docs" / "manual" / "house-rules.md"

_OPENING = """\
# House rules

<!-- Written by `python build/run.py manual`. Change the code, not this. -->

Choose **House rules** in the menu, and then **How does your family play?** It asks about seven questions,
and never more than twelve. **Not sure** is always an answer, and **Back** takes one back. It ends with
your game on one page: choose any sentence to change it, give the game a name, and **Deal**.

Or say how many of you there are, pick the preset or the game of [the book](#the-book-of-games) that is
nearest to yours, and change what differs. Your saved rules stand above the presets, and your changes just
below them. A rule is listed only while it has something to act on. **Find a rule** (Ctrl+F) finds any, by
what players call it, such as kitty, dealer stuck or cut-throat. If the deck will not stretch to so many
players, you are offered a deal that does. Going back to four brings back your game of four.

Each change is kept at once, for your next game: a game in progress keeps the rules that it began with.
**How to play**, under **Learn** or **Rules** at the table, explains exactly the rules in force, with
pictures and a scored hand.

**Save** keeps the rules under a name. **Share** gives them as a [file](../dev/formats.md#rule-files), or
as text to paste into a message. To import either, drop it on the window or paste it, on any screen."""

_A_HAND = """\
## How a hand is played

A **team** keeps a score, and a **side** plays one hand together. They are the same, except with a called
partner. The first dealer is chosen at random, and the deal moves left after every hand.

1. **Bidding.** From the dealer's left, each player speaks once, or with `bidding` at `rounds` until only
   one is left. A bid is at least `min_bid`, at most the points in the game, and higher than every bid
   before it. Whoever bid last is the bidder.
2. **Trump.** The bidder picks up the Blind, if there is one. In the `six` deal the bidder discards any
   cards to keep six, and the suit of the first lead is trump; it cannot be a Joker, and a Jack led there
   is never the Jick. In the other deals the bidder calls any suit. With `named` only a bidder with a
   Blind discards. Otherwise each player does in turn, from the bidder or, in `fill`, from the bidder's
   left, keeping every trump up to six. Whoever takes the rest of the deck does so just before discarding,
   and where the others draw, goes last. Discards are out of play and score nothing, but for
   `discards_count` and `burn`.
3. **A partner,** with `teams` at `called`. The bidder calls a card, or plays alone. Its holder is the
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
partner, each player scores what their side does.

## How a game ends

After each scored hand, unless `hands` is set:

1. The teams at or above the target are out. With `win_on_bid` only the bidder's own can be, by making the
   bid.
2. If a moon or a sweep put any of them there, only those count. Otherwise they need the lead that
   `win_by` asks.
3. `both_out` chooses among several. Then the highest wins, and a tie goes to the bidding side.
4. If nobody has won, a team may lose by a failed moon or by `lose_at_minus`, and the highest of the rest
   wins."""


def manual_page() -> str:
    parts = [
        _OPENING,
        *_presets(),
        *_book(),
        *_rules(),
        *_limits(),
        _A_HAND.format(points=_points()),
        *_readings(),
    ]
    return "\n\n".join(parts) + "\n"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ("---",) * len(heads), *rows))


def _written(value: Value) -> str:
    return str(value).lower()


def _values(rules: Rules, base: Rules | None = None) -> str:
    keys = felt_differences(rules, base) if base else differences(rules, Rules())
    return ", ".join(f"`{key}={_written(getattr(rules, key))}`" for key in keys) or "the defaults"


def _presets() -> Iterator[str]:
    yield "## Presets"
    yield (
        "A preset is only a name for a set of values. Any game of four can be played by another number too, "
        "if the deck is big enough."
    )
    yield _table(
        ("preset", "key", "what it is", "values"),
        ((one.title, f"`{one.key}`", one.line, _values(one.rules)) for one in PRESETS.values()),
    )


def _book() -> Iterator[str]:
    yield "## The book of games"
    yield (
        "Published games, each played exactly. **Book of games**, in House rules or under "
        "**Choose a game**, finds them by name, place or custom. `--rules` and the `preset` of a rule file "
        "take a key or a name."
    )
    for game in book().values():
        ours = game.namesake
        differs = ours and felt_differences(ours.rules, game.rules)
        yield f"### {game.title}"
        yield f"{game.place}. {game.line}"
        lines = [f"- `{game.key}`: {_values(game.rules)}", f"- Source: {game.source}"]
        if ours:
            kin = f"differs, with {_values(ours.rules, game.rules)}" if differs else "is this game exactly"
            lines.append(f"- Our preset {ours.title} {kin}.")
        yield "\n".join(lines)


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
        sample = min(int(option.default) + 3, numbers[-1])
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
        rule += " and `{}` is `{}`".format(*prize.only_if) if prize.only_if else ""
        return prize.label, str(prize.worth), how_won(prize), rule if prize.rule else ""

    return _table(("point", "worth", "goes to the side that", "rule"), map(row, PRIZES))


def _limits() -> Iterator[str]:
    needs = (f"{one.dealt + one.spare} (`{deal}`)" for deal, one in EXCHANGES.items())
    yield "## Limits"
    yield "Any mix can be played, except where:"
    yield (
        "- `min_bid` is above the points in the game;\n"
        "- a card that scores is not in the deck;\n"
        "- `teams` is `two` or `pairs` with an odd number, or anything but `none` with fewer than four;\n"
        "- the `six` deal, in which trump is never called, is used with a called partner or `trumps_only`;\n"
        f"- the deck has fewer cards than `blind` plus, for each player, {listed(needs, 'or')}; "
        "with `draw`, 3 fewer in all if the dealer takes the rest."
    )
    yield (
        "Such a clash is never dealt. The screen explains it where it arises, and offers the nearest "
        "mixes that can be played. A command or a file is refused with the rules that clash, and the nearest "
        "such mix."
    )
    yield (
        "It also cautions, without refusing, against a game that would hardly end: one with a lowest bid "
        "that few hands can make, or a target that is scores of hands away. It says when somebody would "
        "pick up an armful of cards, as with ten dealt to three players, and when `discards_count` is used "
        "without the Blind that it is meant for."
    )


def _readings() -> Iterator[str]:
    yield "## Readings"
    yield "Published rules leave these open. This is how we settle them."
    fullest, lines = (
        Rules(jick="trump", jokers=2, three=True, off_three=True, off_ace=True, five=True, off_five=True),
        [],
    )
    for point in OPEN_POINTS:
        option = OPTIONS.get(point.key)
        answer = (
            f"{option.sentence(option.default)} `{option.key}` changes this."
            if option
            else point.settled(fullest)
        )
        lines.append(f"- **{point.question}.** {answer}")
    yield "\n".join(lines)
    yield "The presets' targets, and what the regional ones leave unsaid, are our choices among usual values."


if __name__ == "__main__":
    PAGE.write_text(manual_page(), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE}.")
