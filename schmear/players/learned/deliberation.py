"""One decision: the policy's opinion of each choice, corrected by playing the choices out.

Candidates are tried on the same deals, in rounds. After each round those that cannot catch the leader
drop out, so that the work goes to the close calls.
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from threading import Event

from schmear.core.actions import Action
from schmear.core.cards import Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players.cancel import Cancelled
from schmear.players.dice import Dice
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Sampler, Search, Simulation
from schmear.players.kernel.constants import POINT, SUM_UTILITY
from schmear.players.kernel.seats import team_of
from schmear.players.learned import weights
from schmear.players.learned.bid_manners import bad_bids, is_pointless
from schmear.players.learned.candidates import Candidate, candidates, kernel_phase
from schmear.players.learned.card_manners import bad_plays
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.odds import ruleset_of
from schmear.players.learned.stakes import stakes_of
from schmear.players.learned.trial import BATCHES, Trial

_ROUNDS = 16  # that the work is planned for, if few candidates drop out
_LEAST_BATCH, _MOST_BATCH = (8, 400) if COMPILED else (2, 2)  # the most keeps a cancel prompt
_SETTLING_STEPS = 600 if COMPILED else 80
# Of the sampler, between deals. They are cheap while little has happened.
_STEPS = {Phase.BID: 32, Phase.CALL: 32, Phase.DISCARD: 16, Phase.PLAY: 12}
# These four are in points, for each point in the game.
_POLICY_ERROR = {Phase.BID: 0.08, Phase.CALL: 0.08, Phase.DISCARD: 0.03, Phase.PLAY: 0.04}
_HOPELESS = 0.7  # a candidate that the policy rates this far below the best is not tried
_NOT_WORTH_FINDING = 0.001
_LEAST_FROWN = 0.035
_DEVIATIONS = 2.8  # a candidate drops out once it is this many standard errors behind
_FROWNED_ON: dict[Phase, Callable[[View, Suit | None], Iterable[Action]]] = {
    Phase.BID: bad_bids,
    Phase.PLAY: bad_plays,
}
# How much more often such an action must win the game to be chosen all the same. The bidder is freer with
# its cards, since making the bid often means holding a prize back to win Game with.
_FROWN, _BIDDERS_FROWN = 0.03, 0.01


def decide(view: View, seed: int, work: float, cancel: Event | None) -> Action:
    """`work` is in units of about a microsecond. With none, the policy decides alone."""
    _check(cancel)
    prompt = view.prompt
    assert prompt is not None, "it is not this seat's turn"
    if len(prompt.actions) == 1:
        return prompt.actions[0]
    return Deliberation(view, seed, work, cancel).decide().action


def _check(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise Cancelled


class Deliberation:
    def __init__(
        self, view: View, seed: int, work: float, cancel: Event | None, reports: bool = False
    ) -> None:
        self.view, self._work, self._cancel = view, work, cancel
        rules = view.rules
        stakes, self._chance_per_point = stakes_of(rules, view.standing, team_of(view.hand.dealer))
        kernel_seed = int(Dice(view, seed).roll() * (1 << 48))
        simulation = Simulation(
            ruleset_of(rules), weights.load(weights.family_of(rules)), stakes, kernel_seed
        )
        self._sampler = Sampler(simulation, evidence_of(view))
        self.search = Search(self._sampler, kernel_phase(view), reports)
        self.sign = -1 if team_of(view.seat) else 1  # the kernel counts for team 0
        self.candidates = candidates(view, self.search)
        self._frowns = self._weigh_manners()
        sensible = [one for one in self.candidates if not is_pointless(view, one.action)]
        self.leader = max(sensible, key=self._opinion)
        floor = self._opinion(self.leader) - _HOPELESS * rules.points
        self._running = [one for one in sensible if one.prior >= floor or one == self.leader]
        self._steps = _STEPS[view.hand.phase]
        batch = round(work / (_ROUNDS * BATCHES * self._cost(max(3, len(self._running) // 3))))
        self._batch = min(max(batch, _LEAST_BATCH), _MOST_BATCH)
        self.trial = Trial(self.search, self._batch, self._steps if COMPILED else 4)
        self._rounds = 0

    def decide(self, watched: Sequence[Candidate] = (), least_rounds: int = 0) -> Candidate:
        """The watched candidates are tried too, for so many rounds. That never changes the choice."""
        while self._is_undecided() or self._rounds < least_rounds:
            _check(self._cancel)
            if self._rounds == 0:
                self._sampler.settle(_SETTLING_STEPS)
            tried = [*self._running, *watched] if self._rounds < least_rounds else self._running
            self.trial.run_round(list(dict.fromkeys(tried)))
            self._rounds += 1
            if self._is_undecided():
                self._work -= BATCHES * self._batch * self._cost(len(self._running))
                self._narrow()
        return self.leader

    def _is_undecided(self) -> bool:
        return self._work > 0 and any(one.action != self.leader.action for one in self._running)

    def _cost(self, tried: int) -> float:
        """The work that one deal takes, roughly."""
        hand, exchanges = self.view.hand, self.view.rules.calls_trump
        gone = len(hand.tricks) / TRICKS
        if hand.phase is Phase.PLAY:
            return self._steps * (0.2 + 0.4 * exchanges + 0.3 * gone) + tried * (1 - gone) * (1 - gone / 2)
        return self._steps * 0.05 * len(hand.bids) + tried * (1.3 + 0.4 * exchanges) + 1

    def _weigh_manners(self) -> dict[Candidate, float]:
        """What each candidate loses, in utility, for being one that a partner would frown on."""
        view = self.view
        if view.hand.phase not in _FROWNED_ON:
            return dict.fromkeys(self.candidates, 0.0)
        list_bad = _FROWNED_ON[view.hand.phase]
        chance = _BIDDERS_FROWN if view.seat == view.hand.bidder else _FROWN
        bad = {suit: set(list_bad(view, suit)) for suit in {one.suit for one in self.candidates}}
        frown = max(chance / self._chance_per_point, _LEAST_FROWN * view.rules.points)
        return {one: frown * (one.action in bad[one.suit]) for one in self.candidates}

    def _opinion(self, candidate: Candidate) -> float:
        """Before any search. The policy alone is not trusted to go against good manners with a card."""
        return candidate.prior - self._frowns[candidate] * (1 if self.view.hand.phase is Phase.BID else 8)

    def _against_leader(self, candidate: Candidate) -> tuple[float, float]:
        """How much better it seems than the leader, and the standard error of that."""
        points, leader = self.view.rules.points, self.leader
        mean, variance, deals = self.trial.difference(candidate, leader, SUM_UTILITY)
        # A swing too rare to have been met yet may still exist.
        variance = variance / (POINT * POINT) + points * points / (deals * deals)
        doubt = _POLICY_ERROR[self.view.hand.phase] * points
        trust = doubt * doubt / (doubt * doubt + variance)
        gain = trust * self.sign * mean / POINT + (1 - trust) * (candidate.prior - leader.prior)
        return gain - self._frowns[candidate] + self._frowns[leader], sqrt(trust * variance)

    def _narrow(self) -> None:
        gains = {one: self._against_leader(one) for one in self._running if one != self.leader}
        best = max(gains, key=lambda one: gains[one][0])
        if gains[best][0] > 0:
            self.leader = best
            gains = {one: self._against_leader(one) for one in self._running if one != best}
        worth_finding = _NOT_WORTH_FINDING * self.view.rules.points
        rivals = [one for one, (gain, error) in gains.items() if gain + _DEVIATIONS * error > worth_finding]
        # A long list is thinned even while it is close, to leave time for the best few.
        rivals.sort(key=lambda one: -sum(gains[one]))
        self._running = [self.leader, *rivals[: max(4, 2 * len(rivals) // 3)]]
