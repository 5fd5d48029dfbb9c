"""Turns cards and rules into the kernel's numbers.

A card is a slot: 16 times its lane, plus its place in the lane from low to high. Every lane leaves room
for the Jokers and the Jick. Until trump is known, a lane is a printed suit and the Jokers lie in lane 0.
After that slots are *relative*: trump is lane 0 and the other suit of its colour lane 3. So one set of
tables serves all four trumps.
"""

from collections.abc import Iterable
from functools import lru_cache

from schmear.core.cards import ACE, ALL_CARDS, JACK, KING, QUEEN, RED_JOKER, SUITS, TEN, Card, Suit
from schmear.core.ranking import Ranking
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.players.kernel.constants import AMOUNTS, JACK_SLOT, JICK_SLOT, TAKINGS

DEALS = ("six", "nine", "ten", "draw")
FIRST_LEADS = ("natural", "any", "trump")
GAME_TIES = ("bidders", "defenders", "nobody")
_JICKS = ("off", "trump", "plain")

# Each kind of card, with its role. The last three are the kinds of a Low that can be taken.
# fmt: off
KIND_ROLES = {
    "ace": 0, "king": 0, "queen": 0, "jack": 1, "jick": 1, "joker": 1, "three": 2, "ten": 3,
    "high spot": 4, "middle spot": 4, "low spot": 4, "bottom joker": 9,
    "side ace": 5, "side king": 5, "side queen": 5, "side jack": 8, "side jick": 7, "side ten": 6,
    "side high spot": 8, "side middle spot": 8, "side low spot": 8,
    "sure low": 9, "likely low": 9, "possible low": 4,
}
# fmt: on
_HONOURS = {ACE: "ace", KING: "king", QUEEN: "queen", JACK: "jack", TEN: "ten"}


@lru_cache(maxsize=64)
def slots(rules: Rules, trump: Suit | None) -> tuple[int, ...]:
    """The slot of every card: relative to the trump, if there is one."""
    return tuple(_slot(rules, trump, card) for card in ALL_CARDS)


def _slot(rules: Rules, trump: Suit | None, card: Card) -> int:
    jokers_at_bottom = rules.joker_rank == "bottom"
    if card.suit is None:
        return (0 if jokers_at_bottom else JICK_SLOT - 2) + (card == RED_JOKER)
    if trump and rules.jick == "trump" and card == Card.of(JACK, trump.same_colour):
        return JICK_SLOT
    lane = SUITS.index(card.suit) ^ (SUITS.index(trump) if trump else 0)
    if card.rank >= JACK:
        return 16 * lane + JACK_SLOT + card.rank - JACK
    return 16 * lane + card.rank - (0 if jokers_at_bottom else 2)


def mask_of(rules: Rules, trump: Suit | None, cards: Iterable[Card]) -> int:
    slot = slots(rules, trump)
    return sum(1 << slot[card] for card in cards)


def kind_of(order: Ranking, card: Card) -> int:
    if card.is_joker:
        name = "joker" if order.can_be_high_or_low(card) else "bottom joker"
    elif card == order.jick:
        name = "jick"
    elif card.rank == 3 and card in order.prizes:
        name = "three"
    else:
        name = _HONOURS.get(card.rank) or ("low spot", "middle spot", "high spot")[(card.rank - 2) // 3]
    return list(KIND_ROLES).index(name if order.is_trump(card) else f"side {name}")


def rule_inputs(rules: Rules) -> list[int]:
    """What the bidding network is told of the rules."""
    deck = (2, 7, 9).index(rules.lowest_rank)
    low_jokers = rules.jokers > 0 and rules.joker_rank == "bottom"
    return [
        ((_JICKS.index(rules.jick) * 3 + rules.jokers) * 2 + rules.three) * 2 + low_jokers,
        rules.blind * 3 + deck,
        (rules.min_bid * 2 + (rules.all_pass == "stick")) * 2 + rules.dealer_may_match,
        (rules.strict_suit * 2 + rules.strict_trump) * 2 + (rules.low == "taker"),
        rules.points * 3 + GAME_TIES.index(rules.game_tie),
    ]


def score_inputs(rules: Rules, standing: Standing | None) -> list[int]:
    """What it is told of the score: for team 0, for team 1, and for a player who ignores the score."""
    ignored = [0, 0, _lead_step(rules, 0)]
    if standing is None:
        return ignored * 3
    inputs = []
    for ours, theirs in (standing.scores, standing.scores[::-1]):
        lead = _lead_step(rules, ours - theirs)
        if rules.hands:
            left = min(rules.hands - standing.hands_scored, 4)
            inputs += [0, 0, lead + 25 * left]
        else:
            inputs += [_need_step(rules, ours), _need_step(rules, theirs), lead]
    return inputs + ignored


def _lead_step(rules: Rules, lead: int) -> int:
    quarters = (4 * abs(lead) + rules.points - 1) // rules.points
    step = min(quarters if quarters < 9 else 6 + quarters // 3, 12)
    return 12 + (step if lead > 0 else -step)


def _need_step(rules: Rules, score: int) -> int:
    """0 when the target is far off."""
    eighths = (8 * (rules.target - score) + rules.points - 1) // rules.points
    step = 1 + (eighths if eighths <= 12 else 6 + (eighths + 1) // 2)
    return 0 if step > 19 else step + 32 * rules.win_on_bid


def outcome_of(bidders: int, made: bool, amount: int, defenders_points: int) -> int:
    """The number of an outcome. `amount` is what the bidders score, or what they lose."""
    return ((bidders * 2 + made) * AMOUNTS + amount) * TAKINGS + defenders_points


def outcome_parts(outcome: int) -> tuple[int, bool, int, int]:
    """The reverse of `outcome_of`."""
    rest, defenders_points = divmod(outcome, TAKINGS)
    rest, amount = divmod(rest, AMOUNTS)
    return rest // 2, bool(rest % 2), amount, defenders_points
