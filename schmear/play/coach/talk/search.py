"""What can be said of any action, from the search alone."""

from schmear.core.actions import Pass, Play
from schmear.core.hand import Phase
from schmear.play.coach.choices import has_choice
from schmear.play.coach.talk.spot import Kinds, Spot

FIRST: Kinds[[Spot]] = Kinds()  # these go before any reason from the position
LAST: Kinds[[Spot]] = Kinds()  # and these after; one of them is always true

_NO_DIFFERENCE = 0.01
_CLEAR = 0.05


@FIRST
def no_choice(spot: Spot) -> str | None:
    if has_choice(spot.view):
        return None
    if isinstance(spot.action, Play):
        return f"{spot.doing()} is the only card that you may play."
    if isinstance(spot.action, Pass):
        return f"no bid is higher than {spot.hand.bid}, so you can only pass."
    return f"the rules leave you no choice but {spot.doing()}."


@FIRST
def all_alike(spot: Spot) -> str | None:
    mine = spot.value
    gaps = [
        max(abs(one.points - mine.points), abs(one.utility - mine.utility)) for one in spot.values.values()
    ]
    if spot.hand.phase is Phase.PLAY and max(gaps) < _NO_DIFFERENCE:
        return f"your cards come out alike on the deals tried, so {spot.doing()} is as good as any."
    return None


def _rival(spot: Spot) -> Spot | None:
    others = [value for value in spot.values.values() if value.action != spot.action]
    best = max(others, key=lambda value: value.utility, default=None)
    return Spot(spot.view, best.action, others) if best else None


@LAST
def more_points(spot: Spot) -> str | None:
    rival = _rival(spot)
    if rival and (gain := spot.value.points - rival.value.points) > _CLEAR:
        return f"on the deals tried, {spot.doing()} gains about {gain:.1f} points over {rival.doing()}."
    return None


@LAST
def more_games(spot: Spot) -> str | None:
    rival = _rival(spot)
    if rival and round(100 * spot.value.win_chance) > round(100 * rival.value.win_chance):
        return (
            f"at this score, {spot.doing()} wins the game about {spot.value.win_chance:.0%} of the time, "
            f"against {rival.value.win_chance:.0%} for {rival.doing()}."
        )
    return None


@LAST
def close_call(spot: Spot) -> str:
    return f"nothing did clearly better than {spot.doing()} on the deals tried."
