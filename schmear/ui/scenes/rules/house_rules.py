"""The screen where a family sets up its game."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import pygame

from schmear.core.options import Group, Value
from schmear.rulebook.chosen import changes, chosen_set, is_unsaved, preset_set, unchanged
from schmear.rulebook.draft import RulesDraft
from schmear.rulebook.fitting import games_for
from schmear.rulebook.search import find_in_book, find_presets, find_rules
from schmear.storage.book import game_named
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.scenes.rules import rows, sets, sharing
from schmear.ui.scenes.rules.book import BookScene, book_tiles
from schmear.ui.scenes.rules.choice import change_table
from schmear.ui.scenes.rules.clash import when_playable
from schmear.ui.scenes.rules.interview import InterviewScene
from schmear.ui.scenes.rules.overview import Overview
from schmear.ui.scenes.rules.rows import small_button
from schmear.ui.scenes.rules.rule_list import RuleList
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Icon,
    Label,
    Row,
    Scroll,
    TextField,
    Tile,
    Widget,
    heading,
    note,
)
from schmear.ui.widgets.form import visible_part

_ROOM_FOR_A_SIDEBAR = 680
_WIDE = 1100
_SEARCH = "Find a rule"


class HouseRulesScene(Page):
    """Each change is stored at once, but for any part of it that clashes."""

    title = "House rules"
    BINDINGS: Bindings = (
        Binding(pygame.K_f, lambda scene: scene.form.set_focus(scene.form.controls[_SEARCH]), command=True),
        Binding(pygame.K_ESCAPE, lambda scene: scene._search(""), when=lambda scene: scene.query),
        *Page.BINDINGS,
    )

    def __init__(self, app: App, *, leads_to_game: bool = False) -> None:
        super().__init__(app)
        self.leads_to_game = leads_to_game
        self._list = self._new_list(chosen_set(app.store))
        self.query = ""
        self._overview = Overview(app, lambda: self.draft, self._overview_tools)
        self._game_in_progress = app.store.games.to_continue() is not None
        self.first_focus = "Play" if leads_to_game else "Done"
        self.form.holds_focus_still = True

    @property
    def draft(self) -> RulesDraft:
        return self._list.draft

    def _new_list(self, rule_set: RuleSet) -> RuleList:
        return RuleList(RulesDraft(rule_set), self.set_rules, self.refresh)

    def make_current(self) -> None:
        before = self._list.news
        super().make_current()
        # A notice that has just appeared must not go unseen below the edge.
        for key, notice in self._list.news.items():
            if key not in before and not visible_part(notice).contains(notice.rect):
                self.form.reveal(notice, margin=4)

    def build(self) -> Widget:
        # A dialog, or a dropped file, may have chosen other rules.
        if (stored := chosen_set(self.app.store)) != self.draft.playable:
            self._list = self._new_list(stored)
        self._list.news = {}
        return super().build()

    @property
    def _roomy(self) -> bool:
        return self.app.metrics.room >= _ROOM_FOR_A_SIDEBAR

    def tools(self) -> list[Widget]:
        explain = Button(
            "How to play", self._checked(self._explain), icon="book-open", compact=not self._roomy
        )
        if not self.leads_to_game:
            return [explain, Button("Done", self.back, Emphasis.PRIMARY, icon="check")]
        return [explain, Button("Play", self._checked(self._play), Emphasis.PRIMARY, icon="play")]

    def body(self) -> Widget:
        field = TextField(
            _SEARCH, self.query, self._search, placeholder="Find a rule: kitty, moon, cut-throat…"
        )
        clear = small_button("Show all", partial(self._search, ""), icon="x") if self.query else None
        search = Row(Icon("search", 22, theme.GOLD), field.growing(least=100), clear, gap=8)
        found = Column(*(self._found() if self.query.strip() else self._everything()), gap=8)
        listing = Column(search, Scroll(found, "found" if self.query.strip() else "scroll"), gap=2)
        if not self._roomy:
            return Column(listing.growing(), self._overview.bar(), gap=6)
        side = self._overview.panel().growing(1, least=210)
        return Row(
            listing.growing(3 if self.app.metrics.room < _WIDE else 12, least=360), side, align="stretch"
        )

    def _everything(self) -> Iterator[Widget]:
        present = self.draft.wanted
        if self._game_in_progress:
            yield note(
                "Changes are for your next game. The game in progress keeps the rules that it began with."
            )
        yield self._ways_in()
        yield from self._rule_sets()
        yield Widget()
        yield from self._table_size()
        yield note("Pick the game nearest to yours, then change any rule below.")
        yield sets.game_tiles(games_for(present.rules.players), present, self._pick)
        yield from self._list.differences()
        groups = list(map(self._list.group, Group))
        # In fixed halves, so that unfolding one group sends no other to the far column.
        yield Columns(Column(*groups[:3], gap=8), Column(*groups[3:], gap=8), least=440)

    def _ways_in(self) -> Widget:
        def way(icon: str, title: str, line: str, scene: Callable[[App], Page]) -> Widget:
            words = Column(Label(title, theme.STRONG, wrap=False), note(line), gap=0).growing()
            opened = self._checked(lambda: self.app.push(scene(self.app)))
            return Tile(Row(Icon(icon, 26, theme.GOLD), words), opened, key=title, pad=(10, 7))

        asking = way("messages-square", InterviewScene.title, "Answer a few questions.", InterviewScene)
        published = way("library-big", "Book of games", "By name or place.", BookScene)
        return Row(asking.growing(3, least=270), published.growing(2, least=180), gap=8, align="stretch")

    def _table_size(self) -> Iterator[Widget]:
        def resize(players: int) -> None:
            self._checked(partial(change_table, self.app, players))()

        yield rows.table_size(self.draft.wanted.rules.players, resize)
        yield from self._list.notices_at("players")

    def _found(self) -> Iterator[Widget]:
        options, games = find_rules(self.query), list(map(preset_set, find_presets(self.query)))
        published = find_in_book(self.query)
        for option in options:
            yield from self._table_size() if option.key == "players" else self._list.rule(option)
        if games:
            yield heading("Games")
            yield sets.game_tiles(games, self.draft.wanted, self._pick)
        if published:
            yield heading("In the book")
            yield book_tiles(self.app, published, self.refresh)
        if not (options or games or published):
            yield Label(f"No rule or game is called “{self.query.strip()}”. Try another word for it.")

    def _search(self, query: str) -> None:
        if not query:
            self.form.controls[_SEARCH].focus_lost()  # or it would keep what was typed
        self.query = query
        self.refresh()

    def _rule_sets(self) -> Iterator[Widget]:
        app, present = self.app, self.draft.wanted
        tools = Row(
            small_button("Save", self._checked(partial(sets.save_as, app)), icon="save"),
            small_button("Share", self._checked(lambda: sharing.share(app, self.draft.wanted)), icon="send"),
            small_button("Import", lambda: app.push(sharing.ImportDialog(app)), icon="download"),
            gap=8,
        )
        kept = app.store.rule_sets.list()
        title = Column(heading("Your games"), None if kept else note("None saved yet."), gap=0)
        yield Row(title.growing(least=140), tools, justify="end")
        for saved in kept:
            yield Row(
                sets.saved_tile(saved, present, self._pick).growing(least=220),
                small_button("Rename", partial(sets.rename, app, saved), key=f"rename {saved.name}"),
                small_button(
                    "Delete", partial(sets.delete, app, saved), key=f"delete {saved.name}", destroys=True
                ),
                justify="end",
                gap=8,
            )

    def _overview_tools(self) -> list[Widget]:
        """Always both or neither, so that Reset all never takes the place of the one just pressed."""
        draft = self.draft
        unsaved, changed = is_unsaved(self.app.store, draft.wanted), bool(changes(draft.wanted))
        if draft.clashes:
            keep = small_button("Fix it", self._checked(self.refresh), Emphasis.PRIMARY)
        else:
            save = partial(sets.save_as, self.app)
            keep = small_button("Save" if unsaved else "Saved", save, key="Save these rules", enabled=unsaved)
        reset = small_button("Reset all", self._ask_to_reset, enabled=changed, destroys=True)
        return [reset, keep] if changed or unsaved else []

    def _ask_to_reset(self) -> None:
        wanted = self.draft.wanted
        fate = (
            "Your changes are not saved."
            if is_unsaved(self.app.store, wanted)
            else "The sets that you saved stay."
        )
        words = f"Every rule goes back to {game_named(wanted.base).title}. {fate}"
        answers = [
            Answer("Reset", partial(self._start_from, unchanged(wanted)), Emphasis.DANGER),
            Answer("Keep them"),
        ]
        self.app.push(Question(self.app, "Reset all the rules?", words, answers))

    def set_rules(self, values: Mapping[str, Value]) -> None:
        self.draft.set(values)
        sets.choose(self.app, self.draft.playable)

    def _start_from(self, rule_set: RuleSet) -> None:
        self._list = self._new_list(rule_set)
        sets.choose(self.app, rule_set)

    def _pick(self, rule_set: RuleSet) -> None:
        sets.with_care(self.app, rule_set, partial(self._start_from, rule_set))

    def _checked(self, action: Callable[[], object]) -> Callable[[], None]:
        """The action, put off until the person has chosen a way out of every clash."""
        return lambda: when_playable(self.app, self.draft, self.set_rules, action)

    def back(self) -> None:
        self._checked(self.app.pop)()

    def _explain(self) -> None:
        self.app.routes.how_to_play(self.draft.wanted.rules, self._overview.title)

    def _play(self) -> None:
        self.app.pop()
        self.app.routes.new_game()
