"""A computer player's account of one of its turns, from what it knew then."""

import tomllib
from functools import cache
from threading import Event
from typing import NamedTuple

from schmear.coach.reasons import why_right, why_wrong
from schmear.coach.reasons.move import Move
from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.wording import better_deed
from schmear.coach.sentence import Sentence
from schmear.coach.verdicts import Weighing, weigh
from schmear.coach.why.questions import subject
from schmear.core.words import capitalised
from schmear.paths import asset_path
from schmear.players.cast import Mood

_SEED = 0  # as a review has it
_WORTH_ADMITTING = 0.15  # a loss that is half a slip


class Answer(NamedTuple):
    seat: int
    mood: Mood
    text: str  # a few words of the character's own, and one sentence
    kind: str  # of that sentence


@cache
def openers() -> dict[str, dict[str, list[str]]]:
    """By character, or "anyone", and then by the tone of the answer."""
    return tomllib.loads(asset_path("answers.toml").read_text(encoding="utf-8"))


def answer(
    turn: PastTurn,
    player: str,
    listener: int | None,
    cancel: Event | None = None,
    effort: float = 1.0,
    unasked: bool = False,
) -> Answer:
    """`player` is a character or a level. `listener` is the seat that is spoken to, if there is just one."""
    view = turn.view
    weighing = weigh(view, turn.chosen, _SEED, cancel, effort)
    said = account(Move(view, turn.chosen, weighing.values), weighing)
    tone, mood = _tone(weighing, said, unasked)
    lines = openers().get(player, openers()["anyone"])[tone]
    opener = lines[(turn.hand + turn.actions // view.rules.players) % len(lines)].format(subject(turn))
    to_partner = view.knows_sides and set(view.sides.with_seat(view.seat)) - {view.seat} == {listener}
    return Answer(view.seat, mood, f"{opener} {capitalised(said.by_the_player(to_partner))}.", said.kind)


def account(move: Move, weighing: Weighing) -> Sentence:
    """The reason for a sound action; or what was wrong with a slip, and what was right."""
    better = better_deed(move.rules, move.action, weighing.best)
    if not weighing.grade.is_fault:
        reason = why_right(move, weighing.usual)
        if weighing.is_sure and weighing.loss >= _WORTH_ADMITTING:
            second_thought = Sentence("second_thought", f"it would have been a shade better to have {better}")
            return reason.followed_by(second_thought) if reason.is_reason else second_thought
        return reason
    should = Sentence("unnamed_slip", f"you should have {better}")
    if fault := why_wrong(move, move.instead(weighing.best)):
        return fault.followed_by(should)
    gain = (
        f", which was worth about {weighing.cost:.1f} points more"
        if weighing.cost >= 0.1
        else " at that score"
    )
    return should._replace(words=should.words + gain)


def _tone(weighing: Weighing, said: Sentence, unasked: bool) -> tuple[str, Mood]:
    if weighing.grade.is_fault:
        return "apology" if unasked else "slip", Mood.GLUM
    if unasked:
        return "offer", Mood.THINKING
    if weighing.usual and (said.is_reason or said.joined):
        return "unusual", Mood.THINKING
    return ("sound", Mood.PLEASED) if said.is_reason else ("plain", Mood.CALM)
