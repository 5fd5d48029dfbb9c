"""What can be said of any action, from the search alone."""

from schmear.coach.choices import has_choice
from schmear.coach.reasons.move import Kinds, Move
from schmear.core.actions import Pass, Play
from schmear.core.hand import Phase

FIRST: Kinds[[Move]] = Kinds()  # these go before any reason from the position
LAST: Kinds[[Move]] = Kinds()  # and these after; one of them is always true

_NO_DIFFERENCE = 0.01
_CLEAR = 0.05


@FIRST
def no_choice(move: Move) -> str | None:
    if has_choice(move.view):
        return None
    if isinstance(move.action, Play):
        return f"{move.doing()} is the only card that you may play."
    if isinstance(move.action, Pass):
        return f"no bid is higher than {move.hand.bid}, so you can only pass."
    return f"the rules leave you no choice but {move.doing()}."


@FIRST
def all_alike(move: Move) -> str | None:
    mine = move.value
    gaps = [
        max(abs(one.points - mine.points), abs(one.utility - mine.utility)) for one in move.values.values()
    ]
    if move.hand.phase is Phase.PLAY and max(gaps) < _NO_DIFFERENCE:
        return f"your cards come out alike on the deals tried, so {move.doing()} is as good as any."
    return None


def _rival(move: Move) -> Move | None:
    others = [value for value in move.values.values() if value.action != move.action]
    best = max(others, key=lambda value: value.utility, default=None)
    return Move(move.view, best.action, others) if best else None


@LAST
def more_points(move: Move) -> str | None:
    rival = _rival(move)
    if rival and (gain := move.value.points - rival.value.points) > _CLEAR:
        return f"on the deals tried, {move.doing()} gains about {gain:.1f} points over {rival.doing()}."
    return None


@LAST
def more_games(move: Move) -> str | None:
    rival = _rival(move)
    if rival and round(100 * move.value.win_chance) > round(100 * rival.value.win_chance):
        return (
            f"at this score, {move.doing()} wins the game about {move.value.win_chance:.0%} of the time, "
            f"against {rival.value.win_chance:.0%} for {rival.doing()}."
        )
    return None


@LAST
def close_call(move: Move) -> str:
    return f"nothing did clearly better than {move.doing()} on the deals tried."
