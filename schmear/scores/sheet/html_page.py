"""A scoresheet on paper: how its columns fit the page. The template is assets/pages/scoresheet.html."""

from schmear.scores.printed_page import render_page
from schmear.scores.sheet import columns, wording
from schmear.scores.sheet.model import Sheet

# Each of these is for a page upright, and then on its side.
_ROWS_A_PAGE = (20, 14)
_PAGE_WIDTH = (190, 259)  # millimetres between the margins
_COLUMN_WIDTHS = {
    "number": 6, "dealer": 16, "bidder": 16, "partner": 16, "bid": 10, "trump": 10, "prize": 10, "count": 12,
    "took": 12, "result": 10, "total": 14,
}  # fmt: skip


def sheet_html(sheet: Sheet) -> str:
    middle = columns.hand_headings(sheet)
    headings = [columns.NUMBER, columns.DEALER, *middle, *columns.total_headings(sheet)]
    needed = sum(_COLUMN_WIDTHS[heading.kind] for heading in headings)
    sideways = needed > _PAGE_WIDTH[0]
    share = needed / _PAGE_WIDTH[sideways]
    return render_page(
        "scoresheet.html",
        sheet=sheet,
        title=sheet.title or "Schmear scoresheet",
        headings=[(heading, 100 * _COLUMN_WIDTHS[heading.kind] / needed) for heading in headings],
        middle=middle,
        sideways=sideways,
        spacing="tight" if share > 1 else "close" if share > 0.84 else "roomy",
        to_come=sheet.hands_to_come(_ROWS_A_PAGE[sideways] - 2 * (len(sheet.teams) > 4)),
        columns=columns,
        wording=wording,
    )
