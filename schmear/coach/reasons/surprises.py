"""Why to put down a card that an old hand would expect to keep.

Each kind has "{}" for the cards, and reads alike for one or several, so that cards with one reason share it.
"""

from schmear.coach.reasons.move import Move
from schmear.coach.sentence import Kinds, Said, Sentence
from schmear.core.cards import ACE, TEN, Card, Cards

SURPRISES: Kinds[[Move, Card]] = Kinds()
_UNEXPLAINED = Sentence("unexplained", "no six with {} among them ~looks clearly better", False)

_MOST_NAMED = 2  # of the unseen trumps that could still be Low


def surprising_cards(move: Move) -> Cards:
    """High trumps, cards that score, and side Aces and tens that go while lesser side cards stay."""
    order, choice = move.order, move.view.prompt and move.view.prompt.discard
    side = [card for card in move.kept if not order.is_trump(card)]
    lesser_stays = not move.rules.trumps_only and any(
        card.rank != ACE and not move.is_rich(card) for card in side
    )

    def surprises(card: Card) -> bool:
        if order.is_trump(card):
            return card.rank >= TEN or card in order.prizes or card == move.sure_low
        return lesser_stays and (card.rank == ACE or move.is_rich(card))

    return tuple(card for card in move.going if choice and card not in choice.must_go and surprises(card))


def reasons_to_let_go(move: Move) -> dict[Sentence, list[Card]]:
    """The surprising cards, by their reason."""
    found: dict[Sentence, list[Card]] = {}
    for card in sorted(surprising_cards(move), key=move.order.strength, reverse=True):
        found.setdefault(SURPRISES.first_true(move, card) or _UNEXPLAINED, []).append(card)
    return found


def why_surprising(move: Move) -> Sentence | None:
    if not (found := reasons_to_let_go(move)):
        return None
    clauses = "; ".join(reason.words.format(move.briefly(cards)) for reason, cards in found.items())
    if _has_too_many_trumps(move):
        clauses = f"only six of your {len(move.reading.trumps)} trumps ~can stay: {clauses}"
    return Sentence("surprising_cards", clauses, all(reason.is_reason for reason in found))


def _has_too_many_trumps(move: Move) -> bool:
    return move.order.trumps_in(move.kept) == move.kept and bool(move.order.trumps_in(move.going))


def _kept_below(move: Move, card: Card) -> list[Card]:
    """The trumps that stay though this one beats them, highest first."""
    order = move.order
    below = order.trumps[order.trumps.index(card) :] if order.is_trump(card) else ()
    return [one for one in below if one in move.kept]


@SURPRISES
def banked_for_game(move: Move, card: Card) -> Said:
    if move.discards_count and move.worth(card)[1] and card not in move.order.prizes:
        yield "*bank {} for Game, since the bidder's discards count"


@SURPRISES
def low_is_still_ours(move: Move, card: Card) -> Said:
    order = move.order
    lowest = min(filter(order.can_be_high_or_low, move.kept), key=order.strength, default=None)
    if card != move.sure_low or card in order.prizes or not lowest or move.rules.high_low == "fixed":
        return
    under = [one for one in move.reading.unseen_trumps if order.can_be_high_or_low(one)]
    under = [one for one in under if order.strength(one) <= order.strength(lowest)]
    if len(under) <= _MOST_NAMED:
        unless = f"unless {move.briefly(under, 'or')} ~is played" if under else "just as surely"
        yield f"with {{}} gone, {move.briefly([lowest])} ~is Low {unless}"


@SURPRISES
def could_be_caught(move: Move, card: Card) -> Said:
    burnt = move.rules.exchange.burns_blanks and move.order.is_trump(card) and card in move.order.prizes
    if move.is_rich(card) and move.reading.at_risk(card) and not burnt:
        yield "{} could [be|have been] caught, and nobody can take a discard"


@SURPRISES
def a_lower_one_is_as_good(move: Move, card: Card) -> Said:
    reading, fixed_high = move.reading, move.rules.high_low == "fixed" and card.rank == ACE
    scores = card in move.order.prizes or fixed_high
    for lower in _kept_below(move, card)[:1]:
        if not scores and reading.higher_unseen(lower) == reading.higher_unseen(card):
            yield f"with {{}} out of play, {move.briefly([lower])} ~is just as high"


@SURPRISES
def scoring_trumps_come_first(move: Move, card: Card) -> Said:
    lower = _kept_below(move, card)
    scoring = all(one in move.order.prizes or move.is_rich(one) or one == move.sure_low for one in lower)
    if _has_too_many_trumps(move) and lower and scoring and card not in move.order.prizes:
        yield "the lower ones that count ~come before {}"


@SURPRISES
def six_are_higher(move: Move, card: Card) -> Said:
    if _has_too_many_trumps(move) and move.order.is_trump(card) and not _kept_below(move, card):
        yield "all six that you ~keep ~outrank {}"


@SURPRISES
def could_be_trumped(move: Move, card: Card) -> Said:
    if not move.order.is_trump(card) and move.counts and move.reading.opponents_may_trump:
        yield "{} could [be|have been] trumped, and so [count|counted] toward the other side's Game"
