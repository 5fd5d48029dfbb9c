"""The kept games in the store."""

from schmear.core.presets import rules_title
from schmear.scores.scorekeeper.keeping import kept_sheet
from schmear.storage.game_folder import GameFolder
from schmear.storage.kept_game import KIND, KeptGame
from schmear.storage.store import Store
from schmear.storage.summary import Summary


class KeptGames(GameFolder[KeptGame]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.documents("kept-games", KIND), _summary_of)


def _summary_of(game: KeptGame) -> Summary:
    standing, rules = kept_sheet(game).standing, rules_title(game.rules, game.rules_name)
    result = standing.scores, standing.winners, len(game.entries)
    return Summary(game.id, game.updated, game.title, rules, game.names, *result)
