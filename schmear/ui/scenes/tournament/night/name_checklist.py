"""A list of names to tick: those who came, or those who go into a playoff."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.night.name_entry import name_grid
from schmear.ui.widgets import Icon, Label, Row, Tile, Widget


class NameChecklist:
    def __init__(self, names: Sequence[str], ticked: Iterable[int], changed: Callable[[], object]) -> None:
        self.names, self.ticked, self._changed = names, set(ticked), changed

    @property
    def chosen(self) -> list[str]:
        return [name for number, name in enumerate(self.names) if number in self.ticked]

    def set(self, ticked: Iterable[int]) -> None:
        self.ticked = set(ticked)
        self._changed()

    def grid(self, order: Iterable[int], marks: Sequence[str] = ()) -> Widget:
        """`marks` go before the names."""

        def tile(number: int) -> Widget:
            on, name = number in self.ticked, self.names[number]
            mark = Label(marks[number], theme.STRONG, theme.GOLD, wrap=False).at_least(26) if marks else None
            words = Label(name, theme.STRONG, theme.CREAM if on else theme.MUTED)
            # A chosen tile has its own tick, over the empty circle.
            row = Row(mark, words.growing(), Icon("circle", 16, theme.RAISED if on else theme.MUTED), gap=6)
            flip = partial(self.set, self.ticked ^ {number})
            return Tile(row, flip, key=f"tick {name}", chosen=on, pad=(10, 7))

        return name_grid(map(tile, order), self.names)
