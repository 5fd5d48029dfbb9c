"""How any tournament is put into words."""

import re
from collections.abc import Sequence
from datetime import date

from schmear.core import words
from schmear.core.presets import nearest_preset, rules_title
from schmear.core.rules import Rules
from schmear.core.words import counted, listed
from schmear.tournament import knockout, round_progress
from schmear.tournament.model import Side, System, Table, Tournament
from schmear.tournament.standings import champions

SYSTEM_TITLES = {
    System.KNOCKOUT: "Knockout",
    System.ROUND_ROBIN: "Round robin",
    System.SWISS: "Set rounds",
    System.MIXER: "Mixer",
    System.PROGRESSIVE: "Progressive",
    System.LEAGUE: "League",
}
UNDECIDED, BYE = "To be decided", "Bye"

_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")
_FIRST_ROUNDS = ("First round", "Second round", "Third round")
_SEVERAL_PARTS = re.compile(r"[,&]| and ")


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def signed(number: float, plus: bool = False) -> str:
    """To one decimal place at most."""
    rounded = round(number, 1)
    return "+" * (plus and rounded > 0) + words.signed(rounded if rounded % 1 else int(rounded))


def halves(number: float) -> str:
    return (str(int(number)) if int(number) or not number else "") + "½" * bool(number % 1)


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def entrants_counted(tournament: Tournament, count: int) -> str:
    if tournament.mixer:
        return "1 person" if count == 1 else f"{count} people"
    return counted(count, "team")


def joined(names: Sequence[str]) -> str:
    """Commas and "and" would make four people of "Moe, Flo" and "Peterson, Walt"."""
    return " / ".join(names) if any(map(_SEVERAL_PARTS.search, names)) else listed(names)


def name_of(tournament: Tournament, number: int) -> str:
    entrant = tournament.entrants[number]
    return f"{entrant.name} (sub: {entrant.substitute})" if entrant.substitute else entrant.name


def names_of(tournament: Tournament, side: Side) -> str:
    return joined([name_of(tournament, entrant) for entrant in side])


def side_name(tournament: Tournament, table: Table, side: int) -> str:
    """Who is there, or where they will come from if no line of a bracket shows it."""
    feed = table.feeds[side]
    if table.sides[side] or feed is None:
        return names_of(tournament, table.sides[side]) or BYE
    feeder = tournament.table_at(*feed.place)
    if feeder.done or (feed.loser and not feeder.may_be_played):
        return BYE
    if not feeder.may_be_played:
        return max((side_name(tournament, feeder, one) for one in (0, 1)), key=BYE.__ne__)
    if feed.loser or feeder.second_bracket != table.second_bracket:
        return f"{'Loser' if feed.loser else 'Winner'} of {where(tournament, feeder).lower()}"
    return UNDECIDED


def meeting(tournament: Tournament, table: Table) -> str:
    return " against ".join(names_of(tournament, side) for side in table.sides)


def round_name(tournament: Tournament, number: int, second_bracket: bool = False) -> str:
    """Of one game in it."""
    if not tournament.knockout:
        return f"{'Game' if tournament.system is System.LEAGUE else 'Round'} {number + 1}"
    rounds = sorted({table.round for table in tournament.tables if table.second_bracket == second_bracket})
    place = rounds.index(number)
    to_go = (len(rounds) if second_bracket else knockout.main_rounds(tournament)) - 1 - place
    if to_go < 0:
        return "Final" if to_go == -1 else "Deciding final"
    if tournament.double_elimination:
        bracket = "Losers'" if second_bracket else "Winners'"
        return f"{bracket} round {place + 1}" if to_go else f"{bracket} final"
    name = _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else _FIRST_ROUNDS[place]
    return f"Consolation {name.lower()}" if second_bracket else name


def round_title(tournament: Tournament, number: int, second_bracket: bool | None = None) -> str:
    """Of a bracket's round as a whole or, with no bracket given, of all that is played beside it."""
    if not tournament.knockout:
        return f"{round_name(tournament, number)} of {round_progress.round_count(tournament)}"
    if second_bracket is None and tournament.double_elimination:
        return f"Stage {number + 1} of {len(tournament.rounds)}"
    if second_bracket is None:
        second_bracket, *both = sorted({table.second_bracket for table in tournament.rounds[number]})
        return round_title(tournament, number, second_bracket) + " and consolation" * len(both)
    name = round_name(tournament, number, second_bracket)
    return f"{name}s" if name.endswith("-final") else name


