"""A scoresheet on paper."""

from html import escape

from schmear.core.result import DealResult
from schmear.core.words import signed
from schmear.scores.printed_page import printed_page
from schmear.scores.sheet import wording
from schmear.scores.sheet.columns import (
    DEALER,
    NUMBER,
    Heading,
    cell_words,
    hand_headings,
    taker,
    total_headings,
)
from schmear.scores.sheet.model import Sheet

_ROWS_A_PAGE = 20
_LONGEST_IN_A_CELL = 24  # letters of a name; the top of the page has it in full
_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_NOT_EMOJI = "\ufe0e"
_STYLE = """
.date { white-space: nowrap; }
.gap { display: inline-block; width: 42mm; border-bottom: 0.6pt solid; }
.teams { display: flex; gap: 4mm; margin: 3.5mm 1px 3.5mm 0; }
.teams div { flex: 1; min-width: 0; display: flex; align-items: center; min-height: 12mm;
  border: 1pt solid; border-radius: 2mm; overflow: hidden; }
.teams b { align-self: stretch; display: flex; align-items: center; padding: 0 3mm; font-size: 12pt; }
.teams span { flex: 1; padding: 1mm 3mm; font-size: 11.5pt; overflow-wrap: anywhere; }
.teams strong { max-width: 40%; padding-right: 3mm; font-size: 19pt; overflow-wrap: anywhere; flex: none; }
.team0 { background: #d9ecff; }
.team1 { background: #ffe3d1; }
th.number { width: 7mm; }
th.bid, th.prize { width: 12mm; }
th.trump, th.result { width: 13mm; }
th.count { width: 15mm; }
th.total { width: 16mm; font-size: 11pt; }
.wide th { font-size: 8pt; }
.wide th.number { width: 6mm; }
.wide th.bid, .wide th.trump, .wide th.result, .wide th.prize { width: 10mm; }
.wide th.count { width: 12mm; }
.wide th.total { width: 14mm; font-size: 11pt; }
.wide td { font-size: 9pt; }
td.number { color: #555; }
td.dealer, td.bidder { overflow-wrap: anywhere; }
td.long, .wide td.long { font-size: 7.5pt; line-height: 1.05; }
td.bid, td.set, td.prize.team0 { font-weight: bold; }
td.trump, .wide td.trump { font-size: 15pt; }
.hearts, .diamonds, td.set { color: #b3141a; }
.trump { border-right: 1.2pt solid #1c1a14; }
.result, .total { border-left: 1.2pt solid #1c1a14; }
td.total { line-height: 1.05; white-space: nowrap; text-overflow: ellipsis; }
.total b { font-size: 12pt; }
.total small { display: block; font-size: 8pt; color: #555; }
.aside td { height: 6mm; color: #555; font-style: italic; }
footer { margin-top: 2.5mm; font-size: 8.5pt; color: #444; break-inside: avoid; break-before: avoid; }
.ending { margin-bottom: 2mm; font: bold 14pt Georgia, "Times New Roman", serif; color: #1c1a14;
  overflow-wrap: anywhere; }
"""


def sheet_html(sheet: Sheet) -> str:
    title, ending = sheet.title or "Schmear scoresheet", wording.ending(sheet)
    game = wording.rules_line(sheet.rules, sheet.rules_name)
    day = wording.date_of(sheet) or 'Date <span class="gap"></span>'
    headings = [NUMBER, DEALER, *hand_headings(sheet), *total_headings(sheet)]
    rows = [_opening_row(sheet)] if any(sheet.opening) else []
    rows += [_row(sheet, line) for line in sheet.lines]
    empty = "".join(_cell("", heading.kind) for heading in headings[1:])
    rows += [f"<tr>{_cell(number, 'number')}{empty}</tr>\n" for number in sheet.hands_to_come(_ROWS_A_PAGE)]
    markup = f"""<header>
<div><h1><bdi>{escape(title)}</bdi></h1><p>{escape(game)}</p></div>
<p class="date">{day}</p>
</header>
<section class="teams">{"".join(_team(sheet, team) for team in sheet.teams)}</section>
<table class="{"wide" if len(sheet.rules.prizes) > 6 else "narrow"}">
<thead><tr>{"".join(map(_heading, headings))}</tr></thead>
<tbody>{"".join(rows)}</tbody>
</table>
<footer>
{f'<p class="ending">{escape(ending)}.</p>' if ending else ""}
<p>{" ".join(wording.reminders(sheet.rules))}</p>
</footer>"""
    return printed_page(title, markup, _STYLE)


def _team(sheet: Sheet, team: int) -> str:
    names, total = ("", "") if sheet.blank else (sheet.team_name(team), signed(sheet.standing.scores[team]))
    mark = f'<b class="team{team}">{escape(sheet.marks[team])}</b>'
    return f"<div>{mark}<span>{escape(names)}</span><strong>{total}</strong></div>"


def _heading(heading: Heading) -> str:
    tint = f" team{heading.team}" * (heading.kind == "total")
    return f'<th class="{heading.kind}{tint}">{escape(" ".join(heading.words.splitlines()))}</th>'


def _opening_row(sheet: Sheet) -> str:
    words = f'<td colspan="{len(hand_headings(sheet)) + 2}">{wording.BROUGHT_FORWARD}</td>'
    totals = "".join(_cell(f"<b>{signed(score)}</b>", "total") for score in sheet.opening)
    return f'<tr class="aside">{words}{totals}</tr>\n'


def _row(sheet: Sheet, line: DealResult) -> str:
    dealer, headings = _name(sheet.names[line.dealer], "dealer"), hand_headings(sheet)
    if line.score is None:
        words = f'<td colspan="{len(headings)}">{wording.THROWN_IN}</td>'
        return f'<tr class="aside"><td></td>{dealer}{words}{_cell("", "total") * len(sheet.teams)}</tr>\n'
    cells = [_cell(line.standing.hands_scored, "number"), dealer]
    cells += [_hand_cell(sheet, line, heading) for heading in headings]
    for change, score in zip(line.score.change, line.standing.scores, strict=True):
        cells.append(_cell(f"<small>{wording.movement(change)}</small> <b>{signed(score)}</b>", "total"))
    return f"<tr>{''.join(cells)}</tr>\n"


def _hand_cell(sheet: Sheet, line: DealResult, heading: Heading) -> str:
    kind, words = heading.kind, cell_words(sheet, line, heading)
    if kind == "bidder":
        return _name(words, kind)
    if kind == "trump" and words:
        return _cell(f'<span title="{words}" class="{words}">{_SIGNS[words]}{_NOT_EMOJI}</span>', kind)
    if (side := taker(line, heading.prize)) is not None:
        return _cell(escape(words), f"{kind} team{side}")
    return _cell(words, kind + " long" * (kind == "bid" and len(words) > 2) + " set" * (words == "Set"))


def _name(name: str, kind: str) -> str:
    shown = name if len(name) <= _LONGEST_IN_A_CELL else name[: _LONGEST_IN_A_CELL - 1] + "…"
    return _cell(f"<bdi>{escape(shown)}</bdi>", kind + " long" * (len(name) > 8))


def _cell(markup: object, kind: str) -> str:
    return f'<td class="{kind}">{markup}</td>'
