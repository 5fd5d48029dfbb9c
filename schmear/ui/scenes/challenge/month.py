"""A month of daily deals."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from schmear.ui.draw import theme
from schmear.ui.widgets import Button, Column, Grid, Label, Panel, Row, Tile, Widget

_WEEKDAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")


def month_panel(
    month: date,
    results: Mapping[date, str],
    turn_to: Callable[[date], object],
    open_day: Callable[[date], object],
) -> Widget:
    """`month` is its first day. `results` has a few characters for each day that has been begun."""
    today = date.today()

    def cell(day: date) -> Widget:
        if day.month != month.month:
            return Widget()
        result, colour = results.get(day), theme.DISABLED if day > today else theme.CREAM
        colour = theme.GOLD if day == today else colour
        lines = Column(
            Label(
                str(day.day),
                theme.CAPTION,
                colour,
                align="centre",
                wrap=False,
            ),
            Label(
                result or ("•" if day == today else " "),
                theme.STRONG,
                theme.GOOD if "+" in (result or "") else colour,
                align="centre",
                wrap=False,
            ),
            gap=0,
        )
        if day > today:
            return _unspoken(Panel(lines, fill=None, pad=2))
        tile = Tile(lines, partial(open_day, day), key=str(day), pad=2)
        tile.spoken = (
            f"{day:%A} {day.day} {day:%B}: {'unfinished' if result == '…' else result or 'not played'}"
        )
        return tile

    earlier, later = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
    top = Row(
        Button("Earlier month", partial(turn_to, earlier), icon="chevron-left", compact=True, height=34),
        Label(f"{month:%B %Y}", theme.HEADING, align="centre", wrap=False).growing(),
        Button(
            "Later month",
            partial(turn_to, later),
            icon="chevron-right",
            compact=True,
            height=34,
            enabled=later <= today,
        ),
    )
    names = (
        _unspoken(Label(name, theme.CAPTION, theme.MUTED, align="centre", wrap=False)) for name in _WEEKDAYS
    )
    days = map(cell, Calendar(SUNDAY).itermonthdates(month.year, month.month))
    weeks = (Grid(*cells, cell=10, gap=4, most=len(_WEEKDAYS)) for cells in (names, days))
    return Panel(Column(top, *weeks, gap=4), fill=theme.PANEL, pad=(10, 8))


def _unspoken(widget: Widget) -> Widget:
    widget.spoken = ""
    return widget
