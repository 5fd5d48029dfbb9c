"""How the table looks, moves and sounds."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import Rect

from schmear.core.cards import parse_cards
from schmear.storage import preferences
from schmear.storage.files.text import LONGEST_PLAYER_NAME
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import ASPECT, Deck, Pose, card_picture
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Canvas,
    Columns,
    Row,
    Scroll,
    Segmented,
    Slider,
    TextField,
    Toggle,
    Widget,
    heading,
    note,
    setting,
)

_SAMPLE = (None, *parse_cards("AS QH TC 7D"))
_TEXT_SIZES = (100, 115, 130, 150)


def _titled(values: tuple[str, ...]) -> dict[str, str]:
    return {value: value.title() for value in values}


class PreferencesScene(Page):
    title = "Preferences"

    def body(self) -> Widget:
        chosen = self.app.preferences
        volume = Slider("volume", chosen.volume, range(0, 101, 5), self._set_volume, enabled=not chosen.muted)
        name = TextField("Your name", chosen.name, self._rename, longest=LONGEST_PLAYER_NAME)
        sizes = {size: f"{size}%" for size in _TEXT_SIZES}
        rows = (
            heading("Cards and table"),
            Canvas(self._paint_sample, 136),
            self._choice("Text size", "text_size", sizes),
            self._choice("Card backs", "back", _titled(preferences.BACKS)),
            self._choice("Felt", "felt", _titled(preferences.FELTS)),
            self._switch("Jumbo index", "jumbo_index", "Very large ranks and suits in the corners."),
            self._switch("Four-colour deck", "four_colour", "Blue diamonds and green clubs."),
            self._switch("Full screen", "full_screen", "Also F11, or Alt+Enter."),
            heading("Company"),
            setting("Your name", name, "The other seats are named in New game, or at the table."),
            self._switch("Table talk", "reactions", "The others nod, groan and say a word now and then."),
            heading("Pace"),
            self._choice("Speed", "speed", _titled(preferences.SPEEDS), "At Instant, nothing moves."),
            self._switch("Play a forced card for me", "play_forced", "When only one card is legal."),
            self._switch("Gather tricks on my click", "gather_on_click", "A finished trick waits for you."),
            heading("Coach"),
            self._switch("Tutor", "tutor", "Asks “Are you sure?” before a blunder."),
            self._switch("Card tracker", "card_tracker", "Shows the trumps and tens not yet seen."),
            heading("Sound"),
            self._switch("Mute", "muted"),
            setting("Volume", Row(volume, note(f"{chosen.volume}%", "end").at_least(40))),
            self._switch("Always talk to a screen reader", "screen_reader", "If yours is not noticed."),
        )
        return Scroll(Columns(*rows))

    def _set(self, name: str, value: object) -> None:
        self.app.set_preferences(**{name: value})

    def _choice(self, label: str, name: str, labels: Mapping[Any, str], explanation: str = "") -> Widget:
        control = Segmented(name, labels, getattr(self.app.preferences, name), partial(self._set, name))
        return setting(label, control, explanation)

    def _switch(self, label: str, name: str, explanation: str = "") -> Widget:
        control = Toggle(name, getattr(self.app.preferences, name), partial(self._set, name))
        return setting(label, control, explanation)

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.app.sound("play")

    def _rename(self, name: str) -> None:
        self._set("name", name.strip() or preferences.DEFAULT_NAME)

    def _paint_sample(self, painter: Painter, rect: Rect) -> None:
        painter.box(rect, theme.FELTS[self.app.preferences.felt], 12)
        deck, height = Deck.chosen(self.app.preferences), rect.height * 5 // 6
        for place, card in enumerate(_SAMPLE):
            x = rect.centerx + (place - (len(_SAMPLE) - 1) / 2) * height * ASPECT * 1.12
            painter.centred(card_picture(Pose(deck, card, height)), (x, rect.centery))
