"""Strangers that are kept for tuning: each is drawn at random, and no figure is reported against them."""

from random import Random

from train.bidders import HandCounter
from train.teachers import Gives, Leads, Takes, Teacher

from schmear.core.actions import Action, CallTrump, Play
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players import novice
from schmear.players.deductions import Deductions
from schmear.players.kernel.constants import NERVES


class SparringPartner:
    def __init__(self, seed: str) -> None:
        rng = Random(seed)
        self._cards = Teacher(rng.choice(list(Leads)), rng.choice(list(Gives)), rng.choice(list(Takes)))
        self._bidder = HandCounter(rng.randrange(2, NERVES - 1), rng.random() < 0.5, rng.random() < 0.5, rng)

    def choose(self, view: View) -> Action:
        hand = view.hand
        if hand.phase is Phase.BID:
            return self._bidder(view)
        if hand.phase is Phase.CALL:
            return CallTrump(self._bidder.trump(view))
        if hand.phase is Phase.PLAY:
            return Play(self._cards.card(Deductions(view, hand.trump or self._bidder.trump(view))))
        return novice.choose(view, 0)
