"""The games between two computer teams."""

from collections.abc import Callable
from threading import Event

from schmear.core.seats import team_of
from schmear.core.view import view_to_act
from schmear.play.unattended import MOST_DEALS
from schmear.players import levels
from schmear.scores.tournament.model import Result, Tournament
from schmear.scores.tournament.schedule import Pairing
from schmear.scores.tournament.sitting import Sitting

EFFORT = 0.1  # of an expert's thinking at the person's table, so that seven tables are soon done


def play_table(
    tournament: Tournament,
    pairing: Pairing,
    cancel: Event | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Result:
    """Always the same for the same tournament. Raises Cancelled once `cancel` is set.

    `progress` is told after every action about how much is done, from 0 to 1.
    """
    sitting, share = Sitting(tournament, pairing), 0.0
    while sitting.state.needs_deal and sitting.deals_done < MOST_DEALS:
        sitting.deal()
        share = max(share, _share_done(sitting))
        seed = sitting.players_seed + sitting.deals_done
        while view := view_to_act(sitting.state):
            level = tournament.teams[pairing.teams[team_of(view.seat)]].level
            sitting.act(levels.choose(view, level, seed, EFFORT, cancel))
            progress(share)
    return sitting.result()


def _share_done(sitting: Sitting) -> float:
    rules, standing = sitting.state.rules, sitting.state.standing
    share = standing.hands_scored / rules.hands if rules.hands else max(standing.scores) / rules.target
    return max(share, sitting.deals_done / MOST_DEALS)
