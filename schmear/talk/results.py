"""How a hand came out, and why the game ended or goes on."""

from collections.abc import Iterator, Sequence

from schmear.core.contract import BidKind, Contract
from schmear.core.hand import HandScore
from schmear.core.ranking import game_value
from schmear.core.standing import Ending
from schmear.core.view import View
from schmear.core.words import capitalised, counted, listed, signed
from schmear.talk.table_names import TableNames

_ENDINGS = {
    Ending.MOON: "The moon wins the game.",
    Ending.SWEEP: "Taking every point wins the game.",
    Ending.BIDDERS_FIRST: "Others reached {target} too, but the bidders go out first.",
    Ending.COUNTED_OUT: "Others reached {target} too, but later in the count.",
    Ending.FAILED_MOON: "A failed moon loses the game.",
    Ending.MINUS_TARGET: "A score of −{target} loses the game.",
}


def bid_phrase(contract: Contract) -> str:
    """As it follows "bid"."""
    return "the moon" if contract.kind is BidKind.MOON else contract.word


def stakes(view: View, contract: Contract) -> str:
    """What a smudge or the moon needs, wins and costs."""
    rules, score = view.rules, view.standing.scores[view.team]
    needs = f"all {rules.points} points{' and every trick' * contract.needs_every_trick}"
    after = score + contract.reward(rules.points, score)
    goes_out = contract.goes_out(score) or contract.sweeps_count_for(view.team, score, of_bidders=True)
    after = max(after, rules.target) if goes_out else after
    made = f"your score goes from {signed(score)} to {signed(after)}"
    if not rules.hands and (goes_out or (after >= rules.target and not rules.win_by)):
        made = f"{made}, which is enough to win" if after > score else "you win"
    lost = f"{contract.penalty}, and fall to {signed(score - contract.penalty)}"
    lost = "the game" if contract.stakes_the_game else lost
    return f"You need {needs}.\nIf you make it, {made}.\nIf you fail, you lose {lost}."


def verdict(table_names: TableNames) -> tuple[str, str]:
    """A headline for a scored hand, and a few sentences under it."""
    view, hand = table_names.view, table_names.view.hand
    score, contract = hand.score, view.contract
    assert score is not None and contract is not None
    seats = view.sides.with_seat(contract.bidder)
    _, who, whose, _, singular = table_names.party(seats)
    bid = f"{bid_phrase(contract)} in {hand.trump.word}" if hand.trump else bid_phrase(contract)
    took = f"took {counted(score.points[view.sides.of(contract.bidder)], 'point')}"
    said = [
        f"{table_names.name(contract.bidder)} bid {bid}, and {took if len(seats) == 1 else f'{who} {took}'}."
    ]
    if hand.called:
        holder = "Nobody" if hand.partner is None else table_names.name(hand.partner)
        said.append(f"{holder} held the called card, the {hand.called.name}.")
    if not score.made:
        lost = "the game" if contract.stakes_the_game else contract.penalty
        said.append(f"{capitalised(who)} score{'s' * singular} nothing and lose{'s' * singular} {lost}.")
        if contract.kind is not BidKind.PLAIN:
            kind = "The moon" if contract.kind is BidKind.MOON else "A smudge"
            said.append(f"{kind} needs every point{' and every trick' * contract.needs_every_trick}.")
    elif contract.kind is BidKind.PLAIN and view.rules.bidder_scores == "bid":
        said.append("Bidders score only what they bid.")
    elif contract.kind is BidKind.MOON and view.rules.moon_wins == "target":
        said.append(f"The moon is worth {view.rules.target}.")
    elif contract.kind is BidKind.MOON and not view.standing.over:
        said += ["From below 0, the moon brings a score back to 0."] * (0 in view.standing.scores)
    said += (
        *_put_down(table_names, score),
        *_at_the_target(table_names, contract, score),
        why_it_ended(view),
    )
    headline = f"{who} made {whose} bid" if score.made else f"{who} {'is' if singular else 'are'} set"
    return capitalised(headline), " ".join(filter(None, said))


def _put_down(table_names: TableNames, score: HandScore) -> Iterator[str]:
    """The points that lay among the discards."""
    view, hand = table_names.view, table_names.view.hand
    for seat, card in hand.burnt:
        if view.ranking and (prize := view.ranking.prizes.get(card)):
            award = next((award for award in score.awards if award.prize == prize), None)
            gainer = "nobody" if award is None else "the other side"
            yield f"{table_names.name(seat)} burnt {prize.spoken}, so it goes to {gainer}."
    if count := sum(game_value(view.rules, card) for card in hand.turned_up):
        yield f"The bidder's discards add {count} to the count for Game."


def _at_the_target(table_names: TableNames, contract: Contract, score: HandScore) -> Iterator[str]:
    """About those who were stopped short of their points, or have enough and yet have not won."""
    view, rules, seating = table_names.view, contract.rules, contract.rules.seating
    scores, cap = view.standing.scores, rules.score_cap
    stopped = [
        seating.seats_of(team)
        for team in seating.teams
        if cap is not None and team != seating.team_of(contract.bidder) and scores[team] >= cap
        if score.change[team] < score.points[view.sides.of(seating.seats_of(team)[0])]
    ]
    if stopped:
        whose = f"{table_names.party(stopped[0]).possessive} score stops"
        yield f"{whose if len(stopped) == 1 else 'The other scores stop'} at {cap}: only bidders can go out."
    if view.standing.over or rules.hands or max(scores) < rules.target:
        return
    could_win = not rules.win_on_bid or (
        score.made and scores[seating.team_of(contract.bidder)] >= rules.target
    )
    if could_win and rules.win_by:
        yield f"A winner must lead by {rules.win_by}, so the game goes on."
    elif not stopped:
        yield "Only a team that makes its bid can go out, so the game goes on."


def why_it_ended(view: View) -> str:
    """Empty where the score says it all."""
    ending = view.standing.ending
    return _ENDINGS.get(ending, "").format(target=view.rules.target) if ending else ""


def concession(table_names: TableNames, teams: Sequence[int]) -> str:
    """As it comes before "after 7 hands"."""
    seats = table_names.view.rules.seating.seats_of(teams[0])
    who = "The others" if len(teams) > 1 else capitalised(table_names.party(seats).subject)
    return f"{who} conceded"


def ending(table_names: TableNames) -> str:
    """The headline of a game that is over."""
    view, winners = table_names.view, table_names.view.standing.winners
    if len(winners) == len(view.rules.seating.teams):
        return "A draw"
    if len(winners) > 1 and table_names.you is not None and view.team in winners:
        return "You share the win!"
    if len(winners) > 1:
        return (
            f"{listed(map(table_names.team, winners))} share the win" if len(winners) == 2 else "A shared win"
        )
    seats = view.rules.seating.seats_of(winners[0])
    if table_names.are_ours(seats):
        return "You win!"
    wins = table_names.team_does(winners[0], "win")
    return f"{wins}!" if set(seats) & set(table_names.people) else f"{wins} this one"
