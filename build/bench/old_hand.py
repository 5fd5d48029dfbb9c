"""What an old hand sees at a table of one level: ten-point, with the dealer stuck and bid to win.

It counts the bidder's underleads of the Ace and burials of a card that counts, and how long the endings last.
Those two decisions are always made at full effort.
"""

import argparse
from collections import Counter
from functools import partial
from math import sqrt

from schmear.core.actions import Action, Discard, Play
from schmear.core.cards import ACE, TEN, Card
from schmear.core.exchange import TRICKS
from schmear.core.game import Game
from schmear.core.presets import rules_from
from schmear.core.view import View
from schmear.play.unattended import MOST_DEALS
from schmear.players.deductions import Deductions
from schmear.players.game_strategy import opponents_concede
from schmear.players.levels import choose

RULES = rules_from({"preset": "ten-point", "all_pass": "stick", "win_on_bid": True})
_NEAR, _SOON = 4, 8  # points from the target, and hands after a team comes so near
_COLUMNS = {
    "underleads": "underleads the Ace",
    "buries": "buries a card that counts",
    "ends": f"ends within {_SOON} hands",
    "offers": "games with an offer to concede",
    "recovers": "won after the offer",
}


def _chance_at(view: View) -> str | None:
    order, hand = view.ranking, view.hand
    if order is None or view.prompt is None:
        return None
    trumps = order.trumps_in(view.cards)
    if view.prompt.discard:
        return "buries" if len(trumps) > TRICKS else None
    has_ace = Card.of(ACE, order.trump) in trumps
    return "underleads" if not hand.plays and has_ace and len(trumps) > 1 else None


def _surprises(view: View, action: Action) -> bool:
    seen = Deductions(view)
    if isinstance(action, Play):
        return action.card in seen.trumps and bool(seen.higher_unseen(action.card))
    assert isinstance(action, Discard)
    order = seen.order
    buried = (card for card in seen.trumps if card in action.cards)
    kept = (card for card in seen.trumps if card not in action.cards and card not in order.prizes)
    counts = any(card.rank in (ACE, TEN) or card in order.prizes for card in buried)
    return counts and any(4 <= card.rank <= 9 for card in kept)


def _watched(level: str, effort: float, seen: Counter[tuple[str, bool]], view: View) -> Action:
    chance = _chance_at(view)
    action = choose(view, level, len(view.earlier), 1.0 if chance else effort)
    if chance:
        seen[chance, _surprises(view, action)] += 1
    return action


def measure(level: str, games: int, effort: float, deals: str) -> Counter[tuple[str, bool]]:
    seen = Counter[tuple[str, bool]]()
    for number in range(games):
        start, near, offered = Game.new(RULES, f"{deals}/{number}"), None, None
        for game in start.play(partial(_watched, level, effort, seen), MOST_DEALS):
            standing = game.state.standing
            if near is None and max(standing.scores) >= RULES.target - _NEAR:
                near = standing.hands_scored
            if offered is None and game.state.needs_deal:
                offered = next((seat for seat in (0, 1) if opponents_concede(game.view(seat))), None)
        seen["ends", standing.over and standing.hands_scored - (near or 0) <= _SOON] += 1
        seen["offers", offered is not None] += 1
        if offered is not None:
            seen["recovers", standing.winner != offered] += 1
    return seen


def _share(times: int, chances: int) -> str:
    """With Wilson's 95% interval."""
    if not chances:
        return ""
    middle, spread = times + 1.92, 1.96 * sqrt(times * (chances - times) / chances + 0.96)
    low, high = (100 * (middle + sign * spread) / (chances + 3.84) for sign in (-1, 1))
    return f"{times} of {chances}: {times / chances:.0%} ({abs(low):.0f} to {high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["novice", "regular", "strong", "expert"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=float, default=0.05)
    parser.add_argument("--deals", default="benchmark", help="the seed of the deals")
    args = parser.parse_args()
    print(f"| level | {' | '.join(_COLUMNS.values())} |")
    print("| --- " * (1 + len(_COLUMNS)) + "|")
    for level in args.levels:
        seen = measure(level, args.games, args.effort, args.deals)
        cells = (_share(seen[key, True], seen[key, True] + seen[key, False]) for key in _COLUMNS)
        print(f"| `{level}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
