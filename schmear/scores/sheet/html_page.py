"""A scoresheet on paper."""

from html import escape

from schmear.core.result import DealResult
from schmear.core.seating import Scores
from schmear.core.words import signed
from schmear.scores.printed_page import printed_page
from schmear.scores.sheet import wording
from schmear.scores.sheet.columns import (
    DEALER,
    NAMES,
    NUMBER,
    Heading,
    cell_words,
    hand_headings,
    taker,
    total_headings,
)
from schmear.scores.sheet.html_style import SIDEWAYS, SIDEWAYS_WIDTH, STYLE
from schmear.scores.sheet.model import Remark, Sheet, SheetLine

_ROWS_A_PAGE = {False: 20, True: 14}  # upright, and on its side
_LONGEST_IN_A_CELL = 24  # letters of a name; the top of the page has it in full
_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_NOT_EMOJI = "\ufe0e"
# In millimetres: the width between the margins of a page, and what each kind of column needs of it.
_UPRIGHT = 190
_WIDTHS = {
    "number": 6, "dealer": 16, "bidder": 16, "partner": 16, "bid": 10, "trump": 10, "prize": 10, "count": 12,
    "took": 12, "result": 10, "total": 14,
}  # fmt: skip


def sheet_html(sheet: Sheet) -> str:
    title, ending = sheet.title or "Schmear scoresheet", wording.ending(sheet)
    game = wording.rules_line(sheet.rules, sheet.rules_name)
    day = wording.date_of(sheet) or 'Date <span class="gap"></span>'
    middle = hand_headings(sheet)
    headings = [NUMBER, DEALER, *middle, *total_headings(sheet)]
    needed = sum(_WIDTHS[heading.kind] for heading in headings)
    sideways = needed > _UPRIGHT
    rows = [_row(sheet, line, middle) for line in sheet.lines]
    empty = "".join(_cell("", heading.kind) for heading in headings[1:])
    for number in sheet.hands_to_come(_ROWS_A_PAGE[sideways] - 2 * (len(sheet.teams) > 4)):
        rows.append(f"<tr>{_cell(number, 'number')}{empty}</tr>\n")
    share = needed / (SIDEWAYS_WIDTH if sideways else _UPRIGHT)
    markup = f"""<header>
<div><h1><bdi>{escape(title)}</bdi></h1><p>{escape(game)}</p></div>
<p class="date">{day}</p>
</header>
<section class="teams of{len(sheet.teams)}">{"".join(_team(sheet, team) for team in sheet.teams)}</section>
<table class="{"tight" if share > 1 else "close" if share > 0.84 else "roomy"}">
<thead><tr>{"".join(_heading(heading, needed) for heading in headings)}</tr></thead>
<tbody>{"".join(rows)}</tbody>
</table>
<footer>
{f'<p class="ending">{escape(ending)}.</p>' if ending else ""}
<p>{" ".join(wording.reminders(sheet.rules))}</p>
</footer>"""
    return printed_page(title, markup, STYLE + SIDEWAYS * sideways)


def _team(sheet: Sheet, team: int) -> str:
    names, total = ("", "") if sheet.blank else (sheet.team_name(team), signed(sheet.standing.scores[team]))
    mark = f'<b class="team{team}">{escape(sheet.marks[team])}</b>'
    names = "" if names == sheet.marks[team] else names
    about = f"<span>{escape(names)} <small>{wording.tally(sheet, team)}</small></span>"
    return f"<div>{mark}{about}<strong>{total}</strong></div>"


def _heading(heading: Heading, all_widths: int) -> str:
    kind = heading.kind + f" team{heading.team}" * (heading.kind == "total")
    words = escape(" ".join(heading.words.splitlines()))
    return f'<th class="{kind}" style="width: {_WIDTHS[heading.kind] / all_widths:.2%}">{words}</th>'


def _row(sheet: Sheet, line: SheetLine, middle: list[Heading]) -> str:
    if isinstance(line, Remark):
        words = f'<td colspan="{len(middle) + 2}"><bdi>{escape(line.words)}</bdi></td>'
        return f'<tr class="aside">{words}{_totals(line, line.change)}</tr>\n'
    dealer = _name(sheet.names[line.dealer])
    if line.score is None:
        words = f'<td colspan="{len(middle)}">{escape(wording.thrown_in(sheet, line.misdeal))}</td>'
        return f'<tr class="aside"><td></td>{dealer}{words}{_totals(line, ())}</tr>\n'
    cells = "".join(_hand_cell(sheet, line, heading) for heading in middle)
    number = _cell(line.standing.hands_scored, "number")
    return f"<tr>{number}{dealer}{cells}{_totals(line, line.score.change)}</tr>\n"


def _totals(line: SheetLine, change: Scores) -> str:
    if not change:
        return _cell("", "total") * len(line.standing.scores)
    moves = (f"<small>{wording.movement(one)}</small> " * any(change) for one in change)
    totals = zip(moves, line.standing.scores, strict=True)
    return "".join(_cell(f"{move}<b>{signed(score)}</b>", "total") for move, score in totals)


def _hand_cell(sheet: Sheet, line: DealResult, heading: Heading) -> str:
    kind, words = heading.kind, cell_words(sheet, line, heading)
    if kind in NAMES:
        return _name(words)
    if kind == "trump" and words:
        return _cell(f'<span title="{words}" class="{words}">{_SIGNS[words]}{_NOT_EMOJI}</span>', kind)
    if (side := taker(line, heading.prize)) is not None:
        return _cell(escape(words), f"{kind} {'side' if sheet.rules.seating.calls_partner else 'team'}{side}")
    return _cell(words, kind + " word" * (kind == "bid" and len(words) > 2) + " set" * (words == "Set"))


def _name(name: str) -> str:
    shown = name if len(name) <= _LONGEST_IN_A_CELL else name[: _LONGEST_IN_A_CELL - 1] + "…"
    return _cell(f"<bdi>{escape(shown)}</bdi>", "name" + " long" * (len(name) > 8))


def _cell(markup: object, kind: str) -> str:
    return f'<td class="{kind}">{markup}</td>'
