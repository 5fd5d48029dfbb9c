"""Why to lead this card, once trump is known."""

from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said
from schmear.core.cards import Card

LEADS: Kinds[[Move]] = Kinds()


def _is_trump(move: Move) -> bool:
    return move.order.is_trump(move.card)


def _draws_trumps(move: Move) -> bool:
    need_not_follow = move.card.is_joker and move.rules.joker_lead == "free" and not move.rules.trumps_only
    return _is_trump(move) and move.reading.opponents_may_trump and not need_not_follow


def _prize_in_danger(move: Move) -> Card | None:
    """A prize trump that stays in the hand while this card, which is none, is led."""
    held = (card for card in move.order.trumps_in(move.kept) if move.is_prize(card))
    return None if move.is_prize(move.card) else move.richest(filter(move.reading.at_risk, held))


def _prize_unseen(move: Move) -> Card | None:
    return move.richest(card for card in move.reading.unseen_trumps if card in move.prizes)


def _top_trump_kept(move: Move) -> Card | None:
    top = max(move.order.trumps_in(move.kept), key=move.order.strength, default=None)
    return top if top and not move.reading.higher_unseen(top) else None


@LEADS
def cash_points(move: Move) -> Said:
    if move.sure and move.is_rich(move.card):
        yield f"the opponents ~cannot beat {move.your()}, so *lead it and ~bring it home"


@LEADS
def lead_to_the_called_card(move: Move) -> Said:
    called, reading = move.hand.called, move.reading
    if called and move.view.seat == move.hand.bidder and reading.unseen_trumps[:1] == (called,):
        if move.is_prize(move.card) and _is_trump(move):
            yield (
                f"*lead {move.your()} to the {move.name(called)} that you called: "
                "whoever ~holds it ~is your partner, and ~can take the trick"
            )
        elif _is_trump(move) and move.order.beats(called, move.card) and not move.view.knows_sides:
            yield f"*lead {move.doing()} to find the partner who ~holds the {move.name(called)} you called"


@LEADS
def lead_points_back(move: Move) -> Said:
    higher = move.reading.higher_unseen(move.card)
    if move.hand.called and move.partner_has_bid and move.is_prize(move.card) and _is_trump(move) and higher:
        top = move.reading.unseen_trumps[0]
        if move.reading.could_beat(move.hand.bidder or 0, move.card):
            yield f"*lead {move.your()} back: the bidder ~may well hold the {move.name(top)}"


@LEADS
def hunt_a_prize(move: Move) -> Said:
    if _draws_trumps(move) and move.sure and (prize := _prize_unseen(move)):
        yield (
            f"the opponents ~cannot beat {move.your()}, and leading it ~may bring down the "
            f"{move.name(prize)}, which you ~have not seen"
        )


@LEADS
def keep_the_top_trump_back(move: Move) -> Said:
    top = _top_trump_kept(move)
    if not top or not _draws_trumps(move) or move.sure or move.is_prize(move.card):
        return
    aim = "for a trick with more in it"
    if prize := _prize_unseen(move):
        home = " or let partner bring it home" * (len(move.reading.side) > 1)
        aim = f"to catch {move.briefly([prize])} later{home}"
    low = f"{move.doing()} ~is Low whoever ~takes it, so *lead it"
    yield (
        f"{low if move.low_stays_ours else f'*lead {move.doing()}'} to draw a round of trumps, "
        f"and ~keep {move.briefly([top])} back {aim}"
    )


@LEADS
def clear_the_way(move: Move) -> Said:
    if _draws_trumps(move) and (prize := _prize_in_danger(move)):
        yield f"*lead {move.doing()} to draw trumps before you ~risk {move.your(prize)}"


@LEADS
def draw_trumps(move: Move) -> Said:
    if _draws_trumps(move) and move.sure:
        yield f"the opponents ~cannot beat {move.your()}, so *lead it to draw any trumps they ~have"


@LEADS
def lead_for_a_schmear(move: Move) -> Said:
    if _is_trump(move) and len(move.reading.side) > 1 and not move.reading.opponents_may_trump:
        yield f"the opponents ~have no trumps, so {move.doing()} ~is a safe trick for partner to schmear on"


