"""Checks a build: that it is whole, and a hand at two tables in the real window, saved and loaded again."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.core.view import view_of
from schmear.paths import asset_path
from schmear.play.live import LiveMatch, new_game
from schmear.play.self_check import Inventory, take_inventory
from schmear.storage.saved_game import one_person
from schmear.storage.store import Store
from schmear.ui import autoplay
from schmear.ui.clicker import Clicker, Stuck
from schmear.ui.draw import shapes, text
from schmear.ui.draw.theme import CREAM, Face, SizedFace
from schmear.ui.routes import open_app

_CALLED_PARTNER = PRESETS["five-handed"].rules


def smoke_test(screenshot: Path | None) -> Inventory:
    """Raises on any fault."""
    inventory = take_inventory()
    with TemporaryDirectory(prefix="schmear-", ignore_cleanup_errors=True) as folder:
        with closing(Store(Path(folder))) as store, closing(open_app(store)) as app:
            app.sounds.play("deal", 1)
            app.set_preferences(muted=True)
            clicker = Clicker(app)
            _draw_every_kind_of_thing()
            tables = ((Rules(), "expert", screenshot), (_CALLED_PARTNER, "regular", None))
            played = [_play_a_hand(clicker, *table) for table in tables]
        with closing(Store(Path(folder))) as store:
            for match in played:
                if view_of(replay(store.games.load(match.saved_id).record).state, 0) != match.view:
                    raise Stuck("The game that was loaded is not the one that was played.")
    return inventory


def _draw_every_kind_of_thing() -> None:
    """One hand shows only some of the faces, cards and backs."""
    for face in Face:
        text.line_picture("Schmear", SizedFace(face, 20), CREAM)
    for file in asset_path("cards").rglob("*.svg"):
        shapes.svg_file_picture(file.read_text(encoding="utf-8"), (25, 35))


def _play_a_hand(clicker: Clicker, rules: Rules, partner: str, screenshot: Path | None) -> LiveMatch:
    clicker.app.routes.game(
        new_game(rules, ("You", *rules.seating.names[1:]), players=one_person(rules, partner))
    )
    table = autoplay.table_of(clicker)
    while autoplay.await_turn(clicker):
        if screenshot and len(table.board.view.hand.tricks) <= 1:
            clicker.wait_until(lambda: table.board.settled)
            clicker.screenshot(screenshot)
        autoplay.take_turn(clicker)
    clicker.control("Carry on")
    return table.match
