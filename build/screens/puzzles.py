"""Puzzles."""

from collections.abc import Callable
from datetime import date, timedelta

from msgspec.structs import replace

from schmear.coach.puzzles.posed import PuzzlePosition
from schmear.coach.puzzles.progress import ProgressFile
from schmear.coach.puzzles.puzzle import Puzzle, shipped
from schmear.coach.themes import Theme
from schmear.storage.people import YOU
from schmear.ui import autoplay
from schmear.ui.scenes.puzzles.collections import show_puzzles
from schmear.ui.scenes.puzzles.solving import PuzzleMode, begin_solving
from schmear.ui.table.scene import TableScene
from screens.driver import Driver


def posed_at(driver: Driver) -> PuzzlePosition:
    """Once the table waits for the move."""
    table = driver.app.scene
    assert isinstance(table, TableScene) and isinstance(table.mode, PuzzleMode)
    driver.wait_until(lambda: table.turn, step=1)
    return table.mode.run.posed


def answer(driver: Driver, rightly: bool, number: int = -1) -> None:
    posed = posed_at(driver)
    autoplay.perform(driver, posed.best if rightly else posed.values[number].action, by_drag=False)


def _with_most_tricks() -> Puzzle:
    return max(shipped(), key=lambda puzzle: len(PuzzlePosition(puzzle).view.hand.plays))


def _of_theme(theme: Theme) -> Callable[[], Puzzle]:
    return lambda: next(puzzle for puzzle in shipped() if puzzle.theme is theme)


def _page_in_use(driver: Driver) -> None:
    file = ProgressFile(driver.app.store, YOU)
    progress = replace(file.progress, own=tuple(replace(one, key=f"own/{one.key}") for one in shipped()[:3]))
    for number, puzzle in enumerate(shipped()[:20]):
        progress = progress.after(puzzle, number % 5 > 0, date.today() - timedelta(days=4))
    file.save(progress)
    show_puzzles(driver.app)


def _solving(
    puzzle: Callable[[], Puzzle], rightly: bool | None = None, press: str = ""
) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        begin_solving(driver.app, ProgressFile(driver.app.store, YOU), [puzzle()])
        posed_at(driver)
        if rightly is not None:
            answer(driver, rightly)
        if press:
            driver.click(press)

    return reach


SCREENS: dict[str, Callable[[Driver], None]] = {
    "puzzles": lambda driver: show_puzzles(driver.app),
    "puzzles-in-use": _page_in_use,
    "puzzle-bid": _solving(_of_theme(Theme.BIDDING)),
    "puzzle-wrong": _solving(_of_theme(Theme.JACK), rightly=False),
    "puzzle-right": _solving(_of_theme(Theme.SCHMEARING), rightly=True),
    "puzzle-so-far": _solving(_with_most_tricks, press="So far"),
}
