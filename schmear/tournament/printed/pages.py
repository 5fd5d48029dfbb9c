"""The pages to print: the draw, the tables' cards, the bracket and the standings."""

from collections.abc import Iterable
from html import escape

from schmear.scores.printed_page import printed_page
from schmear.tournament import draw, wording
from schmear.tournament.model import Side, Table, Tournament
from schmear.tournament.printed.style import STYLE
from schmear.tournament.standings import standings

_LINES_ON_A_CARD, _MOST_ON_A_SMALL_CARD = 14, 16
_MOST_IN_LARGE_TYPE = 12  # tables, on a page to pin up
_INDEXED_FROM = 17  # entrants: too many to find one's own name table by table


def name_html(name: str) -> str:
    """Isolated, so that a name written right to left moves nothing around it."""
    return f"<bdi>{escape(name)}</bdi>"


def side_html(tournament: Tournament, side: Side) -> str:
    return " and ".join(name_html(tournament.entrants[entrant].name) for entrant in side)


def header(tournament: Tournament, subject: str) -> str:
    facts = f"<p>{escape(wording.facts(tournament))}</p>"
    return f"<header><div><h1>{name_html(tournament.title)}</h1>{facts}</div><h2>{subject}</h2></header>"


def tournament_page(tournament: Tournament, subject: str, body: Iterable[str]) -> str:
    return printed_page(f"{tournament.title}: {subject}", "".join(body), STYLE)


def round_html(tournament: Tournament, number: int) -> str:
    size = "large" if len(tournament.rounds[number]) <= _MOST_IN_LARGE_TYPE else "small"
    body = [header(tournament, "Who sits where"), f"<div class={size}>{_round(tournament, number)}</div>"]
    if len(tournament.entrants) >= _INDEXED_FROM:
        body.append(_index(tournament, number))
    return tournament_page(tournament, wording.round_name(tournament, number), body)


def draw_html(tournament: Tournament) -> str:
    """Every round that is known."""
    whole = draw.foreseen(tournament)
    body = [header(whole, "The draw"), *(_round(whole, number) for number in range(len(whole.rounds)))]
    if len(whole.rounds) > len(tournament.rounds):
        body.append(
            "<footer>The rounds to come will change if anybody arrives, leaves or changes seats.</footer>"
        )
    return tournament_page(tournament, "the draw", body)


def _round(tournament: Tournament, number: int) -> str:
    rows = "".join(_game(tournament, table) for table in tournament.rounds[number] if not table.is_bye)
    first, second = wording.side_titles(tournament)
    titles = f"<th class=narrow>Table<th>{first}{'<th class=narrow>Score' * 2}<th>{second}"
    byes = wording.byes_line(tournament, number)
    return (
        f"<section class=round><h3>{wording.round_title(tournament, number)}</h3>"
        f"<table><thead><tr>{titles}</thead>{rows}</table><p class=byes>{escape(byes)}</p></section>"
    )


def _game(tournament: Tournament, table: Table) -> str:
    names, scores = [], []
    for side, score in zip(table.sides, wording.scores_shown(table), strict=True):
        won = " won" if side and side == table.winners else ""
        names.append(f"<td class='name{won}'>{side_html(tournament, side) or f'<i>{wording.UNDECIDED}</i>'}")
        scores.append(f"<td class='score{won}'>{score or 'w/o' * bool(won)}")
    consolation = "<small>Consolation</small>" * table.consolation
    return f"<tr><td class=place>{table.number + 1}{consolation}{names[0]}{scores[0]}{scores[1]}{names[1]}"


def _index(tournament: Tournament, number: int) -> str:
    seats = [
        (tournament.entrants[entrant].name, "Bye" if table.is_bye else table.number + 1)
        for table in tournament.rounds[number]
        for entrant in table.entrants
    ]
    seats.sort(key=lambda seat: seat[0].casefold())
    lines = "".join(f"<li>{name_html(name)}<b>{seat}</b>" for name, seat in seats)
    title = f"{wording.round_title(tournament, number)}: find your table"
    return f"<section class=index><h3>{title}</h3><ul>{lines}</ul></section>"


def cards_html(tournament: Tournament, number: int) -> str:
    """Four to a page, or two for games of many hands, to cut apart."""
    cards = [_card(tournament, table) for table in tournament.rounds[number] if not table.is_bye]
    each, style = (2, "cards tall") if tournament.rules.hands > _MOST_ON_A_SMALL_CARD else (4, "cards")
    sheets = ("".join(cards[first : first + each]) for first in range(0, len(cards), each))
    pages = (f"<section class='{style}'>{sheet}</section>" for sheet in sheets)
    return tournament_page(tournament, f"cards, {wording.round_name(tournament, number).lower()}", pages)


def _card(tournament: Tournament, table: Table) -> str:
    stage = wording.round_name(tournament, table.round, table.consolation)
    sides = "".join(f"<th class=name>{side_html(tournament, side)}" for side in table.sides)
    hands = tournament.rules.hands or _LINES_ON_A_CARD
    lines = "".join(f"<tr><td class=hand>{hand + 1}<td><td><td>" for hand in range(hands))
    final = "".join(f"<td class=score>{score}" for score in wording.scores_shown(table))
    rules = escape(f"{wording.rules_name(tournament)} · {wording.game_length(tournament.rules)}")
    return (
        f"<article><header><h2>{wording.table_name(table)}</h2><h3>{stage}</h3></header>"
        f"<p>{name_html(tournament.title)} · {rules}</p><table>"
        f"<tr class=sides><th class=hand>Hand<th class=bid>Bid{sides}{lines}"
        f"<tr class=final><th colspan=2>Final score{final}<tr class=initials><td colspan=2>Initials<td><td>"
        "</table></article>"
    )


def standings_html(tournament: Tournament) -> str:
    lines = standings(tournament)
    figures = wording.figures(tournament, lines)
    titles = "".join(f"<th class=figure>{title}" for title in figures)
    rows = []
    for place, (line, *cells) in enumerate(zip(lines, *figures.values(), strict=True), 1):
        entrant = tournament.entrants[line.entrant]
        name = name_html(entrant.name) + " <i>(left early)</i>" * (not entrant.present)
        numbers = "".join(f"<td class={'score' if n else 'place'}>{cell}" for n, cell in enumerate(cells))
        rows.append(f"<tr><td class=place>{place}<td class=name>{name}{numbers}")
    notes = "".join(
        f"<p>{note}</p>" for note in (wording.placing_rule(tournament), *wording.tie_breaks(lines))
    )
    body = (
        header(tournament, "Standings"),
        f"<h3>{escape(wording.progress(tournament))}</h3><table class=standings><thead><tr>",
        f"<th class=narrow>Place<th class=name>Name{titles}</thead>{''.join(rows)}</table>",
        f"<footer>{notes}</footer>",
    )
    return tournament_page(tournament, "standings", body)
