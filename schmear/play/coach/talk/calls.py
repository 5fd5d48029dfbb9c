"""Why to name this suit trump, by calling it or by leading it first."""

from schmear.core.cards import ACE, SUITS
from schmear.core.ranking import ranking
from schmear.core.words import counted
from schmear.play.coach.talk.spot import Kinds, Spot

CALLS: Kinds[[Spot]] = Kinds()
NAMING_LEADS: Kinds[[Spot]] = Kinds()


def _has_ace(spot: Spot) -> bool:
    return any(card.rank == ACE for card in spot.reading.trumps)


def _is_longest(spot: Spot) -> bool:
    others = (
        ranking(spot.rules, suit).trumps_in(spot.view.cards) for suit in SUITS if suit is not spot.trump
    )
    return len(spot.reading.trumps) > max(map(len, others))


@CALLS
def high_and_low_in_hand(spot: Spot) -> str | None:
    low = spot.sure_low
    if _has_ace(spot) and low and low.rank != ACE and spot.rules.low == "player":
        return f"call {spot.trump.word}, where your Ace is sure of High and your {low.rank_word} of Low."
    return None


@CALLS
def ace_over_prizes(spot: Spot) -> str | None:
    prizes = [card for card in spot.reading.trumps if card in spot.order.prizes]
    if _has_ace(spot) and prizes:
        return f"call {spot.trump.word}: you have the Ace for High, and {spot.names(prizes)} to bring home."
    return None


@CALLS
def longest_suit(spot: Spot) -> str | None:
    if not _is_longest(spot):
        return None
    trumps, order = spot.reading.trumps, spot.order
    jick = ", counting the Jick" if order.jick in trumps else ""
    ace = ", and the Ace for High" if _has_ace(spot) else ""
    return f"call {spot.trump.word}, your longest suit: {counted(len(trumps), 'trump')}{jick}{ace}."


@CALLS
def ace_for_high(spot: Spot) -> str | None:
    return f"call {spot.trump.word}, where your Ace is sure of High." if _has_ace(spot) else None


@NAMING_LEADS
def open_with_the_ace(spot: Spot) -> str | None:
    if spot.card.rank != ACE:
        return None
    prize = spot.richest(card for card in spot.order.trumps_in(spot.kept) if spot.is_prize(card))
    aim = f"draws trumps ahead of your {spot.name(prize)}" if prize else "makes anyone with a trump play one"
    return f"leading the Ace makes {spot.trump.word} trump, wins High and {aim}."


@NAMING_LEADS
def open_under_a_prize(spot: Spot) -> str | None:
    prize = spot.richest(card for card in spot.order.trumps_in(spot.kept) if spot.is_prize(card))
    if prize and not spot.is_prize(spot.card) and spot.reading.higher_unseen(prize):
        return (
            f"lead the {spot.card.rank_word} to make {spot.trump.word} trump, and keep your "
            f"{spot.name(prize)} back while higher trumps may be out."
        )
    return None


@NAMING_LEADS
def open_from_the_top(spot: Spot) -> str | None:
    higher = spot.reading.higher_unseen(spot.card)
    if 0 < len(higher) <= 2:
        return (
            f"lead the {spot.card.rank_word} to make {spot.trump.word} trump: "
            f"only {spot.names(higher, 'or')} can beat it."
        )
    return None


@NAMING_LEADS
def open_the_longest_suit(spot: Spot) -> str | None:
    if _is_longest(spot):
        return f"the first lead names trump, and {spot.trump.word} are your longest suit."
    return None
