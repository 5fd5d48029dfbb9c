"""What the networks are told of the house rules."""

from collections.abc import Iterator
from types import SimpleNamespace

from schmear.core.cards import SUITS
from schmear.core.exchange import EXCHANGES
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.players.kernel import features as f
from schmear.players.kernel.constants import HAND, SWEEP_ANY


def rule_rows(rules: Rules, facts: SimpleNamespace) -> list[int]:
    return [*_always(rules, facts), *_customs(rules, facts)]


def has_customs(rules: Rules, facts: SimpleNamespace) -> bool:
    """Whether any rarer custom is in force, apart from a plain short deck."""
    told = set(_customs(rules, facts)) - {f.SHORT_DECK.row(rules.lowest_rank, False)}
    other_taker = rules.exchange.stock_to is not EXCHANGES[rules.deal].stock_to
    return bool(told) or other_taker or rules.off_five or rules.deal == "named"


def _always(rules: Rules, facts: SimpleNamespace) -> list[int]:
    order, seats = ranking(rules, SUITS[0]), len(facts.mates)
    worths = [prize.worth for card, prize in order.prizes.items() if order.is_trump(card)]
    stock = len(rules.deck) - seats * facts.dealt - facts.blind
    teams = 3 if facts.calls_partner else 2 if facts.teams == seats else facts.teams > 2
    dear_jokers = facts.game_worth and rules.jokers and rules.joker_game_value > 4
    low_jokers = rules.jokers > 0 and rules.joker_rank == "bottom"
    return [
        f.ALWAYS.row(),
        f.TABLE.row(seats, teams),
        f.CALL_RULE.row(facts.shows_early, facts.trumps_only),
        f.DEAL.row(min(facts.dealt, 11), facts.bidder_takes_stock, facts.draws, facts.names_trump),
        f.SPARE.row((stock + 3) // 4),
        f.BLIND_SIZE.row(facts.blind),
        f.POINTS.row(min(facts.points, 20)),
        f.PRIZE_CARDS.row(
            min(worths.count(1), 6), min(len(worths) - worths.count(1), 3), len(order.prizes) > len(worths)
        ),
        f.SUIT_LENGTHS.row(min(len(order.trumps) - len(rules.ranks), 5), rules.lowest_rank // 3, low_jokers),
        f.STRICTNESS.row(facts.first_lead, facts.strict_suit, facts.strict_trump),
        f.GAME_RULE.row(facts.game_tie, facts.game_worth > 0, facts.low_is_taken, bool(dear_jokers)),
        f.LOWEST_BID.row(8 * facts.min_bid // facts.points),
        f.AUCTION_RULE.row(facts.stick, facts.dealer_matches, facts.scores_bid),
        f.ENDING_RULE.row(facts.moon + facts.moon_loses, facts.win_on_bid, facts.bidders_first, facts.sinks),
    ]


def _customs(rules: Rules, facts: SimpleNamespace) -> Iterator[int]:
    top_match = (facts.dealer_matches_top, facts.anyone_matches_top)
    moon_terms = (facts.moon_wins, facts.moon_needs_tricks)
    # Each feature, whether it is in force, and its values.
    customs = (
        (f.SHORT_DECK, rules.lowest_rank > 2, rules.lowest_rank, rules.bottom_rank < rules.lowest_rank),
        (f.FIXED_ENDS, facts.fixed_ends),
        (f.JOKERS_SCORE, rules.jokers and rules.jokers_score != "taker", rules.jokers_score == "player"),
        (f.DISCARDS_COUNT, facts.discards_count),
        (f.DEALER_TAKES, facts.dealer_takes_stock, facts.draws),
        (f.MUST_DRAW, facts.must_draw),
        (f.DRAW_LIMIT, facts.most_drawn < HAND, facts.most_drawn),
        (f.BURNS_BLANKS, facts.burns_blanks),
        (f.ROUNDS, facts.rounds),
        (f.TOP_MATCH, top_match != (facts.dealer_matches, False), *top_match),
        (f.JOKER_LEAD, facts.last_leads or facts.free_leads, facts.free_leads > 0),
        (f.SHOWS_AT_CALL, facts.shows_at_call),
        (f.MOON_TERMS, facts.moon and any(moon_terms), *moon_terms),
        (f.SWEEP, facts.sweep, facts.sweep == SWEEP_ANY),
        (f.CAP, facts.win_on_bid and facts.cap != facts.target, facts.cap > facts.target),
        (f.WIN_BY, facts.win_by),
        (f.COUNTS_OUT, facts.counts_out),
    )
    return (feature.row(*values) for feature, in_force, *values in customs if in_force)
