"""The score of a game, and when the game ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from schmear.core.contract import Contract
from schmear.core.hand import HandScore
from schmear.core.rules import Rules
from schmear.core.seating import Scores, Sides


@dataclass(frozen=True, slots=True)
class Standing:
    scores: Scores
    hands_scored: int = 0
    winners: tuple[int, ...] = ()  # teams; several share the win, which between two teams is a draw

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def winner(self) -> int | None:
        """The team that won outright."""
        return self.winners[0] if len(self.winners) == 1 else None


def why_not_on(rules: Rules, scores: Scores) -> str | None:
    """Why a game cannot still be going at these scores, if so."""
    if rules.hands:
        return None
    if max(scores) > rules.target or (max(scores) == rules.target and not rules.win_on_bid):
        return f"A game to {rules.target} cannot go on from a score of {max(scores)}."
    if rules.lose_at_minus and min(scores) <= -rules.target:
        return f"A team at {min(scores)} has already lost a game to {rules.target}."
    return None


def standing_after(before: Standing, contract: Contract, sides: Sides, score: HandScore) -> Standing:
    rules = contract.rules
    scores = tuple(old + change for old, change in zip(before.scores, score.change, strict=True))
    played = before.hands_scored + 1
    if rules.hands:
        return Standing(
            scores, played, _highest(rules.seating.teams, scores) if played >= rules.hands else ()
        )
    return Standing(scores, played, _winners(scores, contract, sides, score.made))


def _winners(scores: Scores, contract: Contract, sides: Sides, made: bool) -> tuple[int, ...]:
    rules, seating = contract.rules, contract.rules.seating
    bidding = {seating.team_of(seat) for seat in sides.with_seat(contract.bidder)}

    def bidders_first(teams: Sequence[int]) -> tuple[int, ...]:
        return tuple(team for team in teams if team in bidding) or tuple(teams)

    out = [team for team in seating.teams if scores[team] >= rules.target]
    if rules.win_on_bid:
        out = [team for team in out if made and team == seating.team_of(contract.bidder)]
    if out:
        return bidders_first(_highest(bidders_first(out) if rules.both_out == "bidders" else out, scores))
    lost = {team for team in seating.teams if rules.lose_at_minus and scores[team] <= -rules.target}
    lost |= bidding if contract.stakes_the_game and not made else set()
    return _highest([team for team in seating.teams if team not in lost], scores) if lost else ()


def _highest(teams: Sequence[int], scores: Scores) -> tuple[int, ...]:
    best = max(scores[team] for team in teams)
    return tuple(team for team in teams if scores[team] == best)
