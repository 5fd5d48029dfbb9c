"""One hand, really played and scored by the rules in force, to explain them with."""

from functools import lru_cache

from schmear.core.actions import Action, Bid, Misdeal, Pass
from schmear.core.contract import Contract
from schmear.core.game import Game
from schmear.core.hand import Award, Hand, HandScore, contract_of, sides_of
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.core.words import capitalised, listed
from schmear.players.cast import CAST
from schmear.players.levels import choose
from schmear.rulebook.blocks import Block, PointLine, Points, Tricks
from schmear.rulebook.wording import joined, says

_DEALS_TRIED = 5
_NAMES = ("you", *(CAST[key].name for key in ("moose", "wolf", "bear", "fox", "otter", "deer", "raccoon")))


def example(rules: Rules) -> list[Block]:
    hand = example_hand(rules)
    score, contract, sides = hand.score, contract_of(rules, hand), sides_of(rules, hand)
    assert score is not None and contract is not None and hand.trump is not None
    bids = listed(
        f"{_NAMES[seat]} {'passed' if amount is None else f'bid {Contract(rules, seat, amount).word}'}"
        for seat, amount in hand.bids
    )
    who = [_side_name(seats, len(sides)) for seats in sides]
    lines = tuple(
        PointLine(
            one.prize.label,
            one.prize.worth,
            one.card,
            _won_by(rules, hand, one, who),
            one.side,
            _side_tag(who[one.side]),
        )
        for one in score.awards
    )
    missing = [prize.label for prize in rules.prizes if all(one.prize != prize for one in score.awards)]
    partners = sides.with_seat(0)
    return [
        joined(
            f"{capitalised(listed(_NAMES[seat] for seat in partners))} are partners."
            if len(partners) > 1 and not rules.seating.calls_partner
            else "",
            f"{capitalised(bids)}.",
            f"{capitalised(_NAMES[contract.bidder])} made {hand.trump.word} trump{_call(rules, hand)}.",
            "The ringed card took each trick.",
        ),
        Tricks(hand.tricks, tuple(map(capitalised, _NAMES)), sides),
        Points(lines),
        f"Nobody got {listed(missing, 'or')} in this hand." if missing else "",
        _outcome(contract, hand, score, who),
    ]


def _side_name(seats: tuple[int, ...], sides: int) -> str:
    if len(seats) > 1 and (0 in seats or sides == 2):
        return "we" if 0 in seats else "they"
    return listed(_NAMES[seat] for seat in seats)


def _side_tag(name: str) -> str:
    return {"we": "Us", "they": "Them"}.get(name, capitalised(name).replace(" and ", " & "))


def _call(rules: Rules, hand: Hand) -> str:
    if not rules.seating.calls_partner:
        return ""
    if hand.called is None:
        return " and played alone"
    holder = "nobody" if hand.partner is None else _NAMES[hand.partner]
    return f" and called the {hand.called.name}, which {holder} held"


def _won_by(rules: Rules, hand: Hand, award: Award, who: list[str]) -> str:
    if award.card is None:
        assert hand.score is not None
        count = hand.score.count
        counts = listed(f"{who[side]} counted {total}" for side, total in enumerate(count) if total)
        tie = says(rules, "game_tie") if count.count(max(count)) > 1 else ""
        extra = "The bidder's discards are counted in." if hand.turned_up else ""
        return joined(f"{capitalised(counts or 'nobody counted anything')}.", extra, tie)
    if (burner := hand.burner(award.card)) is not None:
        return f"{capitalised(_NAMES[burner])} had to burn the {award.card.name}."
    seat, taker = next(
        (play.seat, trick.taker) for trick in hand.tricks for play in trick.plays if play.card == award.card
    )
    deed = f"{_NAMES[seat]} played" if award.prize.to_player else f"{_NAMES[taker]} took"
    return f"{capitalised(deed)} the {award.card.name}."


def _outcome(contract: Contract, hand: Hand, score: HandScore, who: list[str]) -> str:
    rules = contract.rules
    sides = sides_of(rules, hand)
    bidders = sides.of(contract.bidder)

    def told(side: int) -> str:
        change = score.change[rules.seating.team_of(sides[side][0])]
        each = " each" if rules.seating.calls_partner and len(sides[side]) > 1 else ""
        bid = f"bid {contract.word} and " if side == bidders else ""
        fate = f"scored {change}{each}" if change >= 0 else f"went set, losing {-change}{each}"
        return f"{capitalised(who[side])} {bid}took {score.points[side]}, and {fate}."

    defenders = (side for side, points in enumerate(score.points) if points and side != bidders)
    return " ".join(map(told, (bidders, *defenders)))


@lru_cache(maxsize=8)
def example_hand(rules: Rules) -> Hand:
    """Of a few deals, the one that shows the most."""
    return max(
        (_played(rules, number) for number in range(_DEALS_TRIED)), key=lambda hand: _merit(rules, hand)
    )


def _played(rules: Rules, number: int) -> Hand:
    def chosen(view: View) -> Action:
        action = choose(view, "regular", 0)
        if action not in (Pass(), Misdeal()):
            return action
        # A deal that is thrown in would show nothing.
        return Bid(rules.min_bid) if view.seat == view.hand.dealer and view.hand.bidder is None else Pass()

    return Game.new(rules, f"example {number}").played_out(chosen, 1).state.finished[0]


def _merit(rules: Rules, hand: Hand) -> tuple[int, bool]:
    assert hand.score is not None
    unawarded = len(rules.prizes) - len(hand.score.awards)
    shared = sum(map(bool, hand.score.points)) > 1
    return 2 * (hand.score.made + shared + (hand.partner is not None)) - unawarded, hand.bidder == 0
