"""How long each screen takes in a season of 30 mixers, of five rounds for up to 128 people.

Each figure is the longest frame from the click until the screen is drawn. Then comes all the step's work.
"""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from screens.driver import Driver
from screens.seasons import season_of, store_season
from screens.staging import fresh_app
from screens.tournament import MIXER, open_list

from schmear.storage.store import Store
from schmear.tournament import round_progress
from schmear.tournament.file_format import to_json
from schmear.tournament.model import Ranking
from schmear.tournament.undo import recorded

Action = str | tuple[str, str] | Callable[[Driver], object]


def _typed(driver: Driver) -> None:
    for score in ("15", "3"):
        driver.type(score)
        driver.press(pygame.K_RETURN)


def _wait(driver: Driver) -> None:
    driver.wait_until(lambda: "One moment" not in driver.text, step=0)


def _open_list(driver: Driver) -> None:
    open_list(driver, cups=False)


STEPS: dict[str, list[Action]] = {
    "opening the season at once": [_open_list, "season", _wait, "Back", "Back"],
    "the list, for half a second": [_open_list, *[Driver.frame] * 30],
    "opening the season then": ["season", _wait],
    "standings a week earlier": ["Previous night"],
    "roster": [("Show", "roster")],
    "nights": [("Show", "nights")],
    "opening an old night": ["week-29", ("Show", "tables")],
    "correcting its score": ["Table 1", _typed, "Correct it"],
    "undo, redo": ["Undo", "Redo"],
    "back to the standings": ["Back", ("Show", "standings")],
    "big screen": ["Big screen", "Close"],
    "playoff": ["Playoff", "Back"],
    "spreadsheet": ["Print", "Spreadsheet", _wait, "Done"],
    "who came": ["Onward", "All", "tick Ann Olson", "tick Ann Olson"],
    "starting the night": ["Start the night"],
    "the draw": ["Draw", _wait],
    "a result": ["Table 1", _typed],
    "somebody leaves": [("Show", "entrants"), "entrant Ann Olson", "Leaving early", "They have left"],
}


def fill(home: Path) -> None:
    """Each night has the history that entering all its results would leave."""
    season, nights = season_of(MIXER, 128, 30, 5, ranking=Ranking.POINTS)
    night = replace(nights[0], tables=tuple(replace(table, result=None) for table in nights[0].tables))
    for table in round_progress.played(nights[0]):
        night = recorded("a result", night, night.with_tables([table]), to_json)
    store = Store(home)
    store_season(store, season, [replace(one, undo=night.undo) for one in nights])
    store.close()


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    frames: list[tuple[float, float]] = []
    with TemporaryDirectory() as home:
        fill(Path(home))
        with fresh_app(Path(home), (1920, 1080)) as driver:
            frame = driver.loop.frame

            def timed(seconds: float) -> object:
                began, used = time.perf_counter(), time.thread_time()
                result = frame(seconds)
                frames.append((time.perf_counter() - began, time.thread_time() - used))
                return result

            driver.loop.frame = timed  # type: ignore[method-assign, assignment]
            print(f"{'seconds':28}{'clock':>7}{'CPU':>7}{'CPU, whole step':>17}")
            for name, actions in STEPS.items():
                frames.clear()
                began = time.process_time()
                for action in actions:
                    if isinstance(action, str):
                        driver.click(action)
                    else:
                        driver.choose(*action) if isinstance(action, tuple) else action(driver)
                clock, cpu = map(max, zip(*frames, strict=True))
                print(f"{name:28}{clock:7.2f}{cpu:7.2f}{time.process_time() - began:17.2f}")


if __name__ == "__main__":
    main()
