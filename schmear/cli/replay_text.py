"""A record's scoresheet, and where it stands, as plain text."""

import unicodedata
from collections.abc import Sequence

from schmear.core.cards import write_cards
from schmear.core.hand import Hand
from schmear.core.presets import differences, nearest_preset, rules_title
from schmear.core.ranking import Point, points_in
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.seats import TEAMS, seats_of
from schmear.core.state import State
from schmear.core.view import view_to_act
from schmear.core.words import counted, listed
from schmear.storage.codec import Checked

_TEAM_LETTERS = "AB"


def scoresheet_text(checked: Checked) -> str:
    record, state = checked.record, checked.replay.state
    teams = [" and ".join(record.names[seat] for seat in seats_of(team)) for team in TEAMS]
    heading = [*_rules_lines(record.rules), "   ".join(f"{_TEAM_LETTERS[t]}: {teams[t]}" for t in TEAMS)]
    sheet = _table(_rows(record, checked.replay.finished)) if checked.replay.finished else []
    score = "Score: " + ", ".join(f"{teams[team]} {state.standing.scores[team]}" for team in TEAMS) + "."
    parts = [heading, sheet, [score, *_standing_lines(record.names, teams, state)]]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _rules_lines(rules: Rules) -> list[str]:
    length = counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"
    preset = nearest_preset(rules)
    changes = [f"{key}={str(getattr(rules, key)).lower()}" for key in differences(rules, preset.rules)]
    lines = [f"{rules_title(rules)}, {length}"]
    return [*lines, f"Changed from {preset.key}: {', '.join(changes)}"] if changes else lines


def _rows(record: Record, hands: Sequence[Hand]) -> list[list[str]]:
    points = points_in(record.rules)
    labels = [point.label for point in points]
    rows = [["Hand", "Dealer", "Bidder", "Bid", "Trump", *labels, "Count", "Result", *_TEAM_LETTERS]]
    scores = list(record.scores)
    for number, hand in enumerate(hands, 1):
        if hand.score:
            scores = [before + change for before, change in zip(scores, hand.score.change, strict=True)]
        middle = _hand_cells(hand, record.names, points)
        rows.append([str(number), record.names[hand.dealer], *middle, *map(str, scores)])
    return rows


def _hand_cells(hand: Hand, names: Sequence[str], points: Sequence[Point]) -> list[str]:
    if hand.score is None or hand.bidder is None or hand.trump is None:
        return [*["-"] * (len(points) + 4), "all passed"]
    takers = {award.point: _TEAM_LETTERS[award.team] for award in hand.score.awards}
    return [
        names[hand.bidder],
        str(hand.bid),
        hand.trump.word,
        *(takers.get(point, "-") for point in points),
        "-".join(map(str, hand.score.count)),
        "made" if hand.score.made else "set",
    ]


def _table(rows: list[list[str]]) -> list[str]:
    """Columns in line, with the running scores, which come last, to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [(cell, " " * (width - _width(cell))) for cell, width in zip(row, widths, strict=True)]
        left = [cell + gap for cell, gap in cells[: -len(TEAMS)]]
        lines.append("  ".join([*left, *(gap + cell for cell, gap in cells[-len(TEAMS) :])]))
    return lines


def _width(text: str) -> int:
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return len(letters) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in letters)


def _standing_lines(names: Sequence[str], teams: Sequence[str], state: State) -> list[str]:
    if state.standing.over:
        winner = state.standing.winner
        return ["The game is a draw." if winner is None else f"{teams[winner]} won the game."]
    view = view_to_act(state)
    if view is None or view.prompt is None:
        return [f"Next to deal: {names[state.next_dealer]}."]
    hand, prompt = view.hand, view.prompt
    facts = [f"{names[hand.dealer]} dealt"]
    if hand.bidder is not None:
        facts.append(f"{names[hand.bidder]} bid {hand.bid}")
    if hand.trump:
        facts += [f"{hand.trump.word} are trump", f"{counted(len(hand.tricks), 'trick')} taken"]
    lines = [f"In play: {', '.join(facts)}."]
    if hand.trick:
        lines.append(f"On the table: {write_cards(play.card for play in hand.trick)}.")
    if choice := prompt.discard:
        least = f"{choice.least} to " if choice.least < choice.most else ""
        options = f"discard {least}{counted(choice.most, 'card')}"
    else:
        options = listed(prompt.actions, "or")
    return [*lines, f"Next to act: {names[prompt.seat]} ({options})."]
