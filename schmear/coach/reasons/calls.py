"""Why to name this suit trump, by calling it or by leading it first; and why to call this partner."""

from schmear.coach.reasons.leads import keep_the_top_trump_back
from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said
from schmear.core.actions import CallPartner
from schmear.core.cards import ACE, SUITS, Card
from schmear.core.ranking import ranking
from schmear.core.words import counted

CALLS: Kinds[[Move]] = Kinds()
NAMING_LEADS: Kinds[[Move]] = Kinds()
PARTNER_CALLS: Kinds[[Move]] = Kinds()


def _has_ace(move: Move) -> bool:
    return move.order.trumps[0] in move.reading.trumps


def _is_longest(move: Move) -> bool:
    others = (
        ranking(move.rules, suit).trumps_in(move.view.cards) for suit in SUITS if suit is not move.trump
    )
    return len(move.reading.trumps) > max(map(len, others))


@CALLS
def high_and_low_in_hand(move: Move) -> Said:
    low = move.sure_low
    if _has_ace(move) and low and low.rank != ACE and move.rules.low == "player":
        yield f"*call {move.trump.word}, where your Ace ~is sure of High and your {low.rank_word} of Low"


@CALLS
def ace_over_prizes(move: Move) -> Said:
    prizes = [card for card in move.reading.trumps if card in move.prizes]
    if _has_ace(move) and prizes:
        yield f"*call {move.trump.word}: you ~have the Ace for High, and {move.names(prizes)} to bring home"


@CALLS
def longest_suit(move: Move) -> Said:
    if not _is_longest(move):
        return
    trumps, order = move.reading.trumps, move.order
    jick = ", counting the Jick" if order.jick in trumps else ""
    ace = ", and the Ace for High" if _has_ace(move) else ""
    yield f"*call {move.trump.word}, your longest suit: {counted(len(trumps), 'trump')}{jick}{ace}"


@CALLS
def ace_for_high(move: Move) -> Said:
    if _has_ace(move):
        yield f"*call {move.trump.word}, where your Ace ~is sure of High"


@NAMING_LEADS
def open_with_the_ace(move: Move) -> Said:
    if move.card.rank != ACE:
        return
    prize = move.richest(card for card in move.order.trumps_in(move.kept) if move.is_prize(card))
    aim = f"~draws trumps ahead of {move.your(prize)}" if prize else "~makes anyone with a trump play one"
    yield f"leading the Ace ~makes {move.trump.word} trump, ~wins High and {aim}"


NAMING_LEADS(keep_the_top_trump_back)


@NAMING_LEADS
def open_under_a_prize(move: Move) -> Said:
    prize = move.richest(card for card in move.order.trumps_in(move.kept) if move.is_prize(card))
    if prize and not move.is_prize(move.card) and move.reading.higher_unseen(prize):
        yield (
            f"*lead the {move.card.rank_word} to make {move.trump.word} trump, and ~keep your "
            f"{move.name(prize)} back while higher trumps ~may be out"
        )


@NAMING_LEADS
def open_from_the_top(move: Move) -> Said:
    higher = move.reading.higher_unseen(move.card)
    if 0 < len(higher) <= 2:
        yield (
            f"*lead the {move.card.rank_word} to make {move.trump.word} trump: "
            f"only {move.names(higher, 'or')} ~can beat it"
        )


@NAMING_LEADS
def open_the_longest_suit(move: Move) -> Said:
    if _is_longest(move):
        yield f"the first lead ~names trump, and {move.trump.word} ~are your longest suit"


def called_card(move: Move) -> Card | None:
    return move.action.card if isinstance(move.action, CallPartner) else None


@PARTNER_CALLS
def call_the_top(move: Move) -> Said:
    if (card := called_card(move)) and move.order.is_trump(card) and not move.reading.higher_unseen(card):
        yield f"*call the {move.name(card)}, the best trump that you ~lack, to have it on your side"


@PARTNER_CALLS
def call_a_prize(move: Move) -> Said:
    if (card := called_card(move)) and (worth := move.prizes.get(card)):
        yield f"*call the {move.name(card)}: it ~is worth {worth}, and a partner ~can drop it on your trick"


@PARTNER_CALLS
def call_low(move: Move) -> Said:
    if (card := called_card(move)) and card == move.lowest_trump and move.rules.low == "player":
        yield f"*call the {move.name(card)}, which ~wins Low for your side if anybody ~holds it"


@PARTNER_CALLS
def call_a_side_winner(move: Move) -> Said:
    if (card := called_card(move)) and not move.reading.higher_unseen(card):
        yield f"*call the {move.name(card)}, which only a trump ~can beat"


@PARTNER_CALLS
def go_alone(move: Move) -> Said:
    if called_card(move) is None:
        yield f"*play alone: you [make|would make] your bid {move.how_often()}, and nobody else ~shares in it"
