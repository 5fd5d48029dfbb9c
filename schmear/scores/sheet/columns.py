"""The columns of a sheet and the words in their cells, the same on the screen and on paper."""

from typing import NamedTuple

from schmear.core.prizes import Prize
from schmear.core.result import DealResult
from schmear.core.words import capitalised
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import counts_game, game_count, partner_name, prize_heading, result_label

NOBODY = "–"
NAMES = ("dealer", "bidder", "partner")  # the kinds of column that hold one


class Heading(NamedTuple):
    kind: str
    words: str = ""  # a line feed is where they may break
    prize: Prize | None = None
    team: int = 0  # of a total


NUMBER, DEALER, BIDDER = Heading("number", "#"), Heading("dealer", "Dealer"), Heading("bidder", "Bidder")


def total_headings(sheet: Sheet) -> list[Heading]:
    return [Heading("total", sheet.marks[team], team=team) for team in sheet.teams]


def hand_headings(sheet: Sheet) -> list[Heading]:
    """Those between the dealer and the totals. A kept game has none for what nobody has entered."""
    rules, deals = sheet.rules, sheet.deals
    trumps = not sheet.kept or any(deal.trump for deal in deals)
    prizes = rules.prizes * (not sheet.kept or any(deal.score and deal.score.awards for deal in deals))
    return [
        BIDDER,
        *[Heading("partner", "Partner")] * rules.seating.calls_partner,
        Heading("bid", "Bid"),
        *[Heading("trump", "Trump")] * trumps,
        *(Heading("prize", prize_heading(prize), prize) for prize in prizes),
        *[Heading("count", "Game\ncount")] * (not sheet.kept and counts_game(rules)),
        *[Heading("took", "Bidders\ntook")] * sheet.kept,
        Heading("result", "Made\nor set"),
    ]


def taker(line: DealResult, prize: Prize | None) -> int | None:
    """The side that got it."""
    return next((one.side for one in line.score.awards if one.prize == prize), None) if line.score else None


def cell_words(sheet: Sheet, line: DealResult, heading: Heading) -> str:
    """Under one of `hand_headings`, for a hand that was scored."""
    assert line.contract and line.score
    contract, score = line.contract, line.score
    if heading.prize and (side := taker(line, heading.prize)) is not None:
        return sheet.side_marks[side]
    if heading.prize:
        return NOBODY * (sum(award.prize.worth for award in score.awards) == sum(score.points))
    return {
        "bidder": sheet.names[contract.bidder],
        "partner": partner_name(sheet, line) or NOBODY,
        "bid": capitalised(contract.word),
        "trump": line.trump.word if line.trump else "",
        "count": game_count(sheet, score),
        "took": str(score.points[line.sides.of(contract.bidder)]),
        "result": result_label(score),
    }[heading.kind]
