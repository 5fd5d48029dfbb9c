"""The rules' sentences, in the words of one table: where there are no teams, they speak of none."""

import re

from schmear.core.exchange import Taker
from schmear.core.options import Group
from schmear.core.rules import OPTIONS, Rules


def says(rules: Rules, key: str) -> str:
    """The descriptor's sentence for this rule's value."""
    return reworded(rules, key, OPTIONS[key].sentence(getattr(rules, key), rules))


def reworded(rules: Rules, key: str, sentence: str) -> str:
    """One of this rule's sentences, as it is said at this table."""
    group = OPTIONS[key].group
    if group is Group.TABLE:
        return sentence
    return of_scores(rules, sentence) if group is Group.WINNING else of_tricks(rules, sentence)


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


def stock_taken(rules: Rules) -> str:
    """Who takes the rest of the deck, if anybody does."""
    return "" if rules.exchange.stock_to is Taker.NOBODY else says(rules, "stock")


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
