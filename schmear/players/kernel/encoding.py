"""Turns the core's cards and rules into the kernel's numbers.

Once trump is known a card is a *slot*: the trumps come first, from low to high, and then each side suit, with
the other suit of trump's colour last. So one set of tables serves all four trumps. What a card is and what it
scores are read from the core's ranking and prizes, so a new scoring card needs nothing here.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from types import SimpleNamespace

from schmear.core import actions
from schmear.core.bidding import why_not_misdeal
from schmear.core.cards import ACE, ALL_CARDS, KING, QUEEN, SUITS, TEN, Card, Suit
from schmear.core.contract import Contract
from schmear.core.exchange import Taker
from schmear.core.hand import Hand, Phase
from schmear.core.partner import callable_cards
from schmear.core.prizes import WonBy, in_counting_order
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.players.kernel.constants import (
    GAME_SLOT,
    HAND,
    HIGH_SLOT,
    LOW_SLOT,
    MOON,
    PASS,
    SEATS,
    SLOTS,
    TRUMP_SLOTS,
)
from schmear.players.kernel.rule_features import rule_rows

_FIRST_LEADS = ("natural", "any", "trump")
_GAME_TIES = ("bidders", "defenders", "nobody")
_MOON_WINS = ("unless_negative", "game", "target")
_SWEEPS = ("off", "bid", "any")
_CARDLESS = {WonBy.HIGHEST: HIGH_SLOT, WonBy.LOWEST: LOW_SLOT, WonBy.COUNT: GAME_SLOT}
_NO_CAP = 1 << 30
_SUIT_SLOTS = 13


@lru_cache(maxsize=64)
def slots(rules: Rules, trump: Suit) -> dict[Card, int]:
    order = ranking(rules, trump)
    assert len(order.trumps) <= HIGH_SLOT
    found = {card: slot for slot, card in enumerate(reversed(order.trumps))}
    for card in rules.deck:
        if suit := _suit(order, card):
            found[card] = TRUMP_SLOTS + _SUIT_SLOTS * (suit - 1) + card.rank - 2
    return found


def _suit(order: Ranking, card: Card) -> int:
    return SUITS.index(order.suit_of(card)) ^ SUITS.index(order.trump)


def mask_of(rules: Rules, trump: Suit | None, cards: Iterable[Card]) -> int:
    """With no trump, by the core's own numbers for cards."""
    return sum(1 << place for place in (map(slots(rules, trump).__getitem__, cards) if trump else cards))


def move_of(amount: int | None) -> int:
    """A bid, or for None a pass."""
    return MOON if amount == actions.MOON else amount or PASS


def _kind(order: Ranking, card: Card) -> int:
    """A trump of each rank; a high, middle or low one from another suit; two of Joker; eight of side card."""
    if not order.is_trump(card):
        return 18 + (card.rank - 7 if card.rank >= TEN else (card.rank > 5) + (card.rank > 7))
    if card.is_joker:
        return 16 + (order.rules.joker_rank != "bottom")
    if card == order.ends[1] and card.rank < order.rules.lowest_rank and card not in order.prizes:
        return 0  # the rank that a short deck keeps is its deuce
    return card.rank - 2 if card.suit is order.trump else 13 + (card.rank >= TEN) + (card.rank >= QUEEN)


def _worth(order: Ranking, card: Card, to_player: bool) -> int:
    prize = order.prizes.get(card)
    return prize.worth if prize and prize.to_player == to_player else 0


def _group(order: Ranking, card: Card) -> int:
    """Five for trumps: spots, the ten, honours, prizes and large prizes. Then five for side cards."""
    worth, is_trump = _worth(order, card, to_player=False), order.is_trump(card)
    if worth and card.rank < QUEEN:
        return 3 + (worth > 1) if is_trump else 9
    plain = 0 if card.rank < TEN else 1 if card.rank == TEN else 2
    return plain if is_trump else 5 + plain + (card.rank == ACE)


def facts_of(rules: Rules) -> SimpleNamespace:
    """What a `Ruleset` is made from. See there for what each means."""
    seating = rules.seating
    facts = SimpleNamespace(
        mates=[sum(1 << mate for mate in seating.seats_of(seating.team_of(seat))) for seat in seating.seats],
        teams=len(seating.teams),
        calls_partner=seating.calls_partner,
        shows_early=seating.calls_partner and rules.shows_partner_early,
        shows_at_call=seating.calls_partner and rules.partner_shows == "at_once",
        **_card_facts(rules),
        **_point_facts(rules),
        **_contract_facts(rules),
        **_ending_facts(rules),
    )
    facts.rows = rule_rows(rules, facts)
    return facts


def _point_facts(rules: Rules) -> dict[str, object]:
    ways, slot = {prize.won_by: prize for prize in rules.prizes}, slots(rules, SUITS[0])
    awards = {prize: prize.card(SUITS[0]) for prize in in_counting_order(rules.prizes)}
    return {
        "high_worth": ways[WonBy.HIGHEST].worth,
        "low_worth": ways[WonBy.LOWEST].worth,
        "game_worth": ways[WonBy.COUNT].worth if WonBy.COUNT in ways else 0,
        "low_is_taken": not ways[WonBy.LOWEST].to_player,
        "fixed_ends": rules.high_low == "fixed",
        "discards_count": rules.discards_count and rules.exchange.bidder_discards and WonBy.COUNT in ways,
        "game_tie": _GAME_TIES.index(rules.game_tie),
        "points": rules.points,
        "award_slots": [slot[card] if card else _CARDLESS[prize.won_by] for prize, card in awards.items()],
        "award_worths": [prize.worth for prize in awards],
    }


