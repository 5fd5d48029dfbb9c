"""Why to lead this card, once trump is known."""

from schmear.core.cards import Card
from schmear.core.seats import left_of
from schmear.play.coach.talk.spot import Kinds, Spot

LEADS: Kinds[[Spot]] = Kinds()


def _is_trump(spot: Spot) -> bool:
    return spot.order.is_trump(spot.card)


def _draws_trumps(spot: Spot) -> bool:
    return _is_trump(spot) and spot.reading.opponents_may_trump


def _prize_in_danger(spot: Spot) -> Card | None:
    """A prize trump that stays in the hand while this card, which is none, is led."""
    held = (card for card in spot.order.trumps_in(spot.kept) if spot.is_prize(card))
    return None if spot.is_prize(spot.card) else spot.richest(filter(spot.reading.at_risk, held))


@LEADS
def cash_points(spot: Spot) -> str | None:
    if spot.sure and spot.is_rich(spot.card):
        return f"the opponents cannot beat your {spot.name(spot.card)}, so lead it and bring it home."
    return None


@LEADS
def hunt_a_prize(spot: Spot) -> str | None:
    prize = spot.richest(card for card in spot.reading.unseen_trumps if card in spot.order.prizes)
    if _draws_trumps(spot) and spot.sure and prize:
        return (
            f"the opponents cannot beat your {spot.name(spot.card)}, and leading it may bring down the "
            f"{spot.name(prize)}, which you have not seen."
        )
    return None


@LEADS
def clear_the_way(spot: Spot) -> str | None:
    if _draws_trumps(spot) and (prize := _prize_in_danger(spot)):
        return f"lead {spot.doing()} to draw trumps before you risk your {spot.name(prize)}."
    return None


@LEADS
def draw_trumps(spot: Spot) -> str | None:
    if _draws_trumps(spot) and spot.sure:
        return (
            f"the opponents cannot beat your {spot.name(spot.card)}, so lead it to draw any trumps they have."
        )
    return None


@LEADS
def lead_for_a_schmear(spot: Spot) -> str | None:
    if _is_trump(spot) and spot.sure:
        return f"the opponents have no trumps, so {spot.doing()} is a safe trick for partner to schmear on."
    return None


@LEADS
def cash_a_side_winner(spot: Spot) -> str | None:
    if spot.sure:
        return f"the opponents can neither top {spot.doing()} nor trump it, so the trick is your side's."
    return None


@LEADS
def lead_low_freely(spot: Spot) -> str | None:
    if spot.card == spot.sure_low and spot.rules.low == "player" and spot.is_blank(spot.card):
        return f"{spot.doing()} wins you Low whoever takes it, so it is a cheap trump to lead."
    return None


@LEADS
def force_out_the_top(spot: Spot) -> str | None:
    higher = spot.reading.higher_unseen(spot.card)
    if _is_trump(spot) and len(higher) <= 2:
        above = spot.names(higher, "or")
        return f"only {above} can beat your {spot.name(spot.card)}, so lead it to draw trumps."
    return None


@LEADS
def trump_to_the_bidder(spot: Spot) -> str | None:
    if _is_trump(spot) and spot.partner_has_bid and spot.reading.could_beat(spot.reading.partner, spot.card):
        return f"partner chose this trump suit, so lead {spot.doing()} toward partner's trumps."
    return None


@LEADS
def lead_from_length(spot: Spot) -> str | None:
    trumps = len(spot.reading.trumps)
    if _draws_trumps(spot) and trumps >= 3 and not spot.is_rich(spot.card):
        return f"you hold {trumps} trumps, so spend {spot.doing()} to draw any that the opponents have."
    return None


@LEADS
def top_of_a_side_suit(spot: Spot) -> str | None:
    if not _is_trump(spot) and not spot.reading.higher_unseen(spot.card):
        return f"nobody else can top your {spot.name(spot.card)} in its suit, so only a trump beats it."
    return None


@LEADS
def points_for_partner_to_trump(spot: Spot) -> str | None:
    reading = spot.reading
    only_partner = reading.may_hold(reading.partner, spot.trump) and not reading.opponents_may_trump
    if spot.is_rich(spot.card) and only_partner:
        return f"the opponents have no trumps, so lead {spot.doing()}: partner may be able to trump it."
    return None


@LEADS
def second_best_of_a_side_suit(spot: Spot) -> str | None:
    higher = spot.reading.higher_unseen(spot.card)
    if not _is_trump(spot) and len(higher) == 1 and not _prize_in_danger(spot):
        trump = " or a trump" * spot.reading.opponents_may_trump
        return f"the opponents need {spot.names(higher)}{trump} to beat your {spot.name(spot.card)}."
    return None


@LEADS
def wait_with_a_prize(spot: Spot) -> str | None:
    if not _is_trump(spot) and not spot.is_rich(spot.card) and (prize := _prize_in_danger(spot)):
        return (
            f"a higher trump may be out, so lead {spot.doing()} and keep your {spot.name(prize)} for later."
        )
    return None


@LEADS
def through_the_bidder(spot: Spot) -> str | None:
    if not _is_trump(spot) and spot.hand.bidder == left_of(spot.view.seat) and spot.is_blank(spot.card):
        return f"{spot.doing()} counts nothing, and makes the bidder play before your partner does."
    return None


@LEADS
def lead_nothing_away(spot: Spot) -> str | None:
    if _is_trump(spot) or spot.is_rich(spot.card):
        return None
    count = spot.worth(spot.card)[1]
    gives = f"counts only {count} for Game" if count else "counts nothing"
    if rich := spot.richest(spot.kept):
        return f"lead {spot.doing()}, which {gives}, and keep your {spot.name(rich)} for a safer trick."
    if trumps := len(spot.reading.trumps):
        return (
            f"lead {spot.doing()}, which {gives}, and save your trump{'s' * (trumps > 1)} for a richer trick."
        )
    return None if count else f"{spot.doing()} {gives}, so leading it gives nothing away."
