"""Turns the core's cards and rules into the kernel's numbers.

Once trump is known a card is a *slot*: the trumps come first, from low to high, and then each side suit, with
the other suit of trump's colour last. So one set of tables serves all four trumps. What a card is and what it
scores are read from the core's ranking and prizes, so a new scoring card needs nothing here.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from types import SimpleNamespace

from schmear.core import actions
from schmear.core.bidding import why_not_misdeal
from schmear.core.cards import ACE, ALL_CARDS, KING, QUEEN, SUITS, TEN, Card, Suit
from schmear.core.prizes import WonBy
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.players.kernel import features as f
from schmear.players.kernel.constants import MOON, PASS, SLOTS, TRUMP_SLOTS

_FIRST_LEADS = ("natural", "any", "trump")
_GAME_TIES = ("bidders", "defenders", "nobody")
_SUIT_SLOTS = 13


@lru_cache(maxsize=64)
def slots(rules: Rules, trump: Suit) -> dict[Card, int]:
    order = ranking(rules, trump)
    assert len(order.trumps) <= TRUMP_SLOTS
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
        return 16 + order.can_be_high_or_low(card)
    return card.rank - 2 if card.suit is order.trump else 13 + (card.rank >= TEN) + (card.rank >= QUEEN)


def _group(order: Ranking, card: Card) -> int:
    """Five for trumps: spots, the ten, honours, prizes and large prizes. Then five for side cards."""
    worth, is_trump = order.prize_worth(card), order.is_trump(card)
    if worth and card.rank < QUEEN:
        return 3 + (worth > 1) if is_trump else 9
    plain = 0 if card.rank < TEN else 1 if card.rank == TEN else 2
    return plain if is_trump else 5 + plain + (card.rank == ACE)


def facts_of(rules: Rules) -> SimpleNamespace:
    """What a `Ruleset` is made from. See there for what each means."""
    seating, exchange, by_target = rules.seating, rules.exchange, not rules.hands
    ways = {prize.won_by: prize for prize in rules.prizes}
    facts = SimpleNamespace(
        **_card_facts(rules),
        mates=[sum(1 << mate for mate in seating.seats_of(seating.team_of(seat))) for seat in seating.seats],
        teams=len(seating.teams),
        calls_partner=seating.calls_partner,
        shows_at_once=seating.calls_partner and rules.partner_shows == "first_trick",
        high_worth=ways[WonBy.HIGHEST].worth,
        low_worth=ways[WonBy.LOWEST].worth,
        game_worth=ways[WonBy.COUNT].worth if WonBy.COUNT in ways else 0,
        low_is_taken=not ways[WonBy.LOWEST].to_player,
        game_tie=_GAME_TIES.index(rules.game_tie),
        points=rules.points,
        min_bid=rules.min_bid,
        max_bid=rules.max_bid,
        moon=actions.MOON in rules.bids,
        stick=rules.all_pass == "stick",
        may_match=rules.dealer_may_match,
        same_dealer=rules.redeal == "same",
        dealt=exchange.dealt,
        blind=rules.blind,
        names_trump=exchange.calls_trump,
        takes_stock=exchange.takes_stock,
        bidder_draws=exchange.draws and not exchange.takes_stock,
        others_draw=exchange.draws,
        bidder_last=exchange.bidder_last,
        trumps_only=rules.trumps_only,
        strict_suit=rules.strict_suit and not rules.trumps_only,
        strict_trump=rules.strict_trump and not rules.trumps_only,
        first_lead=_FIRST_LEADS.index(rules.first_lead) * (exchange.calls_trump and not rules.trumps_only),
        scores_bid=rules.bidder_scores == "bid",
        target=rules.target,
        hands=rules.hands,
        win_on_bid=by_target and rules.win_on_bid,
        bidders_first=by_target and rules.both_out == "bidders",
        sinks=by_target and rules.lose_at_minus,
        moon_loses=by_target and rules.moon == "costs_game",
    )
    facts.rows = _rule_rows(rules, facts)
    return facts


def _card_facts(rules: Rules) -> dict[str, object]:
    trump, deck = SUITS[0], rules.deck
    order, slot = ranking(rules, trump), slots(rules, trump)
    is_counted = any(prize.won_by is WonBy.COUNT for prize in rules.prizes)

    def those(test: Callable[[Card], object]) -> int:
        return sum(1 << slot[card] for card in deck if test(card))

    def by_slot(fact: Callable[[Card], int]) -> list[int]:
        facts = {slot[card]: fact(card) for card in deck}
        return [facts.get(place, 0) for place in range(SLOTS)]

    def worth(to_player: bool) -> list[int]:
        rows = order.prizes
        return by_slot(
            lambda card: rows[card].worth if card in rows and rows[card].to_player == to_player else 0
        )

    suits = by_slot(lambda card: _suit(order, card))
    return {
        "deck": mask_of(rules, None, deck),
        "misdeal_cards": mask_of(rules, None, (card for card in deck if not why_not_misdeal(rules, (card,)))),
        "slot": [slots(rules, suit).get(card, 0) for suit in SUITS for card in ALL_CARDS],
        "suits": [sum(1 << slot[card] for card in deck if suits[slot[card]] == suit) for suit in range(4)],
        "natural": those(order.is_natural),
        "ranked": those(order.can_be_high_or_low),
        "prizes": those(order.prize_worth),
        "aces": those(lambda card: card.rank == ACE),
        "kings": those(lambda card: card.rank == KING),
        "courts": those(lambda card: card.rank in (KING, QUEEN)),
        "tens": those(lambda card: card.rank == TEN),
        "suit": suits,
        "kind": by_slot(lambda card: _kind(order, card)),
        "group": by_slot(lambda card: _group(order, card)),
        "value": by_slot(lambda card: game_value(rules, card) * is_counted),
        "to_taker": worth(to_player=False),
        "to_player": worth(to_player=True),
        "beaters": by_slot(lambda card: those(lambda later: later != card and order.beats(later, card))),
    }


def _rule_rows(rules: Rules, facts: SimpleNamespace) -> list[int]:
    order, seats = ranking(rules, SUITS[0]), len(facts.mates)
    worths = [prize.worth for card, prize in order.prizes.items() if order.is_trump(card)]
    ranks = ACE + 1 - rules.lowest_rank
    stock = len(rules.deck) - seats * facts.dealt - facts.blind
    teams = 3 if facts.calls_partner else 2 if facts.teams == seats else facts.teams > 2
    dear_jokers = facts.game_worth and rules.jokers and rules.joker_game_value > 4
    return [
        f.ALWAYS.row(),
        f.TABLE.row(seats, teams),
        f.CALL_RULE.row(facts.shows_at_once, facts.trumps_only),
        f.DEAL.row(min(facts.dealt, 11), facts.takes_stock, facts.others_draw, facts.names_trump),
        f.SPARE.row((stock + 3) // 4),
        f.BLIND_SIZE.row(facts.blind),
        f.POINTS.row(min(facts.points, 20)),
        f.PRIZE_CARDS.row(
            min(worths.count(1), 6), min(len(worths) - worths.count(1), 3), len(order.prizes) > len(worths)
        ),
        f.SUIT_LENGTHS.row(
            min(len(order.trumps) - ranks, 5), rules.lowest_rank // 3, facts.ranked != facts.suits[0]
        ),
        f.STRICTNESS.row(facts.first_lead, facts.strict_suit, facts.strict_trump),
        f.GAME_RULE.row(facts.game_tie, facts.game_worth > 0, facts.low_is_taken, bool(dear_jokers)),
        f.LOWEST_BID.row(8 * facts.min_bid // facts.points),
        f.AUCTION_RULE.row(facts.stick, facts.may_match, facts.scores_bid),
        f.ENDING_RULE.row(facts.moon + facts.moon_loses, facts.win_on_bid, facts.bidders_first, facts.sinks),
    ]
