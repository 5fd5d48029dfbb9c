"""What any player can tell from the score: who is about to go out, and who is too far behind to fight on."""

from schmear.core.contract import Contract
from schmear.core.view import View

# How far behind the leaders a team is, in hands in which it would take every point, when...
_HOPELESS = 2  # blocking them would only drag the game out
_BEATEN, _BEATEN_TO_A_BID = 4.5, 6  # it gives up; leaders who must bid to win can still be set
_PER_POINT_NEEDED = 1.5  # and how much further, for each point that the leaders still need


def bidders_would_go_out(view: View) -> bool:
    """Whether another side holds a bid that would put it out, or in the last hand ahead of us."""
    rules, contract, standing = view.rules, view.contract, view.standing
    if contract is None or contract.bidder in view.sides.with_seat(view.seat):
        return False
    them = rules.seating.team_of(contract.bidder)
    theirs = standing.scores[them] + contract.reward(contract.points_needed, standing.scores[them])
    if rules.hands:
        return standing.hands_scored == rules.hands - 1 and theirs > standing.scores[view.team]
    rival = max(score for team, score in enumerate(standing.scores) if team != them)
    return theirs >= rules.target and (not rules.win_by or theirs - rival >= rules.win_by)


def defenders_combine(view: View) -> bool:
    """Whether sides that keep their own scores must set the bid together, or all lose."""
    seating = view.rules.seating
    return len(seating.teams) > 2 and not seating.calls_partner and bidders_would_go_out(view)


def is_hopeless(view: View) -> bool:
    """Whether the seat's team has next to no chance. A game of so many hands cannot be dragged out."""
    return not view.rules.hands and _trails(view, view.team, max(view.standing.scores), _HOPELESS)


def opponents_concede(view: View) -> bool:
    """Between hands: whether every other team is so far behind the seat's that it should offer to give up."""
    rules, scores = view.rules, view.standing.scores
    top_bid = Contract(rules, view.seat, rules.top_bid)
    hands = _BEATEN_TO_A_BID if rules.win_on_bid else _BEATEN
    return not view.standing.over and all(
        _trails(view, team, scores[view.team], hands) and not top_bid.goes_out(scores[team])
        for team in rules.seating.teams
        if team != view.team
    )


def _trails(view: View, team: int, leaders: int, hands: float) -> bool:
    rules, standing = view.rules, view.standing
    gap = leaders - standing.scores[team]
    if rules.hands:
        # No hand moves the gap by more than a set and every point, or a moon.
        swing = rules.points + max(Contract(rules, 0, bid).penalty for bid in rules.bids)
        return gap > swing * (rules.hands - standing.hands_scored)
    if rules.sweep == "any" or (rules.sweep == "bid" and standing.scores[team] > 0):
        return False  # one good hand would win
    return gap >= hands * rules.points + _PER_POINT_NEEDED * max(0, rules.target - leaders)
