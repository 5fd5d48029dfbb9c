"""The coach: hints, grades and reviews. It knows only what the seat knew."""

from schmear.play.coach.choices import has_choice
from schmear.play.coach.hints import Hint, hint
from schmear.play.coach.reviews import Decision, GameReview, WinChance, review_game, review_hand, win_chances
from schmear.play.coach.unseen import Tracker, tracker
from schmear.play.coach.verdicts import Grade, Verdict, judge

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
