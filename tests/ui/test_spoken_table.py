"""The table through a screen reader: all that the seat may see, and nothing else."""

from random import Random

import pytest
from screens.listen import Listener
from screens.staging import sit_down
from screens.table import FOUR, HANDS, WEST_LED_HEARTS

from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.view import view_of
from schmear.play.live import new_game
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.ui.autoplay import saved_game, table_of
from tests.helpers import record_of

TOOLS = {"Menu", "Rules", "Scores", "Last trick", "Undo", "Hint", "The rest are mine", "Throw it in"}


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("c", "You hold 6 cards. Trumps: King, 9."),
        ("t", "West, 3 of hearts; North, 10 of hearts; East, Queen of hearts. East is winning it."),
        ("b", "West bid 2. Hearts are trump."),
        ("g", "The score: Us 0, Them 0. The game is to 15."),
        ("w", "From your left: West, opponent, 5 cards; North, partner, 5 cards"),
    ],
)
def test_a_key_asks_how_things_stand(driver, key, words):
    sit_down(driver, SavedGame.new(record_of(FOUR, HANDS, WEST_LED_HEARTS)))
    reader = Listener(driver)
    driver.press(ord(key))
    assert words in reader.heard[-1]


def next_move(reader, rng):
    moves = [part for part in reader.parts if part.press and part.enabled and part.label not in TOOLS]
    buttons = [part for part in moves if part.role == "BUTTON" and "Bid smudge" not in part.label]
    finishing = [part for part in buttons if part.label.startswith(("Discard", "Keep these", "Keep them"))]
    return next(iter(finishing or buttons[:1] or rng.sample(moves, min(len(moves), 1))), None)


@pytest.mark.parametrize(
    ("preset", "people"), [("secret-partner", 1), ("ten-point-pitch", 1), ("three-handed", 2)]
)
def test_a_hand_by_ear_names_no_card_that_the_listener_may_not_see(driver, preset, people):
    rules, rng = PRESETS[preset].rules, Random(1)
    players = [PERSON] * people + ["random"] * (rules.players - people)
    reader = Listener(driver)
    driver.app.routes.game(
        new_game(rules, rules.seating.names, players=tuple(players), seed="2", players_seed=2)
    )
    table, checked = table_of(driver), 0
    while driver.app.scene is table:
        assert driver.app.now < 2000
        driver.frame(0.5)
        state = replay(saved_game(table).record).state
        hidden = [
            seat for seat in rules.seating.seats if seat != table.board.view.seat or table.curtain.closed
        ]
        secret = {
            card.name.lower()
            for seat in hidden
            for card in view_of(state, seat).cards
            if card != state.hand.called
        }
        told = " ".join(
            [*reader.heard[checked:], *(part.label for part in reader.parts if part.role != "BUTTON")]
        )
        checked = len(reader.heard)
        assert not [name for name in secret if name in told.lower()]
        if move := next_move(reader, rng) if driver.app.scene is table else None:
            reader.ask(move.label, "press")
    heard = " ".join(reader.heard)
    assert table.board.view.hand.score
    assert all(play.card.name in heard for play in table.board.view.hand.plays)