def _contract_facts(rules: Rules) -> dict[str, object]:
    exchange, top_match = rules.exchange, rules.top_bid_match
    return {
        "min_bid": rules.min_bid,
        "max_bid": rules.max_bid,
        "moon": actions.MOON in rules.bids,
        "top_bid": move_of(rules.top_bid),
        "rounds": rules.bidding == "rounds",
        "stick": rules.all_pass == "stick",
        "dealer_matches": rules.dealer_may_match,
        "dealer_matches_top": rules.dealer_may_match if top_match == "usual" else top_match != "nobody",
        "anyone_matches_top": top_match == "anyone",
        "same_dealer": rules.redeal == "same",
        "dealt": exchange.dealt,
        "blind": rules.blind,
        "names_trump": exchange.calls_trump,
        "discarders": _discarders(rules),
        "bidder_takes_stock": exchange.stock_to is Taker.BIDDER,
        "dealer_takes_stock": exchange.stock_to is Taker.DEALER,
        "draws": exchange.draws,
        "must_draw": exchange.must_draw,
        "most_drawn": exchange.draw_limit or HAND,
        "burns_blanks": exchange.burns_blanks and exchange.overfills,
        "trumps_only": rules.trumps_only,
        "strict_suit": rules.strict_suit and not rules.trumps_only,
        "strict_trump": rules.strict_trump and not rules.trumps_only,
        "first_lead": _FIRST_LEADS.index(rules.first_lead) * (exchange.calls_trump and not rules.trumps_only),
    }


def _discarders(rules: Rules) -> list[int]:
    """The seats that have no turn to discard come last."""
    seating, table = rules.seating, [0] * SEATS**3
    for bidder, dealer in product(seating.seats, repeat=2):
        order = dict.fromkeys(
            (*rules.exchange.order(seating, bidder, dealer), *seating.clockwise_from(bidder))
        )
        start = (bidder * SEATS + dealer) * SEATS
        table[start : start + len(order)] = order
    return table


def _ending_facts(rules: Rules) -> dict[str, object]:
    by_target = not rules.hands
    return {
        "scores_bid": rules.bidder_scores == "bid",
        "target": rules.target,
        "hands": rules.hands,
        "win_on_bid": by_target and rules.win_on_bid,
        "cap": _NO_CAP if rules.score_cap is None else rules.score_cap,
        "win_by": by_target * rules.win_by,
        "sweep": by_target * _SWEEPS.index(rules.sweep),
        "bidders_first": by_target and rules.both_out in ("bidders", "count_out"),
        "counts_out": by_target and rules.both_out == "count_out" and len(rules.seating.teams) > 2,
        "sinks": by_target and rules.lose_at_minus,
        "moon_loses": by_target and rules.moon == "costs_game",
        "moon_wins": _MOON_WINS.index(rules.moon_wins),
        "moon_needs_tricks": Contract(rules, 0, actions.MOON).needs_every_trick,
    }


def _card_facts(rules: Rules) -> dict[str, object]:
    trump, deck = SUITS[0], rules.deck
    order, slot = ranking(rules, trump), slots(rules, trump)
    ways = {prize.won_by: prize for prize in rules.prizes}
    calling = Hand(0, Phase.PARTNER, 0, (), 0, 0, (), trump=trump)

    def those(test: Callable[[Card], object]) -> int:
        return sum(1 << slot[card] for card in deck if test(card))

    def by_slot(fact: Callable[[Card], int]) -> list[int]:
        facts = {slot[card]: fact(card) for card in deck}
        return [facts.get(place, 0) for place in range(SLOTS)]

    def may_win(way: WonBy, card: Card) -> bool:
        return order.can_be_high_or_low(card) and order.card_of(ways[way]) in (None, card)

    jokers = those(lambda card: card.is_joker)
    suits = by_slot(lambda card: _suit(order, card))
    return {
        "deck": mask_of(rules, None, deck),
        "misdeal_cards": mask_of(rules, None, (card for card in deck if not why_not_misdeal(rules, (card,)))),
        "slot": [slots(rules, suit).get(card, 0) for suit in SUITS for card in ALL_CARDS],
        "suits": [sum(1 << slot[card] for card in deck if suits[slot[card]] == suit) for suit in range(4)],
        "natural": those(order.is_natural),
        "highs": those(lambda card: may_win(WonBy.HIGHEST, card)),
        "lows": those(lambda card: may_win(WonBy.LOWEST, card)),
        "ends": mask_of(rules, trump, order.ends),
        "prizes": those(order.prize_worth),
        "catchable": those(lambda card: _worth(order, card, to_player=False)),
        "callable": mask_of(rules, trump, callable_cards(rules, calling, ())),
        "last_leads": jokers * (rules.joker_lead == "last"),
        "free_leads": jokers * (rules.joker_lead == "free" and not rules.trumps_only),
        "aces": those(lambda card: card.rank == ACE),
        "kings": those(lambda card: card.rank == KING),
        "courts": those(lambda card: card.rank in (KING, QUEEN)),
        "tens": those(lambda card: card.rank == TEN),
        "suit": suits,
        "kind": by_slot(lambda card: _kind(order, card)),
        "group": by_slot(lambda card: _group(order, card)),
        "value": by_slot(lambda card: game_value(rules, card) * (WonBy.COUNT in ways)),
        "to_taker": by_slot(lambda card: _worth(order, card, to_player=False)),
        "to_player": by_slot(lambda card: _worth(order, card, to_player=True)),
        "beaters": by_slot(lambda card: those(lambda later: later != card and order.beats(later, card))),
    }
