"""What the Expert makes of the person's cards, and where the two part ways."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from threading import Event

from schmear.challenge.ledger import Ledger
from schmear.challenge.model import Challenge, outcome_of
from schmear.challenge.scorecard import ExpertsHand, Scorecard
from schmear.core.actions import Action, Discard, Play
from schmear.core.dead_hand import dead_hand
from schmear.core.errors import SchmearError
from schmear.core.game import Game, seeded_deals
from schmear.core.ranking import game_value
from schmear.core.record import Record, positions
from schmear.core.view import View, view_to_act
from schmear.play.jobs import Job
from schmear.players import levels


def experts_hand(card: Scorecard, person: str, deal: int, cancel: Event | None = None) -> ExpertsHand:
    """Its result owes nothing to the person's play, and so is the same for everybody."""
    challenge = card.challenge

    @cache  # until they part, both go through the same positions
    def choose(view: View, actions: int) -> Action:
        level = challenge.players[view.seat] if view.seat else "expert"
        return levels.choose(view, level, challenge.turn_seed(deal, actions), cancel=cancel)

    game = Game.resumed(challenge.opening(deal), seeded_deals(challenge.rules, 0))
    while view := view_to_act(game.state):
        game = game.act(choose(view, len(game.record.hands[0].actions)))
    outcome = outcome_of(game.results[0])
    first: ExpertsHand | None = None
    for actions, instead, matters in _differences(card.record(person, deal), choose):
        if matters:
            return ExpertsHand(outcome, actions, str(instead))
        first = first or ExpertsHand(outcome, actions, str(instead))
    return first or ExpertsHand(outcome)


def _differences(ours: Record, choose: Callable[[View, int], Action]) -> Iterator[tuple[int, Action, bool]]:
    for (_, actions, state), chosen in zip(positions(ours), ours.hands[0].actions, strict=False):
        view = view_to_act(state)
        if view and view.seat == 0 and view.has_choice and not dead_hand(view):
            instead = choose(view, actions)
            if instead != chosen:
                yield actions, instead, not _only_blanks_differ(view, chosen, instead)


def _only_blanks_differ(view: View, one: Action, other: Action) -> bool:
    """Which worthless card is thrown away is seldom what decided a hand."""
    match one, other:
        case Discard(ours), Discard(theirs) if len(ours) == len(theirs):
            cards = {*ours} ^ {*theirs}
        case Play(our_card), Play(their_card) if view.hand.trick:
            cards = {our_card, their_card}
        case _:
            return False
    order = view.ranking
    return order is not None and not any(
        order.is_trump(card) or game_value(view.rules, card) for card in cards
    )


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
