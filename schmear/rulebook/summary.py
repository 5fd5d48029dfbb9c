"""A set of rules at a glance."""

from schmear.core.actions import MOON
from schmear.core.cards import JACK, Card, Suit
from schmear.core.exchange import Taker
from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import Ranking, ranking
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import NUMBERS, capitalised, counted, listed
from schmear.rulebook.wording import of_scores

SAMPLE_TRUMP = Suit.HEARTS


def sample_ranking(rules: Rules) -> Ranking:
    return ranking(rules, SAMPLE_TRUMP)


def point_names(rules: Rules) -> str:
    """ "High, Low, Jack, two Jokers and Game"."""

    def name(prize: Prize) -> str:
        if prize.joker:
            return "two Jokers" if rules.jokers == 2 else "Joker"
        card = card_words(prize).removesuffix(" of trump")
        return prize.label if prize.worth == 1 else f"{card} (worth {prize.worth})"

    return listed(dict.fromkeys(map(name, rules.prizes)))


def card_words(prize: Prize) -> str:
    """Which card wins it, whatever is trump: "the 3 of trump"."""
    is_jick = prize.off and prize.rank == JACK
    if prize.rank and not is_jick:
        rank = Card.of(prize.rank, SAMPLE_TRUMP).name.split()[0]
        return f"the off {rank}" if prize.off else f"the {rank} of trump"
    ends = {WonBy.HIGHEST: "the highest trump of the hand", WonBy.LOWEST: "the lowest trump of the hand"}
    return ends.get(prize.won_by, prize.spoken)


def how_won(prize: Prize) -> str:
    """It goes to the team that..."""
    if prize.won_by is WonBy.COUNT:
        return "counts most in its tricks"
    return f"{'plays' if prize.to_player else 'takes'} {card_words(prize)}"


def bid_range(rules: Rules) -> str:
    if rules.min_bid > rules.points:
        return "no bid is possible"
    usual = (
        f"bid {rules.min_bid} to {rules.points}" if rules.min_bid < rules.points else f"bid {rules.points}"
    )
    higher = ["smudge"] * rules.smudge + ["the moon"] * has_moon(rules)
    return f"{usual}, {'or ' * (len(higher) == 1)}{listed(higher, 'or')}" if higher else usual


def has_moon(rules: Rules) -> bool:
    return MOON in rules.bids


def table_words(rules: Rules) -> str:
    players, teams = NUMBERS[rules.players], len(rules.seating.teams)
    if teams < rules.players:
        return f"{NUMBERS[teams]} pairs" if teams > 2 else f"two teams of {NUMBERS[rules.players // 2]}"
    if rules.teams == "called":
        return f"{players} play, with a {'called' if rules.shows_partner_early else 'secret'} partner"
    return "one against one" if rules.players == 2 else f"{players} play, with no partners"


def deal_words(rules: Rules) -> str:
    dealt = f"{NUMBERS[rules.exchange.dealt]} cards {'and a draw' if rules.exchange.draws else 'each'}"
    blind = f", a Blind of {rules.blind}" if rules.blind else ""
    deck = f", {rules.lowest_rank}s and up" if rules.lowest_rank > 2 else ""
    deck += f" with the {rules.bottom_rank}s" * (rules.bottom_rank < rules.lowest_rank)
    named = ", trump named aloud" * (rules.calls_trump and not rules.exchange.all_discard)
    robs = ", the dealer robs the pack" * (rules.exchange.stock_to is Taker.DEALER)
    return dealt + blind + deck + named + robs + ", trumps only" * rules.trumps_only


def length(rules: Rules) -> str:
    return counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"


def ending(rules: Rules) -> str:
    if rules.hands:
        return of_scores(rules, f"higher score after {counted(rules.hands, 'hand')}")
    reach = f"reach {rules.target} on your own bid" if rules.win_on_bid else f"first to {rules.target} wins"
    reach += f", by {rules.win_by}" * bool(rules.win_by) + "; a sweep wins at once" * (rules.sweep != "off")
    return f"{reach}; −{rules.target} loses" if rules.lose_at_minus else reach


def one_line(rules: Rules) -> str:
    """ "7 points · bid 2 to 7 · to 21"."""
    table = f"{rules.players} players · " if rules.players != Rules().players else ""
    return f"{table}{rules.points} points · {bid_range(rules)} · {length(rules)}"


def in_brief(rules: Rules) -> str:
    facts = (
        table_words(rules) if rules.seating != Rules().seating else "",
        f"{rules.points} points: {point_names(rules)}",
        deal_words(rules),
        bid_range(rules) + ", round and round" * (rules.bidding == "rounds"),
        ending(rules),
    )
    return " ".join(f"{capitalised(fact)}." for fact in facts if fact)


def setting_words(rules: Rules, key: str) -> str:
    """ "Jokers: Two"."""
    return f"{OPTIONS[key].label}: {OPTIONS[key].value_label(getattr(rules, key))}"
