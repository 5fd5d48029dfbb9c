"""What the rules being edited add up to: a panel beside them or, with large text, a bar below them."""

from collections.abc import Callable
from dataclasses import dataclass

from schmear.rulebook import summary
from schmear.rulebook.chosen import title_of
from schmear.rulebook.draft import RulesDraft
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules.glance import glance, trump_strip
from schmear.ui.scenes.rules.rows import SMALL_BUTTON, small_button
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Column, Emphasis, Icon, Label, Panel, Row, Scroll, Tile, Widget, note

_UNPLAYABLE = "These rules clash."


@dataclass(frozen=True)
class Overview:
    app: App
    draft: Callable[[], RulesDraft]
    tools: Callable[[], list[Widget]]

    @property
    def title(self) -> str:
        return title_of(self.app.store, self.draft().wanted)

    def facts(self) -> Widget:
        warning = Label(_UNPLAYABLE, theme.STRONG, theme.WARNING) if self.draft().clashes else None
        return Column(warning, glance(Deck.chosen(self.app.preferences), self.draft().wanted), gap=8)

    def panel(self) -> Widget:
        whole = Column(Label(self.title, theme.HEADING), self.facts(), gap=8)
        tools = Row(*(tool.growing(least=80) for tool in self.tools()), gap=8)
        inside = Column(Scroll(whole, "summary"), tools, Widget(), gap=3)
        return Panel(inside, fill=theme.PANEL, edge=theme.RAISED_HOVER, pad=(12, 6))

    def bar(self) -> Widget:
        """It opens the rest."""
        rules = self.draft().wanted.rules
        line = Label(summary.one_line(rules), SMALL_BUTTON, wrap=False)
        if self.draft().clashes:
            line.words, line.colour = _UNPLAYABLE, theme.WARNING
        top = Row(line.growing(), note("More"), Icon("chevron-up", 18, theme.GOLD), gap=4)
        bar = Column(top, trump_strip(Deck.chosen(self.app.preferences), rules), gap=3)
        return Tile(bar, lambda: self.app.push(OverviewDialog(self)), key="Summary", pad=(12, 7))


class OverviewDialog(Dialog):
    first_focus = "Close"

    def __init__(self, overview: Overview) -> None:
        super().__init__(overview.app)
        self.overview = overview

    def header(self) -> Widget:
        return Label(self.overview.title, theme.TITLE, wrap=False)

    def body(self) -> Widget:
        return self.overview.facts()

    def buttons(self) -> list[Widget]:
        return [*self.overview.tools(), small_button("Close", self.back, Emphasis.PRIMARY)]
