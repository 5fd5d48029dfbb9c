"""The score of a game, and when the game ends."""

from dataclasses import dataclass

from schmear.core.hand import HandScore
from schmear.core.rules import Rules
from schmear.core.seats import TEAMS, Pair, other_team


@dataclass(frozen=True, slots=True)
class Standing:
    scores: Pair = (0, 0)
    hands_scored: int = 0
    over: bool = False
    winner: int | None = None  # a team; None for a draw too


def why_not_on(rules: Rules, scores: Pair) -> str | None:
    """Why a game cannot still be going at these scores, if so."""
    if rules.hands:
        return None
    if max(scores) > rules.target or (max(scores) == rules.target and not rules.win_on_bid):
        return f"A game to {rules.target} cannot go on from a score of {max(scores)}."
    if rules.lose_at_minus and min(scores) <= -rules.target:
        return f"A team at {min(scores)} has already lost a game to {rules.target}."
    return None


def standing_after(rules: Rules, before: Standing, bidders: int, score: HandScore) -> Standing:
    scores = (before.scores[0] + score.change[0], before.scores[1] + score.change[1])
    played = before.hands_scored + 1
    if rules.hands:
        over = played >= rules.hands
        return Standing(scores, played, over, _leader(scores) if over else None)
    winner = _winner(rules, scores, bidders, score.made)
    return Standing(scores, played, winner is not None, winner)


def _leader(scores: Pair) -> int | None:
    return None if scores[0] == scores[1] else scores.index(max(scores))


def _winner(rules: Rules, scores: Pair, bidders: int, made: bool) -> int | None:
    out = [team for team in TEAMS if scores[team] >= rules.target]
    if rules.win_on_bid:
        out = [bidders] if made and bidders in out else []
    if len(out) == 1:
        return out[0]
    if out:
        leader = _leader(scores)
        return bidders if leader is None or rules.both_out == "bidders" else leader
    if rules.lose_at_minus and min(scores) <= -rules.target:
        return other_team(scores.index(min(scores)))
    return None
