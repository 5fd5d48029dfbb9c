"""A scoresheet as one page that needs no other file, and prints on Letter and on A4."""

from html import escape

from schmear.core.cards import Suit
from schmear.core.seats import TEAMS
from schmear.core.words import signed
from schmear.play.team_names import team_names
from schmear.scores.sheet import wording
from schmear.scores.sheet.html_style import STYLE
from schmear.scores.sheet.model import Line, Sheet

_ROWS_A_PAGE = 20
_LONGEST_IN_A_CELL = 24  # letters of a name; the top of the page has it in full
# The mark after each sign asks for its plain form, not the emoji.
_SIGNS = {Suit.CLUBS: "♣\ufe0e", Suit.DIAMONDS: "♦\ufe0e", Suit.HEARTS: "♥\ufe0e", Suit.SPADES: "♠\ufe0e"}


def sheet_html(sheet: Sheet) -> str:
    title = escape(sheet.title or "Schmear scoresheet")
    day = wording.date_of(sheet) or 'Date <span class="gap"></span>'
    ending = wording.ending(sheet)
    rows = [_opening_row(sheet)] if any(sheet.opening) else []
    rows += [_row(sheet, line) for line in sheet.lines]
    rows += [_empty_row(sheet, number) for number in sheet.hands_to_come(_ROWS_A_PAGE)]
    newline = "\n"
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{STYLE}</style>
</head>
<body>
<nav><button onclick="print()">Print this page</button></nav>
<main class="{"wide" if len(sheet.points) > 6 else "narrow"}">
<header>
<div><h1><bdi>{title}</bdi></h1><p>{escape(wording.rules_line(sheet.rules, sheet.rules_name))}</p></div>
<p class="date">{day}</p>
</header>
<section class="teams">{"".join(_team(sheet, team) for team in TEAMS)}</section>
<table>
<thead>{_heading(sheet)}</thead>
<tbody>
{newline.join(rows)}
</tbody>
</table>
<footer>
{f'<p class="ending">{escape(ending)}.</p>' if ending else ""}
<p>{" ".join(wording.reminders(sheet.rules))}</p>
</footer>
</main>
</body>
</html>
"""


def _team(sheet: Sheet, team: int) -> str:
    names = "" if sheet.blank else escape(team_names(sheet.names, team))
    total = "" if sheet.blank else signed(sheet.standing.scores[team])
    return (
        f'<div><b class="team{team}">{escape(sheet.marks[team])}</b>'
        f"<span>{names}</span><strong>{total}</strong></div>"
    )


def _heading(sheet: Sheet) -> str:
    bid = "bid long" if sheet.rules.smudge else "bid"
    cells = [("number", "#"), ("name", "Dealer"), ("name", "Bidder"), (bid, "Bid"), ("trump edge", "Trump")]
    cells += [("point", wording.point_label(point).replace(" pts", "&nbsp;pts")) for point in sheet.points]
    cells += [("count", "Game count")] * sheet.counts_game + [("result", "Made or set")]
    cells += [(f"total team{team}", escape(sheet.marks[team])) for team in TEAMS]
    return "<tr>" + "".join(f'<th class="{kind}">{words}</th>' for kind, words in cells) + "</tr>"


def _middle_columns(sheet: Sheet) -> int:
    """From Bidder to the result."""
    return 4 + len(sheet.points) + sheet.counts_game


def _opening_row(sheet: Sheet) -> str:
    totals = "".join(_cell(f"<b>{signed(score)}</b>", "total") for score in sheet.opening)
    return f'<tr class="aside"><td colspan="{_middle_columns(sheet) + 2}">Brought forward</td>{totals}</tr>'


def _row(sheet: Sheet, line: Line) -> str:
    dealer = _name(sheet.names[line.dealer])
    if line.bidder is None:
        words = f'<td colspan="{_middle_columns(sheet)}">{wording.THROWN_IN}</td>'
        return f'<tr class="aside">{_cell("")}{dealer}{words}{_cell("", "total") * len(TEAMS)}</tr>'
    suit = line.trump
    trump = f'<span title="{suit.word}">{_SIGNS[suit]}</span>' if suit else ""
    cells = [
        _cell(str(line.number), "number"),
        dealer,
        _name(sheet.names[line.bidder]),
        _cell(wording.bid_label(sheet.rules, line.bid), "smudge" if line.bid > sheet.rules.points else "bid"),
        _cell(trump, "suit edge red" if suit and suit.is_red else "suit edge"),
    ]
    for point in sheet.points:
        team = line.takers.get(point)
        cells.append(_cell("–") if team is None else _cell(escape(sheet.marks[team]), f"mark team{team}"))
    if sheet.counts_game:
        cells.append(_cell("{}–{}".format(*line.count), "count"))
    cells.append(_cell(wording.result_label(line), "result" if line.made else "result set"))
    for change, score in zip(line.change, line.scores, strict=True):
        moved = f"<small>{wording.movement(change)}</small> "
        cells.append(_cell(f"{moved}<b>{signed(score)}</b>", "total"))
    return f"<tr>{''.join(cells)}</tr>"


def _empty_row(sheet: Sheet, number: int) -> str:
    kinds = ["", "", "", "edge", *[""] * len(sheet.points), *["count"] * sheet.counts_game]
    cells = "".join(_cell("", kind) for kind in (*kinds, "result", "total", "total"))
    return f"<tr>{_cell(str(number), 'number')}{cells}</tr>"


def _name(name: str) -> str:
    shown = name if len(name) <= _LONGEST_IN_A_CELL else name[: _LONGEST_IN_A_CELL - 1] + "…"
    return _cell(f"<bdi>{escape(shown)}</bdi>", "name long" if len(name) > 8 else "name")


def _cell(markup: str, kind: str = "") -> str:
    return f'<td class="{kind}">{markup}</td>' if kind else f"<td>{markup}</td>"
