"""Playing a challenge's deals: by the person, by the Expert, or before it was one, in a game."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import Event

from schmear.challenge.ledger import Ledger
from schmear.challenge.model import Challenge, from_hand, outcome_of
from schmear.challenge.scorecard import ExpertsHand, Played, Scorecard
from schmear.challenge.wording import seat_names, title
from schmear.core.actions import Action
from schmear.core.dead_hand import dead_hand
from schmear.core.errors import SchmearError
from schmear.core.game import Game, seeded_deals
from schmear.core.view import view_to_act
from schmear.play.jobs import Job
from schmear.play.live import LiveMatch
from schmear.players import levels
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


def experts_hand(card: Scorecard, person: str, deal: int, cancel: Event | None = None) -> ExpertsHand:
    """The Expert in the person's seat. Until it chooses otherwise, the hand goes just as theirs did."""
    challenge, done, parted = card.challenge, card.record(person, deal).hands[0].actions, None
    game = Game.resumed(challenge.opening(deal), seeded_deals(challenge.rules, 0))
    while view := view_to_act(game.state):
        count = len(game.record.hands[0].actions)
        action: Action | None = done[count] if parted is None and count < len(done) else None
        if action is None or (view.seat == 0 and view.has_choice and not dead_hand(view)):
            level = challenge.players[view.seat] if view.seat else "expert"
            theirs, action = (
                action,
                levels.choose(view, level, challenge.turn_seed(deal, count), cancel=cancel),
            )
            parted = count if theirs and theirs != action else parted
        game = game.act(action)
    instead = "" if parted is None else str(game.record.hands[0].actions[parted])
    return ExpertsHand(outcome_of(game.results[0]), parted, instead)


class ExpertAtWork:
    """Plays the person's finished hands after them, off the window's thread."""

    def __init__(self, ledger: Ledger, challenge: Challenge) -> None:
        self._ledger, self._challenge, self._person = ledger, challenge, ledger.person
        self._jobs: dict[int, Job[ExpertsHand] | None] = {}  # by deal; None once it has answered

    def begin(self, card: Scorecard) -> None:
        """One hand at a time, so that the table's own players are not kept waiting."""
        for deal in range(len(card.outcomes(self._person))):
            if not (
                card.tries[self._person].hands[deal].expert or deal in self._jobs or any(self._jobs.values())
            ):
                self._jobs[deal] = Job(partial(experts_hand, card, self._person, deal))

    def poll(self) -> bool:
        """Whether a hand has just been finished and stored."""
        for deal, job in self._jobs.items():
            if job and job.done:
                self._jobs[deal] = None
                with suppress(SchmearError):  # from moves that were damaged in the file
                    self._ledger.keep_experts(self._challenge, self._person, deal, job.result())
                return True
        return False

    def stop(self) -> None:
        for job in filter(None, self._jobs.values()):
            job.cancel()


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
