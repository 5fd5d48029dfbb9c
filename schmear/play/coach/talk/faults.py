"""What is wrong with an action, beside the best one."""

from schmear.core.actions import Pass, Play
from schmear.core.hand import Phase
from schmear.core.words import counted
from schmear.play.coach.talk.follows import (
    best_so_far,
    partner_has_it_won,
    partner_leads_the_trick,
    points_on_the_table,
)
from schmear.play.coach.talk.spot import Kinds, Spot

FAULTS: Kinds[[Spot, Spot]] = Kinds()


@FAULTS
def lets_them_go_out(spot: Spot, best: Spot) -> str | None:
    if isinstance(spot.action, Pass) and spot.opponents_would_go_out:
        return (
            f"passing lets the opponents play for {spot.hand.bid}, which takes them to {spot.rules.target}."
        )
    return None


@FAULTS
def too_timid(spot: Spot, best: Spot) -> str | None:
    if isinstance(spot.action, Pass) and best.make_chance >= 0.6:
        return "this hand is too good to pass."
    return None


@FAULTS
def raises_for_nothing(spot: Spot, best: Spot) -> str | None:
    if spot.view.seat == spot.hand.dealer and 0 < best.bid < spot.bid <= spot.rules.points:
        return f"bidding {spot.bid} scores no more than bidding {best.bid}, and costs more if you are set."
    return None


@FAULTS
def overbids(spot: Spot, best: Spot) -> str | None:
    if spot.bid > best.bid and spot.make_chance < 0.75:
        risk = round(100 * (1 - spot.make_chance))
        often = "nearly always" if risk == 100 else f"about {risk}% of the time"
        return f"at {spot.bid} you are set {often}."
    return None


@FAULTS
def outbids_partner(spot: Spot, best: Spot) -> str | None:
    if spot.bid and spot.partner_has_bid and not best.bid:
        return "that takes the bid from your own partner."
    return None


@FAULTS
def names_a_short_suit(spot: Spot, best: Spot) -> str | None:
    if spot.hand.trump or spot.hand.phase not in (Phase.CALL, Phase.PLAY):
        return None
    few, more = len(spot.reading.trumps), len(best.reading.trumps)
    if few < more:
        return f"{spot.trump.word} give you {counted(few, 'trump')}, where {best.trump.word} give you {more}."
    return None


@FAULTS
def discards_a_prize(spot: Spot, best: Spot) -> str | None:
    lost = [card for card in spot.going if card in best.order.prizes and card in best.kept]
    if lost and spot.hand.trump:
        return f"that throws away {spot.names(lost)}, and a discard scores nothing."
    return None


@FAULTS
def discards_low(spot: Spot, best: Spot) -> str | None:
    if spot.hand.trump and (low := spot.sure_low) and low in spot.going and low in best.kept:
        return f"that throws away the {low.name}, which would be Low."
    return None


def _follows(spot: Spot) -> bool:
    return isinstance(spot.action, Play) and bool(spot.hand.trick)


@FAULTS
def feeds_the_opponents(spot: Spot, best: Spot) -> str | None:
    if not _follows(spot) or spot.heads or partner_leads_the_trick(spot):
        return None
    if spot.is_rich(spot.card) and (best.heads or spot.worth(spot.card) > spot.worth(best.card)):
        return f"that drops your {spot.name(spot.card)} under their {spot.name(best_so_far(spot))}."
    return None


@FAULTS
def gives_up_points(spot: Spot, best: Spot) -> str | None:
    if _follows(spot) and best.heads and not spot.heads and not partner_leads_the_trick(spot):
        rich = points_on_the_table(spot)
        return (
            f"that leaves the opponents winning a trick with the {spot.name(rich)} in it." if rich else None
        )
    return None


@FAULTS
def misses_a_safe_trick(spot: Spot, best: Spot) -> str | None:
    if (
        _follows(spot)
        and best.sure
        and best.is_rich(best.card)
        and spot.worth(best.card) > spot.worth(spot.card)
    ):
        return f"that misses a safe trick for your {spot.name(best.card)}."
    return None


@FAULTS
def overtakes_partner(spot: Spot, best: Spot) -> str | None:
    if _follows(spot) and partner_has_it_won(spot) and spot.heads and not best.heads:
        return f"that spends your {spot.name(spot.card)} on a trick that partner has already won."
    return None


@FAULTS
def risks_points(spot: Spot, best: Spot) -> str | None:
    if not isinstance(spot.action, Play) or spot.sure or not spot.is_rich(spot.card):
        return None
    if best.sure or spot.worth(spot.card) > best.worth(best.card):
        return f"that risks your {spot.name(spot.card)} in a trick that the opponents may take."
    return None


@FAULTS
def wastes_a_high_card(spot: Spot, best: Spot) -> str | None:
    if _follows(spot) and spot.heads and best.heads and best.sure and spot.order.beats(spot.card, best.card):
        return f"that spends your {spot.name(spot.card)} where a lower card is enough."
    return None


@FAULTS
def spends_a_trump(spot: Spot, best: Spot) -> str | None:
    if not _follows(spot) or points_on_the_table(spot) or spot.is_rich(spot.card):
        return None
    if spot.order.is_trump(spot.card) and spot.order.beats(spot.card, best.card):
        return f"that spends a trump, your {spot.name(spot.card)}, on a trick with little in it so far."
    return None


@FAULTS
def leaves_trumps_out(spot: Spot, best: Spot) -> str | None:
    if not isinstance(spot.action, Play) or spot.hand.trick or not spot.hand.trump:
        return None
    order = spot.order
    if order.is_trump(best.card) and not order.is_trump(spot.card) and spot.reading.opponents_may_trump:
        return "that leads a side suit while the opponents may still have trumps."
    return None
