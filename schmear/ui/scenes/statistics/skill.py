"""The panel that shows the figure of skill."""

from collections.abc import Callable

from schmear.coach.skill import wording
from schmear.coach.skill.figure import FEWEST_HANDS, TREND_HANDS, SkillReport
from schmear.coach.skill.ladder import HIGHEST, LEVELS, LOWEST
from schmear.coach.themes import Theme
from schmear.core.words import counted
from schmear.storage.people import YOU
from schmear.ui.draw import theme
from schmear.ui.scenes.statistics.gauge import Gauge
from schmear.ui.scenes.statistics.panels import titled_panel
from schmear.ui.widgets import Button, Column, Grid, Label, Row, Widget, note
from schmear.ui.widgets.plot import Plot

_LEVELS = {float(place): level.title() for place, level in enumerate(LEVELS)}
_ABOUT = "From the points that your choices give up in unaided games, under any rules."


def skill_panel(
    report: SkillReport | None, person: str, grading: bool, practise: Callable[[Theme], object]
) -> Widget:
    if report is None:
        return titled_panel("Skill", _ABOUT, note("Working it out…"))
    waiting = len(report.ungraded)
    status = f"The coach is going over {counted(waiting, 'more game')}…" if waiting and grading else ""
    if not (skill := report.skill):
        needed = (
            f"It takes {FEWEST_HANDS} hands of finished games without hints or undo. So far: {report.hands}."
        )
        unable = "This copy of Schmear could not grade your games." * bool(waiting)
        return titled_panel("Skill", _ABOUT, Label(status or unable or needed))
    now = skill.now
    figure = Column(
        Label(wording.headline(skill, None if person == YOU else person), theme.STRONG),
        Gauge(now.place, (now.low, now.high), (LOWEST, HIGHEST + 0.1), _LEVELS),
        note(wording.certainty(skill)),
        gap=4,
    )
    trend: Widget = note("After a few more games, a line here will show which way it is going.")
    if len(skill.trend) > 2:
        plot = Plot(skill.trend, _LEVELS, marked=len(skill.trend) - 1, height=96)
        trend = Column(
            plot.spoken_as(""),
            note(f"Each point is of {TREND_HANDS} hands. {wording.direction(skill)}"),
            gap=2,
        )
    worst = skill.costliest
    link = Button("Practise it", lambda: practise(worst[0]), icon="puzzle", height=34) if worst else None
    advice = Row(Label(wording.costliest(skill)).growing(least=220), link)
    parts = [Grid(figure, trend, cell=300, most=2, gap=16), advice, *[note(status)] * bool(status)]
    return titled_panel("Skill", _ABOUT, *parts)
