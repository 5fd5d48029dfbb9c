"""Why to keep these cards and let those go."""

from schmear.core.cards import ACE, SUITS, TEN, Cards
from schmear.core.exchange import TRICKS
from schmear.core.words import counted
from schmear.play.coach.talk.spot import Kinds, Spot

DISCARDS: Kinds[[Spot]] = Kinds()


def _side(spot: Spot, cards: Cards, rank: int | None = None) -> Cards:
    return tuple(card for card in cards if not spot.order.is_trump(card) and rank in (None, card.rank))


@DISCARDS
def keep_a_suit_to_name(spot: Spot) -> str | None:
    if spot.hand.trump:
        return None
    trumps = spot.order.trumps_in(spot.kept)
    if len(trumps) >= 2 and any(card.suit is spot.trump for card in trumps):
        return f"keep {spot.names(trumps)}, and make {spot.trump.word} trump with your first lead."
    return None


@DISCARDS
def too_many_trumps(spot: Spot) -> str | None:
    going = spot.order.trumps_in(spot.going)
    if spot.hand.trump and going and not any(card in spot.order.prizes for card in going):
        count = len(spot.reading.trumps)
        prizes = [card for card in spot.kept if card in spot.order.prizes]
        saved = f" and keep {spot.names(prizes)}" if 0 < len(prizes) <= 2 else ""
        return f"you may keep only six of your {count} trumps, so let {spot.names(going)} go{saved}."
    return None


@DISCARDS
def bury_points(spot: Spot) -> str | None:
    rich = [card for card in _side(spot, spot.going) if spot.is_rich(card)]
    if spot.hand.trump and rich and spot.opponents_have_bid:
        return f"discards score for nobody, so put {spot.names(rich)} out of the bidders' reach."
    return None


@DISCARDS
def draw_for_trumps(spot: Spot) -> str | None:
    if spot.rules.deal != "draw" or len(spot.kept) == TRICKS or not spot.reading.unseen_trumps:
        return None
    side = _side(spot, spot.kept)
    if len(side) > 2:
        return None
    keep = f"keep {spot.names(side)}, but" if side else "throw every side card and"
    unseen = counted(len(spot.reading.unseen_trumps), "trump")
    return f"{keep} draw {counted(TRICKS - len(spot.kept), 'new card')}, with {unseen} still unseen."


@DISCARDS
def keep_points_to_schmear(spot: Spot) -> str | None:
    rich = [card for card in _side(spot, spot.kept) if spot.is_rich(card)]
    if spot.partner_has_bid and rich:
        return f"partner made the bid, so keep {spot.names(rich)} to schmear on partner's tricks."
    return None


@DISCARDS
def keep_the_plain_jick(spot: Spot) -> str | None:
    if spot.hand.trump and spot.order.jick in _side(spot, spot.kept):
        return "keep the Jick: it is no trump here, but it is still a point if your side takes it."
    return None


@DISCARDS
def keep_winners_and_tens(spot: Spot) -> str | None:
    aces, tens = _side(spot, spot.kept, ACE), _side(spot, spot.kept, TEN)
    if not spot.hand.trump or not (aces or tens):
        return None
    reasons = ["an Ace wins its suit unless it is trumped"] * bool(aces) + [
        "a ten counts 10 for Game"
    ] * bool(tens)
    return f"keep {spot.names(aces + tens)}: {', and '.join(reasons)}."


@DISCARDS
def make_a_void(spot: Spot) -> str | None:
    order = spot.order
    if not (spot.hand.trump and spot.rules.strict_suit and spot.reading.trumps and spot.rules.deal != "draw"):
        return None
    for suit in SUITS:
        if order.in_suit(spot.going, suit) and not order.in_suit(spot.kept, suit):
            return f"throw all your {suit.word}: here you may trump a suit only when you are out of it."
    return None


@DISCARDS
def give_the_bidders_nothing(spot: Spot) -> str | None:
    side = _side(spot, spot.kept)
    counting = not all(map(spot.is_blank, spot.going))
    if spot.opponents_have_bid and side and counting and all(map(spot.is_blank, side)):
        return "keep side cards that count nothing for Game, so that they add nothing to the bidders' tricks."
    return None


@DISCARDS
def throw_what_counts_nothing(spot: Spot) -> str | None:
    if spot.hand.trump and 0 < len(spot.going) <= 4 and all(map(spot.is_blank, spot.going)):
        return f"let {spot.names(spot.going)} go: you lose nothing that counts for Game."
    return None


@DISCARDS
def keep_the_highest(spot: Spot) -> str | None:
    kept, going = _side(spot, spot.kept), _side(spot, spot.going)
    if (
        spot.hand.trump
        and kept
        and going
        and min(card.rank for card in kept) >= max(card.rank for card in going)
    ):
        return f"of your side cards keep the highest, {spot.names(kept)}."
    return None
