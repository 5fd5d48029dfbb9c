"""A scoresheet for a spreadsheet."""

from schmear.core.result import DealResult
from schmear.scores.sheet.columns import taker
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import THROWN_IN, result_label
from schmear.scores.spreadsheet import Cell, csv_text

_BLANK_ROWS = 20

_Ends = tuple[list[Cell], list[Cell]]  # the first cells of a row and the last; any between are empty


def sheet_csv(sheet: Sheet) -> str:
    teams = list(map(sheet.team_name, sheet.teams))
    heading = ["Hand", "Dealer", "Bidder", "Bid", "Trump", *(prize.label for prize in sheet.rules.prizes)]
    heading += [f"Count: {team}" for team in teams] + ["Result"]
    heading += [f"{word}: {team}" for word in ("Change", "Score") for team in teams]
    ends: list[_Ends] = [(["Start"], [*sheet.opening])] if any(sheet.opening) else []
    ends += [_ends(sheet, line) for line in sheet.lines]
    ends += [([number], []) for number in sheet.hands_to_come(_BLANK_ROWS * sheet.blank)]
    gaps = ([*left, *[""] * (len(heading) - len(left) - len(right)), *right] for left, right in ends)
    return csv_text([heading, *gaps])


def _ends(sheet: Sheet, line: DealResult) -> _Ends:
    dealer, contract, score = sheet.names[line.dealer], line.contract, line.score
    if contract is None or score is None:
        return ["", dealer], [THROWN_IN, *[0] * len(sheet.teams), *line.standing.scores]
    sides = (taker(line, prize) for prize in sheet.rules.prizes)
    takers = ["" if side is None else sheet.team_name(side) for side in sides]
    bidding: list[Cell] = [
        sheet.names[contract.bidder],
        contract.amount,
        line.trump.word if line.trump else "",
    ]
    left = [line.standing.hands_scored, dealer, *bidding, *takers, *score.count]
    return left, [result_label(score), *score.change, *line.standing.scores]
