"""What the interview can ask. There is a question for each rule's descriptor, and one for all that scores."""

from dataclasses import dataclass

from schmear.core.cards import Card, Cards, parse_cards
from schmear.core.exchange import EXCHANGES
from schmear.core.options import Option, Value
from schmear.core.prizes import PRIZES, Prize
from schmear.core.rule_clashes import POINT_RULES
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.fitting import seated
from schmear.rulebook.summary import SAMPLE_TRUMP, point_names
from schmear.rulebook.wording import says

# The sentence that is true of the family's game or, for the cards that score, the keys of their prizes.
Answer = str | frozenset[str]

# The prizes that only some games have, each once, in the order of their rules.
EXTRAS = tuple(
    dict.fromkeys(prize for key in OPTIONS for prize in PRIZES if key in POINT_RULES and prize.rule == key)
)

# How far a wrong answer puts a game from the family's. These make a game what it is; any other counts 1.
_WEIGHTS = {"players": 9, "teams": 2, "deal": 2}


@dataclass(frozen=True)
class RuleQuestion:
    option: Option

    @property
    def key(self) -> str:
        return self.option.key

    @property
    def asks(self) -> str:
        return self.option.asks

    @property
    def cards(self) -> Cards:
        """To picture the question."""
        scoring = (prize.card(SAMPLE_TRUMP) for prize in EXTRAS if prize.rule == self.key)
        return parse_cards(self.option.shows) or tuple(filter(None, scoring))

    def cards_for(self, value: Value) -> tuple[Card | None, ...]:
        """To picture one answer. None is the back of a card."""
        if self.key == "deal":
            return (None,) * EXCHANGES[str(value)].dealt
        return (
            (Card.of(int(value), SAMPLE_TRUMP),)
            if self.key.endswith("_rank") and type(value) is int and value
            else ()
        )

    def applies(self, rules: Rules) -> bool:
        return not self.option.why_no_effect(rules)

    def answer_of(self, rules: Rules) -> Answer:
        return self.option.sentence(getattr(rules, self.key), rules)

    def answers(self, rules: Rules) -> dict[Answer, Value]:
        """Each with its value. Values that come to the same thing in this game are one answer."""
        answers: dict[Answer, Value] = {}
        for value in self.option.listed_values:
            answers.setdefault(self.option.sentence(value, rules), value)
        return answers

    def distance(self, answer: Answer, rules: Rules) -> int:
        return _WEIGHTS.get(self.key, 1) * (answer != self.answer_of(rules))

    def changes_for(self, answer: Answer, rules: Rules) -> dict[str, Value]:
        """What makes the answer true of these rules, as far as anything can."""
        value = None if answer == self.answer_of(rules) else self.answers(rules).get(answer)
        if value is not None and self.key == "players":  # the teams may have to follow
            return {"players": value, "teams": seated(rules, int(value)).teams}
        return {} if value is None else {self.key: value}

    def sentence(self, rules: Rules) -> str:
        return says(rules, self.key)


class ScoringQuestion:
    """Any of the `EXTRAS` may be chosen."""

    key = "cards"
    asks = "Which of these cards score, when hearts are trump?"
    cards: Cards = ()

    def applies(self, rules: Rules) -> bool:
        return True

    def answer_of(self, rules: Rules) -> frozenset[str]:
        return frozenset(prize.key for prize in rules.prizes if prize in EXTRAS)

    def distance(self, answer: Answer, rules: Rules) -> int:
        return 2 * len(self.answer_of(rules).symmetric_difference(answer))

    def changes_for(self, answer: Answer, rules: Rules) -> dict[str, Value]:
        changes: dict[str, Value] = {}
        for key in POINT_RULES:
            wanted = [prize for prize in EXTRAS if prize.rule == key and prize.key in answer]
            if len(wanted) != sum(prize.rule == key for prize in rules.prizes):
                changes[key] = next(
                    one for one in OPTIONS[key].values if len(_brought(key, one)) == len(wanted)
                )
                if wanted and wanted[0].only_if and wanted[0] not in rules.changed(**changes).prizes:
                    changes |= dict([wanted[0].only_if])
        return changes

    def sentence(self, rules: Rules) -> str:
        return f"There are {rules.points} points: {point_names(rules)}."


def _brought(key: str, value: Value) -> set[Prize]:
    return {prize for prize in PRIZES if prize.rule == key and value in prize.when}


Question = RuleQuestion | ScoringQuestion

SCORING = ScoringQuestion()
QUESTIONS: dict[str, Question] = {
    SCORING.key: SCORING,
    **{key: RuleQuestion(option) for key, option in OPTIONS.items()},
}
