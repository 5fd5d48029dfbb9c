"""Why to play this card to a trick and keep another out of it."""

from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said
from schmear.core.cards import TEN, Card

THROWS: Kinds[[Move]] = Kinds()


def _other_choices(move: Move) -> list[Card]:
    return [card for card in move.reading.legal if card != move.card]


@THROWS
def starve_the_called_card(move: Move) -> Said:
    called = move.called_card_may_fall
    if called and move.order.beats(called, move.reading.winning_after(move.card).card):
        rich = move.richest(_other_choices(move))
        if rich and move.worth(rich) > move.worth(move.card) and move.order.beats(called, rich):
            yield (
                f"the called {move.name(called)} ~may still take this trick for the bidder, so *play "
                f"{move.doing()} and ~keep {move.your(rich)} out of it"
            )


@THROWS
def no_hurry_to_bring_it_home(move: Move) -> Said:
    rich = move.richest(_other_choices(move))
    if rich and move.sure and not move.heads and not move.reading.at_risk(rich):
        yield (
            f"the opponents ~cannot beat {move.your(rich)}, so *keep it to take a trick of its own, "
            f"and ~play {move.doing()}"
        )


@THROWS
def spare_partners_trick(move: Move) -> Said:
    if not move.partner_has_it_won or move.heads:
        return
    order = move.order
    if not order.is_trump(move.card) and order.trumps_in(move.reading.legal):
        yield f"partner ~has this trick won, so *throw {move.doing()} rather than waste a trump"
    high = (card for card in _other_choices(move) if card.rank >= TEN and not move.is_rich(card))
    higher = [card for card in high if order.beats(card, move.card)]
    if top := max(higher, key=order.strength, default=None):
        yield f"partner ~has this trick won, so *play {move.doing()} and ~save {move.your(top)}"


@THROWS
def scores_anyway(move: Move) -> Said:
    if move.low_stays_ours and move.under_opponents:
        yield f"Low ~goes to whoever ~plays it, so {move.doing()} ~scores for you even in their trick"
    elif move.card in move.order.prizes and move.card not in move.prizes and move.under_opponents:
        yield f"a Joker ~scores for whoever ~plays it, so {move.doing()} ~is yours even in their trick"


@THROWS
def keep_low_from_them(move: Move) -> Said:
    low = move.sure_low
    if move.rules.low == "taker" and low and low in _other_choices(move) and move.under_opponents:
        yield f"Low ~goes to whoever ~takes it, so *play {move.doing()} and ~hold {move.your(low)} back"


@THROWS
def keep_the_guard(move: Move) -> Said:
    order = move.order
    for rich in filter(move.is_rich, move.kept):
        guards = [card for card in order.in_suit(move.view.cards, order.suit_of(rich)) if card != rich]
        is_spare = len(guards) == 1 and guards[0] in _other_choices(move) and order.beats(rich, guards[0])
        if is_spare and not (move.heads or move.is_rich(move.card)) and move.reading.higher_unseen(rich):
            guard = move.name(guards[0])
            yield f"*throw {move.doing()}, and ~keep the {guard} to guard {move.your(rich)}"


@THROWS
def keep_points_from_them(move: Move) -> Said:
    rich = move.richest(card for card in _other_choices(move) if card not in move.winners)
    if rich and move.under_opponents and move.worth(rich) > move.worth(move.card):
        yield (
            f"the opponents ~are ahead in this trick, so *give up {move.doing()} "
            f"and ~keep {move.your(rich)} out of it"
        )


@THROWS
def wait_to_know_the_sides(move: Move) -> Said:
    best, rich = move.reading.winning, move.richest(_other_choices(move))
    if best and best.seat in move.reading.suspects and rich and not (move.heads or move.is_rich(move.card)):
        yield (
            f"you ~cannot be sure whose side the {move.name(best.card)} ~is on, so *play {move.doing()} "
            f"and ~hold back {move.your(rich)}"
        )


@THROWS
def too_soon_to_schmear(move: Move) -> Said:
    rich = move.richest(_other_choices(move))
    if rich and move.partner_is_ahead and not (move.sure or move.heads or move.is_rich(move.card)):
        yield (
            f"partner's {move.name(move.best_so_far)} ~may yet be beaten, so *play {move.doing()} "
            f"and ~hold back {move.your(rich)}"
        )


@THROWS
def not_worth_a_trump(move: Move) -> Said:
    order = move.order
    may_trump = order.trumps_in(move.winners) and not order.is_trump(move.card)
    if may_trump and not (move.heads or move.is_rich(move.card) or move.points_on_the_table):
        holds = f"only {count} for Game" if (count := move.count_on_the_table) else "nothing that ~counts"
        yield f"this trick ~holds {holds} so far, so *throw {move.doing()} rather than spend a trump"


@THROWS
def save_the_higher_trump(move: Move) -> Said:
    order = move.order
    top = max(order.trumps_in(_other_choices(move)), key=order.strength, default=None)
    if not top or move.heads or not order.beats(top, move.card) or (move.sure and move.is_rich(top)):
        return  # saving a card that could have come home is no reason
    under = [card for card in move.reading.unseen_trumps if order.beats(top, card)]
    if order.is_trump(move.card) and all(order.beats(move.card, card) for card in under):
        return  # the two are as good as each other
    if (prize := move.richest(under)) and move.reading.opponents_may_trump:
        yield f"*play {move.doing()}, and ~save {move.your(top)}, which ~may yet catch the {move.name(prize)}"
    elif top not in move.winners:
        yield f"{move.your(top)} ~cannot win this trick but ~may win another, so *play {move.doing()}"
    elif not move.points_on_the_table:
        yield f"there ~is no point in this trick so far, so *play {move.doing()} and ~save {move.your(top)}"


@THROWS
def give_the_least(move: Move) -> Said:
    if move.winners or not move.under_opponents:
        return
    costs = {card: (not move.is_blank(card), move.worth(card)) for card in move.reading.legal}
    if costs[move.card] == min(costs.values()):
        gives = "~counts nothing" if move.is_blank(move.card) else "~gives away the least"
        yield f"you ~cannot beat the {move.name(move.best_so_far)}, so *play {move.doing()}, which {gives}"


@THROWS
def keep_the_count_back(move: Move) -> Said:
    dearest = max(_other_choices(move), key=move.worth, default=move.card)
    if not move.sure and move.is_blank(move.card) and (count := move.worth(dearest)[1]):
        yield (
            f"this trick ~may go to the opponents, so *play {move.doing()} and ~keep back "
            f"{move.your(dearest)}, which ~counts {count} for Game"
        )
