"""Auctions for the club weights to learn from, with what several kinds of bidder would say at each turn."""

from random import Random
from typing import NamedTuple

from schmear.core.actions import Action, Bid, Misdeal
from schmear.core.game import Game, seeded_deals
from schmear.core.hand import Phase
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import view_to_act
from schmear.players.kernel.constants import BID_STYLES, COUNTING, MISDEAL, PASS, SOUND_BIDS
from schmear.players.kernel.encoding import mask_of, move_of
from train.bidders import BIDDERS
from train.situations import common_rules, random_standing

_AUCTIONS = 24  # under one set of rules
_COUNTERS_ASKED = 10  # at each turn


class HeardAuction(NamedTuple):
    """In the kernel's numbers."""

    rules: Rules
    standing: Standing
    dealer: int
    turns: list[tuple[int, dict[int, int], int]]  # the seat's cards, what each style says, and what was said


def listen(seed: int, number: int) -> list[HeardAuction]:
    rng = Random(f"{seed}/auctions/{number}")
    rules = common_rules(rng)
    return [_auction(rng, rules) for _ in range(_AUCTIONS)]


def _auction(rng: Random, rules: Rules) -> HeardAuction:
    standing, dealer = random_standing(rng, rules), rng.choice(rules.seating.seats)
    standing = Standing(standing.scores)  # a record starts at its first hand
    game = Game.resumed(
        Record(rules, dealer, standing.scores), seeded_deals(rules, rng.getrandbits(32))
    ).deal()
    turns = []
    while (view := view_to_act(game.state)) and view.hand.phase is Phase.BID:
        styles = [*range(SOUND_BIDS, COUNTING), *rng.sample(range(COUNTING, BID_STYLES), _COUNTERS_ASKED)]
        answers = {style: BIDDERS[style - SOUND_BIDS](rng)(view) for style in styles}
        said = answers[rng.choice([SOUND_BIDS] * 4 + styles)]
        moves = {style: _move(action) for style, action in answers.items()}
        turns.append((mask_of(rules, None, view.cards), moves, _move(said)))
        game = game.act(said)
    return HeardAuction(rules, standing, dealer, turns)


def _move(action: Action) -> int:
    return move_of(action.amount) if isinstance(action, Bid) else MISDEAL if action == Misdeal() else PASS
