"""A figure of skill in words."""

from schmear.coach.skill.figure import Skill
from schmear.coach.skill.ladder import LEVELS
from schmear.core.words import counted

_PLAYERS = ("a Novice", "a Regular", "a Strong player", "an Expert")
_CLOSING = 0.15  # of the way to the next level


def _level(place: float) -> int:
    return min(max(int(place + 0.5), 0), len(LEVELS) - 1)


def headline(skill: Skill, name: str | None) -> str:
    """`name` is None for the person who is spoken to."""
    level, (plays, are) = _level(skill.now.place), (f"{name} plays", "is") if name else ("You play", "are")
    closing = skill.now.place - level > _CLOSING and skill.moving >= 0
    return f"{plays} like {_PLAYERS[level]}" + (
        f", and {are} closing on {LEVELS[level + 1].title()}" if closing else ""
    )


def certainty(skill: Skill) -> str:
    now = skill.now
    low, high = (LEVELS[_level(place)].title() for place in (now.low, now.high))
    sure = "That is fairly sure." if low == high else f"It could be anywhere from {low} to {high}."
    return (
        f"The choices in the last {counted(now.hands, 'hand')} gave up {now.loss:.2f} points a hand. {sure}"
    )


def direction(skill: Skill) -> str:
    return ("No clear change so far.", "Clearly better than before.", "Not as good as before.")[skill.moving]


def costliest(skill: Skill) -> str:
    if not skill.costliest:
        return "The coach found nothing to improve."
    theme, share = skill.costliest
    return f"What costs most is {theme.spoken}: {share:.0%} of the points given up."
