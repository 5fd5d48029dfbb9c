"""The score of a game, and when the game ends."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from schmear.core.contract import BidKind, Contract
from schmear.core.hand import HandScore
from schmear.core.prizes import in_counting_order
from schmear.core.rules import Rules
from schmear.core.scoring import going_out
from schmear.core.seating import Scores, Sides


class Ending(Enum):
    """What decided a game."""

    HANDS = auto()  # the set number was played
    TARGET = auto()
    MOON = auto()
    SWEEP = auto()
    BIDDERS_FIRST = auto()  # others reached the target too
    COUNTED_OUT = auto()  # likewise, but later in the count
    FAILED_MOON = auto()
    MINUS_TARGET = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    scores: Scores
    hands_scored: int = 0
    winners: tuple[int, ...] = ()  # teams; several share the win, which between two teams is a draw
    ending: Ending | None = field(default=None, compare=False)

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
    highest = None if rules.win_by else rules.score_cap if rules.win_on_bid else rules.target - 1
    if highest is not None and max(scores) > highest:
        return f"A game to {rules.target} cannot go on from a score of {max(scores)}."
    if rules.lose_at_minus and min(scores) <= -rules.target:
        return f"A team at {min(scores)} has already lost a game to {rules.target}."
    return None


def standing_after(before: Standing, contract: Contract, sides: Sides, score: HandScore) -> Standing:
    rules = contract.rules
    scores = tuple(old + change for old, change in zip(before.scores, score.change, strict=True))
    played = before.hands_scored + 1
    if rules.hands and played >= rules.hands:
        return Standing(scores, played, _highest(rules.seating.teams, scores), Ending.HANDS)
    if rules.hands:
        return Standing(scores, played)
    bidding = {rules.seating.team_of(seat) for seat in sides.with_seat(contract.bidder)}
    out, ending = _teams_out(before.scores, scores, contract, sides, score)
    if len(out) > 1 and rules.both_out != "higher":
        first = [team for team in out if team in bidding]
        why = Ending.BIDDERS_FIRST if first else Ending.COUNTED_OUT
        if not first and rules.both_out == "count_out":
            first = _counted_out(rules, out, before.scores, sides, score)
        if 0 < len(first) < len(out):
            out, ending = first, why
    if out:
        best = _highest(out, scores)
        return Standing(scores, played, tuple(team for team in best if team in bidding) or best, ending)
    lost = {team for team in rules.seating.teams if rules.lose_at_minus and scores[team] <= -rules.target}
    ending = Ending.MINUS_TARGET
    if contract.stakes_the_game and not score.made:
        lost, ending = lost | bidding, Ending.FAILED_MOON
    rest = [team for team in rules.seating.teams if team not in lost]
    return Standing(scores, played, _highest(rest, scores), ending) if lost else Standing(scores, played)


def _teams_out(
    before: Scores, scores: Scores, contract: Contract, sides: Sides, score: HandScore
) -> tuple[list[int], Ending]:
    """Those that can win, and have reached the target with the lead that they need."""
    rules, teams = contract.rules, contract.rules.seating.teams
    out = [team for team in teams if scores[team] >= rules.target]
    if rules.win_on_bid:
        out = [team for team in out if score.made and team == rules.seating.team_of(contract.bidder)]
    lifted = going_out(before, contract, sides, score.points, score.made) if out else ()
    if at_once := [team for team in out if team in lifted]:
        return at_once, Ending.MOON if score.made and contract.kind is BidKind.MOON else Ending.SWEEP
    if rules.win_by:
        out = [team for team in out if scores[team] - sorted(scores)[-2] >= rules.win_by]
    return out, Ending.TARGET


def _counted_out(rules: Rules, teams: list[int], before: Scores, sides: Sides, score: HandScore) -> list[int]:
    """Those of these teams that reach the target first, when the awards are added one by one."""
    takers = {award.prize: sides[award.side] for award in score.awards}
    running = {team: before[team] for team in teams}
    for prize in in_counting_order(takers):
        if max(running.values()) >= rules.target:
            break
        for team in {rules.seating.team_of(seat) for seat in takers[prize]}.intersection(teams):
            running[team] += prize.worth
    return [team for team in teams if running[team] >= rules.target]


def _highest(teams: Sequence[int], scores: Scores) -> tuple[int, ...]:
    best = max(scores[team] for team in teams)
    return tuple(team for team in teams if scores[team] == best)
