"""The list of entrants: typing and pasting names, late arrivals and early leavers."""

from collections.abc import Callable
from functools import partial
from typing import Self

import pygame
from pygame import Event

from schmear.core.errors import SchmearError
from schmear.core.words import listed
from schmear.storage.files.text import clean_name, decode_text
from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.night import changes, consequences
from schmear.tournament.night.name_list import read_names, same_name, told_apart
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.night.page import NightPage
from schmear.ui.shell.dialog import Answer, NameDialog, Question, show_message
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Grid,
    Label,
    Row,
    Scroll,
    Tag,
    TextField,
    Tile,
    Widget,
    clipboard,
    keys,
    note,
)
from schmear.ui.widgets.message import message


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


class EntrantList:
    def __init__(self, page: NightPage) -> None:
        self.page, self.app = page, page.app
        self._typed = ""

    def build(self) -> Widget:
        tournament = self.page.tournament
        whose = "A person's name" if tournament.mixer else "A team's name, or Ann & Bob"
        hint = f"Arriving late: {whose[0].lower()}{whose[1:]}" if tournament.tables else whose
        field = _NameField("Name", self._typed, self._edited, submit=self._add_typed, placeholder=hint)
        paste = Button("Paste a list", self._paste, icon="clipboard-paste", compact=self.page.crowded)
        top = Row(field.growing(least=150), Button("Add", self._add_typed, icon="plus"), paste)
        by_name = sorted(
            range(len(tournament.entrants)), key=lambda n: same_name(tournament.entrants[n].name)
        )
        if not by_name:
            typing = "Type each name above, and press Enter."
            pasting = "Or copy a list from a spreadsheet or a mail, one name to a line, and paste it here."
            return Column(top, Scroll(message("users", "Who is playing?", typing, pasting)))
        count = wording.entrants_counted(tournament, len(tournament.present))
        can = "rename it, or if they leave early" if tournament.tables else "rename or remove it"
        names = Scroll(Grid(*map(self._tile, by_name), cell=220, gap=6), key="entrants")
        return Column(top, note(f"{count}. Choose a name to {can}."), names, gap=6)

    def _tile(self, number: int) -> Widget:
        entrant = self.page.tournament.entrants[number]
        name = Label(entrant.name, theme.STRONG, theme.CREAM if entrant.present else theme.MUTED, wrap=False)
        row = Row(name.growing(), None if entrant.present else Tag("Left", theme.RAISED_HOVER, theme.CREAM))
        return Tile(row, partial(self._open, number), key=f"entrant {entrant.name}", pad=(12, 7))

    def _edited(self, typed: str) -> None:
        self._typed = typed

    def _add_typed(self) -> None:
        if name := clean_name(self._typed):
            self._typed = ""
            self.page.refresh()
            self._ask_about_twins([name], [])
        else:
            self.app.tell("Type a name first.")

    def _paste(self) -> None:
        self.receive(clipboard.pasted().encode(errors="replace"), "The clipboard")

    def receive(self, content: bytes, source: str) -> None:
        people, is_csv = self.page.tournament.mixer, source.lower().endswith(".csv")
        try:
            names, left_out = read_names(decode_text(content), people=people, comma_separated=is_csv)
        except SchmearError as fault:
            show_message(self.app, "Nothing was added", f"{source}: {fault}")
            return
        if not names:
            show_message(
                self.app, "Nothing was added", f"{source} holds no names. Copy a list, one to a line."
            )
            return
        if left_out:
            self.app.tell(f"Not taken for names: {listed(f'“{line}”' for line in left_out)}.")
        self._ask_about_twins([one.name for one in names], [])

    def _ask_about_twins(self, names: list[str], accepted: list[str]) -> None:
        """Goes through the names, stopping to ask at each that is taken, and at last adds them."""
        taken = [*(entrant.name for entrant in self.page.tournament.entrants), *accepted]
        for place, name in enumerate(names):
            if (twin := told_apart(name, taken)) != name:
                self._ask_about(name, twin, names[place + 1 :], accepted, taken)
                return
            accepted, taken = [*accepted, name], [*taken, name]
        if accepted:
            self._add(accepted)

    def _ask_about(
        self, name: str, twin: str, rest: list[str], accepted: list[str], taken: list[str]
    ) -> None:
        noun = "person" if self.page.tournament.mixer else "team"
        answers = [
            Answer(f"Another {noun}", partial(self._ask_about_twins, rest, [*accepted, twin])),
            Answer(f"The same {noun}", partial(self._ask_about_twins, rest, accepted), Emphasis.PRIMARY),
        ]
        known = set(map(same_name, taken))
        fresh = list({same_name(one): one for one in rest if same_name(one) not in known}.values())
        if len(fresh) < len(rest):  # a list that has grown is often pasted again whole
            answers.insert(
                0, Answer("Leave out every repeat", partial(self._ask_about_twins, fresh, accepted))
            )
        words = f"“{name}” is on the list already. Another {noun} of that name will be listed as “{twin}”."
        question = Question(self.app, "A name given twice", words, answers)
        question.width = 620.0
        self.app.push(question)

    def _add(self, names: list[str]) -> None:
        who = names[0] if len(names) == 1 else wording.entrants_counted(self.page.tournament, len(names))
        self._arrive(who, f"adding {who}", partial(changes.added, names=names))

    def _arrive(self, who: str, entry: str, change: Callable[[Tournament], Tournament]) -> None:
        page, before = self.page, self.page.tournament
        later = page.tried(change)
        if later is None:
            return
        now = changes.seated_at_once(later)
        news = consequences.of_seating(before, now)
        if now != later:
            answers = [
                Answer("From the next round", partial(page.enter, entry, later)),
                Answer("Play now", partial(page.enter, entry, now), Emphasis.PRIMARY),
            ]
            words = "\n".join(["There are enough for another table.", *news])
            self.app.push(Question(self.app, "Play in this round?", words, answers))
        elif news:
            page.ask(f"Bring in {who}?", news, "Bring them in", entry, later)
        else:
            page.enter(entry, later)
            if before.tables and not before.knockout:
                self.app.tell(f"{who} will be in the draw from the next round.")

    def _open(self, number: int) -> None:
        tournament = self.page.tournament
        name = tournament.entrants[number].name
        if not changes.has_been_drawn(tournament, number):
            label, action = (
                "Remove",
                partial(self.page.enter, f"removing {name}", changes.removed(tournament, number)),
            )
        elif tournament.entrants[number].present:
            label, action = "Leaving early", partial(self._leave, number)
        else:
            change = partial(changes.come_back, entrant=number)
            label, action = "Back again", partial(self._arrive, name, f"the return of {name}", change)
        self.app.push(_EntrantDialog(self.page, number, Answer(label, action)))

    def _leave(self, number: int) -> None:
        before = self.page.tournament
        after, name = changes.left(before, number), before.entrants[number].name
        news = [
            "Their results stand, and they will play no more games.",
            *consequences.of_seating(before, after),
        ]
        self.page.ask(f"{name}: leaving early?", news, "They have left", f"{name} leaving", after)


class _EntrantDialog(NameDialog):
    def __init__(self, page: NightPage, number: int, other: Answer) -> None:
        tournament, self._other = page.tournament, other
        name = tournament.entrants[number].name

        def rename(typed: str) -> None:
            page.enter(f"renaming {name}", changes.renamed(tournament, number, clean_name(typed)))

        title = "This person" if tournament.mixer else "This team"
        super().__init__(page.app, title, name, rename, partial(changes.name_fault, tournament, own=number))

    def buttons(self) -> list[Widget]:
        return [Button(self._other.label, self._do_other), *super().buttons()]

    def _do_other(self) -> None:
        self.app.pop()
        self._other.action()
