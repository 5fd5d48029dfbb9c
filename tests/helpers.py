"""Rules, deals and games for the tests to work on."""

from dataclasses import replace

from schmear.core.actions import Discard, parse_action
from schmear.core.cards import parse_cards
from schmear.core.deal import Deal, checked_deal, shuffled_deal
from schmear.core.errors import BadRecord
from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.record import HandRecord, Record, replay
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.core.view import view_of

# The rules that the game of four had before there were other tables.
FOUR_SEATS = {key: OPTIONS[key].default for key in list(OPTIONS)[list(OPTIONS).index("players") :]}
# And those that leave out the customs of other families.
PLAIN_CUSTOMS = {key: OPTIONS[key].default for key in list(OPTIONS)[list(OPTIONS).index("off_five") :]}


def random_rules(rng, **fixed):
    """A playable mix of house rules, at any table."""
    while True:
        values = {key: rng.choice(option.values) for key, option in OPTIONS.items()}
        values["hands"] = rng.choice([0, 0, 0, 1, 2, 5])
        values["target"] = rng.choice([5, 7, 11, 15, 21])
        values["blind"] = rng.choice([0, 0, values["blind"]])
        # Most mixes of seats, deal and deck cannot be played, so the roomier ones are favoured.
        values["lowest_rank"] = rng.choice([2, 2, values["lowest_rank"]])
        values["min_bid"] = rng.choice([1, 2, 2, 3, 4, values["min_bid"]])
        values["sweep"] = rng.choice(["off", values["sweep"]])  # which would cut most games short
        rules = Rules(**{**values, **fixed})
        if not clashes(rules):
            return rules


def random_action(rng, prompt):
    if choice := prompt.discard:
        free = [card for card in choice.may_go if card not in choice.must_go]
        count = rng.randint(choice.least, choice.most) - len(choice.must_go)
        return Discard((*choice.must_go, *rng.sample(free, count)))
    # Low bids and passes are favoured, so that games end.
    return rng.choice(
        prompt.actions[:2] if prompt.phase is Phase.BID and rng.random() < 0.8 else prompt.actions
    )


def random_game(rng, rules, deals=3, scores=()):
    """The record of a game played at random, for so many deals or to its end."""
    record = Record(rules, rng.choice(rules.seating.seats), scores)
    game = Game.resumed(record, lambda _: shuffled_deal(rules, rng.random(), 0))
    record = game.played_out(lambda view: random_action(rng, view.prompt), deals).record
    return replace(record, hands=tuple(replace(hand, first_scored=None) for hand in record.hands))


def deal_of(rules, *hands, blind="", stock=""):
    """A deal holding the given cards. Short hands, the Blind and the stock are filled from the rest."""
    seats = len(rules.seating.seats)
    piles = [list(parse_cards(text)) for text in (*hands, *[""] * (seats - len(hands)), blind, stock)]
    rest = [card for card in rules.deck if not any(card in pile for pile in piles)]
    for pile, size in zip(piles, [*[rules.cards_dealt] * seats, rules.blind], strict=False):
        while len(pile) < size:
            pile.append(rest.pop(0))
    *cards, blind_cards, top = map(tuple, piles)
    return checked_deal(rules, cards, blind_cards, (*top, *rest))


def record_of(rules, hands, actions="", *, dealer=3, scores=(), **piles):
    """One deal and its actions, written with semicolons between them: "bid 2; pass"."""
    done = tuple(parse_action(text) for text in actions.split(";") if text.strip())
    return Record(rules, dealer, scores, hands=(HandRecord(deal_of(rules, *hands, **piles), done),))


def state_of(*args, **kwargs):
    return replay(record_of(*args, **kwargs)).state


def with_unseen_redealt(rng, record, seat, tries=30):
    """The record with its last deal changed only where the seat cannot see, and every action still legal.

    Returns the record itself if no other such deal is found.
    """
    view = view_of(replay(record).state, seat)
    unseen = list(view.unseen)
    for _ in range(tries if len(unseen) > 1 else 0):
        one, other = rng.sample(unseen, 2)
        candidate = _swapped(record, one, other)
        try:
            if view_of(replay(candidate).state, seat) == view:
                record = candidate
        except BadRecord:
            pass
    return record


def _swapped(record, one, other):
    def swap(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    last = record.hands[-1]
    deal = Deal(tuple(map(swap, last.deal.cards)), swap(last.deal.blind), swap(last.deal.stock))
    actions = tuple(Discard(swap(a.cards)) if isinstance(a, Discard) else a for a in last.actions)
    return replace(record, hands=(*record.hands[:-1], HandRecord(deal, actions)))


def rules_for_trying(key):
    """Rules in which this one has an effect, and can take any value without a clash."""
    scoring = dict.fromkeys(("three", "off_three", "five", "off_five", "off_ace"), True)
    needs = {
        "min_bid": scoring,
        "lowest_rank": {"deal": "six", "players": 2, "teams": "none"},
        "kept_rank": {"deal": "six", "lowest_rank": 10, "players": 2, "teams": "none"},
        "players": {"deal": "six", "teams": "none"},
        "teams": {"deal": "eight", "players": 6},
        "stock": {"deal": "ten"},
        "cap": {"win_on_bid": True},
        "off_three": {"three": True},
        "off_five": {"five": True},
        **{key: {"teams": "called"} for key in ("partner_shows", "callable")},
        **{key: {"deal": "draw"} for key in ("must_draw", "draw_limit")},
        **{key: {"moon": "costs_game"} for key in ("moon_wins", "moon_needs")},
    }
    return Rules(jick="trump", jokers=2, target=21, deal="nine").changed(**needs.get(key, {}))
