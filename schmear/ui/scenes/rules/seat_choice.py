"""Choosing who sits in one seat: one of the cast, or another person."""

from collections.abc import Callable
from functools import partial

from schmear.core.words import capitalised
from schmear.play.lineup import Sitter, as_preferences, character, lineup, seated
from schmear.players.cast import CAST, Character, Mood
from schmear.players.levels import LEVELS, Level
from schmear.storage.preferences import DEFAULT_NAMES
from schmear.storage.saved_game import PERSON
from schmear.storage.text import LONGEST_PLAYER_NAME, clean_name
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.expert_note import weak_expert_note
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.widgets import Button, Column, Grid, Label, Row, Tile, Widget, note
from schmear.ui.widgets.portrait import Portrait

_ROOM_FOR_ABOUT = 720


def _sit(app: App, seat: int, sitter: Sitter) -> None:
    sitters = seated(lineup(app.preferences, app.preferences.rules), seat, sitter)
    app.set_preferences(**as_preferences(app.preferences, sitters))


def ask_name(
    app: App, seat: int, sitter: Sitter, title: str, then: Callable[[], object] = lambda: None
) -> None:
    sitters = lineup(app.preferences, app.preferences.rules)
    others = {one.name.casefold() for place, one in enumerate(sitters) if place != seat}

    def fault(name: str) -> str | None:
        if not clean_name(name):
            return "Type a name first."
        if len(name) > LONGEST_PLAYER_NAME:
            return f"A name can have {LONGEST_PLAYER_NAME} letters at most."
        return "Somebody at the table has that name." if clean_name(name).casefold() in others else None

    def accept(name: str) -> None:
        _sit(app, seat, sitter._replace(name=clean_name(name)))
        then()

    app.push(NameDialog(app, title, sitter.name, accept, fault))


class SeatDialog(Dialog):
    width = 780.0

    def __init__(self, app: App, seat: int, title: str) -> None:
        super().__init__(app)
        self.seat, self.title = seat, title
        self.sitters = lineup(app.preferences, app.preferences.rules)
        self.first_focus = CAST[key].name if (key := self.sitters[seat].player) in CAST else "Rename"

    def body(self) -> Widget:
        return Column(*(self._level(level) for level in LEVELS.values() if level.offered), gap=4)

    def _level(self, level: Level) -> Widget:
        words = Row(Label(level.title, theme.STRONG, theme.GOLD), note(level.line).growing(least=200), gap=8)
        tiles = (self._character(one) for one in CAST.values() if one.level == level.key)
        weaker = weak_expert_note(small=True) if level.key == "expert" else None
        return Column(words, weaker, Grid(*tiles, cell=140, gap=6, most=3), gap=2)

    def _character(self, one: Character) -> Widget:
        place = next((seat for seat, sitter in enumerate(self.sitters) if sitter.player == one.key), None)
        here = place == self.seat
        manner = capitalised(one.temperament) if here or place is None else "At the table"
        name = Label(one.name, theme.STRONG), Label(manner, theme.CAPTION, theme.GOLD)
        words = (Row(*name, gap=6), note(one.about)) if self.app.look.room >= _ROOM_FOR_ABOUT else name
        face = Portrait(one.key, 58, Mood.PLEASED if here else Mood.CALM)
        row = Row(face, Column(*words, gap=0).growing(), gap=8)
        return Tile(row, partial(self._choose, one), key=one.name, chosen=here, pad=(7, 5))

    def buttons(self) -> list[Widget]:
        present = self.sitters[self.seat]
        person = (
            Button("A person", self._person, icon="user-round-plus") if present.player != PERSON else None
        )
        rename = Button("Rename", partial(self._name, present, "Name this seat"), icon="pencil")
        return [*filter(None, [person]), rename, Widget().growing(), Button("Cancel", self.back)]

    def _choose(self, one: Character) -> None:
        self.app.pop()
        if self.sitters[self.seat].player != one.key:
            _sit(self.app, self.seat, character(one.key))

    def _name(self, sitter: Sitter, title: str, then: Callable[[], object] = lambda: None) -> None:
        self.app.pop()
        ask_name(self.app, self.seat, sitter, title, then)

    def _person(self) -> None:
        def name_the_first() -> None:
            # Between turns the table must be able to say whom it is waiting for.
            if self.sitters[0].name == DEFAULT_NAMES[0]:
                ask_name(self.app, 0, Sitter(PERSON, ""), "And your own name?")

        self._name(Sitter(PERSON, ""), "Who is joining you?", name_the_first)
