"""The kept games in the store."""

from dataclasses import replace

from schmear.core.presets import rules_title
from schmear.scores.scorekeeper.keeping import kept_sheet
from schmear.scores.sheet.model import Sheet
from schmear.storage.game_folder import GameFolder
from schmear.storage.kept_game import KIND, KeptGame
from schmear.storage.store import Store
from schmear.storage.summary import Summary


class KeptGames(GameFolder[KeptGame]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.documents("kept-games", KIND), _summary_of)

    def sheet(self, game: KeptGame) -> Sheet:
        """With the tally of the games that led to it, as they now stand."""
        earlier = filter(None, map(self.documents.peek, game.earlier))
        winners = [kept_sheet(one).standing.winners for one in earlier if _same_teams(one, game)]
        teams = game.rules.seating.teams
        won = (sum(team in ones and len(ones) < len(teams) for ones in winners) for team in teams)
        return replace(kept_sheet(game), won_before=tuple(won) if winners else ())


def _same_teams(one: KeptGame, other: KeptGame) -> bool:
    """A name may have been corrected, but nobody has changed teams."""
    seating = one.rules.seating
    teams = {name: seating.team_of(seat) for seat, name in enumerate(one.names)}
    stayed = (teams.get(name) in (None, seating.team_of(seat)) for seat, name in enumerate(other.names))
    return seating == other.rules.seating and all(stayed)


def _summary_of(game: KeptGame) -> Summary:
    standing, rules = kept_sheet(game).standing, rules_title(game.rules, game.rules_name)
    result = standing.scores, standing.winners, len(game.entries)
    return Summary(game.id, game.updated, game.title, rules, game.names, *result)
