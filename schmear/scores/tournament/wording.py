"""How a tournament is put into words."""

from collections.abc import Sequence

from schmear.core.presets import nearest_preset, rules_title
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.words import capitalised, counted
from schmear.players.levels import LEVELS
from schmear.scores.tournament.model import OURS, GameResult, System, Tournament
from schmear.scores.tournament.schedule import Pairing, current_round, knocked_out, our_last, our_next
from schmear.scores.tournament.standings import champion, our_place

SYSTEM_TITLES = {System.KNOCKOUT: "Knockout", System.ROUND_ROBIN: "Round robin"}

_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final", "First round")


def round_name(tournament: Tournament, number: int) -> str:
    return _LAST_ROUNDS[tournament.rounds - 1 - number] if tournament.knockout else f"Round {number + 1}"


def round_title(tournament: Tournament, number: int) -> str:
    """Of the round as a whole."""
    name = round_name(tournament, number)
    if tournament.knockout:
        return f"{name}s" if name.endswith("-final") else name
    return f"{name} of {tournament.rounds}"


def the_round(tournament: Tournament, number: int) -> str:
    """Within a sentence: "the final", or "round 3"."""
    return f"{'the ' * tournament.knockout}{round_name(tournament, number).lower()}"


def the_team(tournament: Tournament, team: int) -> str:
    name = tournament.teams[team].name
    return name if team == OURS else f"the {name}"


def level_of(tournament: Tournament, team: int) -> str:
    return "" if team == OURS else LEVELS[tournament.teams[team].level].title


def ordinal(number: int) -> str:
    """Up to 20."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def signed(number: float, plus: bool = False) -> str:
    """To one decimal place at most, with a true minus sign."""
    rounded = round(number, 1)
    return f"{'−' if rounded < 0 else '+' * (plus and rounded > 0)}{abs(rounded):g}"


def game_length(rules: Rules) -> str:
    return f"{counted(rules.hands, 'hand')} a game" if rules.hands else f"Games to {rules.target}"


def facts(tournament: Tournament) -> str:
    kind = f"{SYSTEM_TITLES[tournament.system]} of {len(tournament.teams)} teams"
    parts = [kind, "Duplicate" * tournament.duplicate, rules_name(tournament)]
    return " · ".join([*filter(None, parts), game_length(tournament.rules)])


def rules_name(tournament: Tournament) -> str:
    """Rules keep their name whatever the length of the game, which is told apart."""
    target = nearest_preset(tournament.rules).rules.target
    return rules_title(tournament.rules.changed(hands=0, target=target), tournament.rules_name)


def remark(result: GameResult) -> str:
    """What the score alone does not say."""
    if result.stopped:
        by_lot = result.scores[0] == result.scores[1] and result.winner is not None
        return "Stopped, and won by lot" if by_lot else "Stopped: it would not end"
    if result.extra_hands:
        return f"Decided by {counted(result.extra_hands, 'extra hand')}"
    return "A draw" if result.winner is None else ""


def our_result(tournament: Tournament, pairing: Pairing) -> str:
    assert pairing.result is not None
    verb = {OURS: "beat", None: "drew with"}.get(pairing.winner, "lost to")
    score = " to ".join(map(signed, pairing.result.scores))
    return f"You {verb} {the_team(tournament, pairing.teams[1])}, {score}."


def our_finish(tournament: Tournament) -> str:
    """Once the person has no more to play."""
    last = our_last(tournament)
    assert last is not None
    if not tournament.knockout:
        return f"You came {ordinal(our_place(tournament))} of {len(tournament.teams)}."
    if last.round == tournament.rounds - 1:
        return "You won the final." if last.winner == OURS else "You were the runners-up."
    return f"You went out in {the_round(tournament, last.round)}."


def winner_line(tournament: Tournament) -> str:
    winner = champion(tournament)
    assert winner is not None
    who = "You" if winner == OURS else capitalised(the_team(tournament, winner))
    return f"{who} win the {tournament.title}{'!' * (winner == OURS)}"


def status(tournament: Tournament) -> str:
    """What comes next, in a line."""
    number, pairing = current_round(tournament), our_next(tournament)
    if number is None:
        return winner_line(tournament)
    if pairing:
        stage = (round_name if tournament.knockout else round_title)(tournament, number)
        return f"{stage}: you play {the_team(tournament, pairing.teams[1])}"
    if knocked_out(tournament):
        return f"You are out. Now playing: {round_title(tournament, number).lower()}"
    return "Waiting for the other tables"


def meeting(tournament: Tournament, pairing: Pairing) -> str:
    return " against ".join(tournament.teams[team].name for team in pairing.teams)


def deal_story(deal: DealResult, names: Sequence[str]) -> str:
    """`names` are those of the seats."""
    if not (deal.contract and deal.score and deal.trump):
        return "It was thrown in."
    bid = f"{names[deal.contract.bidder]} bid {deal.contract.word} in {deal.trump.word}"
    return f"{bid}: {'made' if deal.score.made else 'set'}."
