"""A list as a grid, with our best guess at its rows and columns, and the entrants that would result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from schmear.core.errors import SchmearError
from schmear.core.words import counted
from schmear.tournament.lists.model import CODE_PAGES, Choices, Role
from schmear.tournament.lists.reading import Reading, read_list
from schmear.ui.draw import theme
from schmear.ui.scenes.choice_dialog import ChoiceDialog, Options
from schmear.ui.scenes.tournament.lists.cells import (
    ROW_HEIGHT,
    Headings,
    ListRow,
    RoleButton,
    columns_that_fit,
)
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Emphasis, Label, Widget, keys, spacer
from schmear.ui.widgets.long_list import LongList

_ROLES = {Role.TEAM: "Team name", Role.NAME: "Name", Role.LAST: "Last name"}
_SEPARATORS = {"none": "Nothing", "tab": "Tabs", "semicolon": "Semicolons", "comma": "Commas", "bar": "Bars"}
_HOW = "Choose a row to take it or leave it out. Over each column, choose what it holds."


def offer_list(
    app: App,
    content: bytes | str,
    source: str,
    *,
    people: bool,
    room: int,
    taken: Sequence[str],
    then: Callable[[list[str]], object],
) -> None:
    """`then` gets at most `room` names, which differ from each other and from those `taken`."""
    try:
        app.push(ListScene(app, partial(read_list, content, source, people), people, room, taken, then))
    except SchmearError as fault:
        show_message(app, "Nothing was added", f"{source}: {fault}")


class ListScene(Page):
    title = "Check the list"
    first_focus = "Add them"
    BINDINGS: Bindings = (
        Binding(keys.ENTER, lambda scene: scene.accept(), ("Enter", "Add these entrants")),
        Binding((), None, ("Space", "Take a row or a column, or leave it out")),
        *Page.BINDINGS,
    )

    def __init__(
        self,
        app: App,
        read: Callable[[Choices], Reading],
        people: bool,
        room: int,
        taken: Sequence[str],
        then: Callable[[list[str]], object],
    ) -> None:
        super().__init__(app)
        self._read, self._people, self._room, self._taken, self._then = read, people, room, taken, then
        self._list: LongList | None = None
        self._show(Choices())

    def _show(self, choices: Choices) -> None:
        self.reading, self.choices = self._read(choices), choices
        self.entrants = self.reading.newcomers(self._taken, choices)
        if choices.columns is None and not choices.lines:
            roles = self.reading.roles
            filled = (n for n in range(len(roles)) if any(row.cell(n) for row in self.reading.rows))
            self._columns = sorted(filled, key=lambda n: roles[n] is Role.SKIP) or [0]  # the first ones show
        self.refresh()

    def _change(self, **changes: Any) -> None:
        try:
            self._show(replace(self.choices, **changes))
        except SchmearError as fault:
            self.app.tell(str(fault))

    def update(self, seconds: float) -> None:
        if self._list and self._list.outrun:
            self.refresh()

    def tools(self) -> list[Widget]:
        more = len(self._columns) > columns_that_fit(self.app.metrics)
        return [Button("More columns", self._turn_columns, icon="chevrons-right")] * more

    def body(self) -> Widget:
        metrics, offset = self.app.metrics, self._list.offset if self._list else 0
        shown = sorted(self._columns[: columns_that_fit(metrics)])
        over = Column(spacer(), Label("Will be entered as", theme.CAPTION, theme.GOLD, wrap=False))
        rows, height = len(self.reading.rows), metrics.text_px(ROW_HEIGHT)
        self._list = LongList(metrics, rows, partial(self._row, shown), height, offset, "Rows")
        warning = self._warning()
        advice = Label(warning or _HOW, theme.SMALL, theme.GOLD if warning else theme.MUTED)
        return Column(advice, Headings(*map(self._role_buttons, shown), over), self._list, gap=4)

    def _warning(self) -> str:
        if len(self.entrants) > self._room:
            return f"That is {self._counted()}, and there is room for only {self._room} more."
        if self.reading.code_page and not self.choices.encoding:
            return (
                "This file does not say how its letters are written. If a name is misspelt, choose Letters."
            )
        if doubts := self.reading.doubts:
            return f"Please check. {doubts[0].words}" + f" ({len(doubts) - 1} more to check.)" * (
                len(doubts) > 1
            )
        repeats = len(self.reading.entrants) - len(self.entrants)
        return f"Left out: {counted(repeats, 'name')} given already. Choose one to add a namesake." * (
            repeats > 0
        )

    def _counted(self) -> str:
        count = len(self.entrants)
        return (
            f"{count} people"
            if self._people and count != 1
            else counted(count, "person" if self._people else "team")
        )

    def _role_buttons(self, column: int) -> Widget:
        roles = self.reading.roles

        def choose(role: Role) -> None:
            chosen = Role.SKIP if roles[column] is role else role
            self._change(columns=(*roles[:column], chosen, *roles[column + 1 :]))

        offered = (role for role in _ROLES if role is not Role.TEAM or not self._people or role in roles)
        return Column(
            *(
                RoleButton(column, _ROLES[role], roles[column] is role, partial(choose, role))
                for role in offered
            ),
            gap=2,
        )

    def _row(self, columns: list[int], place: int) -> Widget:
        reading, row = self.reading, self.reading.rows[place]
        names = " · ".join(name for line, name in self.entrants if line == row.line)
        repeated = any(line == row.line for line, _ in reading.entrants)
        cells = [(row.cell(n), reading.roles[n] is not Role.SKIP) for n in columns]
        if not any(words for words, _ in cells):
            cells[0] = (row.words, False)
        in_doubt = any(doubt.line == row.line for doubt in reading.doubts)
        # A row that was taken but has no name is left out by the next press.
        taken = not names and (repeated or not self.choices.lines.get(row.line))
        flip = partial(self._change, lines={**self.choices.lines, row.line: taken})
        result = names or ("given already" if repeated else "left out" if taken else "has no name")
        return ListRow(row.line, cells, result, bool(names), in_doubt, flip)

    def buttons(self) -> list[Widget]:
        reading, ways = self.reading, list[Widget]()
        if len(reading.sheets) > 1:
            sheets = {name: (name, "") for name in reading.sheets}
            ways.append(self._way("Sheet", "Which sheet?", sheets, "sheet", reading.sheet))
        if reading.separators:
            marks = {key: (_SEPARATORS[key], "") for key in ("none", *reading.separators)}
            ways.append(
                self._way("Divided by", "What divides the columns?", marks, "separator", reading.separator)
            )
        if reading.code_page:
            spellings = {key: (word, CODE_PAGES[key]) for key, word in reading.spellings.items()}
            ways.append(
                self._way("Letters", "Which is spelt right?", spellings, "encoding", reading.code_page)
            )
        add = Button(
            f"Add {self._counted()}", self.accept, Emphasis.PRIMARY, key="Add them", enabled=self._fits
        )
        return [*ways, spacer(), add]

    def _way(self, label: str, question: str, options: Options, choice: str, chosen: str) -> Widget:
        """Another way to read the file, which starts the guessing afresh."""

        def choose(value: str) -> None:
            self._change(**{"lines": {}, "columns": None, choice: value})

        dialog = partial(ChoiceDialog, self.app, question, options, chosen, choose)
        return Button(label, lambda: self.app.push(dialog()), icon="chevron-down")

    def _turn_columns(self) -> None:
        shown = columns_that_fit(self.app.metrics)
        self._columns = self._columns[shown:] + self._columns[:shown]
        self.refresh()

    @property
    def _fits(self) -> bool:
        return 0 < len(self.entrants) <= self._room

    def accept(self) -> None:
        if self._fits:
            self.app.pop()
            self._then([name for _, name in self.entrants])
