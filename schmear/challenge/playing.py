"""Playing a challenge's deals: at the table, or in a game before anybody made a challenge of it."""

from dataclasses import replace

from schmear.challenge.ledger import Ledger
from schmear.challenge.model import Challenge, from_hand, outcome_of
from schmear.challenge.scorecard import Played, Scorecard
from schmear.challenge.wording import seat_names, title
from schmear.play.live import LiveMatch
from schmear.storage.saved_game import SavedGame


def as_game(ledger: Ledger, card: Scorecard, deal: int) -> SavedGame:
    """For the table and the review. It is never put among the saved games, and its seed is nobody's."""
    challenge, record = card.challenge, card.record(ledger.person, deal)
    names, name = seat_names(challenge, ledger.name_of(ledger.person)), f"{title(challenge)}, hand {deal + 1}"
    return SavedGame.new(replace(record, names=names), title=name, players=challenge.players, practice=True)


def _played(game: SavedGame) -> Played:
    actions = tuple(map(str, game.record.hands[0].actions))
    return Played(actions, outcome_of(game.results[0]) if game.results else None)


class ChallengeMatch(LiveMatch):
    """The person's next deal, from wherever they left it."""

    def __init__(self, ledger: Ledger, challenge: Challenge) -> None:
        card = ledger.card(challenge)
        self._ledger, self.challenge, self.number = ledger, challenge, len(card.outcomes(ledger.person))
        self.overtaken = False  # by another window, whose moves stand
        game = as_game(ledger, card, self.number)
        super().__init__(game, self._keep)
        self._kept: Played | None = None
        self._keep(game)  # to see the cards is to have begun

    @property
    def aids_allowed(self) -> bool:
        return False

    @property
    def turn_seed(self) -> int:
        return self.challenge.turn_seed(self.number, len(self._game.record.hands[0].actions))

    def _keep(self, game: SavedGame) -> None:
        if (played := _played(game)) != self._kept:
            self._kept = played
            self.overtaken |= not self._ledger.keep(self.challenge, self.number, played)


def from_game(ledger: Ledger, game: SavedGame, hand: int, seat: int) -> Challenge:
    """A finished hand (from 0) as a challenge, which the ledger's person has thereby played."""
    before = game.results[hand - 1].standing.scores if hand else game.record.scores
    record = replace(
        game.record, dealer=game.results[hand].dealer, scores=before, hands=game.record.hands[hand : hand + 1]
    )
    challenge = from_hand(record, game.players, seat)
    opening = challenge.opening(0)
    turned = replace(opening, hands=(replace(opening.hands[0], actions=record.hands[0].actions),))
    ledger.keep(challenge, 0, _played(SavedGame.new(turned)), helped=game.practice or seat in game.helped)
    return challenge
