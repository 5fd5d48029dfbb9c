"""Files dropped on the window or named on the command line, and pasted text."""

from pathlib import Path

from schmear.core.errors import SchmearError
from schmear.storage.files.text import decode_text, read_file
from schmear.storage.saved_game import SavedGame, game_in
from schmear.storage.typed.content_kind import content_kind
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message


def receive_file(app: App, path: Path) -> None:
    try:
        content = read_file(path)
    except SchmearError as fault:
        show_message(app, "That cannot be opened", f"{path.name}: {fault}")
    else:
        app.scene.receive(content, path.name)


def receive(app: App, content: bytes, name: str) -> None:
    def read() -> SavedGame:
        try:
            return game_in(content)
        except SchmearError as fault:
            raise SchmearError(f"{name}: {fault}") from None

    kind = content_kind(content)
    if kind == "challenge":
        app.routes.challenge_received(decode_text(content))
    elif kind is None:
        show_message(
            app, "That cannot be opened", f"{name} is not a game record, a challenge or house rules."
        )
    elif kind == "rules":
        app.routes.rules_received(content, name)
    else:
        run_with_wait(
            app, content.count(b"{") // 2, read, lambda game: app.routes.game(app.store.games.save(game))
        )
