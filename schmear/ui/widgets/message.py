"""What a page shows while it has nothing else to."""

from schmear.ui.draw import theme
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.boxes import Centred, Column, Panel
from schmear.ui.widgets.labels import Icon, Label


def message(icon: str, title: str, *below: Widget | str | None) -> Widget:
    rest = (Label(part, align="centre") if isinstance(part, str) else part for part in below)
    column = Column(Icon(icon, 48, theme.GOLD), Label(title, theme.HEADING, align="centre"), *rest)
    return Centred(Panel(column, fill=theme.PANEL, pad=24, radius=16), 440)
