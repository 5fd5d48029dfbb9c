"""The points of a hand, and what they do to the score."""

from collections.abc import Iterable, Sequence

from schmear.core.contract import BidKind, Contract
from schmear.core.hand import Award, Hand, HandScore, Played, contract_of, sides_of
from schmear.core.prizes import WonBy
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.core.seating import Scores, Sides


def game_count(rules: Rules, hand: Hand) -> tuple[int, ...]:
    """By side, of the tricks taken so far and of any discards that have been turned up."""
    sides = sides_of(rules, hand)
    count = [0] * len(sides)
    for trick in hand.tricks:
        count[sides.of(trick.taker)] += sum(game_value(rules, play.card) for play in trick.plays)
    if hand.bidder is not None:
        count[sides.of(hand.bidder)] += sum(game_value(rules, card) for card in hand.turned_up)
    return tuple(count)


def game_goes_to(rules: Rules, count: Sequence[int], bidders: int) -> int | None:
    level = [side for side, total in enumerate(count) if total == max(count)]
    if len(level) > 1 and rules.game_tie != "nobody":
        level = [side for side in level if (side == bidders) == (rules.game_tie == "bidders")]
    return level[0] if len(level) == 1 else None


def high_and_low(order: Ranking, plays: Sequence[Played]) -> tuple[Played, Played] | None:
    trumps = [play for play in plays if order.can_be_high_or_low(play.card)]
    if not trumps:
        return None
    high = low = trumps[0]
    for play in trumps[1:]:
        if order.beats(play.card, high.card):
            high = play
        if not order.beats(play.card, low.card):
            low = play
    return high, low


def awards_so_far(rules: Rules, hand: Hand) -> tuple[Award, ...]:
    """Who would get each point if the hand ended now. A card still on the table has no taker yet."""
    assert hand.trump is not None and hand.bidder is not None
    sides, plays = sides_of(rules, hand), hand.plays
    players = {play.card: play.seat for play in plays}
    takers = {play.card: trick.taker for trick in hand.tricks for play in trick.plays}
    order = ranking(rules, hand.trump)
    ends = high_and_low(order, plays)
    cards = {WonBy.HIGHEST: ends[0].card, WonBy.LOWEST: ends[1].card} if ends else {}
    awards = []
    for prize in rules.prizes:
        card = order.card_of(prize) or cards.get(prize.won_by)
        seats = players if prize.to_player else takers
        if card in seats:
            awards.append(Award(prize, sides.of(seats[card]), card))
        elif len(sides) == 2 and (burner := hand.burner(card)) is not None:
            awards.append(Award(prize, 1 - sides.of(burner), card))
        elif prize.won_by is WonBy.COUNT:
            side = game_goes_to(rules, game_count(rules, hand), sides.of(hand.bidder))
            awards += [] if side is None else [Award(prize, side)]
    return tuple(awards)


def points_by_side(awards: Iterable[Award], sides: Sides) -> tuple[int, ...]:
    points = [0] * len(sides)
    for award in awards:
        points[award.side] += award.prize.worth
    return tuple(points)


def score_hand(rules: Rules, scores: Scores, hand: Hand) -> HandScore:
    contract, sides, awards = contract_of(rules, hand), sides_of(rules, hand), awards_so_far(rules, hand)
    assert contract is not None
    swept = all(trick.taker in sides.with_seat(contract.bidder) for trick in hand.tricks)
    points = points_by_side(awards, sides)
    return settle(scores, contract, sides, points, swept, awards, game_count(rules, hand))


def settle(
    scores: Scores,
    contract: Contract,
    sides: Sides,
    points: tuple[int, ...],
    swept: bool,
    awards: tuple[Award, ...] = (),
    count: tuple[int, ...] = (),
) -> HandScore:
    """Made or set, and the change to each score. `swept` is whether the bidders took every trick."""
    rules, seating, bidders = contract.rules, contract.rules.seating, sides.of(contract.bidder)
    made = contract.is_made(points[bidders], swept)
    out = going_out(scores, contract, sides, points, made)

    def change(team: int) -> int:
        side = sides.of(seating.seats_of(team)[0])
        gain = points[side]
        if side == bidders:
            gain = contract.reward(gain, scores[team]) if made else -contract.penalty
        if team in out:
            gain = max(gain, rules.target - scores[team])
        if rules.score_cap is not None and team != seating.team_of(contract.bidder):
            gain = min(gain, max(rules.score_cap - scores[team], 0))
        return gain

    return HandScore(awards, count, points, made, tuple(map(change, seating.teams)))


def going_out(
    scores: Scores, contract: Contract, sides: Sides, points: Sequence[int], made: bool
) -> tuple[int, ...]:
    """The teams that a moon or a sweep lifts to the target, from these scores before the hand."""
    seating, bidders = contract.rules.seating, sides.of(contract.bidder)
    sweepers = [side for side, taken in enumerate(points) if taken == contract.rules.points]

    def goes_out(team: int) -> bool:
        side = sides.of(seating.seats_of(team)[0])
        if side == bidders and (not made or contract.kind is BidKind.MOON):
            return made and contract.goes_out(scores[team])
        return side in sweepers and contract.sweeps_count_for(team, scores[team], side == bidders)

    return tuple(filter(goes_out, seating.teams))
