"""One table's game, from its first deal until it has a result."""

from dataclasses import replace

from schmear.core.actions import Action
from schmear.core.deal import Deal, first_dealer, shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Hand, Phase
from schmear.core.record import Record, opening_state
from schmear.core.rules import OPTIONS
from schmear.scores.tournament.field import derived
from schmear.scores.tournament.model import Moves, Outcome, Result, Tournament
from schmear.scores.tournament.schedule import Pairing

_MOST_HANDS = OPTIONS["hands"].numbers[-1]


def deal_seed(tournament: Tournament, pairing: Pairing) -> str:
    """It fixes the first dealer too. In duplicate, every table of a round has the same."""
    return f"{tournament.seed}/{pairing.round}/{0 if tournament.duplicate else pairing.table}"


class Sitting:
    """A drawn knockout game gets one more hand, by raising its record's `hands`.

    A record that can hold no more is left as a draw, and the game goes on from its score in a new one.
    """

    def __init__(self, tournament: Tournament, pairing: Pairing, moves: Moves = ()) -> None:
        """Raises IllegalAction if the moves do not fit the deals."""
        self.seed = deal_seed(tournament, pairing)
        self.players_seed = derived(tournament.players_seed, pairing.round, pairing.table)
        self.records = [Record(tournament.rules, first_dealer(tournament.rules, self.seed))]
        self.state = opening_state(self.records[0])
        self._knockout = tournament.knockout
        self._outcomes: list[Outcome] = []
        self._extra_hands = 0
        for actions in moves:
            self.deal()
            for action in actions:
                self.act(action)

    @property
    def moves(self) -> Moves:
        return tuple(hand.actions for record in self.records for hand in record.hands)

    @property
    def deals_done(self) -> int:
        return len(self._outcomes)

    def deal(self) -> Deal:
        deal = shuffled_deal(self.state.rules, self.seed, self.deals_done)
        self.state = start_hand(self.state, deal).state
        self.records[-1] = self.records[-1].with_deal(deal)
        return deal

    def act(self, action: Action) -> None:
        self.state = advance(self.state, action)
        hand, standing = self.state.hand, self.state.standing
        assert hand is not None
        self.records[-1] = self.records[-1].with_action(action, hand.score)
        if hand.phase is Phase.DONE:
            self._outcomes.append(_outcome(hand))
        if self._knockout and standing.over and standing.winner is None:
            self._play_on()

    def _play_on(self) -> None:
        record, state = self.records[-1], self.state
        self._extra_hands += 1
        if record.rules.hands < _MOST_HANDS:
            rules = record.rules.changed(hands=record.rules.hands + 1)
            self.records[-1] = replace(record, rules=rules)
            self.state = state._replace(rules=rules, standing=replace(state.standing, winners=()))
        else:
            self.records.append(
                Record(record.rules.changed(hands=1), state.next_dealer, state.standing.scores)
            )
            self.state = opening_state(self.records[-1])

    def result(self) -> Result:
        """A game that is not over goes to the higher score. If that is level too, a knockout draws lots."""
        standing = self.state.standing
        scores, winner = standing.scores, standing.winner
        if not standing.over and scores[0] != scores[1]:
            winner = scores.index(max(scores))
        elif not standing.over and self._knockout:
            winner = derived(self.players_seed, "lot") % 2
        return Result(scores, winner, self._extra_hands, not standing.over, tuple(self._outcomes))


def _outcome(hand: Hand) -> Outcome:
    if hand.score is None:
        return Outcome()
    return Outcome(hand.bidder, hand.bid, hand.trump, hand.score.made, hand.score.change)
