"""Why to play this card to a trick that somebody else led."""

from schmear.core.cards import TEN, Card
from schmear.play.coach.talk.spot import Kinds, Spot

FOLLOWS: Kinds[[Spot]] = Kinds()


def best_so_far(spot: Spot) -> Card:
    assert spot.reading.winning is not None
    return spot.reading.winning.card


def partner_leads_the_trick(spot: Spot) -> bool:
    best = spot.reading.winning
    return best is not None and best.seat == spot.reading.partner


def partner_has_it_won(spot: Spot) -> bool:
    best = spot.reading.winning
    return best is not None and spot.reading.is_sure(best)


def points_on_the_table(spot: Spot) -> Card | None:
    return spot.richest(play.card for play in spot.hand.trick)


def _under_opponents(spot: Spot) -> bool:
    return not spot.heads and not partner_leads_the_trick(spot)


def _winners(spot: Spot) -> list[Card]:
    return [card for card in spot.reading.legal if spot.order.beats(card, best_so_far(spot))]


def _other_choices(spot: Spot) -> list[Card]:
    return [card for card in spot.reading.legal if card != spot.card]


def _because_safe(spot: Spot) -> str:
    return "the opponents cannot beat it" if spot.reading.still_to_play else "you play last"


@FOLLOWS
def schmear(spot: Spot) -> str | None:
    if partner_has_it_won(spot) and spot.is_rich(spot.card):
        return f"partner has this trick won, so schmear your {spot.name(spot.card)}."
    return None


@FOLLOWS
def take_it_home(spot: Spot) -> str | None:
    if spot.heads and spot.sure and spot.is_rich(spot.card):
        return f"take your {spot.name(spot.card)} home now: it is safe, since {_because_safe(spot)}."
    return None


@FOLLOWS
def capture(spot: Spot) -> str | None:
    rich = points_on_the_table(spot)
    if rich and spot.heads and spot.sure and not partner_has_it_won(spot):
        return (
            f"the {spot.name(rich)} is in this trick, and {spot.doing()} makes sure that your side takes it."
        )
    return None


@FOLLOWS
def fight_for_points(spot: Spot) -> str | None:
    if (rich := points_on_the_table(spot)) and spot.heads and not spot.sure:
        return f"the {spot.name(rich)} is in this trick, so fight for it with {spot.doing()}."
    return None


@FOLLOWS
def schmear_on_a_likely_trick(spot: Spot) -> str | None:
    if not (partner_leads_the_trick(spot) and not spot.heads and spot.is_rich(spot.card)):
        return None
    return (
        f"partner is winning with the {spot.name(best_so_far(spot))} and only one opponent is still to play, "
        f"so risk schmearing your {spot.name(spot.card)}."
    )


@FOLLOWS
def run_for_home(spot: Spot) -> str | None:
    if spot.heads and spot.is_rich(spot.card):
        return f"your {spot.name(spot.card)} goes ahead with one opponent to come, so try to get it home."
    return None


@FOLLOWS
def add_to_the_count(spot: Spot) -> str | None:
    count = spot.worth(spot.card)[1]
    if partner_has_it_won(spot) and count and not spot.order.is_trump(spot.card):
        return f"partner has this trick won, and your {spot.name(spot.card)} adds {count} to it for Game."
    return None


@FOLLOWS
def spare_partners_trick(spot: Spot) -> str | None:
    if not partner_has_it_won(spot) or spot.heads:
        return None
    order = spot.order
    if not order.is_trump(spot.card) and order.trumps_in(spot.reading.legal):
        return f"partner has this trick won, so throw {spot.doing()} and do not waste a trump."
    high = (card for card in _other_choices(spot) if card.rank >= TEN)
    higher = [card for card in high if order.beats(card, spot.card)]
    if top := max(higher, key=order.strength, default=None):
        return f"partner has this trick won, so play {spot.doing()} and save your {spot.name(top)}."
    return None


@FOLLOWS
def low_is_yours_anyway(spot: Spot) -> str | None:
    stays = spot.rules.low == "player" and spot.card == spot.sure_low and spot.is_blank(spot.card)
    if stays and _under_opponents(spot):
        return f"Low goes to whoever plays it, so {spot.doing()} scores for you even in their trick."
    return None


@FOLLOWS
def keep_low_from_them(spot: Spot) -> str | None:
    low = spot.sure_low
    if spot.rules.low == "taker" and low and low in _other_choices(spot) and _under_opponents(spot):
        return (
            f"here Low goes to whoever takes it, so play {spot.doing()} and hold your {spot.name(low)} back."
        )
    return None