def by_round(tournament: Tournament, tables: Sequence[Table]) -> dict[str, list[Table]]:
    """Under the title of each one's own round."""
    groups: dict[tuple[int, bool], list[Table]] = {}
    for table in sorted(tables, key=lambda table: (table.round, table.second_bracket, table.shown_number)):
        groups.setdefault((table.round, table.second_bracket), []).append(table)
    return {round_title(tournament, *key): group for key, group in groups.items()}


def side_titles(tournament: Tournament) -> tuple[str, str]:
    four = tournament.rules.players == 4
    return ("North and South", "East and West") if four else ("First side", "Second side")


def table_name(table: Table) -> str:
    return f"Table {table.shown_number}"


def where(tournament: Tournament, table: Table) -> str:
    return f"{round_name(tournament, table.round, table.second_bracket)}, {table_name(table).lower()}"


def byes_line(tournament: Tournament, number: int) -> str:
    """Empty if nobody in the round has one."""
    byes = round_progress.resting(tournament, number)
    label = "Sitting out" if tournament.mixer else "Bye" if len(byes) == 1 else "Byes"
    return f"{label}: {names_of(tournament, byes)}" if byes else ""


def remark(table: Table) -> str:
    """What the score alone does not say."""
    result = table.result
    if result is None:
        return "To be made up" * table.postponed
    if result.forfeit:
        return "Forfeited by both" if result.winner is None else "Won by forfeit"
    if result.conceded:
        return "Conceded"
    if result.stopped:
        by_lot = result.scores[0] == result.scores[1] and result.winner is not None
        return "Stopped, and won by lot" if by_lot else "Stopped: it would not end"
    if result.extra_hands:
        return f"Decided by {counted(result.extra_hands, 'extra hand')}"
    return "A tie" if result.winner is None else ""


def scores_shown(table: Table) -> tuple[str, str]:
    result = table.result
    return ("", "") if not result or result.forfeit else (signed(result.scores[0]), signed(result.scores[1]))


def scores_or_marks(table: Table) -> tuple[str, ...]:
    """Where there is no room for a remark."""
    if table.result and table.result.forfeit:
        return tuple("Won" if side == table.winner else "Forfeit" for side in (0, 1))
    return ("Later",) * 2 if table.postponed else scores_shown(table)


def told(tournament: Tournament, table: Table) -> str:
    """A game in a sentence, for a screen reader."""
    if table.is_bye:
        return f"{names_of(tournament, table.entrants) or 'Nobody'}: a bye"
    names = (
        f"{side_name(tournament, table, n)} {score}".strip() for n, score in enumerate(scores_shown(table))
    )
    return ". ".join(filter(None, [" against ".join(names), remark(table)]))


def game_length(rules: Rules) -> str:
    return f"{counted(rules.hands, 'hand')} a game" if rules.hands else f"Games to {rules.target}"


def rules_name(tournament: Tournament) -> str:
    """Rules keep their name whatever the length of the game, which is told apart."""
    target = nearest_preset(tournament.rules).rules.target
    return rules_title(tournament.rules.changed(hands=0, target=target), tournament.rules_name)


def facts(tournament: Tournament) -> str:
    kind = SYSTEM_TITLES[tournament.system]
    if tournament.system is System.SWISS:
        kind = counted(tournament.length, "round")
    elif tournament.system is System.PROGRESSIVE:
        kind = "Progressive party"
    elif tournament.double_elimination:
        kind = "Double elimination"
    if tournament.entrants:
        joint = "for" if tournament.system is System.SWISS else "of"
        kind += f" {joint} {entrants_counted(tournament, len(tournament.entrants))}"
    duplicate = ["Duplicate"] if tournament.cup and tournament.cup.duplicate else []
    return " · ".join([kind, *duplicate, rules_name(tournament), game_length(tournament.rules)])


def progress(tournament: Tournament) -> str:
    """How far a card night has got, in a line."""
    number, winners = round_progress.current_round(tournament), champions(tournament)
    if number is not None:
        games = [table for table in tournament.rounds[number] if table.may_be_played and not table.postponed]
        done = sum(table.done for table in games)
        return f"{round_title(tournament, number)}: {done} of {counted(len(games), 'result')} in"
    if winners:
        return f"{'Shared' if len(winners) > 1 else 'Won'} by {names_of(tournament, winners)}"
    if not tournament.tables:
        return "Not drawn yet"
    if round_progress.has_more_to_draw(tournament):
        return f"After {round_title(tournament, len(tournament.rounds) - 1).lower()}"
    waiting = len(round_progress.to_make_up(tournament))
    return f"{counted(waiting, 'game')} to be made up" if waiting else "Finished"
