"""One decision: the policy's opinion of each choice, corrected by playing the choices out.

Candidates are tried on the same deals, in rounds. After each round those with little hope of beating the
leader drop out, so that the work goes to the close calls. Each is handicapped by how far it would surprise a
club player: see players/convention/.
"""

from collections.abc import Sequence
from math import sqrt
from threading import Event
from typing import NamedTuple

from schmear.core.actions import Action, Bid, CallPartner
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players.cancel import Cancelled
from schmear.players.convention import Convention, slip
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Sampler, Search
from schmear.players.kernel.constants import SUM_UTILITY, SUM_WORK
from schmear.players.learned.candidates import Candidate, Shortlist, kernel_phase
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.habits import UNREAD, habits_of
from schmear.players.learned.odds import simulation_of, stakes_of
from schmear.players.learned.search_totals import BATCHES, SearchTotals
from schmear.players.seeded_random import SeededRandom

_ROUNDS = 20  # that the work is planned for, if few candidates drop out
_LEAST_BATCH, _MOST_BATCH = (4, 100) if COMPILED else (1, 1)  # the most keeps a cancel prompt
_SETTLING_STEPS = 60 if COMPILED else 2  # for each seat
_LEAST_STEPS, _MOST_STEPS = (5, 40) if COMPILED else (2, 2)  # of the sampler, between deals
# These four are in points, for each point in the game.
_POLICY_ERROR = {
    Phase.BID: 0.04,
    Phase.CALL: 0.036,
    Phase.DISCARD: 0.012,
    Phase.PARTNER: 0.024,
    Phase.PLAY: 0.018,
}
_HOPELESS = 0.4  # a candidate that the policy rates this far below the best is not tried
_WORTH_ALL_WORK = 0.002  # a candidate is tried for as long as it may be hiding a gain in proportion
_DARING = 0.05  # what the boldest player gives up to have the bid, and the most careful to be spared it
# A surprising card or discard must gain so many times more if only the policy speaks for it.
_UNSEARCHED = 2.5


class _Lead(NamedTuple):
    """Of a candidate over the leader, in points."""

    proven: float
    hope: float  # what more search may yet win


def decide(view: View, seed: int, work: float, cancel: Event | None, boldness: float) -> Action:
    """`work` is in units of about 10 ns. With none, the policy decides alone."""
    _check(cancel)
    prompt = view.prompt
    assert prompt is not None, "it is not this seat's turn"
    if len(prompt.actions) == 1:
        return prompt.actions[0]
    return Deliberation(view, seed, work, cancel, boldness).decide().action


