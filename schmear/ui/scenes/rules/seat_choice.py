"""Choosing who sits in one seat: one of the cast, or another person."""

from collections.abc import Callable
from functools import partial

from schmear.core.words import capitalised
from schmear.play.lineup import SeatedPlayer, as_preferences, character, lineup, seated
from schmear.players.cast import CAST, Character, Mood
from schmear.players.levels import LEVELS, Level
from schmear.storage.files.text import LONGEST_PLAYER_NAME, clean_name
from schmear.storage.preferences import DEFAULT_NAME
from schmear.storage.saved_game import PERSON
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.expert_note import weak_expert_note
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog
from schmear.ui.widgets import Button, Column, Grid, Label, Row, Tile, Widget, note, spacer
from schmear.ui.widgets.portrait import Portrait

_ROOM_FOR_ABOUT = 720


def _sit(app: App, seat: int, sitting: SeatedPlayer) -> None:
    players = seated(lineup(app.preferences, app.preferences.rules), seat, sitting)
    app.set_preferences(**as_preferences(app.preferences, players))


def player_name_fault(name: str) -> str | None:
    if len(name) > LONGEST_PLAYER_NAME:
        return f"A name can have {LONGEST_PLAYER_NAME} letters at most."
    return None if clean_name(name) else "Type a name first."


def ask_name(
    app: App, seat: int, sitting: SeatedPlayer, title: str, then: Callable[[], object] = lambda: None
) -> None:
    players = lineup(app.preferences, app.preferences.rules)
    others = {one.name.casefold() for place, one in enumerate(players) if place != seat}

    def fault(name: str) -> str | None:
        taken = clean_name(name).casefold() in others
        return player_name_fault(name) or ("Somebody at the table has that name." if taken else None)

    def accept(name: str) -> None:
        _sit(app, seat, sitting._replace(name=clean_name(name)))
        then()

    app.push(NameDialog(app, title, sitting.name, accept, fault))


class SeatDialog(Dialog):
    width = 780.0

    def __init__(self, app: App, seat: int, title: str) -> None:
        super().__init__(app)
        self.seat, self.title = seat, title
        self.players = lineup(app.preferences, app.preferences.rules)
        self.first_focus = CAST[key].name if (key := self.players[seat].player) in CAST else "Rename"

    def body(self) -> Widget:
        return Column(*(self._level(level) for level in LEVELS.values() if level.offered), gap=4)

    def _level(self, level: Level) -> Widget:
        words = Row(Label(level.title, theme.STRONG, theme.GOLD), note(level.line).growing(least=200), gap=8)
        tiles = (self._character(one) for one in CAST.values() if one.level == level.key)
        weaker = weak_expert_note(small=True) if level.key == "expert" else None
        return Column(words, weaker, Grid(*tiles, cell=140, gap=6, most=3), gap=2)

    def _character(self, one: Character) -> Widget:
        place = next((seat for seat, who in enumerate(self.players) if who.player == one.key), None)
        here = place == self.seat
        manner = capitalised(one.temperament) if here or place is None else "At the table"
        name = Label(one.name, theme.STRONG), Label(manner, theme.CAPTION, theme.GOLD)
        words = (Row(*name, gap=6), note(one.about)) if self.app.metrics.room >= _ROOM_FOR_ABOUT else name
        face = Portrait(one.key, 58, Mood.PLEASED if here else Mood.CALM)
        row = Row(face, Column(*words, gap=0).growing(), gap=8)
        return Tile(row, partial(self._choose, one), key=one.name, chosen=here, pad=(7, 5))

    def buttons(self) -> list[Widget]:
        present = self.players[self.seat]
        person = [Button("A person", self._person, icon="user-round-plus")] * (present.player != PERSON)
        rename = Button("Rename", partial(self._name, present, "Name this seat"), icon="pencil")
        return [*person, rename, spacer(), Button("Cancel", self.back)]

    def _choose(self, one: Character) -> None:
        self.app.pop()
        if self.players[self.seat].player != one.key:
            _sit(self.app, self.seat, character(one.key))

    def _name(self, sitting: SeatedPlayer, title: str, then: Callable[[], object] = lambda: None) -> None:
        self.app.pop()
        ask_name(self.app, self.seat, sitting, title, then)

    def _person(self) -> None:
        def name_the_first() -> None:
            # Between turns the table must be able to say whom it is waiting for.
            if self.players[0].name == DEFAULT_NAME:
                ask_name(self.app, 0, SeatedPlayer(PERSON, ""), "And your own name?")

        self._name(SeatedPlayer(PERSON, ""), "Who is joining you?", name_the_first)
