"""Why to play this card to a trick that somebody else led."""

from schmear.coach.reasons.move import Kinds, Move
from schmear.core.cards import TEN, Card

FOLLOWS: Kinds[[Move]] = Kinds()


def best_so_far(move: Move) -> Card:
    assert move.reading.winning is not None
    return move.reading.winning.card


def partner_leads_the_trick(move: Move) -> bool:
    best = move.reading.winning
    return best is not None and best.seat == move.reading.partner


def partner_has_it_won(move: Move) -> bool:
    best = move.reading.winning
    return best is not None and move.reading.is_sure(best)


def points_on_the_table(move: Move) -> Card | None:
    return move.richest(play.card for play in move.hand.trick)


def _under_opponents(move: Move) -> bool:
    return not move.heads and not partner_leads_the_trick(move)


def _winners(move: Move) -> list[Card]:
    return [card for card in move.reading.legal if move.order.beats(card, best_so_far(move))]


def _other_choices(move: Move) -> list[Card]:
    return [card for card in move.reading.legal if card != move.card]


def _because_safe(move: Move) -> str:
    return "the opponents cannot beat it" if move.reading.still_to_play else "you play last"


@FOLLOWS
def schmear(move: Move) -> str | None:
    if partner_has_it_won(move) and move.is_rich(move.card):
        return f"partner has this trick won, so schmear your {move.name(move.card)}."
    return None


@FOLLOWS
def take_it_home(move: Move) -> str | None:
    if move.heads and move.sure and move.is_rich(move.card):
        return f"take your {move.name(move.card)} home now: it is safe, since {_because_safe(move)}."
    return None


@FOLLOWS
def capture(move: Move) -> str | None:
    rich = points_on_the_table(move)
    if rich and move.heads and move.sure and not partner_has_it_won(move):
        return (
            f"the {move.name(rich)} is in this trick, and {move.doing()} makes sure that your side takes it."
        )
    return None


@FOLLOWS
def fight_for_points(move: Move) -> str | None:
    if (rich := points_on_the_table(move)) and move.heads and not move.sure:
        return f"the {move.name(rich)} is in this trick, so fight for it with {move.doing()}."
    return None


@FOLLOWS
def schmear_on_a_likely_trick(move: Move) -> str | None:
    if not (partner_leads_the_trick(move) and not move.heads and move.is_rich(move.card)):
        return None
    return (
        f"partner is winning with the {move.name(best_so_far(move))} and only one opponent is still to play, "
        f"so risk schmearing your {move.name(move.card)}."
    )


@FOLLOWS
def run_for_home(move: Move) -> str | None:
    if move.heads and move.is_rich(move.card):
        return f"your {move.name(move.card)} goes ahead with one opponent to come, so try to get it home."
    return None


@FOLLOWS
def add_to_the_count(move: Move) -> str | None:
    count = move.worth(move.card)[1]
    if partner_has_it_won(move) and count and not move.order.is_trump(move.card):
        return f"partner has this trick won, and your {move.name(move.card)} adds {count} to it for Game."
    return None


@FOLLOWS
def spare_partners_trick(move: Move) -> str | None:
    if not partner_has_it_won(move) or move.heads:
        return None
    order = move.order
    if not order.is_trump(move.card) and order.trumps_in(move.reading.legal):
        return f"partner has this trick won, so throw {move.doing()} and do not waste a trump."
    high = (card for card in _other_choices(move) if card.rank >= TEN)
    higher = [card for card in high if order.beats(card, move.card)]
    if top := max(higher, key=order.strength, default=None):
        return f"partner has this trick won, so play {move.doing()} and save your {move.name(top)}."
    return None


@FOLLOWS
def low_is_yours_anyway(move: Move) -> str | None:
    stays = move.rules.low == "player" and move.card == move.sure_low and move.is_blank(move.card)
    if stays and _under_opponents(move):
        return f"Low goes to whoever plays it, so {move.doing()} scores for you even in their trick."
    return None


@FOLLOWS
def keep_low_from_them(move: Move) -> str | None:
    low = move.sure_low
    if move.rules.low == "taker" and low and low in _other_choices(move) and _under_opponents(move):
        return (
            f"here Low goes to whoever takes it, so play {move.doing()} and hold your {move.name(low)} back."
        )
    return None


