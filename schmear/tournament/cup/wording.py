"""How the person's part in a cup is put into words."""

from collections.abc import Sequence

from schmear.core.result import DealResult
from schmear.core.words import capitalised
from schmear.players import cast
from schmear.players.levels import LEVELS
from schmear.tournament.cup.mascots import NAMED_AFTER
from schmear.tournament.cup_progress import knocked_out, our_last, our_next
from schmear.tournament.model import OURS, Table, Tournament
from schmear.tournament.round_progress import current_round, due
from schmear.tournament.standings import champion, places
from schmear.tournament.wording import ordinal, round_name, round_title, scores_shown


def the_round(tournament: Tournament, number: int) -> str:
    """Within a sentence: "the final", or "round 3"."""
    return f"{'the ' * tournament.knockout}{round_name(tournament, number).lower()}"


def the_team(tournament: Tournament, team: int) -> str:
    name = tournament.entrants[team].name
    return f"the {name}" if name in NAMED_AFTER else name


def level_of(tournament: Tournament, team: int) -> str:
    """Empty unless the computer plays the whole team."""
    players = tournament.entrants[team].players
    return LEVELS[cast.level_of(players[0].player)].title if players and team != OURS else ""


def our_result(tournament: Tournament, table: Table) -> str:
    verb = "beat" if OURS in table.winners else "lost to" if table.winners else "tied with"
    return f"You {verb} {the_team(tournament, table.entrants[1])}, {' to '.join(scores_shown(table))}."


def our_place(tournament: Tournament) -> str:
    return f"{ordinal(places(tournament)[OURS])} of {len(tournament.entrants)}"


def our_finish(tournament: Tournament) -> str:
    """Once the person has no more to play."""
    last = our_last(tournament)
    if last is None or not tournament.knockout:
        return f"You came {our_place(tournament)}."
    if last.round == len(tournament.rounds) - 1:
        return "You won the final." if OURS in last.winners else "You were the runners-up."
    return f"You went out in {the_round(tournament, last.round)}."


def winner_line(tournament: Tournament) -> str:
    winner = champion(tournament)
    assert winner is not None
    if winner == OURS:
        return f"You win the {tournament.title}!"
    verb = "wins" if len(tournament.entrants[winner].players) == 1 else "win"
    return f"{capitalised(the_team(tournament, winner))} {verb} the {tournament.title}"


def status(tournament: Tournament) -> str:
    """What comes next, in a line."""
    number, table = current_round(tournament), our_next(tournament)
    if number is None:
        return winner_line(tournament)
    if table:
        stage = (round_name if tournament.knockout else round_title)(tournament, number)
        return f"{stage}: you play {the_team(tournament, table.entrants[1])}"
    if knocked_out(tournament):
        return f"You are out. Now playing: {round_title(tournament, number).lower()}"
    if all(OURS not in one.entrants for one in due(tournament)):
        return f"You have a bye in {the_round(tournament, number)}"
    return "Waiting for the other tables"


def deal_story(deal: DealResult, names: Sequence[str]) -> str:
    """`names` are those of the seats."""
    if not (deal.contract and deal.score and deal.trump):
        return "It was thrown in."
    bid = f"{names[deal.contract.bidder]} bid {deal.contract.word} in {deal.trump.word}"
    return f"{bid}: {'made' if deal.score.made else 'set'}."
