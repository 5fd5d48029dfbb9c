"""Why to go after a trick that somebody else led, or to put points on it."""

from schmear.coach.reasons.leads import top_of_a_side_suit
from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said
from schmear.core.words import counted

FOLLOWS: Kinds[[Move]] = Kinds()


def _to_come(move: Move) -> str:
    """Those after us who may be against us."""
    later = [seat for seat in move.reading.still_to_play if not move.reading.is_ours(seat)]
    who = "opponent" if all(map(move.reading.is_theirs, later)) else "player"
    return f"one {who}" if len(later) == 1 else counted(len(later), who)


@FOLLOWS
def schmear(move: Move) -> Said:
    if move.partner_has_it_won and move.is_rich(move.card):
        yield f"partner ~has this trick won, so *schmear {move.your()}"


@FOLLOWS
def take_it_home(move: Move) -> Said:
    if move.heads and move.sure and move.is_rich(move.card):
        safe = "the opponents ~cannot beat it" if move.reading.still_to_play else "you ~play last"
        yield f"*take {move.your()} home while it ~is safe, since {safe}"


@FOLLOWS
def capture(move: Move) -> Said:
    rich = move.points_on_the_table
    if rich and move.heads and move.sure and not move.partner_has_it_won:
        yield f"the {move.name(rich)} ~is in this trick, and {move.doing()} ~makes sure of it for your side"


@FOLLOWS
def fight_for_points(move: Move) -> Said:
    if (rich := move.points_on_the_table) and move.heads and not move.sure:
        yield f"the {move.name(rich)} ~is in this trick, so *fight for it with {move.doing()}"


@FOLLOWS
def schmear_on_a_likely_trick(move: Move) -> Said:
    if move.partner_is_ahead and not move.heads and not move.sure and move.is_rich(move.card):
        yield (
            f"partner ~is winning with the {move.name(move.best_so_far)}, "
            f"with {_to_come(move)} still to play, "
            f"so *risk schmearing {move.your()}"
        )


@FOLLOWS
def run_for_home(move: Move) -> Said:
    if move.heads and not move.sure and move.is_rich(move.card):
        yield f"{move.your()} ~may be caught later, so *try to get it home past {_to_come(move)}"


@FOLLOWS
def add_to_the_count(move: Move) -> Said:
    count = move.worth(move.card)[1]
    if move.partner_has_it_won and count and not move.order.is_trump(move.card):
        yield f"partner ~has this trick won, and {move.your()} ~adds {count} to it for Game"


@FOLLOWS
def trust_partner_to_take_it(move: Move) -> Said:
    if move.under_opponents and move.is_rich(move.card) and move.reading.partner_could_beat(move.best_so_far):
        theirs = move.name(move.best_so_far)
        yield f"partner ~is still to play and ~may beat the {theirs}, so *risk {move.your()}"


@FOLLOWS
def shut_out_a_prize(move: Move) -> Said:
    order, reading = move.order, move.reading
    threats = [seat for seat in reading.still_to_play if not reading.is_ours(seat)]
    runners = (
        card
        for card in order.in_suit(reading.unseen, order.suit_of(move.card))
        if order.beats(card, move.best_so_far) and not order.beats(card, move.card)
        if any(reading.may_hold(seat, order.suit_of(card)) for seat in threats)
    )
    if move.heads and (prize := move.richest(runners)):
        yield f"*go up with {move.doing()}, so that nobody behind you ~can slip the {move.name(prize)} home"


@FOLLOWS
def win_cheaply(move: Move) -> Said:
    if not (move.heads and move.sure and not move.partner_has_it_won):
        return
    others = [card for card in move.winners if card != move.card]
    cheapest = bool(others) and not any(move.order.beats(move.card, card) for card in others)
    count = move.count_on_the_table + move.worth(move.card)[1]
    gain = f", with {count} for Game" if count else ", and the next lead"
    yield f"{move.doing()} {'~is your cheapest card that ' * cheapest}~makes sure of the trick{gain}"


@FOLLOWS
def force_a_top_card(move: Move) -> Said:
    higher = move.reading.higher_unseen(move.card)
    if move.heads and not move.sure and move.order.is_trump(move.card) and 0 < len(higher) <= 3:
        yield f"{move.doing()} ~will either win or force out {move.briefly(higher, 'or')}"


FOLLOWS(top_of_a_side_suit)


@FOLLOWS
def contest_the_count(move: Move) -> Said:
    theirs = move.reading.winning and move.reading.is_theirs(move.reading.winning.seat)
    if move.heads and theirs and (count := move.count_on_the_table) > move.worth(move.card)[1]:
        yield f"the opponents ~are taking {count} for Game in this trick, so *try for it with {move.doing()}"