def _check(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise Cancelled


class Deliberation:
    def __init__(
        self, view: View, seed: int, work: float, cancel: Event | None, boldness: float, reports: bool = False
    ) -> None:
        self.view, self._work, self._cancel = view, work, cancel
        self._spent = 0.0
        rules, prompt = view.rules, view.prompt
        assert prompt is not None, "it is not this seat's turn"
        stakes = stakes_of(rules, view.standing, view.hand.dealer)
        simulation = simulation_of(rules, stakes, int(SeededRandom(view, seed).roll() * (1 << 48)))
        habits = habits_of(view) if COMPILED and (work or reports) else UNREAD
        self._sampler = Sampler(simulation, evidence_of(view), *habits)
        self._search = Search(self._sampler, kernel_phase(view), reports)
        boldness = max(-1.0, min(boldness, 1.0))
        self.convention = Convention(view, boldness)
        self.shortlist = Shortlist(view, prompt, self._search, self.convention)
        self.candidates = self.shortlist.candidates()
        self._daring = _DARING * rules.points * boldness
        sensible = [one for one in self.candidates if not self.convention.bars(one.action)]
        self._prices = {one: self.convention.price(one.action, one.suit) for one in sensible}
        self.leader = self._first_thought = max(sensible, key=self._opinion)
        floor = self._opinion(self.leader) - _HOPELESS * rules.points
        # Going alone is so seldom right that the policy cannot be trusted to know when.
        kept = (self.leader.action, self.convention.expected, CallPartner(None))
        self._running = [one for one in sensible if one.prior >= floor or one.action in kept]
        self._rounds = 0

    def decide(self, watched: Sequence[Candidate] = (), least_rounds: int = 0) -> Candidate:
        """The watched candidates are tried too, for so many rounds. That never changes the choice."""
        while self._is_undecided() or self._rounds < least_rounds:
            _check(self._cancel)
            if self._rounds == 0:
                self._plan()
            tried = [*self._running, *watched] if self._rounds < least_rounds else self._running
            self.trial.run_round(list(dict.fromkeys(tried)))
            self._rounds += 1
            if self._is_undecided():
                playouts = sum(self.trial.mean(one, SUM_WORK) for one in self._running)
                self._spent += BATCHES * self._batch * (self._walk + playouts)
                self._narrow()
        return self.leader

    def _is_undecided(self) -> bool:
        return self._spent < self._work and any(one.action != self.leader.action for one in self._running)

    def _plan(self) -> None:
        """Shares the work about equally between finding deals and playing them out."""
        seats = len(self.view.rules.seating.seats)
        step = self._sampler.settle(_SETTLING_STEPS * seats)
        tricks = TRICKS - 1 - len(self.view.hand.tricks) + 2 * (self.view.hand.phase is not Phase.PLAY)
        playouts = max(2.5, len(self._running) / 3) * (40 + 25 * seats * tricks)
        steps = max(_LEAST_STEPS, min(round(playouts / step), _MOST_STEPS))
        self._walk = (steps + 1) * step
        batch = round(self._work / (_ROUNDS * BATCHES * (self._walk + playouts)))
        self._batch = max(_LEAST_BATCH, min(batch, _MOST_BATCH))
        self.trial = SearchTotals(self._search, self._batch, steps)

    def _liking(self, candidate: Candidate) -> float:
        return self._daring * isinstance(candidate.action, Bid)

    def _opinion(self, candidate: Candidate) -> float:
        """Before any search."""
        price = self._prices[candidate]
        if price >= 1 and self.view.hand.phase is not Phase.BID:
            price *= _UNSEARCHED
        return candidate.prior + self._liking(candidate) - price * slip(self.view.rules)

    def _against_leader(self, candidate: Candidate) -> _Lead:
        points, leader = self.view.rules.points, self.leader
        mean, variance, deals = self.trial.difference(candidate, leader, SUM_UTILITY)
        # The policy is the less exact, the wider the gap that it sees and the more that swings on the choice.
        # Now and then it is far out, so a search that flatly disagrees with it is a reason to doubt it too.
        expected = candidate.prior - leader.prior
        usual = _POLICY_ERROR[self.view.hand.phase] * points + abs(expected) / 6
        doubt = sqrt(usual * usual + 0.005 * variance * deals + 0.16 * (mean - expected) * (mean - expected))
        # A swing too rare to have been met yet may still exist.
        variance += 10 * points * points / (deals * deals)
        trust = doubt * doubt / (doubt * doubt + variance)
        gain = trust * mean + (1 - trust) * expected
        error, surprise = sqrt(trust * variance), self._prices[candidate] - self._prices[leader]
        gain += self._liking(candidate) - self._liking(leader) - surprise * slip(self.view.rules)
        # A surprise must pay beyond the error, or luck in the sample would often be what paid.
        return _Lead(gain - surprise * error, _hope(gain - min(surprise, 0) * error, error))

    def _narrow(self) -> None:
        leads = {one: self._against_leader(one) for one in self._running if one != self.leader}
        best = max(leads, key=lambda one: leads[one].proven)
        if leads[best].proven > 0:
            self.leader = best
            leads = {one: self._against_leader(one) for one in self._running if one != best}
        least = _WORTH_ALL_WORK * self.view.rules.points * self._spent / self._work
        rivals = sorted((one for one in leads if leads[one].hope > least), key=lambda one: -leads[one].hope)
        # A long list is thinned even while it is close, to leave time for the best few.
        self._running = [self.leader, *rivals[: max(4, 2 * len(rivals) // 3)]]
        # The walk may linger at first among unlikely deals, so the policy is not overruled in haste.
        if self._spent < self._work / 4 and self._first_thought not in self._running:
            self._running.append(self._first_thought)


def _hope(gain: float, error: float) -> float:
    """About what would be won, on average, by learning for certain whether a candidate beats the leader."""
    behind = min(max(0.0, -gain) / error, 100)
    root = 1 + 0.17 * behind + 0.048 * behind * behind
    for _ in range(3):
        root *= root
    return 0.4 * error / root
