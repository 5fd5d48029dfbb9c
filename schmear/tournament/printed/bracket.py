"""A knockout's bracket on paper. A large one goes on several pages, of sixteen teams each."""

from schmear.tournament import knockout, wording
from schmear.tournament.model import Table, Tournament
from schmear.tournament.printed.pages import header, side_html, tournament_page

_ROUNDS_ON_A_PAGE = 4


def bracket_html(tournament: Tournament) -> str:
    pages = []
    for consolation in (False, True):
        columns = knockout.columns(tournament, consolation)
        subject = "The consolation" if consolation else "The bracket"
        if len(columns) > _ROUNDS_ON_A_PAGE:
            parts = columns[_ROUNDS_ON_A_PAGE - 1]
            for part, table in enumerate(parts, 1):
                pages.append(
                    _page(tournament, f"{subject}, part {part} of {len(parts)}", table, _ROUNDS_ON_A_PAGE)
                )
            columns, subject = columns[_ROUNDS_ON_A_PAGE - 1 :], f"{subject}, last rounds"
        if columns:
            pages.append(_page(tournament, subject, columns[-1][0], len(columns)))
    return tournament_page(tournament, "the bracket", pages)


def _page(tournament: Tournament, subject: str, last: Table, rounds: int) -> str:
    numbers = range(last.round - rounds + 1, last.round + 1)
    titles = "".join(f"<h3>{wording.round_title(tournament, n, last.consolation)}</h3>" for n in numbers)
    return (
        f"<section class=bracket style='--rounds: {max(rounds, 2)}'>{header(tournament, subject)}"
        f"<div class=titles>{titles}</div>{_branch(tournament, last, rounds)}</section>"
    )


def _branch(tournament: Tournament, table: Table, rounds: int) -> str:
    """A table, and to its left those that feed it."""
    feeds = (feed for feed in table.feeds if feed and rounds > 1)
    feeders = "".join(
        _branch(tournament, tournament.table_at(one.round, one.number), rounds - 1) for one in feeds
    )
    lines = []
    for side, score in zip(table.sides, wording.scores_shown(table), strict=True):
        name = side_html(tournament, side) or "<i>Bye</i>" * table.is_bye
        style = "won" if table.result and side == table.winners else "side"
        lines.append(f"<p class={style}><span>{name}</span><b>{score}</b></p>")
    label = "" if table.is_bye else wording.table_name(table)
    label += ": a walkover" if table.result and table.result.walkover else ""
    game = f"<div class=game><small>{label}</small>{''.join(lines)}</div>"
    return f"<div class=branch>{feeders and f'<div class=feeders>{feeders}</div>'}{game}</div>"
