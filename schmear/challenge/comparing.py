"""How a person's try at a challenge compares, in words."""

from schmear.challenge.ledger import Ledger
from schmear.challenge.scorecard import Scorecard
from schmear.challenge.wording import about, points
from schmear.coach.review.wording import done
from schmear.core.actions import Discard, parse_action
from schmear.core.words import capitalised, listed


def against(margin: int, name: str) -> str:
    way = "ahead of" if margin > 0 else "behind"
    return f"{abs(margin)} {way} {name}" if margin else f"level with {name}"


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
    others: list[tuple[int | None, str]] = [(theirs.total, name) for name, theirs in rivals]
    if result is None and rivals:
        name, best = max(rivals, key=lambda rival: rival.result.total)
        return f"{name} scored {points(best.total)}. Can you do better?"
    if result is None:
        return "The same cards for everybody"
    others.append((card.experts_total(ledger.person), "the Expert"))
    margins = listed(against(result.total - theirs, name) for theirs, name in others if theirs is not None)
    return f"You scored {points(result.total)}{f': {margins}' if margins else ''}."


def parting(card: Scorecard, person: str, deal: int) -> str:
    played, rules = card.tries[person].hands[deal], card.challenge.rules
    if played.expert is None or played.expert.parted is None:
        same = played.expert and played.expert.outcome == played.outcome
        return f"The Expert chose just as you did{'' if same else ', but the others did not'}."
    ours, theirs = parse_action(played.actions[played.expert.parted]), parse_action(played.expert.instead)
    if isinstance(ours, Discard) and isinstance(theirs, Discard):
        return f"You kept {_kept(ours, theirs)}, where the Expert kept {_kept(theirs, ours)}."
    return f"You {done(rules, ours)}, where the Expert {done(rules, theirs)}."


def _kept(discard: Discard, other: Discard) -> str:
    return listed(f"the {card.name}" for card in other.cards if card not in discard.cards) or "fewer"
