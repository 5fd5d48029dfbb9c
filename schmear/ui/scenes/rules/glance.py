"""The summary of a set of rules."""

from schmear.core.rules import Rules
from schmear.core.words import capitalised
from schmear.play.rulebook import summary
from schmear.ui import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules.trump_strip import TrumpStrip
from schmear.ui.widgets import Column, Icon, Label, Row, Widget, note

_FACT = theme.Style(theme.Face.SEMIBOLD, 16)


def facts(rules: Rules) -> list[Widget]:
    return [
        _fact("star", f"{rules.points} points", note(summary.point_names(rules))),
        _fact("layers", summary.deal_words(rules)),
        _fact("gavel", summary.bid_range(rules)),
        _fact("flag", summary.ending(rules)),
    ]


def _fact(icon: str, words: str, more: Widget | None = None) -> Widget:
    said = Column(Label(capitalised(words), _FACT), more, gap=0)
    return Row(Icon(icon, 19, theme.GOLD), said.growing(), gap=8, align="start")


def trump_strip(deck: Deck, rules: Rules) -> Widget:
    return TrumpStrip(deck, summary.sample_ranking(rules))


def glance(deck: Deck, rules: Rules) -> Widget:
    caption = note(f"Trumps, high to low, in {summary.SAMPLE_TRUMP.word}. Gold cards score for the taker.")
    return Column(*facts(rules), Column(trump_strip(deck, rules), caption, gap=4), gap=9)
