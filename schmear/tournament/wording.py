"""How any tournament is put into words."""

from schmear.core import words
from schmear.core.presets import nearest_preset, rules_title
from schmear.core.rules import Rules
from schmear.core.words import counted, listed
from schmear.tournament.model import GameResult, Ranking, Side, System, Table, Tournament
from schmear.tournament.schedule import current_round, has_more_to_draw, round_count
from schmear.tournament.standings import EntrantTotals, champion

SYSTEM_TITLES = {
    System.KNOCKOUT: "Knockout",
    System.ROUND_ROBIN: "Round robin",
    System.SWISS: "Set rounds",
    System.MIXER: "Mixer",
}
UNDECIDED = "To be decided"

_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")
_FIRST_ROUNDS = ("First round", "Second round", "Third round")
_BYES = {System.SWISS: "A bye counts as a win.", System.MIXER: "Sitting out counts as half a win."}


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def signed(number: float, plus: bool = False) -> str:
    """To one decimal place at most."""
    rounded = round(number, 1)
    return "+" * (plus and rounded > 0) + words.signed(rounded if rounded % 1 else int(rounded))


def halves(number: float) -> str:
    return (str(int(number)) if int(number) or not number else "") + "½" * bool(number % 1)


def entrants_counted(tournament: Tournament, count: int) -> str:
    if tournament.mixer:
        return "1 person" if count == 1 else f"{count} people"
    return counted(count, "team")


def names_of(tournament: Tournament, side: Side) -> str:
    return listed(tournament.entrants[entrant].name for entrant in side)


def meeting(tournament: Tournament, table: Table) -> str:
    return " against ".join(names_of(tournament, side) for side in table.sides)


def round_name(tournament: Tournament, number: int, consolation: bool = False) -> str:
    """Of one game in it."""
    if not tournament.knockout:
        return f"Round {number + 1}"
    to_go = max(table.round for table in tournament.tables if table.consolation == consolation) - number
    if to_go < 0:
        return round_name(tournament, number, consolation=True)
    if consolation:
        return f"Consolation {_LAST_ROUNDS[to_go].lower()}" if to_go < 2 else "Consolation round"
    return _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else _FIRST_ROUNDS[number]


def round_title(tournament: Tournament, number: int, consolation: bool = False) -> str:
    """Of the round as a whole."""
    name = round_name(tournament, number, consolation)
    if tournament.knockout:
        return f"{name}s" if name.endswith("-final") else name
    return f"{name} of {round_count(tournament)}"


def side_titles(tournament: Tournament) -> tuple[str, str]:
    four = tournament.rules.players == 4
    return ("North and South", "East and West") if four else ("First side", "Second side")


def table_name(table: Table) -> str:
    return f"Table {table.number + 1}"


def where(tournament: Tournament, table: Table) -> str:
    return f"{round_name(tournament, table.round, table.consolation)}, {table_name(table).lower()}"


def byes_line(tournament: Tournament, number: int) -> str:
    """Empty if nobody in the round has one."""
    byes = tuple(entrant for table in tournament.rounds[number] if table.is_bye for entrant in table.entrants)
    label = "Sitting out" if tournament.mixer else "Bye" if len(byes) == 1 else "Byes"
    return f"{label}: {names_of(tournament, byes)}" if byes else ""


def remark(result: GameResult) -> str:
    """What the score alone does not say."""
    if result.walkover:
        return "A walkover"
    if result.stopped:
        by_lot = result.scores[0] == result.scores[1] and result.winner is not None
        return "Stopped, and won by lot" if by_lot else "Stopped: it would not end"
    if result.extra_hands:
        return f"Decided by {counted(result.extra_hands, 'extra hand')}"
    return "A tie" if result.winner is None else ""


def scores_shown(table: Table) -> tuple[str, str]:
    result = table.result
    return ("", "") if not result or result.walkover else (signed(result.scores[0]), signed(result.scores[1]))


def told(tournament: Tournament, table: Table) -> str:
    """A game in a sentence, for a screen reader."""
    if table.is_bye:
        return f"{names_of(tournament, table.entrants) or 'Nobody'}: a bye"
    sides = zip(table.sides, scores_shown(table), strict=True)
    names = (f"{names_of(tournament, side) or UNDECIDED} {score}".strip() for side, score in sides)
    return " against ".join(names)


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
    if tournament.entrants:
        joint = "for" if tournament.system is System.SWISS else "of"
        kind += f" {joint} {entrants_counted(tournament, len(tournament.entrants))}"
    duplicate = ["Duplicate"] if tournament.cup and tournament.cup.duplicate else []
    return " · ".join([kind, *duplicate, rules_name(tournament), game_length(tournament.rules)])


def progress(tournament: Tournament) -> str:
    """How far a card night has got, in a line."""
    number, winner = current_round(tournament), champion(tournament)
    if number is not None:
        games = [table for table in tournament.rounds[number] if not table.is_bye]
        done = sum(table.done for table in games)
        return f"{round_title(tournament, number)}: {done} of {counted(len(games), 'result')} in"
    if winner is not None:
        return f"Won by {tournament.entrants[winner].name}"
    if not tournament.tables:
        return "Not drawn yet"
    return (
        f"After {round_title(tournament, len(tournament.rounds) - 1).lower()}"
        if has_more_to_draw(tournament)
        else "Over"
    )


def placing_rule(tournament: Tournament) -> str:
    by_points = tournament.ranking is Ranking.POINTS
    first = "how far they got, then " * tournament.knockout + "points scored, then " * by_points
    last = "" if by_points else "points scored, "
    rule = f"Placed by {first}wins, then score difference, head to head, {last}and the drawing of lots."
    draws = "A tie is half a win." if tournament.ranking is Ranking.WINS and not tournament.knockout else ""
    byes = _BYES.get(tournament.system, "")
    if byes and by_points:
        byes = f"{byes[:-1]}, and adds the points of one's average game."
    return " ".join(filter(None, (rule, draws, byes)))


def tie_breaks(lines: list[EntrantTotals]) -> list[str]:
    """Which places were decided by what."""
    placed: dict[str, list[str]] = {}
    for place, line in enumerate(lines, 1):
        placed.setdefault(line.placed_by, []).append(ordinal(place))
    return [
        f"Level, and placed by {reason}: {listed(places)}." for reason, places in placed.items() if reason
    ]


def figures(tournament: Tournament, lines: list[EntrantTotals]) -> dict[str, list[str]]:
    """The columns of the standings, the deciding one first. Those that would be all noughts are left out."""
    columns = {
        "Wins": [halves(line.wins) for line in lines],
        "Ties": [str(line.drawn) for line in lines],
        "Losses": [str(line.lost) for line in lines],
        "Byes": [str(line.byes) for line in lines],
        "Difference": [signed(line.difference, plus=True) for line in lines],
    }
    points = {"Points": [signed(line.points) for line in lines]}
    columns = points | columns if tournament.ranking is Ranking.POINTS else columns
    return {title: one for title, one in columns.items() if title not in ("Ties", "Byes") or set(one) - {"0"}}
