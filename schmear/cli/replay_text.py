"""A record's scoresheet, and where it stands, as plain text."""

import unicodedata
from collections.abc import Sequence

from schmear.core.actions import bid_text
from schmear.core.cards import write_cards
from schmear.core.presets import differences, nearest_preset, rules_title
from schmear.core.record import Record
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.core.view import view_to_act
from schmear.core.words import counted, listed
from schmear.storage.typed.record_reader import Checked

_TEAM_LETTERS = "ABCDEFGH"


def scoresheet_text(checked: Checked) -> str:
    record, state, results = checked.record, checked.replay.state, checked.replay.results
    seating = record.rules.seating
    teams = [listed(record.names[seat] for seat in seating.seats_of(team)) for team in seating.teams]
    key = "   ".join(f"{_TEAM_LETTERS[team]}: {teams[team]}" for team in seating.teams)
    heading = [*_rules_lines(record.rules), key]
    sheet = _table(_rows(record, results), len(teams)) if results else []
    score = (
        "Score: " + ", ".join(f"{teams[team]} {state.standing.scores[team]}" for team in seating.teams) + "."
    )
    parts = [heading, sheet, [score, *_standing_lines(record.names, teams, state)]]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _rules_lines(rules: Rules) -> list[str]:
    length = counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"
    preset = nearest_preset(rules)
    changes = [f"{key}={str(getattr(rules, key)).lower()}" for key in differences(rules, preset.rules)]
    lines = [f"{rules_title(rules)}, {length}"]
    return [*lines, f"Changed from {preset.key}: {', '.join(changes)}"] if changes else lines


def _rows(record: Record, results: Sequence[DealResult]) -> list[list[str]]:
    labels = [prize.label for prize in record.rules.prizes]
    letters = _TEAM_LETTERS[: len(record.scores)]
    rows = [["Hand", "Dealer", "Bidder", "Bid", "Trump", *labels, "Count", "Result", *letters]]
    for number, result in enumerate(results, 1):
        scores = map(str, result.standing.scores)
        rows.append([str(number), record.names[result.dealer], *_hand_cells(record, result), *scores])
    return rows


def _hand_cells(record: Record, result: DealResult) -> list[str]:
    rules, contract, score = record.rules, result.contract, result.score
    if contract is None or score is None or result.trump is None:
        return [*["-"] * (len(rules.prizes) + 4), "all passed" if result.misdeal is None else "misdeal"]
    letters = [
        "".join(sorted({_TEAM_LETTERS[rules.seating.team_of(seat)] for seat in side}))
        for side in result.sides
    ]
    takers = {award.prize: letters[award.side] for award in score.awards}
    return [
        record.names[contract.bidder] + (f" (called {result.called!r})" if result.called else ""),
        bid_text(contract.amount),
        result.trump.word,
        *(takers.get(prize, "-") for prize in rules.prizes),
        "-".join(map(str, score.count)),
        "made" if score.made else "set",
    ]


def _table(rows: list[list[str]], scores: int) -> list[str]:
    """Columns in line, with the running scores, which come last, to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [(cell, " " * (width - _width(cell))) for cell, width in zip(row, widths, strict=True)]
        left = [cell + gap for cell, gap in cells[:-scores]]
        lines.append("  ".join([*left, *(gap + cell for cell, gap in cells[-scores:])]))
    return lines


def _width(text: str) -> int:
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return len(letters) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in letters)


def _standing_lines(names: Sequence[str], teams: Sequence[str], state: State) -> list[str]:
    if state.standing.over:
        winners = [teams[team] for team in state.standing.winners]
        if len(winners) == len(teams):
            return ["The game is a draw."]
        return [f"{listed(winners)} {'share the win' if winners[1:] else 'won the game'}."]
    view = view_to_act(state)
    if view is None or view.prompt is None:
        return [f"Next to deal: {names[state.next_dealer]}."]
    hand, prompt = view.hand, view.prompt
    facts = [f"{names[hand.dealer]} dealt"]
    if hand.bidder is not None:
        facts.append(f"{names[hand.bidder]} bid {bid_text(hand.bid)}")
    if hand.trump:
        facts += [f"{hand.trump.word} are trump", f"{counted(len(hand.tricks), 'trick')} taken"]
    if hand.called:
        facts.append(f"the {hand.called.name} is called")
    lines = [f"In play: {', '.join(facts)}."]
    if hand.burnt:
        lines.append(f"Burnt: {write_cards(card for _, card in hand.burnt)}.")
    if hand.trick:
        lines.append(f"On the table: {write_cards(play.card for play in hand.trick)}.")
    if choice := prompt.discard:
        least = f"{choice.least} to " if choice.least < choice.most else ""
        options = f"discard {least}{counted(choice.most, 'card')}"
    else:
        options = listed(prompt.actions, "or")
    return [*lines, f"Next to act: {names[prompt.seat]} ({options})."]
