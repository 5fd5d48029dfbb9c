"""A small set of widgets, all of which work by mouse and by keyboard."""

from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.boxes import Canvas, Centred, Column, Grid, Panel, Pinned, Row, spacer
from schmear.ui.widgets.buttons import Button, Emphasis, Tile
from schmear.ui.widgets.choices import Segmented, Toggle
from schmear.ui.widgets.columns import Columns
from schmear.ui.widgets.labels import Icon, Label, Progress, Tag, heading, note
from schmear.ui.widgets.numbers import Slider, Stepper
from schmear.ui.widgets.scroll import Scroll
from schmear.ui.widgets.settings import setting
from schmear.ui.widgets.text_field import TextField

__all__ = [
    "Button", "Canvas", "Centred", "Column", "Columns", "Emphasis", "Grid", "Icon", "Label", "Panel",
    "Pinned", "Progress", "Row", "Scroll", "Segmented", "Slider", "Stepper", "Tag", "TextField", "Tile",
    "Toggle", "Widget", "heading", "note", "setting", "spacer",
]  # fmt: skip
