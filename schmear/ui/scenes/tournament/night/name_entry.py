"""Typing or pasting names, for a night's entrants or a season's roster."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, Self

import pygame
from pygame import Event

from schmear.storage.files.text import clean_name
from schmear.tournament.lists.names import same_name, told_apart
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.lists.grid import offer_list
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import (
    Button,
    Emphasis,
    Grid,
    Label,
    Row,
    Tag,
    TextField,
    Tile,
    Widget,
    clipboard,
    keys,
)
from schmear.ui.widgets.message import message

_SHORT_NAME = 22  # letters


def name_grid(tiles: Iterable[Widget], names: Sequence[str]) -> Widget:
    return Grid(*tiles, cell=220 if max(map(len, names), default=0) <= _SHORT_NAME else 340, gap=6)


class Field(NamedTuple):
    """Those who are in already."""

    names: Sequence[str]
    people: bool  # or teams
    room: int  # for more


class _NameField(TextField):
    """It starts afresh after each name, and leaves a pasted list to the scene."""

    def inherit(self, earlier: Self) -> None:
        if earlier.value == self.value:
            super().inherit(earlier)

    def key_down(self, event: Event) -> bool:
        pasting = event.key == pygame.K_v and keys.with_command(event)
        if pasting and {"\n", "\r", "\t"}.intersection(clipboard.pasted().strip()):
            return False
        return super().key_down(event)


class NameEntry:
    def __init__(self, scene: Scene, field: Callable[[], Field], add: Callable[[list[str]], object]) -> None:
        self.app, self._scene, self._field, self._add = scene.app, scene, field, add
        self._typed = ""

    def row(self, compact: bool, late: bool = False) -> Widget:
        whose = "a person's name" if self._field().people else "a team's name, or Ann & Bob"
        hint = f"Arriving late: {whose}" if late else f"A{whose[1:]}"
        field = _NameField("Name", self._typed, self._edited, submit=self._add_typed, placeholder=hint)
        paste = Button("Paste a list", self._paste, icon="clipboard-paste", compact=compact)
        return Row(field.growing(least=150), Button("Add", self._add_typed, icon="plus"), paste)

    def tiles(self, tags: Sequence[str], chosen: Callable[[int], object], as_listed: bool = False) -> Widget:
        """The names each with any tag."""
        names = self._field().names

        def tile(number: int) -> Widget:
            tag = Tag(tags[number], theme.RAISED_HOVER, theme.CREAM) if tags[number] else None
            row = Row(Label(names[number], theme.STRONG).growing(), tag)
            return Tile(row, partial(chosen, number), key=f"entrant {names[number]}", pad=(12, 7))

        if not names:
            pasting = "Or paste a list from a spreadsheet or a mail, or drop its file here."
            return message("users", "Who is playing?", "Type each name above, and press Enter.", pasting)
        order = sorted(range(len(names)), key=lambda number: "" if as_listed else same_name(names[number]))
        return name_grid(map(tile, order), names)

    def receive(self, content: bytes | str, source: str) -> None:
        names, people, room = self._field()
        offer_list(self.app, content, source, people=people, room=room, taken=names, then=self._add)

    def _edited(self, typed: str) -> None:
        self._typed = typed

    def _paste(self) -> None:
        self.receive(clipboard.pasted(), "The clipboard")

    def _add_typed(self) -> None:
        name, field, self._typed = clean_name(self._typed), self._field(), ""
        twin, noun = told_apart(name, field.names), "person" if field.people else "team"
        self._scene.refresh()
        if not name:
            self.app.tell("Type a name first.")
        elif twin == name:
            self._add([name])
        else:
            words = (
                f"“{name}” is on the list already. Another {noun} of that name will be listed as “{twin}”."
            )
            another = Answer(f"Another {noun}", partial(self._add, [twin]))
            answers = [another, Answer(f"The same {noun}", kind=Emphasis.PRIMARY)]
            self.app.push(Question(self.app, "A name given twice", words, answers))
