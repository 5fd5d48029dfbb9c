"""The chosen rules, with ways to change them: for any screen that starts a game."""

from schmear.coach.rulebook import summary
from schmear.coach.rulebook.chosen import chosen_set, title_of
from schmear.storage.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules import sets
from schmear.ui.scenes.rules.glance import caution_note, trump_strip
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Grid, Label, Panel, Row, Widget, heading


def rules_choice(app: App, *, with_trumps: bool = False) -> Widget:
    """Whatever is chosen here is then `app.preferences.rules`, and can always be played."""
    present = chosen_set(app.store)
    words = Column(
        Label(title_of(app.store, present), theme.HEADING, wrap=False),
        Label(summary.in_brief(present.rules), theme.SMALL, theme.MUTED),
        caution_note(present.rules),
        gap=2,
    )
    buttons = Row(
        Button("Choose a game", lambda: app.push(PickDialog(app)), icon="layout-grid"),
        Button("House rules", app.routes.house_rules, icon="scroll-text"),
    )
    strip = trump_strip(Deck.chosen(app.preferences), present.rules)
    trumps = Column(Label("Trumps, high to low", theme.CAPTION), strip, gap=2) if with_trumps else None
    return Panel(Column(words, trumps, buttons, gap=8), pad=(14, 10))


class PickDialog(Dialog):
    title = "Choose a game"
    width = 720.0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        present = chosen_set(app.store)
        self.first_focus = f"set {present.name}" if present.name else present.base

    def body(self) -> Widget:
        present = chosen_set(self.app.store)
        presets = sets.preset_tiles(present, self._pick)
        saved = [sets.saved_tile(one, present, self._pick) for one in self.app.store.rule_sets.list()]
        if not saved:
            return presets
        mine = Grid(*saved, cell=240, gap=8, most=2)
        return Column(heading("Your rule sets"), mine, heading("Presets"), presets, gap=8)

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back)]

    def _pick(self, rule_set: RuleSet) -> None:
        self.app.pop()
        sets.choose_with_care(self.app, rule_set)
