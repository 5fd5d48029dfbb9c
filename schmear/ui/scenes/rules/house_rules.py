"""The screen where a family sets up its game."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from schmear.coach.rulebook import summary
from schmear.coach.rulebook.chosen import changes, chosen_set, is_unsaved, preset_set, title_of
from schmear.coach.rulebook.draft import RulesDraft
from schmear.core.options import Group, Value
from schmear.core.rules import OPTIONS
from schmear.storage.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules import rows, sets, sharing
from schmear.ui.scenes.rules.glance import glance, trump_strip
from schmear.ui.scenes.rules.rows import small_button
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Dialog, Question
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
    heading,
    note,
)
from schmear.ui.widgets.form import visible_part

_ROOM_FOR_A_SIDEBAR = 680
_UNPLAYABLE = "These rules clash."


class HouseRulesScene(Page):
    """Each change is stored at once, but for any part of it that clashes."""

    title = "House rules"
    width = 1060.0

    def __init__(self, app: App, *, leads_to_game: bool = False) -> None:
        super().__init__(app)
        self.leads_to_game = leads_to_game
        self.draft = RulesDraft(chosen_set(app.store))
        self._game_in_progress = app.store.games.to_continue() is not None
        self._unfolded = {OPTIONS[key].group for key in changes(self.draft.wanted) if not OPTIONS[key].usual}
        self._notices: dict[str, Widget] = {}  # the clashes and the suggestion on show, by rule
        self.first_focus = "Play" if leads_to_game else "Done"
        self.form.holds_focus_still = True

    def make_current(self) -> None:
        before = self._notices
        super().make_current()
        # A notice that has just appeared must not go unseen below the edge.
        for key, notice in self._notices.items():
            if key not in before and not visible_part(notice).contains(notice.rect):
                self.form.reveal(notice, margin=4)

    def build(self) -> Widget:
        # A dialog, or a dropped file, may have chosen other rules.
        if (stored := chosen_set(self.app.store)) != self.draft.playable:
            self.draft = RulesDraft(stored)
        self._notices = {}
        return super().build()

    @property
    def _roomy(self) -> bool:
        return self.app.look.room >= _ROOM_FOR_A_SIDEBAR

    def tools(self) -> list[Widget]:
        explain = Button(
            "How to play", self._checked(self._explain), icon="book-open", compact=not self._roomy
        )
        if not self.leads_to_game:
            return [explain, Button("Done", self.back, Emphasis.PRIMARY, icon="check")]
        return [explain, Button("Play", self._checked(self._play), Emphasis.PRIMARY, icon="play")]

    def body(self) -> Widget:
        keeps = "Changes are for your next game. The game in progress keeps the rules that it began with."
        listing = Column(
            rows.notice("info", keeps) if self._game_in_progress else None,
            heading("Pick a game, then change any rule below"),
            sets.preset_tiles(self.draft.wanted, self._pick),
            *self._rule_sets(),
            *(widget for group in Group for widget in self._group(group)),
            gap=8,
        )
        if not self._roomy:
            return Column(Scroll(listing), self._summary_bar(), gap=6)
        whole = Column(Label(self.summary_title(), theme.HEADING), self.summary(), gap=8)
        tools = Row(*(tool.growing(least=80) for tool in self.summary_tools()), gap=8)
        inside = Column(Scroll(whole, "summary"), tools, Widget(), gap=3)
        side = Panel(inside, fill=theme.PANEL, edge=theme.RAISED_HOVER, pad=(12, 6))
        return Row(Scroll(listing).growing(3, least=360), side.growing(1, least=210), align="stretch")

    def _rule_sets(self) -> Iterator[Widget]:
        app, present = self.app, self.draft.wanted
        tools = Row(
            small_button("Save", self._checked(partial(sets.save_as, app)), icon="save"),
            small_button("Share", self._checked(lambda: sharing.share(app, self.draft.wanted)), icon="send"),
            small_button("Import", lambda: app.push(sharing.ImportDialog(app)), icon="download"),
            gap=8,
        )
        yield _spaced(Row(heading("Your rule sets").growing(least=140), tools, justify="end"))
        if not (kept := app.store.rule_sets.list()):
            yield note("Save your rules under a name, or share them with a relative.")
        for saved in kept:
            yield Row(
                sets.saved_tile(saved, present, self._pick).growing(least=220),
                small_button("Rename", partial(sets.rename, app, saved), key=f"rename {saved.name}"),
                small_button("Delete", partial(sets.delete, app, saved), key=f"delete {saved.name}"),
                justify="end",
                gap=8,
            )

    def _group(self, group: Group) -> Iterator[Widget]:
        yield _spaced(heading(group))
        options = [option for option in OPTIONS.values() if option.group is group]
        unusual = [option for option in options if not option.usual]
        for option in options:
            if option.usual:
                yield rows.rule_row(option, self.draft, self.set_rules)
                yield from self._notices_at(option.key)
        changed = len({option.key for option in unusual} & set(changes(self.draft.wanted)))
        yield rows.fold(group, unusual, group in self._unfolded, changed, partial(self._flip, group))
        for option in unusual:
            if group in self._unfolded:
                yield rows.rule_row(option, self.draft, self.set_rules)
            yield from self._notices_at(option.key)

    def _notices_at(self, key: str) -> Iterator[Widget]:
        draft = self.draft
        found = [
            rows.clash_notice(one, draft, self.set_rules)
            for one in draft.clashes
            if draft.place_of(one) == key
        ]
        if change := draft.suggestion(key):
            found.append(
                rows.suggestion_notice(change, draft.wanted.rules.points, self.set_rules, self._decline)
            )
        cautions = [rows.caution_notice(one, self.set_rules) for one in draft.cautions if one.key == key]
        # A caution that another rule brought about is not worth scrolling away from that rule for.
        if found or (cautions and key == draft.latest(tuple(OPTIONS))):
            self._notices[key] = (found + cautions)[0]
        yield from found + cautions

    def summary_title(self) -> str:
        return title_of(self.app.store, self.draft.wanted)

    def summary(self) -> Widget:
        warning = Label(_UNPLAYABLE, theme.STRONG, theme.WARNING) if self.draft.clashes else None
        return Column(warning, glance(Deck.chosen(self.app.preferences), self.draft.wanted), gap=8)

    def summary_tools(self) -> list[Widget]:
        draft, tools = self.draft, list[Widget]()
        if changes(draft.wanted):
            tools.append(small_button("Reset all", partial(self._pick, preset_set(draft.wanted.base))))
        if draft.clashes:
            tools.append(small_button("Fix it", self._checked(self.refresh), Emphasis.DANGER))
        elif is_unsaved(self.app.store, draft.wanted):
            tools.append(small_button("Save", partial(sets.save_as, self.app), key="Save these rules"))
        return tools

    def _summary_bar(self) -> Widget:
        """All that there is room for beside large text. It opens the rest."""
        rules = self.draft.wanted.rules
        line = Label(summary.one_line(rules), rows.SMALL_BUTTON, wrap=False)
        if self.draft.clashes:
            line.words, line.colour = _UNPLAYABLE, theme.WARNING
        top = Row(line.growing(), note("More"), Icon("chevron-up", 18, theme.GOLD), gap=4)
        bar = Column(top, trump_strip(Deck.chosen(self.app.preferences), rules), gap=3)
        return Tile(bar, lambda: self.app.push(SummaryDialog(self)), key="Summary", pad=(12, 7))

    def set_rules(self, values: Mapping[str, Value]) -> None:
        self.draft.set(values)
        sets.choose(self.app, self.draft.playable)

    def _start_from(self, rule_set: RuleSet) -> None:
        self.draft = RulesDraft(rule_set)
        sets.choose(self.app, rule_set)

    def _pick(self, rule_set: RuleSet) -> None:
        sets.choose_with_care(self.app, rule_set, partial(self._start_from, rule_set))

    def _flip(self, group: Group) -> None:
        self._unfolded ^= {group}
        self.refresh()

    def _decline(self) -> None:
        self.draft.decline_suggestion()
        self.refresh()

    def _checked(self, action: Callable[[], object]) -> Callable[[], None]:
        """The action, put off until the person has chosen a way out of every clash."""

        def attempt() -> None:
            if not self.draft.clashes:
                action()
                return
            clash = self.draft.clashes[0]
            ways = [Answer(way.label, partial(mend, way.values)) for way in self.draft.ways_out(clash)]
            words = f"{clash.sentence} Choose a way out. Your other changes are kept."
            answers = [*ways, Answer("Let me change them", kind=Emphasis.PRIMARY)]
            self.app.push(ClashDialog(self.app, "These rules clash", words, answers))

        def mend(values: Mapping[str, Value]) -> None:
            self.set_rules(values)
            attempt()

        return attempt

    def back(self) -> None:
        self._checked(self.app.pop)()

    def _explain(self) -> None:
        self.app.routes.how_to_play(self.draft.wanted.rules, self.summary_title())

    def _play(self) -> None:
        self.app.pop()
        self.app.routes.new_game()


def _spaced(widget: Widget) -> Widget:
    return Column(Widget(), widget, gap=8)


class ClashDialog(Question):
    """Its answers are long, so they stand one above another."""

    def body(self) -> Widget:
        return Column(Label(self.words), *super().buttons(), gap=8)

    def buttons(self) -> list[Widget]:
        return []


class SummaryDialog(Dialog):
    first_focus = "Close"

    def __init__(self, screen: HouseRulesScene) -> None:
        super().__init__(screen.app)
        self.screen = screen

    def header(self) -> Widget:
        return Label(self.screen.summary_title(), theme.TITLE, wrap=False)

    def body(self) -> Widget:
        return self.screen.summary()

    def buttons(self) -> list[Widget]:
        return [*self.screen.summary_tools(), small_button("Close", self.back, Emphasis.PRIMARY)]
