"""The panel that says what is happening in a review, and what the coach thinks of it."""

from collections.abc import Callable

from pygame import Rect

from schmear.coach.review.analysis import Analysis
from schmear.coach.review.wording import GRADE_WORDS
from schmear.coach.verdicts import Verdict
from schmear.ui.draw import text, theme
from schmear.ui.draw.theme import Face, Metrics, SizedFace
from schmear.ui.scenes.review.grades import COLOURS, GradeSign
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.widgets import Button, Emphasis, Label, Panel, Progress, Widget
from schmear.ui.widgets.passage import Passage


def grading_button(analysis: Analysis, refresh: Callable[[], None]) -> Button:
    def flip() -> None:
        (analysis.resume if analysis.paused else analysis.pause)()
        refresh()

    return Button("Go on" if analysis.paused else "Stop", flip, key="Grading", height=34)


def commentary_pins(
    metrics: Metrics,
    panel: Rect,
    headline: str,
    detail: str,
    verdict: Verdict | None,
    aside: Pins,
    figures: Callable[[], None],
) -> Pins:
    edge = COLOURS[verdict.grade] if verdict else theme.EDGE
    pins: Pins = [(Panel(Widget(), fill=theme.WELL, edge=edge, radius=14, floating=True), panel)]
    room = panel.inflate(-metrics.px(28), -metrics.px(8))
    if aside:
        room.width = min(place.left for _, place in aside) - metrics.px(12) - room.left
    if verdict:
        badge = Rect(room.topleft, (metrics.control_px(116), room.height))
        pins += _badge(metrics, badge, verdict, figures)
        room = Rect(
            badge.right + metrics.px(12), room.top, room.width - badge.width - metrics.px(12), room.height
        )
    if not detail:
        return [*pins, (Passage(headline, SizedFace(Face.SEMIBOLD, metrics.control_px(20))), room), *aside]
    kind, high = SizedFace(Face.REGULAR, metrics.control_px(17)), room.height * 9 // 25
    if text.width_of(detail, kind) <= room.width:
        room.inflate_ip(0, -text.line_height(kind))
    top = Rect(room.topleft, (room.width, high))
    rest = Rect(top.bottomleft, (room.width, room.height - top.height))
    return [
        *pins,
        (Passage(headline, SizedFace(Face.BOLD, metrics.control_px(19))), top),
        (Passage(detail, kind), rest),
        *aside,
    ]


def why_pins(metrics: Metrics, panel: Rect, label: str, press: Callable[[], None], compact: bool) -> Pins:
    """At the right of the panel, after a computer player's turn. A verdict leaves room only for the icon."""
    icon = "message-circle-question-mark"
    button = Button(label, press, icon=icon, compact=True) if compact else Tool(label, icon, press)
    button.key, button.kind = "Ask why", Emphasis.PLAIN
    place = Rect(0, 0, metrics.control_px(36 if compact else 76), metrics.control_px(52))
    return [(button, place.move_to(midright=(panel.right - metrics.px(8), panel.centery)))]


def progress_pins(metrics: Metrics, panel: Rect, analysis: Analysis, refresh: Callable[[], None]) -> Pins:
    """At the right of the panel, until every choice is graded."""
    done, count = analysis.progress
    if done == count:
        return []
    box = Rect(0, 0, metrics.control_px(104), panel.height - metrics.px(12))
    box.midright = (panel.right - metrics.px(10), panel.centery)
    words = Rect(box.topleft, (box.width, metrics.control_px(19)))
    bar = Rect(box.left, words.bottom + metrics.px(2), box.width, metrics.px(7))
    button = Rect(box.left, bar.bottom + metrics.px(6), box.width, box.bottom - bar.bottom - metrics.px(6))
    return [
        (Label(f"{done} of {count}", theme.CAPTION, theme.MUTED, align="centre", wrap=False), words),
        (Progress(done / count), bar),
        (grading_button(analysis, refresh), button),
    ]


def _badge(metrics: Metrics, box: Rect, verdict: Verdict, figures: Callable[[], None]) -> Pins:
    side = metrics.control_px(26)
    sign = Rect(box.left, box.top + metrics.px(3), side, side)
    word = Rect(sign.right + metrics.px(6), sign.top, box.width - side - metrics.px(6), side)
    button = Rect(box.left, sign.bottom + metrics.px(5), box.width, box.bottom - sign.bottom - metrics.px(8))
    kind = SizedFace(Face.BOLD, metrics.control_px(18))
    return [
        (GradeSign(verdict.grade, 26).spoken_as(""), sign),
        (Passage(GRADE_WORDS[verdict.grade], kind, COLOURS[verdict.grade]), word),
        (Button("Figures", figures), button),
    ]
