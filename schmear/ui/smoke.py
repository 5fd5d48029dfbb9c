"""Checks a build: that it is whole, and one hand in the real window, saved and loaded again."""

from pathlib import Path
from tempfile import TemporaryDirectory

from schmear.core.record import replay
from schmear.core.view import View, view_of
from schmear.paths import asset_path
from schmear.play.self_check import Inventory, take_inventory
from schmear.storage.store import Store
from schmear.ui import autoplay
from schmear.ui.clicker import Clicker, Stuck
from schmear.ui.draw import shapes, text
from schmear.ui.draw.theme import CREAM, Face, Type
from schmear.ui.routes import open_app
from schmear.ui.scenes.game.opening import start_chosen_game


def smoke_test(screenshot: Path | None) -> Inventory:
    """Raises on any fault."""
    stock = take_inventory()
    with TemporaryDirectory(prefix="schmear-", ignore_cleanup_errors=True) as folder:
        played = _play_a_hand(Store(Path(folder)), screenshot)
        store = Store(Path(folder))
        try:
            loaded = store.games.latest_unfinished()
        finally:
            store.close()
    if loaded is None or view_of(replay(loaded.record).state, played.seat) != played:
        raise Stuck("The game that was loaded is not the one that was played.")
    return stock


def _draw_every_kind_of_thing() -> None:
    """One hand shows only some of the faces, cards and backs."""
    for face in Face:
        text.line_picture("Schmear", Type(face, 20), CREAM)
    for file in asset_path("cards").rglob("*.svg"):
        shapes.svg_file_picture(file.read_text(encoding="utf-8"), (25, 35))


def _play_a_hand(store: Store, screenshot: Path | None) -> View:
    try:
        app = open_app(store)
        try:
            app.sounds.play("deal", 1)
            app.set_preferences(muted=True)
            clicker = Clicker(app)
            _draw_every_kind_of_thing()
            start_chosen_game(app)
            table = autoplay.table_of(clicker)
            while autoplay.await_turn(clicker):
                if screenshot and len(table.board.view.hand.tricks) <= 1:
                    clicker.wait_until(lambda: table.board.settled)
                    clicker.screenshot(screenshot)
                autoplay.take_turn(clicker)
            clicker.control("Carry on")
            return table.match.view
        finally:
            app.close()
    finally:
        store.close()
