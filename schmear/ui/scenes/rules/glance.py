"""The summary of a set of rules."""

from schmear.core.rules import Rules
from schmear.core.words import capitalised, counted
from schmear.rulebook import summary
from schmear.rulebook.cautions import cautions
from schmear.rulebook.chosen import changes
from schmear.storage.book import game_named
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Align
from schmear.ui.scenes.rules.trump_strip import TrumpStrip
from schmear.ui.widgets import Column, Icon, Label, Row, Widget, note

GOLD_CARDS = "High, Low and gold cards score."
_FACT = theme.Style(theme.Face.SEMIBOLD, 16)


def _facts(rules: Rules) -> list[Widget]:
    return [
        _fact("users", summary.table_words(rules)),
        _fact("star", f"{rules.points} points", note(summary.point_names(rules))),
        _fact("layers", summary.deal_words(rules)),
        _fact("gavel", summary.bid_range(rules)),
        _fact("flag", summary.ending(rules)),
    ]


def _fact(icon: str, words: str, more: Widget | None = None) -> Widget:
    said = Column(Label(capitalised(words), _FACT), more, gap=0)
    return Row(Icon(icon, 19, theme.GOLD), said.growing(), gap=8, align="start")


def caution_note(rules: Rules, align: Align = "start") -> Widget | None:
    words = " ".join(caution.sentence for caution in cautions(rules))
    return Label(words, theme.SMALL, theme.GOLD, align=align) if words else None


def trump_strip(deck: Deck, rules: Rules) -> Widget:
    return TrumpStrip(deck, summary.sample_ranking(rules))


def glance(deck: Deck, rule_set: RuleSet) -> Widget:
    rules = rule_set.rules
    trumps = Column(
        _fact("crown", "trumps, high to low"),
        trump_strip(deck, rules),
        note(GOLD_CARDS),
        gap=5,
    )
    return Column(*_facts(rules), caution_note(rules), trumps, _changes(rule_set), gap=9)


def _changes(rule_set: RuleSet) -> Widget | None:
    if not (keys := changes(rule_set)):
        return None
    title = Label(f"{counted(len(keys), 'change')} from {game_named(rule_set.base).title}", _FACT, theme.GOLD)
    return Column(title, *(note(summary.setting_words(rule_set.rules, key)) for key in keys), gap=1)
