"""What every page of a card night can do: make an entry, ask about one first, and undo it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from schmear.tournament.model import Refused, Tournament
from schmear.tournament.night.organiser import Organiser
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Emphasis, Widget

_ROOMY = 760


class NightPage(Page):
    BINDINGS: Bindings = (
        Binding(pygame.K_z, lambda scene: scene.undo(), command=True, shift=False),
        Binding((pygame.K_y, pygame.K_z), lambda scene: scene.redo(), command=True),
        *Page.BINDINGS,
    )

    def __init__(self, app: App, organiser: Organiser) -> None:
        super().__init__(app)
        self.organiser = organiser

    @property
    def tournament(self) -> Tournament:
        return self.organiser.tournament

    @property
    def crowded(self) -> bool:
        return self.app.metrics.room < _ROOMY

    def enter(self, entry: str, changed: Tournament) -> None:
        """`entry` names it for Undo."""
        self.organiser.enter(entry, changed)
        self.changed()

    def changed(self) -> None:
        self.refresh()

    def tried(self, change: Callable[[Tournament], Tournament]) -> Tournament | None:
        """None if it is refused, and then the organiser has been told why."""
        try:
            return change(self.tournament)
        except Refused as refusal:
            show_message(self.app, "That cannot be done", str(refusal))
            return None

    def ask(self, title: str, news: Sequence[str], verb: str, entry: str, changed: Tournament) -> None:
        answers = [Answer("Cancel"), Answer(verb, partial(self.enter, entry, changed), Emphasis.PRIMARY)]
        self.app.push(Question(self.app, title, "\n".join(news), answers))

    def tools(self) -> list[Widget]:
        undo = Button(
            "Undo", self.undo, icon="undo-2", compact=self.crowded, enabled=bool(self.organiser.done)
        )
        redo = Button("Redo", self.redo, icon="redo-2", compact=True)
        return [undo, redo] if self.organiser.undone else [undo]

    def undo(self) -> None:
        entry = self.organiser.undo()
        self.app.tell(f"Undone: {entry}." if entry else "There is nothing to undo.")
        self.changed()

    def redo(self) -> None:
        entry = self.organiser.redo()
        self.app.tell(f"Done again: {entry}." if entry else "There is nothing to redo.")
        self.changed()
