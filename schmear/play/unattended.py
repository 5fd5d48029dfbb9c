"""A whole game between computer players."""

from collections.abc import Sequence
from threading import Event

from schmear.core.actions import Action
from schmear.core.game import Game
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.players.levels import choose

MOST_DEALS = 200  # bad players can sink for ever


def play_game(
    rules: Rules,
    deal_seed: str | int,
    levels: Sequence[str],
    effort: float = 1.0,
    cancel: Event | None = None,
) -> Record:
    """The game that these levels, by seat, play with the deals of this seed.

    It is stopped, unfinished, after MOST_DEALS deals. Raises Cancelled once `cancel` is set.
    """
    return play_out(rules, deal_seed, levels, effort, cancel).record


def play_out(
    rules: Rules,
    deal_seed: str | int,
    levels: Sequence[str],
    effort: float = 1.0,
    cancel: Event | None = None,
) -> Game:
    """The same, with where it stands."""

    def chosen(view: View) -> Action:
        # The players' seed owes nothing to the deal's, so it can tell them nothing about the cards.
        return choose(view, levels[view.seat], len(view.earlier), effort, cancel)

    return Game.new(rules, deal_seed).played_out(chosen, MOST_DEALS)
