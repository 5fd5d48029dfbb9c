"""Why to keep these cards and let those go."""

from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said
from schmear.core.cards import ACE, SUITS, TEN, Cards
from schmear.core.exchange import TRICKS
from schmear.core.words import counted

DISCARDS: Kinds[[Move]] = Kinds()


def _side(move: Move, cards: Cards, rank: int | None = None) -> Cards:
    return tuple(card for card in cards if not move.order.is_trump(card) and rank in (None, card.rank))


@DISCARDS
def keep_a_suit_to_name(move: Move) -> Said:
    if move.hand.trump:
        return
    trumps = move.order.trumps_in(move.kept)
    if len(trumps) >= 2 and any(card.suit is move.trump for card in trumps):
        yield f"*keep {move.names(trumps)}, to make {move.trump.word} trump with your first lead"


@DISCARDS
def too_many_trumps(move: Move) -> Said:
    going = move.order.trumps_in(move.going)
    if move.hand.trump and going and not any(card in move.order.prizes for card in going):
        count = len(move.reading.trumps)
        prizes = [card for card in move.kept if card in move.order.prizes]
        saved = f" and ~keep {move.names(prizes)}" if 0 < len(prizes) <= 2 else ""
        saved = saved or " rather than any that score" * bool(prizes)
        yield f"you ~can keep only six of your {count} trumps, so *let {move.names(going)} go{saved}"


@DISCARDS
def side_cards_are_no_use(move: Move) -> Said:
    if not move.rules.trumps_only or move.order.trumps_in(move.going):
        return
    if drawn := TRICKS - len(move.kept):
        yield f"only trumps are played, so *keep yours and ~draw {counted(drawn, 'new card')}"
    else:
        yield "only trumps are played, so it ~does not matter which other cards you ~keep"


@DISCARDS
def winners_for_every_trick(move: Move) -> Said:
    contract, aces = move.view.contract, _side(move, move.kept, ACE)
    if contract and contract.needs_every_trick and move.hand.trump and aces:
        yield f"the bid ~needs every trick, so *keep {move.names(aces)}, which only a trump ~can beat"


@DISCARDS
def bank_the_count(move: Move) -> Said:
    if move.discards_count and (count := sum(move.worth(card)[1] for card in move.going)):
        yield f"the bidder's discards count for Game, so *put {count} away where nobody ~can take it"


@DISCARDS
def draw_for_trumps(move: Move) -> Said:
    if len(move.kept) == TRICKS or not move.reading.unseen_trumps:
        return
    side = _side(move, move.kept)
    if len(side) > 2:
        return
    keep = f"*keep {move.names(side)}, but" if side else "*throw every side card and"
    unseen = counted(len(move.reading.unseen_trumps), "trump")
    yield f"{keep} ~draw {counted(TRICKS - len(move.kept), 'new card')}, with {unseen} still unseen"


@DISCARDS
def keep_points_to_schmear(move: Move) -> Said:
    rich = [card for card in _side(move, move.kept) if move.is_rich(card)]
    if move.partner_has_bid and rich:
        yield f"partner made the bid, so *keep {move.names(rich)} to schmear on partner's tricks"


@DISCARDS
def keep_the_plain_jick(move: Move) -> Said:
    if move.hand.trump and move.order.jick in _side(move, move.kept):
        yield "*keep the Jick: it ~is no trump, but still a point if your side ~takes it"


@DISCARDS
def keep_winners_and_tens(move: Move) -> Said:
    aces, tens = _side(move, move.kept, ACE), _side(move, move.kept, TEN) * move.counts
    if not move.hand.trump or not (aces or tens):
        return
    reasons = ["an Ace wins its suit unless it is trumped"] * bool(aces) + [
        "a ten counts 10 for Game"
    ] * bool(tens)
    yield f"*keep {move.names(aces + tens)}: {', and '.join(reasons)}"


@DISCARDS
def make_a_void(move: Move) -> Said:
    order = move.order
    if len(move.kept) < TRICKS or not (move.hand.trump and move.rules.strict_suit and move.reading.trumps):
        return
    for suit in SUITS:
        if order.in_suit(move.going, suit) and not order.in_suit(move.kept, suit):
            yield f"*throw all your {suit.word}: a suit can be trumped only by somebody who is out of it"


@DISCARDS
def give_the_bidders_nothing(move: Move) -> Said:
    counting = [card for card in _side(move, move.going) if move.worth(card)[1]]
    if move.defending and counting and any(map(move.is_blank, _side(move, move.kept))):
        them = "it" if len(counting) == 1 else "them"
        yield f"*put down {move.names(counting)}, so that the bidders ~cannot take {them} for Game"


@DISCARDS
def throw_what_counts_nothing(move: Move) -> Said:
    if move.hand.trump and move.counts and 0 < len(move.going) <= 4 and all(map(move.is_blank, move.going)):
        yield f"*let {move.names(move.going)} go: you ~lose nothing that counts for Game"
