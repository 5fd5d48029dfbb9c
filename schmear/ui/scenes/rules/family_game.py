"""The end of the interview: the game on one page, in sentences that can each be changed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from schmear.core.options import Value
from schmear.rulebook.chosen import title_of
from schmear.rulebook.draft import RulesDraft
from schmear.rulebook.interview import one_page
from schmear.rulebook.questions import Answer, Question
from schmear.storage.files.text import LONGEST_NAME, clean_name
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules import rows, sets
from schmear.ui.scenes.rules.answers import AnswerTiles
from schmear.ui.scenes.rules.clash import when_playable
from schmear.ui.scenes.rules.glance import trump_strip
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.page import Page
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

_ROOM_FOR = 12  # sentences in full-size text, on the smallest screen


class FamilyGameScene(Page):
    """Nothing is stored until the person deals or saves."""

    title = "Your family's game"
    width = 980.0
    first_focus = "Deal"

    def __init__(self, app: App, game: RuleSet, opened_from: Screen) -> None:
        super().__init__(app)
        self.draft, self._opened_from = RulesDraft(game), opened_from
        same = (saved.name for saved in app.store.rule_sets.list() if saved.rules == game.rules)
        self.name = next(same, None) or app.store.rule_sets.unused_name("Our game")
        self._shown = frozenset[str]()  # a sentence stays when it is changed to the usual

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
        roomy = len(questions) <= _ROOM_FOR
        page = Column(
            *(rows.clash_notice(clash, draft, self._set) for clash in draft.clashes),
            note(f"The nearest that we know is {nearest}. Choose any sentence to change it."),
            Columns(*(self._sentence(one, roomy) for one in questions), least=330, gap=6 if roomy else 3),
            *(rows.caution_notice(caution, self._set) for caution in draft.cautions),
            self._trumps() if roomy else None,
            gap=6,
        )
        return Scroll(page)

    def _trumps(self) -> Widget:
        strip = trump_strip(Deck.chosen(self.app.preferences), self.draft.wanted.rules)
        caption = note("Your trumps, from high to low. A gold card scores.")
        return Panel(Column(strip, caption, gap=4, align="centre"), fill=None, pad=(0, 10))

    def _sentence(self, question: Question, roomy: bool) -> Widget:
        words = Label(question.sentence(self.draft.wanted.rules), theme.BODY if roomy else theme.SMALL)
        row = Row(words.growing(), Icon("pencil", 16, theme.GOLD), gap=8)
        return Tile(
            row,
            lambda: self.app.push(_ChangeDialog(self, question)),
            key=question.key,
            pad=(10, 7 if roomy else 3),
        )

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
