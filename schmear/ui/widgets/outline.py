"""A form as a screen reader meets it: each widget's role, its name and what can be done with it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile
from typing import Any

from pygame import Rect

from schmear.core.words import capitalised
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.theme import Colour, SizedFace, Style
from schmear.ui.widgets.accessible import Accessible
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.boxes import Panel, Row
from schmear.ui.widgets.buttons import Button, Pressable, Tile
from schmear.ui.widgets.choices import Segmented, Toggle
from schmear.ui.widgets.form import Form
from schmear.ui.widgets.labels import Label, Progress
from schmear.ui.widgets.numbers import Slider, Stepper
from schmear.ui.widgets.scroll import Scroll
from schmear.ui.widgets.text_field import TextField

_HEADINGS = (theme.DISPLAY, theme.TITLE, theme.HEADING)
_NOWHERE = Rect(-(2**24), 0, 0, 0)
_LONGEST_PHRASE = 28  # letters; a box of nothing longer is read as one line


class _Transcriber(Painter):
    """Notes the words that one widget would paint, whole. Its children are clipped away."""

    def __init__(self, widget: Widget) -> None:
        super().__init__(widget.metrics)
        self.clip = _NOWHERE
        self.found: list[tuple[str, Rect]] = []
        widget.paint(self)

    def text(
        self, words: str, style: Style | SizedFace, colour: Colour, rect: Rect, align: Align = "centre"
    ) -> Rect:
        if words:
            self.found.append((words, rect))
        return rect

    def lines(self, lines: Sequence[str], kind: SizedFace, colour: Colour, rect: Rect, align: Align) -> None:
        self.text(" ".join(lines), kind, colour, rect)


def outline(form: Form, widget: Widget) -> list[Accessible]:
    if not widget.interactive or (isinstance(widget, Scroll) and not widget.focusable):
        return _still(form, widget)
    control = _control(form, widget)
    if widget.focusable:
        control.take_focus = partial(form.set_focus, widget)
    control.key, control.enabled = widget.key, widget.enabled
    control.focused = widget.focused and not any(child.focused for child in control.children)
    return [control]


def _still(form: Form, widget: Widget) -> list[Accessible]:
    if widget.spoken is not None:
        return [Accessible("LABEL", line, widget.rect) for line in widget.spoken.splitlines()]
    if isinstance(widget, Label):
        role: Any = "HEADING" if widget.style in _HEADINGS else "LABEL"
        return [Accessible(role, " ".join(widget.words.split()), widget.rect)] if widget.words else []
    if isinstance(widget, Progress):
        done = (round(100 * widget.share), range(101))
        return [Accessible("PROGRESS_INDICATOR", _name(widget)[0] or "Progress", widget.rect, number=done)]
    found = sorted(_Transcriber(widget).found, key=lambda one: (one[1].centery, one[1].left))
    lines = (list(line) for _, line in groupby(found, lambda one: one[1].centery))
    own = [Accessible("LABEL", ", ".join(words for words, _ in line), line[0][1]) for line in lines]
    parts = own + [part for child in widget.children for part in outline(form, child)]
    phrases = all(part.is_text and len(part.label) <= _LONGEST_PHRASE for part in parts)
    if isinstance(widget, Row | Panel) and not widget.interactive and len(parts) > 1 and phrases:
        return [Accessible("LABEL", ", ".join(part.label for part in parts), widget.rect)]
    return parts


def _control(form: Form, widget: Widget) -> Accessible:
    name, note = _name(widget)
    named = Accessible("GROUP", name, widget.rect, description=note)
    match widget:
        case Toggle():
            return replace(named, role="SWITCH", chosen=widget.value, press=widget.action)
        case Segmented():
            return replace(named, role="RADIO_GROUP", children=_segments(form, widget))
        case Slider() | Stepper():
            role: Any = "SLIDER" if isinstance(widget, Slider) else "SPIN_BUTTON"
            return replace(named, role=role, number=(widget.value, widget.numbers), set_number=widget.set)
        case TextField():
            named.description = note or widget.placeholder
            return replace(named, role="TEXT_INPUT", text=widget.selection, set_text=widget.replace)
        case Scroll():
            return Accessible("GROUP", "Text", widget.rect, _still(form, widget), description="F2 reads it.")
        case Button():
            label = widget.spoken or widget.label or widget.tip
            painted = (words for words, _ in _Transcriber(widget).found)
            more = [one for one in (*painted, widget.tip, note) if one.lower() not in label.lower()]
            note = sentences(more)
            chosen = getattr(widget, "chosen", None) or None
            return Accessible(
                "BUTTON", label, widget.rect, description=note, chosen=chosen, press=widget.action
            )
    inside = _still(form, widget)
    label, *rest = [part.label for part in inside if part.is_text] or [name]
    if label.isdecimal() and rest:
        label = f"{label}. {rest.pop(0)}"
    control = replace(named, label=label, description=sentences(rest))
    control.children = [part for part in inside if not part.is_text]
    if isinstance(widget, Pressable):
        control.role, control.press = "BUTTON", widget.action
    if isinstance(widget, Tile) and widget.chosen:
        control.chosen = True
    return control


def _segments(form: Form, widget: Segmented[Any]) -> list[Accessible]:
    return [
        Accessible(
            "RADIO_BUTTON",
            widget.labels[value],
            rect,
            key=f"{widget.key}/{value}",
            enabled=widget.enabled,
            focused=widget.focused and value == widget.value,
            chosen=value == widget.value,
            press=partial(widget.clicked, rect.center),
            take_focus=partial(form.set_focus, widget),
        )
        for value, rect in widget.segments().items()
    ]


def _name(control: Widget) -> tuple[str, str]:
    """Its name and explanation: the words that come before it in a box that holds no other control."""
    if control.spoken:
        return control.spoken, ""
    for box in control.ancestors():
        if any(one.interactive and one is not control for one in box.walk()):
            break
        before = takewhile(lambda one: one is not control, box.walk())
        if words := [one.words for one in before if isinstance(one, Label) and one.words]:
            return (
                (control.key, sentences(words))
                if isinstance(control, Button)
                else (words[0], sentences(words[1:]))
            )
    return capitalised(control.key.replace("_", " ")), ""


def sentences(phrases: Iterable[str]) -> str:
    return " ".join(one if one.endswith((".", "?", "!", ":")) else f"{one}." for one in phrases)
