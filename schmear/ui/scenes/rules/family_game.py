"""The end of the interview: the game on one page, in sentences that can each be changed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from schmear.core.options import Value
from schmear.rulebook.chosen import saved_name, title_of
from schmear.rulebook.draft import RulesDraft
from schmear.rulebook.interview import one_page
from schmear.rulebook.questions import Answer, Question
from schmear.storage.files.text import LONGEST_NAME, clean_name
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.rules import notices, rows, sets
from schmear.ui.scenes.rules.answers import AnswerTiles
from schmear.ui.scenes.rules.clash import when_playable
from schmear.ui.scenes.rules.glance import GOLD_CARDS, trump_strip
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.screen import Screen
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    TextField,
    Tile,
    Widget,
    note,
)


class _Spacing(NamedTuple):
    style: theme.Style
    gap: int
    shows_trumps: bool


_SPACINGS = (_Spacing(theme.BODY, 6, True), _Spacing(theme.BODY, 4, False), _Spacing(theme.SMALL, 3, False))


class FamilyGameScene(FormPage):
    """Nothing is stored until the person deals or saves."""

    title = "Your family's game"
    width = 980.0
    first_focus = "Deal"

    def __init__(self, app: App, game: RuleSet, opened_from: Screen) -> None:
        super().__init__(app)
        self.draft, self._answered, self._opened_from = RulesDraft(game), game, opened_from
        self.name = saved_name(app.store, game.rules) or app.store.rule_sets.unused_name("Our game")
        self._shown = frozenset[str]()  # a sentence stays when it is changed to the usual

    def unsaved(self) -> str:
        return "The sentences that you changed are not saved." * (self.draft.wanted != self._answered)

    def make_current(self) -> None:
        """With the roomiest spacing that needs no scrolling."""
        for self._spacing in _SPACINGS:
            before = self.form.root
            super().make_current()
            if self.form.root is before or not self._scroll.travel or self._spacing is _SPACINGS[-1]:
                return
            self.refresh()

    def tools(self) -> list[Widget]:
        more = partial(self._keep, self._more_rules)
        return [rows.small_button("More rules", more, icon="scroll-text")]

    def body(self) -> Widget:
        draft, rules = self.draft, self.draft.wanted.rules
        questions = list(one_page(rules, self._shown))
        self._shown |= {question.key for question in questions}
        nearest = (
            title_of(self.app.store, draft.wanted).removesuffix(", changed").removesuffix(", house rules")
        )
        page = Column(
            *(notices.clash_notice(clash, draft, self._set) for clash in draft.clashes),
            note(f"The nearest that we know is {nearest}. Choose any sentence to change it."),
            Columns(*map(self._sentence, questions), least=330, gap=self._spacing.gap),
            *(notices.caution_notice(caution, self._set) for caution in draft.cautions),
            self._trumps() if self._spacing.shows_trumps else None,
            gap=6,
        )
        self._scroll = Scroll(page)
        return self._scroll

    def _trumps(self) -> Widget:
        strip = trump_strip(Deck.chosen(self.app.preferences), self.draft.wanted.rules)
        caption = note(f"Your trumps, from high to low. {GOLD_CARDS}")
        return Panel(Column(strip, caption, gap=4, align="centre"), fill=None, pad=(0, 10))

    def _sentence(self, question: Question) -> Widget:
        words = Label(question.sentence(self.draft.wanted.rules), self._spacing.style)
        row, pad = Row(words.growing(), Icon("pencil", 16, theme.GOLD), gap=8), (10, self._spacing.gap)
        return Tile(row, lambda: self.app.push(_ChangeDialog(self, question)), key=question.key, pad=pad)

    def buttons(self) -> list[Widget]:
        deal = partial(self._keep, self.app.routes.chosen_game)
        field = TextField(
            "Name", self.name, partial(setattr, self, "name"), submit=deal, longest=LONGEST_NAME
        )
        return [
            Label("Call it", theme.STRONG),
            field.growing(least=140),
            Button("Save", partial(self._keep, self._leave), icon="save"),
            Button("Deal", deal, Emphasis.PRIMARY, icon="play").at_least(110),
        ]

    def _set(self, values: Mapping[str, Value]) -> None:
        self.draft.set(values)
        self.refresh()

    def change(self, question: Question, answer: Answer) -> None:
        self._set(question.changes_for(answer, self.draft.wanted.rules))

    def _keep(self, then: Callable[[], object]) -> None:
        def save() -> None:
            name = clean_name(self.name) or self.app.store.rule_sets.unused_name("Our game")
            game = replace(self.draft.wanted, name=name)
            sets.with_care(
                self.app, game, partial(sets.save_under, self.app, replace(game, name=""), name, then)
            )

        when_playable(self.app, self.draft, self._set, save)

    def _leave(self) -> None:
        while self.app.scene is not self._opened_from:
            self.app.pop()

    def _more_rules(self) -> None:
        self._leave()
        if len(self.app.scenes) == 1:  # at the menu; from anywhere else, the way in was House rules
            self.app.routes.house_rules(leads_to_game=True)


class _ChangeDialog(Dialog):
    width = 740.0

    def __init__(self, page: FamilyGameScene, question: Question) -> None:
        super().__init__(page.app)
        self.page, self.question, rules = page, question, page.draft.wanted.rules
        self.title = question.asks
        self.first_focus = f"answer {str(getattr(rules, question.key, '')).lower()}"
        self._tiles = AnswerTiles(self, question, rules, self._give)

    def header(self) -> Widget:
        return self._tiles.heading()

    def body(self) -> Widget:
        return self._tiles.tiles()

    def buttons(self) -> list[Widget]:
        return [Button("Cancel", self.back), *self._tiles.confirm("Done")]

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        self.page.change(self.question, answer)
