"""The illustrated rules of one game."""

from functools import partial

from schmear.core.presets import rules_title
from schmear.core.rules import Rules
from schmear.rulebook.chosen import chosen_set, title_of
from schmear.rulebook.how_to_play import how_to_play
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.pictures import Illustrator
from schmear.ui.scenes.rules.rows import small_button
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Scroll, Widget, heading

_ROOM_FOR_CONTENTS = 740


class HowToPlayScene(Page):
    """Without `rules`, it is about those chosen for the next game."""

    title = "How to play"
    width = 1180.0
    first_focus = "scroll"

    def __init__(self, app: App, rules: Rules | None = None, name: str = "") -> None:
        super().__init__(app)
        self.rules = rules or app.preferences.rules
        self.name = rules_title(rules, name) if rules else title_of(app.store, chosen_set(app.store))
        self.sections = how_to_play(self.rules)
        self._scroll = Scroll(Widget())
        self._parts: list[Widget] = []
        self._reading = 0  # the section at the top

    def tools(self) -> list[Widget]:
        name = Label(self.name, theme.HEADING, theme.GOLD, align="end", wrap=False).growing(least=60)
        lessons = Button("Lessons", self._lessons, icon="graduation-cap", compact=not self._roomy)
        # Only straight from the menu: anywhere else, the person is in the middle of something.
        return [name, lessons] if self.app.scenes[1:] == [self] else [name]

    def _lessons(self) -> None:
        self.app.pop()
        self.app.routes.lessons()

    @property
    def _roomy(self) -> bool:
        return self.app.metrics.room >= _ROOM_FOR_CONTENTS

    def body(self) -> Widget:
        illustrator = Illustrator(self.app.preferences, self.rules.seating)
        self._parts = [
            Column(heading(section.title), *map(illustrator.widget, section.blocks))
            for section in self.sections
        ]
        self._scroll = Scroll(Column(*self._parts, gap=26))
        page = Panel(self._scroll, fill=theme.PANEL, pad=(14, 6), radius=14)
        if not self._roomy:
            return page
        contents = (
            small_button(
                section.title,
                partial(self.turn_to, place),
                Emphasis.PLAIN if place == self._reading else Emphasis.QUIET,
            )
            for place, section in enumerate(self.sections)
        )
        return Row(Column(*contents, gap=6), page.growing(), align="stretch")

    def _offset_of(self, place: int) -> int:
        return self._parts[place].rect.top - self._parts[0].rect.top

    def turn_to(self, place: int) -> None:
        self._scroll.scroll_to(self._offset_of(place))

    def update(self, seconds: float) -> None:
        scroll, places = self._scroll, range(len(self._parts))
        passed = [
            place for place in places if self._offset_of(place) <= scroll.offset + scroll.rect.height // 6
        ]
        reading = places[-1] if scroll.offset == scroll.travel else passed[-1]
        if reading != self._reading:
            self._reading = reading
            self.refresh()
