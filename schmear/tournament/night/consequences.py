"""Telling the organiser what a change does, by setting the tournament before it beside the one after."""

from collections.abc import Iterator

from schmear.core.words import counted, listed
from schmear.tournament import draw, round_progress, tally_cards
from schmear.tournament.model import Side, System, Table, Tournament
from schmear.tournament.standings import champions, places
from schmear.tournament.wording import meeting, names_of, ordinal, where

_MOVES_NAMED = 4


def of_correction(before: Tournament, after: Tournament, table: Table) -> list[str]:
    """`table` is the one whose result changes."""
    moves = [*of_seating(before, after), *_moves(before, after)] or ["Nobody's place changes."]
    news = [*_winners(before, after, table), *moves]
    if drawn_by := _drawn_by_standing(before, after, table):
        rounds = f"Round{'s' * (len(drawn_by) > 1)} {listed(str(number + 1) for number in drawn_by)}"
        news.append(f"{rounds} had been drawn from the old standings, and will stay as drawn.")
    return news


def of_seating(before: Tournament, after: Tournament) -> list[str]:
    """The results that fall, and the games and byes that are new."""
    old, new = ({table.place: table for table in one.tables} for one in (before, after))
    news = []
    for place in sorted(old.keys() | new.keys()):
        was, now = old.get(place), new.get(place)
        if now and now.result and now.result.forfeit and (not was or was.result != now.result):
            winners = names_of(after, now.winners) or "neither side"
            news.append(f"{where(after, now)}: {winners} will win by forfeit.")
        elif was and now and was.sides == now.sides:
            continue
        elif now and now.result:
            news.append(f"The result of {meeting(after, now)} stands again.")
        elif now and now.is_game:
            news.append(f"{where(after, now)}: {meeting(after, now)}{_repeats(after, now)}.")
        elif now and now.is_bye and now.entrants:
            news.append(f"A bye in round {now.round + 1} for {names_of(after, now.entrants)}.")
        elif was and was.is_game and not was.result:
            news.append(f"{where(before, was)}: {meeting(before, was)} is off.")
        if was and was.result and not was.result.forfeit and (not now or now.sides != was.sides):
            news.append(f"The result of {meeting(before, was)} is struck out.")
    return news


def _repeats(tournament: Tournament, table: Table) -> str:
    if tournament.mixer:
        partners = round_progress.partners(tournament)
        again = [side for side in table.sides if partners[round_progress.ordered(*side)] > 1]
        return "".join(f" ({names_of(tournament, side)} have been partners before)" for side in again)
    return " (a rematch)" * (
        round_progress.opponents(tournament)[round_progress.ordered(*table.entrants)] > 1
    )


def _winners(before: Tournament, after: Tournament, table: Table) -> Iterator[str]:
    now = after.table_at(*table.place)
    if now.result and now.winners != table.winners and (now.winners or not now.result.forfeit):
        yield f"This game goes to {names_of(after, now.winners)}." if now.winners else "This game is a tie."
    was, winners = champions(before), champions(after)
    if was and winners != was:
        heir = f"goes to {names_of(after, winners)}" if winners else "is open again"
        yield f"The tournament {heir}. It had been won by {names_of(before, was)}."


def _moves(before: Tournament, after: Tournament) -> Iterator[str]:
    if before.knockout or not round_progress.played(after):
        return
    old, new = places(before), places(after)
    moved = sorted((one for one in new if new[one] != old[one]), key=lambda one: -abs(new[one] - old[one]))
    for entrant in sorted(moved[:_MOVES_NAMED], key=new.__getitem__):
        way = "up" if new[entrant] < old[entrant] else "down"
        name = after.entrants[entrant].name
        yield f"{name}: {way} from {ordinal(old[entrant])} to {ordinal(new[entrant])}."
    if others := len(moved[_MOVES_NAMED:]):
        yield f"{counted(others, 'other')} also move{'s' * (others == 1)}."


def _drawn_by_standing(before: Tournament, after: Tournament, table: Table) -> range:
    """The later rounds, if results decide them and the first of them would now be drawn otherwise."""
    later = range(table.round + 1, len(before.rounds))
    if before.system is System.PROGRESSIVE and after.table_at(*table.place).winner != table.winner:
        return later
    if before.system is not System.SWISS or not later or draw.why_no_draw(after):
        return range(0)
    orders = (
        list(places(one.keeping(t for t in one.tables if t.round < n)))
        for n in later
        for one in (before, after)
    )
    return later if any(old != new for old, new in zip(orders, orders, strict=True)) else range(0)


def cards_to_reprint(tournament: Tournament) -> Side:
    """In a mixer that is under way, those whose tally cards have changed since they were printed."""
    wanted = tournament.plan and tournament.tally_cards and not round_progress.is_over(tournament)
    return tally_cards.out_of_date(draw.foreseen(tournament)) if wanted else ()


def repeats(tournament: Tournament) -> int:
    """Of games, or in a mixer of partnerships."""
    met = (round_progress.partners if tournament.mixer else round_progress.opponents)(tournament)
    return met.total() - len(met)
