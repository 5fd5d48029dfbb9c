"""Why to play this card to a trick that somebody else led."""

from schmear.coach.reasons.move import Kinds, Move, Said
from schmear.core.cards import TEN, Card
from schmear.core.words import counted

FOLLOWS: Kinds[[Move]] = Kinds()


def best_so_far(move: Move) -> Card:
    assert move.reading.winning is not None
    return move.reading.winning.card


def partner_leads_the_trick(move: Move) -> bool:
    best = move.reading.winning
    return best is not None and move.reading.is_ours(best.seat)


def partner_has_it_won(move: Move) -> bool:
    best = move.reading.winning
    return best is not None and move.reading.is_sure(best)


def points_on_the_table(move: Move) -> Card | None:
    return move.richest(play.card for play in move.hand.trick)


def under_opponents(move: Move) -> bool:
    best = move.reading.winning
    return best is not None and not move.heads and move.reading.is_theirs(best.seat)


def _to_come(move: Move) -> str:
    """Those after us who may be against us."""
    later = [seat for seat in move.reading.still_to_play if not move.reading.is_ours(seat)]
    who = "opponent" if all(map(move.reading.is_theirs, later)) else "player"
    return f"one {who}" if len(later) == 1 else counted(len(later), who)


def _winners(move: Move) -> list[Card]:
    return [card for card in move.reading.legal if move.order.beats(card, best_so_far(move))]


def _other_choices(move: Move) -> list[Card]:
    return [card for card in move.reading.legal if card != move.card]


def _because_safe(move: Move) -> str:
    return "the opponents cannot beat it" if move.reading.still_to_play else "you play last"


@FOLLOWS
def schmear(move: Move) -> Said:
    if partner_has_it_won(move) and move.is_rich(move.card):
        yield f"partner has this trick won, so schmear your {move.name(move.card)}."


@FOLLOWS
def take_it_home(move: Move) -> Said:
    if move.heads and move.sure and move.is_rich(move.card):
        yield f"take your {move.name(move.card)} home now: it is safe, since {_because_safe(move)}."


@FOLLOWS
def capture(move: Move) -> Said:
    rich = points_on_the_table(move)
    if rich and move.heads and move.sure and not partner_has_it_won(move):
        yield (
            f"the {move.name(rich)} is in this trick, and {move.doing()} makes sure that your side takes it."
        )


@FOLLOWS
def starve_the_called_card(move: Move) -> Said:
    called, reading = move.hand.called, move.reading
    may_fall = move.opponents_have_bid and set(reading.suspects) & set(reading.still_to_play)
    if called and may_fall and move.order.beats(called, reading.winning_after(move.card).card):
        rich = move.richest(_other_choices(move))
        if rich and move.worth(rich) > move.worth(move.card) and move.order.beats(called, rich):
            yield (
                f"the called {move.name(called)} may still take this trick for the bidder, so play "
                f"{move.doing()} and keep your {move.name(rich)} out of it."
            )


@FOLLOWS
def fight_for_points(move: Move) -> Said:
    if (rich := points_on_the_table(move)) and move.heads and not move.sure:
        yield f"the {move.name(rich)} is in this trick, so fight for it with {move.doing()}."


@FOLLOWS
def schmear_on_a_likely_trick(move: Move) -> Said:
    if not (partner_leads_the_trick(move) and not move.heads and move.is_rich(move.card)):
        return
    yield (
        f"partner is winning with the {move.name(best_so_far(move))}, with {_to_come(move)} still to play, "
        f"so risk schmearing your {move.name(move.card)}."
    )


@FOLLOWS
def run_for_home(move: Move) -> Said:
    if move.heads and move.is_rich(move.card):
        yield f"your {move.name(move.card)} goes ahead with {_to_come(move)} to come, so try to get it home."


@FOLLOWS
def add_to_the_count(move: Move) -> Said:
    count = move.worth(move.card)[1]
    if partner_has_it_won(move) and count and not move.order.is_trump(move.card):
        yield f"partner has this trick won, and your {move.name(move.card)} adds {count} to it for Game."


@FOLLOWS
def spare_partners_trick(move: Move) -> Said:
    if not partner_has_it_won(move) or move.heads:
        return
    order = move.order
    if not order.is_trump(move.card) and order.trumps_in(move.reading.legal):
        yield f"partner has this trick won, so throw {move.doing()} and do not waste a trump."
    high = (card for card in _other_choices(move) if card.rank >= TEN)
    higher = [card for card in high if order.beats(card, move.card)]
    if top := max(higher, key=order.strength, default=None):
        yield f"partner has this trick won, so play {move.doing()} and save your {move.name(top)}."


@FOLLOWS
def low_is_yours_anyway(move: Move) -> Said:
    stays = move.rules.low == "player" and move.card == move.sure_low and move.is_blank(move.card)
    if stays and under_opponents(move):
        yield f"Low goes to whoever plays it, so {move.doing()} scores for you even in their trick."


