"""What the lists of card nights and of cups share: a row for each, and opening one."""

from collections.abc import Callable, Sequence
from functools import partial

from schmear.storage.errors import StorageError
from schmear.tournament import collection, round_progress, wording
from schmear.tournament.model import Tournament
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.widgets import Canvas, Column, Icon, Label, Row, Tile, Widget, heading, note

CANNOT_OPEN = "That tournament cannot be opened"


def open_stored(app: App, key: str, show: Callable[[Tournament], object]) -> None:
    try:
        tournament = collection.load(app.store, key)
    except StorageError as error:
        show_message(app, CANNOT_OPEN, str(error))
    else:
        show(tournament)


def list_row(key: str, sign: Widget, lines: tuple[str, str, str], action: Callable[[], object]) -> Widget:
    title, state, facts = lines
    words = Column(Label(title, theme.HEADING, wrap=False), Label(state), note(facts), gap=0)
    row = Row(sign, words.growing(least=100), Icon("chevron-right"), gap=14)
    return Tile(row, action, key=key, pad=(14, 8))


def night_row(night: Tournament, progress: str, action: Callable[[], object]) -> Widget:
    sign = Canvas(partial(paint_cup, won=round_progress.is_complete(night), icon="clipboard-list"), 42, 42)
    facts = f"{wording.day_in_words(night.day)} · {wording.facts(night)}"
    return list_row(night.id, sign, (night.title, progress, facts), action)


def section(title: str, rows: Sequence[Widget]) -> list[Widget]:
    return [heading(title), *rows] if rows else []
