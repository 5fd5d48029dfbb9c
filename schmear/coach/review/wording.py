"""What a review says."""

from collections import Counter
from collections.abc import Iterable, Sequence

from schmear.coach.review.playback import Moment
from schmear.coach.verdicts import Grade, Verdict
from schmear.core import events
from schmear.core.actions import Action, Bid, CallTrump, Discard, Play
from schmear.core.cards import Card
from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.core.words import counted, listed
from schmear.play import status_text

_MOST_NAMED = 3  # cards in one phrase


def caption(moment: Moment, names: Sequence[str]) -> str:
    """What has just happened. It names no card that the person could not see."""
    view = moment.view
    if not moment.events:
        return f"{status_text.does(view, names, view.hand.dealer, 'deal')}."
    return " ".join(filter(None, (_told(view, names, event) for event in moment.events)))


def _told(view: View, names: Sequence[str], event: events.Event) -> str:
    def does(seat: int, verb: str) -> str:
        return status_text.does(view, names, seat, verb)

    match event:
        case events.Spoke(seat, None):
            return "You pass." if seat == view.seat else f"{names[seat]} passes."
        case events.Spoke(seat, int(amount)):
            return f"{does(seat, 'bid')} {Contract(view.rules, seat, amount).word}."
        case events.CardPlayed(seat, card):
            played = f"{does(seat, 'lead' if len(view.hand.trick) == 1 else 'play')} the {card.name}."
            return played if view.hand.turn is not None else f"{played} {status_text.situation(view, names)}"
        case events.TrickTaken(seat) if view.hand.turn is not None:
            return f"{does(seat, 'gather')} the trick, to lead the next."
        case events.TrickTaken() | events.HandScored() | events.GameEnded():
            return ""
    return status_text.situation(view, names, event)


def outcome(ending: View, names: Sequence[str]) -> tuple[str, str]:
    """A headline for a finished hand, and a sentence under it."""
    return status_text.verdict(ending, names) if ending.hand.score else ("Thrown in", "Everyone passed.")


def what_you_did(rules: Rules, action: Action) -> str:
    match action:
        case Play(card):
            return f"You played the {card.name}."
        case Bid(amount):
            return f"You bid {Contract(rules, 0, amount).word}."
        case CallTrump(suit):
            return f"You called {suit.word}."
        case Discard(cards):
            return f"You discarded {_named(cards)}." if cards else "You kept all your cards."
    return "You passed."


def judged(rules: Rules, verdict: Verdict) -> str:
    did = what_you_did(rules, verdict.chosen)
    if verdict.grade.is_fault:
        return f"{did} {_what_was_better(rules, verdict)}"
    return f"{did} The coach agrees." if verdict.grade is Grade.BEST else did


def _what_was_better(rules: Rules, verdict: Verdict) -> str:
    match verdict.best, verdict.chosen:
        case Play(card), _:
            better = f"the {card.name}"
        case Bid(amount), _:
            better = f"bid {Contract(rules, 0, amount).word}"
        case CallTrump(suit), _:
            better = suit.word
        case Discard(going), Discard(gone):
            kept = [card for card in gone if card not in going]
            extra = [card for card in going if card not in gone]
            better = f"keep {_named(kept)}" if kept else f"discard {_named(extra)}"
        case _:
            better = "pass"
    return f"Better: {better}."


def best_cards(verdict: Verdict) -> frozenset[Card]:
    """The card to play; or, for a discard, those to keep that were not."""
    match verdict.best, verdict.chosen:
        case Play(card), _:
            return frozenset({card})
        case Discard(going), Discard(gone):
            return frozenset(gone) - frozenset(going)
    return frozenset()


def cost_words(verdict: Verdict) -> str:
    if verdict.cost >= 0.05:
        return f"Cost {verdict.cost:.1f} points"
    if verdict.grade.is_fault:
        return "Risks the game"
    return "No cost" if verdict.grade is Grade.BEST else "Cost under 0.1"


def tally(verdicts: Iterable[Verdict]) -> str:
    """ "4 best, 1 good and 2 mistakes"."""
    grades = Counter(verdict.grade for verdict in verdicts)
    counts = ((grade, grades[grade]) for grade in Grade if grades[grade])
    return listed(counted(count, grade) if grade.is_fault else f"{count} {grade}" for grade, count in counts)


def _named(cards: Sequence[Card]) -> str:
    few = len(cards) <= _MOST_NAMED
    return listed(f"the {card.name}" for card in cards) if few else counted(len(cards), "card")
