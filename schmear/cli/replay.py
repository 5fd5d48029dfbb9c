"""`replay`: checks each record, and prints its scoresheet and where it stands."""

import argparse

from schmear.cli.answers import add_record_arguments, answer_each
from schmear.cli.replay_text import scoresheet_text
from schmear.core.actions import MOON
from schmear.core.hand import Hand, sides_of
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.core.view import view_to_act
from schmear.storage.files.text import Json
from schmear.storage.typed.record_reader import Checked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return answer_each(args, lambda checked: checked, _replay_to_json, scoresheet_text)


def _replay_to_json(checked: Checked) -> Json:
    standing = checked.replay.state.standing
    return {
        "hands": [_hand_to_json(checked.record.rules, hand) for hand in checked.replay.finished],
        "scores": standing.scores,
        "over": standing.over,
        "winner": standing.winner,
        "winners": standing.winners,
        "turn": _turn_to_json(checked.replay.state),
    }


def _hand_to_json(rules: Rules, hand: Hand) -> Json:
    if hand.score is None:
        return {"dealer": hand.dealer, "bidder": None}
    return {
        "dealer": hand.dealer,
        "bidder": hand.bidder,
        "bid": "moon" if hand.bid == MOON else hand.bid,
        "trump": hand.trump,
        "called": repr(hand.called) if hand.called else None,
        "sides": sides_of(rules, hand),
        "tricks": [trick.taker for trick in hand.tricks],
        "awards": {award.prize.key: award.side for award in hand.score.awards},
        "count": hand.score.count,
        "points": hand.score.points,
        "change": hand.score.change,
    }


def _turn_to_json(state: State) -> Json | None:
    view = view_to_act(state)
    prompt = view.prompt if view else None
    if prompt is None:
        return None
    if prompt.discard:
        return {"seat": prompt.seat, "discard": [prompt.discard.least, prompt.discard.most]}
    return {"seat": prompt.seat, "legal": [str(action) for action in prompt.actions]}
