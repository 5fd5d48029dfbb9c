"""The coach's public calls, at their released path. Inside the package, import from `schmear.coach`."""

from schmear.coach.hints import Hint, hint
from schmear.coach.reviews import Decision, GameReview, WinChance, review_game, review_hand, win_chances
from schmear.coach.tracker import Tracker, tracker
from schmear.coach.verdicts import Grade, Verdict, judge
from schmear.core.view import View

__all__ = [
    "Decision",
    "GameReview",
    "Grade",
    "Hint",
    "Tracker",
    "Verdict",
    "WinChance",
    "has_choice",
    "hint",
    "judge",
    "review_game",
    "review_hand",
    "tracker",
    "win_chances",
]


def has_choice(view: View) -> bool:
    return view.has_choice