@FOLLOWS
def keep_low_from_them(move: Move) -> Said:
    low = move.sure_low
    if move.rules.low == "taker" and low and low in _other_choices(move) and under_opponents(move):
        yield (
            f"here Low goes to whoever takes it, so play {move.doing()} and hold your {move.name(low)} back."
        )


@FOLLOWS
def keep_points_from_them(move: Move) -> Said:
    losers = (card for card in _other_choices(move) if card not in _winners(move))
    rich = move.richest(losers)
    if not (rich and under_opponents(move) and move.worth(rich) > move.worth(move.card)):
        return
    yield (
        f"the opponents are ahead in this trick, so give up {move.doing()} "
        f"and keep your {move.name(rich)} out of it."
    )


@FOLLOWS
def wait_to_know_the_sides(move: Move) -> Said:
    best, rich = move.reading.winning, move.richest(_other_choices(move))
    if (
        best
        and best.seat in move.reading.suspects
        and rich
        and not move.heads
        and not move.is_rich(move.card)
    ):
        yield (
            f"you cannot be sure whose side the {move.name(best.card)} is on, so play {move.doing()} "
            f"and hold back your {move.name(rich)}."
        )


@FOLLOWS
def trust_partner_to_take_it(move: Move) -> Said:
    may_take = move.reading.partner_could_beat(best_so_far(move))
    if may_take and under_opponents(move) and move.is_rich(move.card):
        theirs = move.name(best_so_far(move))
        yield f"partner is still to play and may beat the {theirs}, so risk your {move.name(move.card)}."


@FOLLOWS
def win_cheaply(move: Move) -> Said:
    if not (move.heads and move.sure and not partner_has_it_won(move)):
        return
    cheapest = len(_winners(move)) > 1 and not any(
        move.order.beats(move.card, card) for card in _winners(move) if card != move.card
    )
    count = sum(move.worth(card)[1] for card in (move.card, *(play.card for play in move.hand.trick)))
    gain = f", with {count} for Game" if count else ""
    yield f"{move.doing()} {'is your cheapest card that ' * cheapest}makes sure of the trick{gain}."


@FOLLOWS
def make_them_pay(move: Move) -> Said:
    if move.heads and not move.sure:
        yield f"go ahead with {move.doing()}, so that whoever comes after you must beat it to take the trick."


@FOLLOWS
def not_worth_a_trump(move: Move) -> Said:
    order = move.order
    if (
        move.heads
        or order.is_trump(move.card)
        or not order.trumps_in(_winners(move))
        or move.is_rich(move.card)
    ):
        return
    if points_on_the_table(move):
        return
    count = sum(move.worth(play.card)[1] for play in move.hand.trick)
    holds = f"only {count} for Game" if count else "nothing that counts"
    yield f"this trick holds {holds} so far, so throw {move.doing()} rather than spend a trump."


@FOLLOWS
def keep_the_guard(move: Move) -> Said:
    order = move.order
    for ten in (
        card for card in move.kept if move.is_rich(card) and card.rank == TEN and not order.is_trump(card)
    ):
        guards = [card for card in order.in_suit(move.view.cards, order.suit_of(ten)) if card != ten]
        if len(guards) == 1 and guards[0] in _other_choices(move) and move.reading.higher_unseen(ten):
            yield f"throw {move.doing()}, and keep the {move.name(guards[0])} to guard your {ten.name}."


@FOLLOWS
def too_soon_to_schmear(move: Move) -> Said:
    rich = move.richest(_other_choices(move))
    if rich and partner_leads_the_trick(move) and not move.sure and not move.is_rich(move.card):
        yield (
            f"partner's {move.name(best_so_far(move))} may yet be beaten, so play {move.doing()} "
            f"and hold back your {move.name(rich)}."
        )


@FOLLOWS
def save_the_higher_trump(move: Move) -> Said:
    order = move.order
    top = max(order.trumps_in(_other_choices(move)), key=order.strength, default=None)
    if top and not move.heads and order.beats(top, move.card):
        yield f"play {move.doing()}, and save your {move.name(top)} for a later trick."


@FOLLOWS
def give_the_least(move: Move) -> Said:
    if _winners(move) or not under_opponents(move):
        return
    costs = {card: (not move.is_blank(card), move.worth(card)) for card in move.reading.legal}
    if costs[move.card] > min(costs.values()):
        return
    gives = "counts nothing" if move.is_blank(move.card) else "gives away the least"
    yield f"you cannot beat the {move.name(best_so_far(move))}, so play {move.doing()}, which {gives}."


@FOLLOWS
def nothing_at_stake(move: Move) -> Said:
    if not move.heads and not move.sure and move.is_blank(move.card):
        yield f"{move.doing()} counts nothing, so it gives nothing away whoever takes the trick."
