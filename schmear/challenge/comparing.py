"""How a person's try at a challenge compares, in words."""

from schmear.challenge.ledger import Ledger
from schmear.challenge.scorecard import Scorecard
from schmear.challenge.wording import about, points
from schmear.coach.review.wording import done
from schmear.core.actions import Discard, parse_action
from schmear.core.words import capitalised, listed
from schmear.talk.narration import names_of


def against(margin: int, name: str) -> str:
    return (
        f"{abs(margin)} {'ahead of' if margin > 0 else 'behind'} {name}" if margin else f"level with {name}"
    )


def total(card: Scorecard, person: str) -> str:
    """For a calendar or a list."""
    result = card.result(person)
    return points(result.total) if result else "…" * (person in card.tries)


def status(ledger: Ledger, card: Scorecard) -> str:
    """A line for the list."""
    result, rivals = card.result(ledger.person), ledger.rivals(card)
    if result and rivals:
        return capitalised(listed(against(result.total - theirs.total, name) for name, theirs in rivals))
    waiting = f"Your turn, after {listed(name for name, _ in rivals)}" if rivals else "To play"
    return f"{'Played' if result else waiting}: {about(card.challenge)}"


def verdict(ledger: Ledger, card: Scorecard) -> str:
    result, rivals = card.result(ledger.person), ledger.rivals(card)
    if result is None:
        best = max(rivals, key=lambda rival: rival.result.total, default=None)
        return (
            f"{best.name} scored {points(best.result.total)}. Can you do better?"
            if best
            else "The same cards for everybody"
        )
    others = [(theirs.total, name) for name, theirs in rivals] + [
        (card.experts_total(ledger.person), "the Expert")
    ]
    margins = listed(against(result.total - theirs, name) for theirs, name in others if theirs is not None)
    return f"You scored {points(result.total)}{f': {margins}' if margins else ''}."


def parting(card: Scorecard, person: str, deal: int) -> str:
    played, rules = card.tries[person].hands[deal], card.challenge.rules
    if played.expert is None or played.expert.parted is None:
        same = played.expert and played.expert.outcome == played.outcome
        return (
            "The Expert did just as you did."
            if same
            else "The Expert chose as you did, but the others did not."
        )
    ours, theirs = parse_action(played.actions[played.expert.parted]), parse_action(played.expert.instead)
    if isinstance(ours, Discard) and isinstance(theirs, Discard):
        kept, its = (
            names_of(sorted({*one.cards} - {*other.cards})) or "fewer"
            for one, other in ((theirs, ours), (ours, theirs))
        )
        return f"You kept {kept}, where the Expert kept {its}."
    return f"You {done(rules, ours)}, where the Expert {done(rules, theirs)}."
