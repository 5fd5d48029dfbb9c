"""Opening the window, and what happens when something goes wrong in it."""

import logging
from pathlib import Path

import pygame

from schmear.storage import log
from schmear.storage.store import Store
from schmear.ui.routes import open_app
from schmear.ui.scenes.lessons.offer import offer_lessons_once
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.loop import Loop

_FAULTS_BORNE = 3  # within a second; more means that the window itself cannot be trusted


class Faults:
    """After an unexpected exception: the game is saved, the log is written, and the person is told."""

    def __init__(self, app: App, log_file: Path) -> None:
        self.app, self.log_file = app, log_file
        self.fatal = False
        self._times: list[float] = []

    def __call__(self, fault: Exception) -> None:
        app = self.app
        logging.getLogger(__name__).error("Unexpected fault", exc_info=fault)
        saved = "Your game is saved." if app.store.flush() else "Your game could not be saved."
        words = f"{saved} What went wrong is written in this file:\n\n{self.log_file}"
        self._times = [*(then for then in self._times if app.now - then < 1), app.now]
        try:
            if len(self._times) <= _FAULTS_BORNE:
                app.to_menu()
                show_message(app, "Something went wrong", words)
                return
        except Exception:
            logging.getLogger(__name__).exception("The fault could not be shown")
        self.fatal = True
        app.stop()
        alert(f"Something went wrong, and Schmear must close. {words}")


def alert(words: str) -> None:
    """In the system's own message box, which needs nothing of ours."""
    try:
        pygame.display.message_box("Schmear", words, message_type="error")
    except pygame.error:
        logging.getLogger(__name__).error(words)


def play(file: Path | None) -> int:
    store = Store()
    try:
        store.hold_writes()
        log_file = log.start(store)
        app = open_app(store)
        faults = Faults(app, log_file)
        if file:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
        else:
            offer_lessons_once(app)
        try:
            Loop(app).run(faults)
        finally:
            app.close()
        return int(faults.fatal)
    finally:
        store.close()