@FOLLOWS
def keep_points_from_them(spot: Spot) -> str | None:
    losers = (card for card in _other_choices(spot) if card not in _winners(spot))
    rich = spot.richest(losers)
    if not (rich and _under_opponents(spot) and spot.worth(rich) > spot.worth(spot.card)):
        return None
    return (
        f"the opponents are ahead in this trick, so give up {spot.doing()} "
        f"and keep your {spot.name(rich)} out of it."
    )


@FOLLOWS
def trust_partner_to_take_it(spot: Spot) -> str | None:
    reading = spot.reading
    may_take = reading.partner in reading.still_to_play and reading.could_beat(
        reading.partner, best_so_far(spot)
    )
    if may_take and _under_opponents(spot) and spot.is_rich(spot.card):
        theirs = spot.name(best_so_far(spot))
        return f"partner plays last and may beat the {theirs}, so risk your {spot.name(spot.card)}."
    return None


@FOLLOWS
def win_cheaply(spot: Spot) -> str | None:
    if not (spot.heads and spot.sure and not partner_has_it_won(spot)):
        return None
    cheapest = len(_winners(spot)) > 1 and not any(
        spot.order.beats(spot.card, card) for card in _winners(spot) if card != spot.card
    )
    count = sum(spot.worth(card)[1] for card in (spot.card, *(play.card for play in spot.hand.trick)))
    gain = f", with {count} for Game" if count else ""
    return f"{spot.doing()} {'is your cheapest card that ' * cheapest}makes sure of the trick{gain}."


@FOLLOWS
def make_them_pay(spot: Spot) -> str | None:
    if spot.heads and not spot.sure:
        return f"go ahead with {spot.doing()}, so that the opponent after you must beat it to take the trick."
    return None


@FOLLOWS
def not_worth_a_trump(spot: Spot) -> str | None:
    order = spot.order
    if (
        spot.heads
        or order.is_trump(spot.card)
        or not order.trumps_in(_winners(spot))
        or spot.is_rich(spot.card)
    ):
        return None
    if points_on_the_table(spot):
        return None
    count = sum(spot.worth(play.card)[1] for play in spot.hand.trick)
    holds = f"only {count}" if count else "nothing"
    return f"this trick holds {holds} for Game so far, so throw {spot.doing()} rather than spend a trump."


@FOLLOWS
def keep_the_guard(spot: Spot) -> str | None:
    order = spot.order
    for ten in (card for card in spot.kept if card.rank == TEN and not order.is_trump(card)):
        guards = [card for card in order.in_suit(spot.view.cards, order.suit_of(ten)) if card != ten]
        if len(guards) == 1 and guards[0] in _other_choices(spot) and spot.reading.higher_unseen(ten):
            return f"throw {spot.doing()}, and keep the {spot.name(guards[0])} to guard your {ten.name}."
    return None


@FOLLOWS
def too_soon_to_schmear(spot: Spot) -> str | None:
    rich = spot.richest(_other_choices(spot))
    if rich and partner_leads_the_trick(spot) and not spot.sure and not spot.is_rich(spot.card):
        return (
            f"partner's {spot.name(best_so_far(spot))} may yet be beaten, so play {spot.doing()} "
            f"and hold back your {spot.name(rich)}."
        )
    return None


@FOLLOWS
def save_the_higher_trump(spot: Spot) -> str | None:
    order = spot.order
    top = max(order.trumps_in(_other_choices(spot)), key=order.strength, default=None)
    if top and not spot.heads and order.beats(top, spot.card):
        return f"play {spot.doing()}, and save your {spot.name(top)} for a later trick."
    return None


@FOLLOWS
def give_the_least(spot: Spot) -> str | None:
    if _winners(spot) or not _under_opponents(spot):
        return None
    costs = {card: (not spot.is_blank(card), spot.worth(card)) for card in spot.reading.legal}
    if costs[spot.card] > min(costs.values()):
        return None
    gives = "counts nothing" if spot.is_blank(spot.card) else "gives away the least"
    return f"you cannot beat the {spot.name(best_so_far(spot))}, so play {spot.doing()}, which {gives}."


@FOLLOWS
def nothing_at_stake(spot: Spot) -> str | None:
    if not spot.heads and not spot.sure and spot.is_blank(spot.card):
        return f"{spot.doing()} counts nothing, so it gives nothing away whoever takes the trick."
    return None
