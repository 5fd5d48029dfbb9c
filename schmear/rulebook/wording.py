"""The rules' sentences, in the words of one table: where there are no teams, they speak of none."""

import re

from schmear.core.options import Group
from schmear.core.rules import OPTIONS, Rules


def says(rules: Rules, key: str) -> str:
    """The descriptor's sentence for this rule's value."""
    option = OPTIONS[key]
    sentence = option.sentence(getattr(rules, key))
    if option.group is Group.TABLE:
        return sentence
    return of_scores(rules, sentence) if option.group is Group.WINNING else of_tricks(rules, sentence)


def of_tricks(rules: Rules, sentence: str) -> str:
    """For a sentence on the team that takes something."""
    return re.sub(r"\bteam\b", "side", sentence) if rules.teams == "called" else of_scores(rules, sentence)


def of_scores(rules: Rules, sentence: str) -> str:
    """For a sentence on the team that keeps a score."""
    if len(rules.seating.teams) > 2:
        sentence = sentence.replace("Both teams", "Several teams").replace("both teams", "several teams")
        sentence = sentence.replace("higher score", "highest score")
    if len(rules.seating.teams) < rules.players:
        return sentence
    sentence = sentence.replace("team that", "player who")
    sentence = sentence.replace(" it bid", " they bid").replace(" its ", " their ")
    return re.sub(r"\bteam(?=s?\b)", "player", sentence.replace("it falls", "they fall"))


def said(rules: Rules, *keys: str) -> str:
    """The sentences of those of these rules that have any effect."""
    return " ".join(says(rules, key) for key in keys if not OPTIONS[key].why_no_effect(rules))


def said_if_on(rules: Rules, *keys: str) -> str:
    """The same, less those that are as in the plainest game."""
    return said(rules, *(key for key in keys if getattr(rules, key) != OPTIONS[key].default))


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
