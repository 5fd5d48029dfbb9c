"""The chosen rules, with ways to change them: for any screen that starts a game."""

from dataclasses import replace
from functools import partial

from schmear.core.rule_clashes import clashes
from schmear.core.words import NUMBERS
from schmear.rulebook import summary
from schmear.rulebook.advice import ways_out
from schmear.rulebook.chosen import chosen_set, chosen_set_for, title_of
from schmear.rulebook.fitting import games_for, seated
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.rules import notices, rows, sets
from schmear.ui.scenes.rules.book import BookScene
from schmear.ui.scenes.rules.glance import caution_note
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Panel, Row, Widget, heading, spacer

_GAMES_HEIGHT = 420


def rules_choice(app: App) -> Widget:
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
    return Panel(Column(words, buttons, gap=8), pad=(14, 10))


def change_table(app: App, players: int) -> None:
    """Carries the chosen rules over to so many players. If the deck will not stretch, it offers changes."""
    wanted = chosen_set_for(app.store, players)
    if clashes(wanted.rules):
        app.push(PickDialog(app, players))
    else:
        sets.choose(app, wanted)


class _Steady(Column):
    """Of one height, so that the dialog's question stays under the pointer whatever its answer shows."""

    def measure(self, width: int) -> Size:
        wide, high = super().measure(width)
        return wide, max(high, self.metrics.text_px(_GAMES_HEIGHT))


class PickDialog(Dialog):
    width = 760.0

    def __init__(self, app: App, players: int = 0) -> None:
        super().__init__(app)
        self.present = chosen_set(app.store)
        self.players = players or self.present.rules.players
        self.first_focus = f"set {self.present.name}" if self.present.name else self.present.base

    def header(self) -> Widget:
        return rows.table_size(self.players, self._resize, theme.TITLE)

    def body(self) -> Widget:
        fitting = (one for one in self.app.store.rule_sets.list() if one.rules.players == self.players)
        saved = [sets.saved_tile(one, self.present, self._pick) for one in fitting]
        return _Steady(
            self._carried_over(),
            *((heading("Your games"), Grid(*saved, cell=240, gap=8, most=2)) if saved else ()),
            heading(f"Games for {NUMBERS[self.players]}"),
            sets.game_tiles(games_for(self.players), self.present, self._pick),
            gap=8,
        )

    def _carried_over(self) -> Widget | None:
        """The present rules for another number of players, unless they are among the games below."""
        wanted = replace(self.present, rules=seated(self.present.rules, self.players))
        if wanted == self.present or wanted in games_for(self.players):
            return None
        title, count = title_of(self.app.store, self.present), NUMBERS[self.players]
        if not (found := clashes(wanted.rules)):
            keep = rows.small_button(f"Keep them, for {count}", partial(self._keep, wanted), Emphasis.PRIMARY)
            return notices.notice("users", f"Your rules, “{title}”, work for {count} as well.", keep)
        ways = [way for way in ways_out(wanted.rules, found[0], "players") if "players" not in way.values]
        offers = notices.change_buttons(
            ways, lambda values: self._keep(replace(wanted, rules=wanted.rules.changed(**values)))
        )
        words = f"For {count}, “{title}” needs a change. {found[0].sentence}"
        return notices.notice("lightbulb", words, *offers, edge=theme.GOLD)

    def opening_focus(self) -> Widget | None:
        order = self.form.focusable()
        return super().opening_focus() if self.players == self.present.rules.players else order[1]

    def buttons(self) -> list[Widget]:
        return [
            Button("Book of games", self._open_book, icon="library-big"),
            spacer(),
            Button("Cancel", self.back),
        ]

    def _open_book(self) -> None:
        self.app.pop()
        self.app.push(BookScene(self.app))

    def _resize(self, players: int) -> None:
        self.players = players
        self.refresh()

    def _keep(self, rule_set: RuleSet) -> None:
        self.app.pop()
        sets.choose(self.app, rule_set)

    def _pick(self, rule_set: RuleSet) -> None:
        self.app.pop()
        sets.choose_with_care(self.app, rule_set)
