"""The book of published games: a list to search, and a page for each."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame

from schmear.rulebook import summary
from schmear.rulebook.chosen import chosen_set, namesake_note, preset_set
from schmear.rulebook.search import find_in_book
from schmear.storage.book import BookGame, book
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules import sets
from schmear.ui.scenes.rules.glance import glance
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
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

_SEARCH = "Find a game"


def book_tiles(app: App, keys: Iterable[str], chosen: Callable[[], object]) -> Widget:
    """Each opens its page. `chosen` is called once a game has been chosen there."""
    present = chosen_set(app.store)

    def tile(game: BookGame) -> Tile:
        facts = f"{game.place} · {summary.table_words(game.rules)}"
        words = Column(
            Label(game.title, theme.STRONG), Label(facts, theme.CAPTION, theme.GOLD), note(game.line), gap=1
        )
        in_use = (present.name, present.base) == ("", game.key)
        page = partial(BookGameDialog, app, game, chosen)
        return Tile(words, lambda: app.push(page()), key=game.key, chosen=in_use, pad=(12, 8))

    return Grid(*(tile(book()[key]) for key in keys), cell=320, gap=8, most=3)


class BookScene(Page):
    title = "The book of games"
    first_focus = _SEARCH
    BINDINGS: Bindings = (
        Binding(pygame.K_f, lambda scene: scene.form.set_focus(scene.form.controls[_SEARCH]), command=True),
        *Page.BINDINGS,
    )
    query = ""

    def body(self) -> Widget:
        hint, query = "A name, a place or a custom: Pidro, Ontario, kitty…", self.query.strip()
        field = TextField(_SEARCH, self.query, self._search, placeholder=hint)
        keys, none = find_in_book(query) if query else list(book()), f"No game in the book has “{query}”."
        found = Scroll(book_tiles(self.app, keys, self.back) if keys else Label(none), f"found {query}")
        return Column(Row(Icon("search", 22, theme.GOLD), field.growing(), gap=8), found, gap=2)

    def _search(self, query: str) -> None:
        self.query = query
        self.refresh()


class BookGameDialog(Dialog):
    width = 740.0
    first_focus = "Use these rules"

    def __init__(self, app: App, game: BookGame, chosen: Callable[[], object]) -> None:
        super().__init__(app)
        self.game, self.chosen, self.title = game, chosen, game.title

    def body(self) -> Widget:
        game, ours = self.game, namesake_note(self.game)
        about = Column(
            Label(game.place, theme.STRONG, theme.GOLD),
            Label(game.line),
            note(ours) if ours else None,
            note(f"As published at {game.source}"),
            gap=8,
        )
        facts = Panel(glance(Deck.chosen(self.app.preferences), preset_set(game.key)))
        return Row(about.growing(3, least=280), facts.growing(2, least=250), gap=16, align="start")

    def buttons(self) -> list[Widget]:
        explain = partial(self.app.routes.how_to_play, self.game.rules, self.game.title)
        return [
            Button("How to play", explain, icon="book-open"),
            Button("Close", self.back),
            Button("Use these rules", self._use, Emphasis.PRIMARY),
        ]

    def _use(self) -> None:
        self.app.pop()
        sets.choose_with_care(self.app, preset_set(self.game.key), self.chosen)
