"""What is wrong with an action, beside the best one."""

from schmear.coach.reasons.bids import speaks_last, wins_by_a_sweep
from schmear.coach.reasons.calls import called_card
from schmear.coach.reasons.move import Move, bid_name, how_often
from schmear.coach.sentence import Kinds, Said
from schmear.core.actions import Misdeal, Pass, Play
from schmear.core.hand import Phase
from schmear.core.words import counted

FAULTS: Kinds[[Move, Move]] = Kinds()


@FAULTS
def lets_them_go_out(move: Move, best: Move) -> Said:
    if isinstance(move.action, Pass) and move.opponents_would_go_out:
        yield (
            f"[passing lets|you let] the bidders play for {bid_name(move.hand.bid)}, "
            f"[which takes them|enough to get] to {move.rules.target}"
        )


@FAULTS
def keeps_a_dead_hand(move: Move, best: Move) -> Said:
    if isinstance(best.action, Misdeal):
        yield "[that keeps|you kept] a hand with nothing above a 9 in it"


@FAULTS
def too_timid(move: Move, best: Move) -> Said:
    if isinstance(move.action, Pass) and best.bid and best.make_chance >= 0.6:
        yield "[this hand is|you held cards] too good to pass"


@FAULTS
def raises_for_nothing(move: Move, best: Move) -> Said:
    gains_nothing = move.rules.bidder_scores == "points" and not wins_by_a_sweep(move)
    if speaks_last(move) and gains_nothing and 0 < best.bid < move.bid <= move.rules.points:
        yield (
            f"[bidding|you bid] {move.bid}[|, which] scores no more than bidding {best.bid}, "
            "and costs more if you are set"
        )


@FAULTS
def overbids(move: Move, best: Move) -> Said:
    if move.bid > best.bid and move.make_chance < 0.75:
        yield f"[at|you bid] {bid_name(move.bid)}[ you are|, which is] set {how_often(1 - move.make_chance)}"


@FAULTS
def outbids_partner(move: Move, best: Move) -> Said:
    if move.bid and move.partner_has_bid and not best.bid:
        yield "[that takes|you took] the bid from your own partner"


@FAULTS
def names_a_short_suit(move: Move, best: Move) -> Said:
    if move.hand.trump or move.hand.phase not in (Phase.CALL, Phase.PLAY):
        return
    few, more = len(move.reading.trumps), len(best.reading.trumps)
    if few < more:
        yield (
            f"[|you chose ]{move.trump.word}[ give you|, with] {counted(few, 'trump')}, "
            f"where {best.trump.word} [give|gave] you {more}"
        )


@FAULTS
def calls_a_poor_card(move: Move, best: Move) -> Said:
    card = called_card(move)
    if (
        card
        and card not in move.order.prizes
        and card != move.lowest_trump
        and move.reading.higher_unseen(card)
    ):
        yield f"[|you called ]the {move.name(card)}[|, which] is neither a point nor the best trump out"


@FAULTS
def turns_down_a_partner(move: Move, best: Move) -> Said:
    if called_card(best) and not called_card(move):
        others = len(move.reading.others)
        yield f"[|you went ]alone against {others}, [|where ]you make your bid {move.how_often()}"


@FAULTS
def discards_a_prize(move: Move, best: Move) -> Said:
    lost = [card for card in move.going if card in best.order.prizes and card in best.kept]
    if lost and move.hand.trump:
        yield f"[that throws|you threw] away {move.names(lost)}, and a discard scores nothing for you"


@FAULTS
def discards_low(move: Move, best: Move) -> Said:
    if move.hand.trump and (low := move.sure_low) and low in move.going and low in best.kept:
        yield f"[that throws|you threw] away the {low.name}, which would [be|have been] Low"


def _follows(move: Move) -> bool:
    return isinstance(move.action, Play) and bool(move.hand.trick)


@FAULTS
def feeds_the_opponents(move: Move, best: Move) -> Said:
    if not _follows(move) or not move.under_opponents:
        return
    if move.is_rich(move.card) and (best.heads or move.worth(move.card) > move.worth(best.card)):
        theirs = move.name(move.best_so_far)
        yield f"[that drops|you dropped] {move.your()} under [their|the] {theirs}"


@FAULTS
def feeds_the_called_card(move: Move, best: Move) -> Said:
    called = move.called_card_may_fall
    if called and move.is_prize(move.card) and move.order.beats(called, move.card):
        yield f"[that offers|you offered] {move.your()} to the called {move.name(called)}"


@FAULTS
def gives_up_points(move: Move, best: Move) -> Said:
    if _follows(move) and best.heads and move.under_opponents and (rich := move.points_on_the_table):
        yield f"[that leaves|you left] the opponents winning a trick with the {move.name(rich)} in it"


@FAULTS
def misses_a_safe_trick(move: Move, best: Move) -> Said:
    if (
        _follows(move)
        and best.sure
        and best.is_rich(best.card)
        and move.worth(best.card) > move.worth(move.card)
    ):
        yield f"[that misses|you missed] a safe trick for {move.your(best.card)}"


@FAULTS
def overtakes_partner(move: Move, best: Move) -> Said:
    if _follows(move) and move.partner_has_it_won and move.heads and not best.heads:
        yield f"[that spends|you spent] {move.your()} on a trick that partner [has|had] won"


@FAULTS
def risks_points(move: Move, best: Move) -> Said:
    if not isinstance(move.action, Play) or move.sure or not move.is_rich(move.card):
        return
    if best.sure or move.worth(move.card) > best.worth(best.card):
        yield f"[that risks|you risked] {move.your()} in a trick that [is|was] not safe"


@FAULTS
def wastes_a_high_card(move: Move, best: Move) -> Said:
    if _follows(move) and move.heads and best.heads and best.sure and move.order.beats(move.card, best.card):
        yield f"[that spends|you spent] {move.your()} where a lower card [is|was] enough"


@FAULTS
def spends_a_trump(move: Move, best: Move) -> Said:
    if not _follows(move) or move.points_on_the_table or move.is_rich(move.card):
        return
    if move.order.is_trump(move.card) and move.order.beats(move.card, best.card):
        yield f"[that spends|you spent] a trump, {move.your()}, on a trick with little in it"


@FAULTS
def leaves_trumps_out(move: Move, best: Move) -> Said:
    if not isinstance(move.action, Play) or move.hand.trick or not move.hand.trump:
        return
    order = move.order
    if order.is_trump(best.card) and not order.is_trump(move.card) and move.reading.opponents_may_trump:
        yield "[that leads|you led] a side suit while the opponents [may|might] still have trumps"
