"""The row that every screen of options is made of."""

from schmear.ui.draw import theme
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.boxes import Column, Panel, Row
from schmear.ui.widgets.labels import Label, note


def setting(label: str, control: Widget, explanation: str = "") -> Panel:
    words = Column(Label(label, theme.STRONG), note(explanation) if explanation else None, gap=0)
    return Panel(Row(words.growing(least=170), control, justify="end"))
