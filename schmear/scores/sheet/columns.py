"""The columns of a sheet and the words in their cells, the same on the screen and on paper."""

from typing import NamedTuple

from schmear.core.prizes import Prize
from schmear.core.result import DealResult
from schmear.core.words import capitalised
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import prize_label, result_label

NOBODY = "–"


class Heading(NamedTuple):
    kind: str
    words: str = ""  # a line feed is where they may break
    prize: Prize | None = None
    team: int = 0  # of a total


NUMBER, DEALER, BIDDER = Heading("number", "#"), Heading("dealer", "Dealer"), Heading("bidder", "Bidder")


def total_headings(sheet: Sheet) -> list[Heading]:
    return [Heading("total", sheet.marks[team], team=team) for team in sheet.teams]


def hand_headings(sheet: Sheet) -> list[Heading]:
    """Those between the dealer and the totals, which a deal that is thrown in leaves empty."""
    return [
        BIDDER,
        Heading("bid", "Bid"),
        Heading("trump", "Trump"),
        *(Heading("prize", prize_label(prize).replace(" ", "\n", 1), prize) for prize in sheet.rules.prizes),
        *[Heading("count", "Game\ncount")] * (not sheet.kept),
        Heading("result", "Made\nor set"),
    ]


def taker(line: DealResult, prize: Prize | None) -> int | None:
    """The side that got it."""
    return next((one.side for one in line.score.awards if one.prize == prize), None) if line.score else None


def cell_words(sheet: Sheet, line: DealResult, heading: Heading) -> str:
    """Under one of `hand_headings`, for a hand that was scored."""
    assert line.contract and line.score
    side = taker(line, heading.prize)
    return {
        "bidder": sheet.names[line.contract.bidder],
        "bid": capitalised(line.contract.word),
        "trump": line.trump.word if line.trump else "",
        "prize": NOBODY if side is None else sheet.marks[side],
        "count": "–".join(map(str, line.score.count)),
        "result": result_label(line.score),
    }[heading.kind]
