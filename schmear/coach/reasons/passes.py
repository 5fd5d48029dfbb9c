"""Why to pass, or to call a misdeal."""

from schmear.coach.reasons.bids import DOUBTFUL, pass_leaves_it_with_them
from schmear.coach.reasons.move import Move, bid_name, how_often
from schmear.coach.sentence import Kinds, Said
from schmear.core.cards import KING
from schmear.core.words import counted
from schmear.players.game_strategy import is_hopeless

PASSES: Kinds[[Move, Move]] = Kinds()  # each is given the least bid too
MISDEALS: Kinds[[Move]] = Kinds()


def _would_make(least: Move) -> str:
    only = "only " * (0.05 < least.make_chance < DOUBTFUL)
    return f"you would make {bid_name(least.bid)} {only}{least.how_often()}"


@PASSES
def leave_it_with_partner(move: Move, least: Move) -> Said:
    if move.partner_has_bid:
        yield f"partner ~has bid {bid_name(move.hand.bid)}, and your points ~count toward it, so *pass"


@PASSES
def too_far_behind_to_block(move: Move, least: Move) -> Said:
    if least.make_chance < DOUBTFUL and move.opponents_have_bid and is_hopeless(move.view):
        yield f"you ~are too far behind for blocking to help, and {_would_make(least)}, so *pass"


@PASSES
def better_to_set_them(move: Move, least: Move) -> Said:
    sets = 1 - move.make_chance
    if move.defending and pass_leaves_it_with_them(move) and sets > max(least.make_chance, 0.25):
        yield f"{_would_make(least)}, while the opponents [are|would be] set {how_often(sets)}, so *pass"


@PASSES
def go_out_defending(move: Move, least: Move) -> Said:
    rules, need = move.rules, move.rules.target - move.our_score
    open_race = not (rules.hands or rules.win_on_bid or rules.win_by or move.opponents_would_go_out)
    if open_race and move.defending and need <= min(2, rules.points - move.hand.bid):
        yield f"you ~need only {counted(need, 'point')}, and defenders score with no risk of a set, so *pass"


@PASSES
def too_weak(move: Move, least: Move) -> Said:
    has_top_card = any(card.rank >= KING for card in move.view.cards)
    holding = f"even in {least.trump.word}, your best suit," if has_top_card else "with no Ace or King"
    if least.make_chance < DOUBTFUL:
        yield f"{holding} {_would_make(least)}, so *pass"


@PASSES
def not_worth_the_set(move: Move, least: Move) -> Said:
    if least.make_chance < 0.75 and least.value.utility < move.value.utility:
        cost = "the game" if least.contract.stakes_the_game else least.contract.penalty
        yield f"{_would_make(least)}, but a set ~costs {cost}, so passing ~is better"


@PASSES
def room_for_partner(move: Move, least: Move) -> Said:
    silent = set(move.view.sides.with_seat(move.view.seat)) - {seat for seat, _ in move.hand.bids}
    if silent != {move.view.seat} and move.view.seat in silent and least.value.utility < move.value.utility:
        room = f"room to bid {bid_name(least.bid)}"
        yield f"partner ~has yet to speak, so *pass and [leave|left] partner {room}"


@MISDEALS
def nothing_to_play_with(move: Move) -> Said:
    yield "you ~have nothing above a 9, so *call a misdeal to get new cards"
