"""A scoresheet for a spreadsheet."""

from schmear.core.actions import MOON
from schmear.core.result import DealResult
from schmear.core.words import listed
from schmear.scores.sheet.columns import taker
from schmear.scores.sheet.model import BROUGHT_FORWARD, Remark, Sheet, SheetLine
from schmear.scores.sheet.wording import partner_name, result_label, thrown_in
from schmear.scores.spreadsheet import Cell, Rows

_BLANK_ROWS = 20

_Ends = tuple[list[Cell], list[Cell]]  # the first cells of a row and the last; any between are empty


def sheet_rows(sheet: Sheet) -> Rows:
    called, teams = sheet.rules.seating.calls_partner, list(map(sheet.team_name, sheet.teams))
    sides = ["bidders", "others"] if called else teams
    heading = ["Hand", "Dealer", "Bidder", "Bid", "Trump", *["Called", "Partner"] * called]
    heading += [prize.label for prize in sheet.rules.prizes]
    heading += [f"{'Points' if sheet.kept else 'Count'}: {side}" for side in sides] + ["Result"]
    heading += [f"{word}: {team}" for word in ("Change", "Score") for team in teams]
    ends = [_ends(sheet, line) for line in sheet.lines]
    ends += [([number], []) for number in sheet.hands_to_come(_BLANK_ROWS * sheet.blank)]
    rows = ([*left, *[""] * (len(heading) - len(left) - len(right)), *right] for left, right in ends)
    return [heading, *rows]


def _ends(sheet: Sheet, line: SheetLine) -> _Ends:
    scores, unchanged = line.standing.scores, [0] * len(sheet.teams)
    if isinstance(line, Remark):
        opens = line.words == BROUGHT_FORWARD
        return (["Start"], [*scores]) if opens else ([], [line.words, *(line.change or unchanged), *scores])
    dealer, score = sheet.names[line.dealer], line.score
    if score is None:
        return ["", dealer], [thrown_in(sheet, line.misdeal), *unchanged, *scores]
    sides = (taker(line, prize) for prize in sheet.rules.prizes)
    takers = ["" if side is None else _side_name(sheet, line, side) for side in sides]
    left: list[Cell] = [line.standing.hands_scored, dealer, *_bidding(sheet, line), *takers]
    return [*left, *(score.points if sheet.kept else score.count)], [
        result_label(score),
        *score.change,
        *scores,
    ]


def _bidding(sheet: Sheet, line: DealResult) -> list[Cell]:
    assert line.contract
    bid = line.contract.word if line.contract.amount == MOON else line.contract.amount
    call = [repr(line.called) if line.called else "", partner_name(sheet, line)]
    trump = line.trump.word if line.trump else ""
    return [sheet.names[line.contract.bidder], bid, trump, *call * sheet.rules.seating.calls_partner]


def _side_name(sheet: Sheet, line: DealResult, side: int) -> str:
    return (
        listed(sheet.names_at(line.sides[side]))
        if sheet.rules.seating.calls_partner
        else sheet.team_name(side)
    )