@FOLLOWS
def keep_points_from_them(move: Move) -> str | None:
    losers = (card for card in _other_choices(move) if card not in _winners(move))
    rich = move.richest(losers)
    if not (rich and _under_opponents(move) and move.worth(rich) > move.worth(move.card)):
        return None
    return (
        f"the opponents are ahead in this trick, so give up {move.doing()} "
        f"and keep your {move.name(rich)} out of it."
    )


@FOLLOWS
def trust_partner_to_take_it(move: Move) -> str | None:
    reading = move.reading
    may_take = reading.partner in reading.still_to_play and reading.could_beat(
        reading.partner, best_so_far(move)
    )
    if may_take and _under_opponents(move) and move.is_rich(move.card):
        theirs = move.name(best_so_far(move))
        return f"partner plays last and may beat the {theirs}, so risk your {move.name(move.card)}."
    return None


@FOLLOWS
def win_cheaply(move: Move) -> str | None:
    if not (move.heads and move.sure and not partner_has_it_won(move)):
        return None
    cheapest = len(_winners(move)) > 1 and not any(
        move.order.beats(move.card, card) for card in _winners(move) if card != move.card
    )
    count = sum(move.worth(card)[1] for card in (move.card, *(play.card for play in move.hand.trick)))
    gain = f", with {count} for Game" if count else ""
    return f"{move.doing()} {'is your cheapest card that ' * cheapest}makes sure of the trick{gain}."


@FOLLOWS
def make_them_pay(move: Move) -> str | None:
    if move.heads and not move.sure:
        return f"go ahead with {move.doing()}, so that the opponent after you must beat it to take the trick."
    return None


@FOLLOWS
def not_worth_a_trump(move: Move) -> str | None:
    order = move.order
    if (
        move.heads
        or order.is_trump(move.card)
        or not order.trumps_in(_winners(move))
        or move.is_rich(move.card)
    ):
        return None
    if points_on_the_table(move):
        return None
    count = sum(move.worth(play.card)[1] for play in move.hand.trick)
    holds = f"only {count}" if count else "nothing"
    return f"this trick holds {holds} for Game so far, so throw {move.doing()} rather than spend a trump."


@FOLLOWS
def keep_the_guard(move: Move) -> str | None:
    order = move.order
    for ten in (card for card in move.kept if card.rank == TEN and not order.is_trump(card)):
        guards = [card for card in order.in_suit(move.view.cards, order.suit_of(ten)) if card != ten]
        if len(guards) == 1 and guards[0] in _other_choices(move) and move.reading.higher_unseen(ten):
            return f"throw {move.doing()}, and keep the {move.name(guards[0])} to guard your {ten.name}."
    return None


@FOLLOWS
def too_soon_to_schmear(move: Move) -> str | None:
    rich = move.richest(_other_choices(move))
    if rich and partner_leads_the_trick(move) and not move.sure and not move.is_rich(move.card):
        return (
            f"partner's {move.name(best_so_far(move))} may yet be beaten, so play {move.doing()} "
            f"and hold back your {move.name(rich)}."
        )
    return None


@FOLLOWS
def save_the_higher_trump(move: Move) -> str | None:
    order = move.order
    top = max(order.trumps_in(_other_choices(move)), key=order.strength, default=None)
    if top and not move.heads and order.beats(top, move.card):
        return f"play {move.doing()}, and save your {move.name(top)} for a later trick."
    return None


@FOLLOWS
def give_the_least(move: Move) -> str | None:
    if _winners(move) or not _under_opponents(move):
        return None
    costs = {card: (not move.is_blank(card), move.worth(card)) for card in move.reading.legal}
    if costs[move.card] > min(costs.values()):
        return None
    gives = "counts nothing" if move.is_blank(move.card) else "gives away the least"
    return f"you cannot beat the {move.name(best_so_far(move))}, so play {move.doing()}, which {gives}."


@FOLLOWS
def nothing_at_stake(move: Move) -> str | None:
    if not move.heads and not move.sure and move.is_blank(move.card):
        return f"{move.doing()} counts nothing, so it gives nothing away whoever takes the trick."
    return None
