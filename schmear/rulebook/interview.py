"""Finding a family's game by a few questions.

Every known game is kept, at a distance from the answers so far. The nearest are those that are left, and the
result is the first of them with the answers laid over it, so a game that is in no book is reached too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from math import log2

from schmear.core.options import Group, Value
from schmear.core.rule_clashes import POINT_RULES, clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.fitting import USUAL_PLAYERS, games_for
from schmear.rulebook.questions import EXTRAS, QUESTIONS, SCORING, Answer, Question, RuleQuestion
from schmear.storage.book import book
from schmear.storage.typed.rule_file import RuleSet

MOST_QUESTIONS = 12
_ENOUGH = 7  # questions, while the answers fit a known game

_SHRUGS = 3  # times "Not sure" in a row, after which only what is always asked is left
# Families differ so often on these that they are asked even when only one known game is left.
_ALWAYS_ASKED = ("players", SCORING.key, "deal", "target", "all_pass", "win_on_bid")
_ALWAYS_TOLD = {*_ALWAYS_ASKED, "teams", "blind", "min_bid", "strict_suit"}


@cache
def known_games() -> tuple[RuleSet, ...]:
    """The plainest first: the presets at every size of table, and then the book."""
    sizes = sorted(OPTIONS["players"].numbers, key=lambda players: players != USUAL_PLAYERS)
    presets = (game for players in sizes for game in games_for(players))
    return (*presets, *(RuleSet("", game.rules, game.key) for game in book().values()))


def usual_numbers(key: str) -> set[int]:
    """The values that the known games give this rule and, if they are all small, those between."""
    known = {getattr(game.rules, key) for game in known_games()}
    return set(range(min(known), max(known) + 1)) if max(known) < 10 else known


@dataclass(frozen=True)
class Interview:
    answers: tuple[tuple[Question, Answer | None], ...] = ()  # None for "Not sure"

    def answered(self, question: Question, answer: Answer | None) -> Interview:
        return Interview((*self.answers, (question, answer)))

    @cached_property
    def _sure(self) -> list[tuple[Question, Answer]]:
        """In the order of the rules, in which none hangs on a later one."""
        given = {question.key: answer for question, answer in self.answers}
        return [
            (question, answer)
            for key, question in QUESTIONS.items()
            if (answer := given.get(key)) is not None
        ]

    def _distance(self, game: RuleSet) -> int:
        return sum(question.distance(answer, game.rules) for question, answer in self._sure)

    def _as_answered(self, game: RuleSet) -> RuleSet:
        rules = game.rules
        for question, answer in self._sure:
            rules = rules.changed(**changes) if (changes := question.changes_for(answer, rules)) else rules
        # Jokers in the deck, where none was ticked as scoring.
        ticked = dict(self._sure).get(SCORING)
        if (
            ticked is not None
            and rules.jokers
            and not any(prize.joker and prize.key in ticked for prize in EXTRAS)
        ):
            rules = rules.changed(jokers_score="nobody")
        return replace(game, rules=rules)

    @cached_property
    def left(self) -> list[RuleSet]:
        """The nearest known games that can be played as answered or, if none can, the nearest."""
        ranked = sorted(known_games(), key=self._distance)
        for _, games in groupby(ranked, key=self._distance):
            if playable := [game for game in games if not clashes(self._as_answered(game).rules)]:
                return playable
        return ranked[:1]

    @cached_property
    def game(self) -> RuleSet:
        """The family's, as far as is known. It clashes only if the answers do."""
        return self._as_answered(self.left[0])

    @cached_property
    def question(self) -> Question | None:
        """The next, unless the interview is over."""
        asked = {question.key for question, _ in self.answers}
        if len(asked) >= MOST_QUESTIONS:
            return None
        games = [self.game.rules, *(game.rules for game in self.left)]
        open_ = [one for key, one in QUESTIONS.items() if key not in asked and all(map(one.applies, games))]
        if [answer for _, answer in self.answers[-_SHRUGS:]] == [None] * _SHRUGS:
            return next((QUESTIONS[key] for key in _ALWAYS_ASKED if QUESTIONS[key] in open_), None)
        best = max(open_, key=lambda one: (round(self._information(one), 9), one.key in _ALWAYS_ASKED))
        if self._information(best) > 0:
            return best
        wanted = [*_ALWAYS_ASKED]
        if len(asked) < _ENOUGH or self._distance(self.left[0]):
            wanted += _customs(self.game.rules)
        return next((QUESTIONS[key] for key in wanted if QUESTIONS[key] in open_), None)

    def _information(self, question: Question) -> float:
        """In bits: how well it tells apart the games that are left."""
        shares = Counter(question.answer_of(game.rules) for game in self.left).values()
        return sum(count / len(self.left) * log2(len(self.left) / count) for count in shares)

    def possible_answers(self, question: RuleQuestion) -> dict[Answer, Value]:
        """Less those that cannot go with the answers so far, such as two teams of five players."""
        answers = question.answers(self.game.rules)
        if question.option.numbers:
            return answers
        return {
            one: answers[one] for one in answers if not clashes(self.answered(question, one).game.rules)
        } or answers


def _customs(rules: Rules) -> list[str]:
    """The rules that came with the nearest game and may surprise the family, the least usual first."""
    keys = [key for key, option in OPTIONS.items() if getattr(rules, key) != option.default]
    return sorted((key for key in keys if key not in POINT_RULES), key=lambda key: OPTIONS[key].usual)


def one_page(rules: Rules, kept: frozenset[str] = frozenset()) -> Iterator[Question]:
    """The questions whose answers tell this game: what every game must say, its customs, and those `kept`."""
    told = {*_ALWAYS_TOLD, *_customs(rules), *kept, *(["stock"] if rules.exchange.takes_stock else [])}
    # The list of points tells of the cards that score, but not of a plain Jick, or Jokers that score nothing.
    usual = Rules().changed(**SCORING.changes_for(SCORING.answer_of(rules), Rules()))
    told = told - {*POINT_RULES} | {key for key in POINT_RULES if getattr(rules, key) != getattr(usual, key)}
    for group in Group:
        if group is Group.POINTS:
            yield SCORING
        keys = (key for key, option in OPTIONS.items() if option.group is group and key in told)
        yield from (QUESTIONS[key] for key in keys if QUESTIONS[key].applies(rules))
