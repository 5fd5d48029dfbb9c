"""Plays the person's seat through the real table, by mouse, as the `regular` player would."""

from schmear.core.actions import Action, Discard, Play
from schmear.core.cards import Card
from schmear.players import levels
from schmear.storage.saved_game import SavedGame
from schmear.ui.clicker import Clicker, Stuck
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Point
from schmear.ui.table.action_panels import CURTAIN_KEY
from schmear.ui.table.controls import key_of
from schmear.ui.table.scene import TableScene


def table_of(clicker: Clicker) -> TableScene:
    tables = [scene for scene in clicker.app.scenes if isinstance(scene, TableScene)]
    if not tables:
        raise Stuck(f"No table is open: {clicker.text}")
    return tables[-1]


def saved_game(table: TableScene) -> SavedGame:
    return table.app.store.games.load(table.match.saved_id)


def grip_of(table: TableScene, card: Card) -> Point:
    """A point on the part of the card that shows."""
    place = table.board.layout.hand[table.board.order.index(card)]
    return round(place.x - 0.34 * ASPECT * place.height), round(place.y - 0.15 * place.height)


def await_turn(clicker: Clicker) -> bool:
    """Waits for the person's turn. False if something else came first, such as the hand's result."""
    table = table_of(clicker)
    while not (table.turn or clicker.app.scene is not table):
        clicker.wait_until(
            lambda: table.turn or table.curtain.awaited is not None or clicker.app.scene is not table,
            step=0.5,
        )
        if table.curtain.awaited is not None:
            clicker.frame(1)
            clicker.click(CURTAIN_KEY)
    clicker.frame(0)
    return clicker.app.scene is table


def perform(clicker: Clicker, action: Action, by_drag: bool = True) -> None:
    table = table_of(clicker)
    match action:
        case Discard(cards):
            for card in table.board.marks.chosen ^ set(cards):
                clicker.click_at(grip_of(table, card))
            clicker.click("Discard")
        case Play(card) if by_drag:
            clicker.drag(grip_of(table, card), table.board.layout.middle.center, steps=2)
        case Play(card):
            clicker.click_at(grip_of(table, card))
        case _:
            clicker.click(key_of(action))
            for deed in filter(clicker.has, ("Bid smudge", "Shoot the moon")):
                clicker.click(deed)


def take_turn(clicker: Clicker, by_drag: bool = True) -> None:
    table = table_of(clicker)
    turn, action = table.turn, levels.choose(table.board.view, "regular", 0)
    perform(clicker, action, by_drag)
    if table.turn is turn and clicker.app.scene is table:
        raise Stuck(f"The table did not take {action}: {clicker.text}")


def play_hand(clicker: Clicker) -> None:
    """Until its result shows."""
    while await_turn(clicker):
        take_turn(clicker)