@LEADS
def cash_a_side_winner(move: Move) -> Said:
    if move.sure and not move.reading.opponents_may_trump:
        nor = "" if _is_trump(move) else " or trump"
        yield f"the opponents ~cannot top{nor} {move.doing()}, so the trick ~is your side's"


@LEADS
def lead_low_freely(move: Move) -> Said:
    if move.low_stays_ours:
        yield f"{move.doing()} ~wins you Low whoever ~takes it, so it ~is a cheap trump to lead"


@LEADS
def force_out_the_top(move: Move) -> Said:
    higher = move.reading.higher_unseen(move.card)
    if _draws_trumps(move) and 0 < len(higher) <= 2:
        aim, prize = "to draw trumps", _prize_unseen(move)
        has_lower = any(move.order.beats(move.card, card) for card in move.order.trumps_in(move.kept))
        if prize and has_lower and prize not in higher:
            aim = f"rather than let a small trump win and bring {move.briefly([prize])} home"
        yield f"only {move.briefly(higher, 'or')} ~can beat {move.your()}, so *lead it {aim}"


@LEADS
def trump_to_the_bidder(move: Move) -> Said:
    if _is_trump(move) and move.partner_has_bid and move.reading.partner_could_beat(move.card):
        yield f"partner chose trump and ~may well be able to take it, so *lead {move.doing()}"


@LEADS
def lead_from_length(move: Move) -> Said:
    trumps = len(move.reading.trumps)
    if _draws_trumps(move) and trumps >= 3 and not move.is_rich(move.card):
        yield f"you ~hold {trumps} trumps, so *spend {move.doing()} to draw any that the opponents ~have"


@LEADS
def top_of_a_side_suit(move: Move) -> Said:
    if move.heads and not (move.sure or _is_trump(move) or move.reading.higher_unseen(move.card)):
        yield f"nobody ~can top {move.your()} in its suit, so it ~will either win or cost them a trump"


@LEADS
def points_for_partner_to_trump(move: Move) -> Said:
    may_trump = [seat for seat in move.reading.others if move.reading.may_hold(seat, move.trump)]
    if move.is_rich(move.card) and may_trump and not move.reading.opponents_may_trump:
        yield f"the opponents ~have no trumps, so *lead {move.doing()}: partner ~may be able to trump it"


@LEADS
def wait_with_a_prize(move: Move) -> Said:
    if not _is_trump(move) and not move.is_rich(move.card) and (prize := _prize_in_danger(move)):
        yield f"a higher trump ~may be out, so *lead {move.doing()} and ~keep {move.your(prize)} for later"


@LEADS
def wait_with_the_top_trump(move: Move) -> Said:
    top, prize = _top_trump_kept(move), _prize_unseen(move)
    if top and prize and not _is_trump(move) and move.reading.opponents_may_trump:
        yield (
            f"*lead {move.doing()} and ~keep {move.briefly([top])} in wait: "
            f"{move.briefly([prize])} ~has not been seen, and ~cannot get past it"
        )


@LEADS
def through_the_bidder(move: Move) -> Said:
    through = move.hand.bidder == move.reading.others[0] and move.reading.is_theirs(move.hand.bidder)
    if through and len(move.reading.side) > 1 and not _is_trump(move) and move.is_blank(move.card):
        yield f"{move.doing()} ~counts nothing, and ~makes the bidder play before partner ~does"


@LEADS
def lead_nothing_away(move: Move) -> Said:
    if _is_trump(move) or move.is_rich(move.card):
        return
    count = move.worth(move.card)[1]
    gives = f"~counts only {count} for Game" if count else "~counts nothing"
    if rich := move.richest(move.kept):
        yield f"*lead {move.doing()}, which {gives}, and ~keep {move.your(rich)} for a safer trick"
    elif trumps := len(move.reading.trumps):
        yield (
            f"*lead {move.doing()}, which {gives}, "
            f"and ~save your trump{'s' * (trumps > 1)} for a richer trick"
        )
    elif not count:
        yield f"{move.doing()} {gives}, so leading it ~gives nothing away"
