"""What can be said of any action, from the search alone."""

from schmear.coach.alike import are_alike
from schmear.coach.reasons.move import Kinds, Move, Said, bid_name
from schmear.core.actions import Pass, Play
from schmear.core.hand import Phase

FIRST: Kinds[[Move]] = Kinds()  # these go before any reason from the position
LAST: Kinds[[Move]] = Kinds()  # and these after; one of them is always true

_CLEAR = 0.05


@FIRST
def no_choice(move: Move) -> Said:
    if move.view.has_choice:
        return
    if isinstance(move.action, Play):
        yield f"{move.doing()} is the only card that you may play."
    elif isinstance(move.action, Pass):
        yield f"no bid is higher than {bid_name(move.hand.bid)}, so you can only pass."
    else:
        yield f"the rules leave you no choice but {move.doing()}."


@FIRST
def all_alike(move: Move) -> Said:
    if move.hand.phase is Phase.PLAY and all(are_alike(move.value, one) for one in move.values.values()):
        yield f"your cards all come to the same here, so {move.doing()} is as good as any."


def _rival(move: Move) -> Move | None:
    others = [value for value in move.values.values() if not are_alike(value, move.value)]
    best = max(others, key=lambda value: value.utility, default=None)
    return Move(move.view, best.action, others) if best else None


@LAST
def more_points(move: Move) -> Said:
    rival = _rival(move)
    if rival and (gain := move.value.points - rival.value.points) > _CLEAR:
        yield f"{move.doing()} does better than {rival.doing()}, by about {gain:.1f} points a hand."


@LAST
def more_games(move: Move) -> Said:
    rival = _rival(move)
    if rival and round(100 * move.value.win_chance) > round(100 * rival.value.win_chance):
        yield (
            f"at this score, {move.doing()} wins the game about {move.value.win_chance:.0%} of the time, "
            f"against {rival.value.win_chance:.0%} for {rival.doing()}."
        )


@LAST
def close_call(move: Move) -> Said:
    yield f"I find nothing clearly better than {move.doing()}."
