"""What a review says of each moment."""

from collections import Counter
from collections.abc import Iterable, Sequence

from schmear.coach.review.playback import Moment
from schmear.coach.sentence import past
from schmear.coach.verdicts import Grade, Verdict
from schmear.core import events
from schmear.core.actions import MOON, Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Play
from schmear.core.cards import SUITS, Card
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.core.words import counted, listed, signed
from schmear.talk import results, status_text
from schmear.talk.table_names import TableNames

GRADE_WORDS = {Grade.BEST: "Just right", Grade.GOOD: "Fine", Grade.MISTAKE: "A slip", Grade.BLUNDER: "Costly"}
TRICK_ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")

_LONGEST_HEADLINE = 76  # letters
_MOST_NAMED = 3  # cards in one phrase


def caption(moment: Moment, names: Sequence[str]) -> str:
    """What has just happened. It names no card that the person could not see."""
    table_names = TableNames(moment.view, names)
    if not moment.events:
        return f"{table_names.does(moment.view.hand.dealer, 'deal')}."
    return " ".join(filter(None, (_told(table_names, event) for event in moment.events)))


def _told(table_names: TableNames, event: events.Event) -> str:
    view, does = table_names.view, table_names.does
    match event:
        case events.Spoke(seat, None):
            return "You pass." if seat == view.seat else f"{table_names.name(seat)} passes."
        case events.Spoke(seat, int(amount)):
            return f"{does(seat, 'bid')} {_bid_words(view.rules, amount)}."
        case events.CardPlayed(seat, card):
            called = ", the called card" * (card == view.hand.called)
            played = f"{does(seat, 'lead' if len(view.hand.trick) == 1 else 'play')} the {card.name}{called}."
            return (
                played
                if view.hand.turn is not None
                else f"{played} {status_text.situation(view, table_names.names)}"
            )
        case events.TrickTaken(seat) if view.hand.turn is not None:
            return f"{does(seat, 'gather')} the trick{', to lead the next' * (view.hand.turn == seat)}."
    return status_text.news(table_names, event)


def outcome(ending: View, names: Sequence[str]) -> tuple[str, str]:
    """A headline for a finished hand, and a sentence under it."""
    if ending.hand.score:
        return results.verdict(TableNames(ending, names))
    if (seat := ending.hand.misdeal) is not None:
        return "Thrown in", f"{TableNames(ending, names).name(seat)} called a misdeal."
    return "Thrown in", "Everyone passed."


def score_words(view: View) -> str:
    """Ours, and then the best of the others'."""
    scores = list(view.standing.scores)
    ours = scores.pop(view.team)
    return f"{signed(ours)} to {signed(max(scores))}"


def deed(rules: Rules, action: Action) -> tuple[str, str]:
    """The verb as it follows "why did you", and the rest."""
    match action:
        case Play(card):
            return "play", f" the {card.name}"
        case Bid(amount):
            return "bid", f" {_bid_words(rules, amount)}"
        case Misdeal():
            return "call", " a misdeal"
        case CallTrump(suit):
            return "call", f" {suit.word}"
        case CallPartner(card):
            return ("call", f" the {card.name}") if card else ("play", " alone")
        case Discard(cards):
            return ("discard", f" {_named(cards)}") if cards else ("keep", " all your cards")
    return "pass", ""


def done(rules: Rules, action: Action) -> str:
    """As it follows "you" or "I'd have"."""
    verb, rest = deed(rules, action)
    return past(verb) + rest


def judged(rules: Rules, verdict: Verdict) -> str:
    did = f"You {done(rules, verdict.chosen)}."
    if verdict.grade.is_fault:
        both = f"{did} {advice(rules, verdict)}."
        # The table shows what was done, so that is the half to lose.
        return both if len(both) <= _LONGEST_HEADLINE else f"{advice(rules, verdict)}."
    if verdict.grade is not Grade.BEST:
        return did
    if not (same := [card for card in alike_cards(verdict) if card != getattr(verdict.chosen, "card", None)]):
        return f"{did} So would I."
    others = _named(same, "or") if len(same) <= _MOST_NAMED else f"Any of {len(same)} others"
    return f"{did} {others[0].upper()}{others[1:]} comes to the same."


def advice(rules: Rules, verdict: Verdict) -> str:
    if isinstance(verdict.best, Play) and len(cards := alike_cards(verdict)) > 1:
        return f"I'd have played {_named(cards[:_MOST_NAMED], 'or')}"
    return f"I'd have {better_deed(rules, verdict.chosen, verdict.best)}"


def better_deed(rules: Rules, chosen: Action, best: Action) -> str:
    """The best action, as it follows "I'd have". Of a discard, only the difference."""
    if isinstance(best, Discard) and isinstance(chosen, Discard) and best != chosen:
        kept = [card for card in chosen.cards if card not in best.cards]
        extra = [card for card in best.cards if card not in chosen.cards]
        return f"kept {_named(kept)}" if kept else f"discarded {_named(extra)} too"
    return done(rules, best)


def alike_cards(verdict: Verdict) -> list[Card]:
    """The best card to play or call, and then those that come to the same."""
    actions = [value.action for value in verdict.groups[0]] if verdict.groups else [verdict.best]
    return [action.card for action in actions if isinstance(action, Play | CallPartner) and action.card]


def best_cards(verdict: Verdict) -> frozenset[Card]:
    """The cards to play; or, for a discard, those to keep that were not."""
    if isinstance(verdict.best, Discard) and isinstance(verdict.chosen, Discard):
        return frozenset(verdict.chosen.cards) - frozenset(verdict.best.cards)
    return frozenset(alike_cards(verdict))


def tally(verdicts: Iterable[Verdict]) -> str:
    """ "4 just right, 1 fine and 2 slips"."""
    grades = Counter(verdict.grade for verdict in verdicts)
    return listed(
        counted(count, "slip") if grade is Grade.MISTAKE else f"{count} {GRADE_WORDS[grade].lower()}"
        for grade in Grade
        if (count := grades[grade])
    )


def _bid_words(rules: Rules, amount: int) -> str:
    return "the moon" if amount == MOON else "a smudge" if amount > rules.points else str(amount)


def _named(cards: Sequence[Card], last: str = "and") -> str:
    """ "the 5 or 6 of hearts or the red Joker"."""
    if len(cards) > _MOST_NAMED:
        return counted(len(cards), "card")
    by_suit = {suit: [card.rank_word for card in sorted(cards) if card.suit is suit] for suit in SUITS}
    phrases = [f"the {listed(ranks, last)} of {suit.word}" for suit, ranks in by_suit.items() if ranks]
    return listed([*phrases, *(f"the {card.name}" for card in cards if card.is_joker)], last)
