"""Why to keep these cards and let those go."""

from schmear.coach.reasons.move import Kinds, Move
from schmear.core.cards import ACE, SUITS, TEN, Cards
from schmear.core.exchange import TRICKS
from schmear.core.words import counted

DISCARDS: Kinds[[Move]] = Kinds()


def _side(move: Move, cards: Cards, rank: int | None = None) -> Cards:
    return tuple(card for card in cards if not move.order.is_trump(card) and rank in (None, card.rank))


@DISCARDS
def keep_a_suit_to_name(move: Move) -> str | None:
    if move.hand.trump:
        return None
    trumps = move.order.trumps_in(move.kept)
    if len(trumps) >= 2 and any(card.suit is move.trump for card in trumps):
        return f"keep {move.names(trumps)}, and make {move.trump.word} trump with your first lead."
    return None


@DISCARDS
def too_many_trumps(move: Move) -> str | None:
    going = move.order.trumps_in(move.going)
    if move.hand.trump and going and not any(card in move.order.prizes for card in going):
        count = len(move.reading.trumps)
        prizes = [card for card in move.kept if card in move.order.prizes]
        saved = f" and keep {move.names(prizes)}" if 0 < len(prizes) <= 2 else ""
        return f"you may keep only six of your {count} trumps, so let {move.names(going)} go{saved}."
    return None


@DISCARDS
def bury_points(move: Move) -> str | None:
    rich = [card for card in _side(move, move.going) if move.is_rich(card)]
    if move.hand.trump and rich and move.opponents_have_bid:
        return f"discards score for nobody, so put {move.names(rich)} out of the bidders' reach."
    return None


@DISCARDS
def draw_for_trumps(move: Move) -> str | None:
    if move.rules.deal != "draw" or len(move.kept) == TRICKS or not move.reading.unseen_trumps:
        return None
    side = _side(move, move.kept)
    if len(side) > 2:
        return None
    keep = f"keep {move.names(side)}, but" if side else "throw every side card and"
    unseen = counted(len(move.reading.unseen_trumps), "trump")
    return f"{keep} draw {counted(TRICKS - len(move.kept), 'new card')}, with {unseen} still unseen."


@DISCARDS
def keep_points_to_schmear(move: Move) -> str | None:
    rich = [card for card in _side(move, move.kept) if move.is_rich(card)]
    if move.partner_has_bid and rich:
        return f"partner made the bid, so keep {move.names(rich)} to schmear on partner's tricks."
    return None


@DISCARDS
def keep_the_plain_jick(move: Move) -> str | None:
    if move.hand.trump and move.order.jick in _side(move, move.kept):
        return "keep the Jick: it is no trump here, but it is still a point if your side takes it."
    return None


@DISCARDS
def keep_winners_and_tens(move: Move) -> str | None:
    aces, tens = _side(move, move.kept, ACE), _side(move, move.kept, TEN)
    if not move.hand.trump or not (aces or tens):
        return None
    reasons = ["an Ace wins its suit unless it is trumped"] * bool(aces) + [
        "a ten counts 10 for Game"
    ] * bool(tens)
    return f"keep {move.names(aces + tens)}: {', and '.join(reasons)}."


@DISCARDS
def make_a_void(move: Move) -> str | None:
    order = move.order
    if not (move.hand.trump and move.rules.strict_suit and move.reading.trumps and move.rules.deal != "draw"):
        return None
    for suit in SUITS:
        if order.in_suit(move.going, suit) and not order.in_suit(move.kept, suit):
            return f"throw all your {suit.word}: here you may trump a suit only when you are out of it."
    return None


@DISCARDS
def give_the_bidders_nothing(move: Move) -> str | None:
    side = _side(move, move.kept)
    counting = not all(map(move.is_blank, move.going))
    if move.opponents_have_bid and side and counting and all(map(move.is_blank, side)):
        return "keep side cards that count nothing for Game, so that they add nothing to the bidders' tricks."
    return None


@DISCARDS
def throw_what_counts_nothing(move: Move) -> str | None:
    if move.hand.trump and 0 < len(move.going) <= 4 and all(map(move.is_blank, move.going)):
        return f"let {move.names(move.going)} go: you lose nothing that counts for Game."
    return None


@DISCARDS
def keep_the_highest(move: Move) -> str | None:
    kept, going = _side(move, move.kept), _side(move, move.going)
    if (
        move.hand.trump
        and kept
        and going
        and min(card.rank for card in kept) >= max(card.rank for card in going)
    ):
        return f"of your side cards keep the highest, {move.names(kept)}."
    return None
