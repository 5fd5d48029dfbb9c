"""A month of daily deals."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from schmear.ui.draw import theme
from schmear.ui.widgets import Button, Column, Grid, Label, Panel, Row, Tile, Widget

_WEEKDAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")


_Choose = Callable[[date], object]


def month_panel(month: date, results: Mapping[date, str], turn_to: _Choose, open_day: _Choose) -> Widget:
    """`month` is its first day. `results` has a few characters for each day that has been begun."""

    def pager(label: str, icon: str, days: int) -> Button:
        other = (month + timedelta(days)).replace(day=1)
        return Button(label, partial(turn_to, other), icon=icon, compact=True, enabled=other <= date.today())

    name = Label(f"{month:%B %Y}", theme.HEADING, align="centre", wrap=False).growing()
    top = Row(pager("Earlier month", "chevron-left", -1), name, pager("Later month", "chevron-right", 31))
    days = Calendar(SUNDAY).itermonthdates(month.year, month.month)
    cells = (
        _day(day, results.get(day, ""), open_day) if day.month == month.month else Widget() for day in days
    )
    weekdays = (_line(name, theme.CAPTION, theme.MUTED) for name in _WEEKDAYS)
    weeks = (Grid(*widgets, cell=10, gap=4, most=len(_WEEKDAYS)) for widgets in (weekdays, cells))
    return Panel(Column(top, *weeks, gap=4), fill=theme.PANEL, pad=(10, 8))


def _day(day: date, result: str, open_day: _Choose) -> Widget:
    today = date.today()
    colour = theme.GOLD if day == today else theme.DISABLED if day > today else theme.CREAM
    mark = _line(
        result or ("•" if day == today else " "), theme.STRONG, theme.GOOD if "+" in result else colour
    )
    lines = Column(_line(str(day.day), theme.BODY, colour), mark, gap=0)
    if day > today:
        return Panel(lines, fill=None, pad=2)
    tile = Tile(lines, partial(open_day, day), key=str(day), pad=2)
    tile.spoken = f"{day:%A} {day.day} {day:%B}: {result.replace('…', 'unfinished') or 'not played'}"
    return tile


def _line(words: str, style: theme.Style, colour: theme.Colour) -> Widget:
    label = Label(words, style, colour, align="centre", wrap=False)
    label.spoken = ""  # each day says it all
    return label
