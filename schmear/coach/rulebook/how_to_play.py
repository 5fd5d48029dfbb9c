"""The rules of one game, with nothing in them about any other."""

from schmear.coach.rulebook import summary
from schmear.coach.rulebook.blocks import Block, Following, PointLine, Points, Section, TrumpOrder
from schmear.coach.rulebook.example import example
from schmear.coach.rulebook.rulings import rulings, says
from schmear.coach.rulebook.summary import SAMPLE_TRUMP, sample_ranking
from schmear.core.cards import TEN, Card, Suit, parse_card, parse_cards
from schmear.core.hand import Hand, Phase, Played
from schmear.core.prizes import Prize, WonBy
from schmear.core.rules import OPTIONS, Rules
from schmear.core.tricks import legal_cards
from schmear.core.words import counted, listed

_Blocks = list[Block]


def how_to_play(rules: Rules) -> tuple[Section, ...]:
    parts: dict[str, _Blocks] = {
        "In brief": _in_brief(rules),
        "The points": _points(rules),
        "Trumps": _trumps(rules),
        "Dealing and bidding": _bidding(rules),
        "Naming trump": _naming_trump(rules),
        "Playing a trick": _play(rules),
        "Scoring": _scoring(rules),
        "An example": example(rules),
        "Fine points": ["Published rules leave these open. This is how we settle them.", *rulings(rules)],
    }
    return tuple(Section(title, tuple(filter(None, blocks))) for title, blocks in parts.items())


def _said(rules: Rules, *keys: str) -> str:
    """The sentences of those of these rules that have any effect."""
    return " ".join(says(rules, key) for key in keys if not OPTIONS[key].idle(rules))


def _if_on(rules: Rules, *keys: str) -> str:
    """The same, less those that are as in the plainest game."""
    return _said(rules, *(key for key in keys if getattr(rules, key) != OPTIONS[key].default))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _in_brief(rules: Rules) -> _Blocks:
    return [
        "You and your partner, who sits opposite, play against the other two. In each hand you bid for the "
        "right to name trump, and then everyone plays six tricks.",
        f"Tricks themselves score nothing. You play for {rules.points} points: {summary.point_names(rules)}. "
        "A team that takes fewer points than it bid loses the amount of its bid. "
        + _said(rules, "hands" if rules.hands else "target"),
    ]


def _point_line(rules: Rules, prize: Prize) -> PointLine:
    natural = [card for card in sample_ranking(rules).trumps if not card.is_joker]
    shown = {WonBy.HIGHEST: natural[0], WonBy.LOWEST: natural[-1], WonBy.COUNT: Card.of(TEN, Suit.SPADES)}
    sentence = f"It goes to the team that {summary.how_won(prize)}."
    if prize.won_by is WonBy.COUNT:
        counts = ["Ten 10", "Ace 4", "King 3", "Queen 2", "Jack 1"]
        counts += [f"Joker {rules.joker_game_value}"] if rules.jokers else []
        values = ", ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)
        sentence = f"{sentence[:-1]}, in any suit: {values}."
    elif prize.rule and not prize.joker:
        sentence = says(rules, prize.rule)
    return PointLine(prize.label, prize.worth, shown.get(prize.won_by) or prize.card(SAMPLE_TRUMP), sentence)


def _points(rules: Rules) -> _Blocks:
    return [
        f"There are {rules.points} points in this game. In the pictures, {SAMPLE_TRUMP.word} are trump.",
        Points(tuple(_point_line(rules, prize) for prize in rules.prizes)),
        "A card that is never played scores nothing, so some hands have fewer points. One card can earn "
        "several: if the Jack is the only trump played, it is High, Low and Jack.",
    ]


def _off_card(card: Card, prize: Prize) -> str:
    suit = SAMPLE_TRUMP.same_colour.word
    return f"With {SAMPLE_TRUMP.word} as trump, {prize.spoken} is the {card.name}. " + (
        f"It is a trump in every way, and does not count as one of the {suit}."
        if prize.joins_trump
        else f"It scores, but it is played as one of the {suit}."
    )


def _trumps(rules: Rules) -> _Blocks:
    order = sample_ranking(rules)
    caption = (
        f"With {SAMPLE_TRUMP.word} as trump, from highest to lowest. A ringed card scores for its taker."
    )
    return [
        f"Any trump beats any card of another suit. "
        f"Other suits rank from the Ace down to the {rules.lowest_rank}.",
        TrumpOrder(caption, order.trumps, tuple(order.prizes)),
        *(_off_card(card, prize) for card, prize in order.prizes.items() if prize.off),
        _joined(
            "A Joker is always a trump." if rules.jokers else "", _said(rules, "joker_rank", "joker_tie")
        ),
    ]


def _bidding(rules: Rules) -> _Blocks:
    dealt = f"The deck has {len(rules.deck)} cards, and each player is dealt {rules.exchange.dealt}."
    blind = f"The Blind, or kitty, is {counted(rules.blind, 'more card')}, face down." if rules.blind else ""
    bids = f"from {rules.min_bid} to {rules.points}" if rules.min_bid < rules.points else str(rules.points)
    return [
        _joined(_if_on(rules, "lowest_rank"), dealt, blind, "The deal moves to the left after every hand."),
        _joined(
            "Starting on the dealer's left, each player speaks once, to pass or to bid. A bid is how many "
            f"points you promise that your team will take: {bids}, and higher than any bid before it.",
            _if_on(rules, "dealer_may_match"),
            says(rules, "all_pass"),
        ),
        f"{says(rules, 'smudge')} It is called smudge, and counts as {rules.max_bid}."
        if rules.smudge
        else "",
        "Whoever bid last is the bidder. That team are the bidders, and the other team the defenders.",
    ]


def _naming_trump(rules: Rules) -> _Blocks:
    blind = "The bidder picks up the Blind, without showing it." if rules.blind else ""
    if not rules.exchange.calls_trump:
        return [
            f"{blind} The bidder then discards any cards, face down, to keep six." if blind else "",
            _joined(
                "Trump is not called: it is the suit of the bidder's first lead.",
                "That lead cannot be a Joker, which has no suit." if rules.jokers else "",
                "A Jack led there is the Jack of trump, never the Jick." if rules.jick != "off" else "",
            ),
        ]
    rest = "the bidder picks up the rest of the deck, and " if rules.exchange.takes_stock else ""
    discards = "may discard, and draws from the deck to hold" if rules.exchange.draws else "discards down to"
    return [
        _joined(
            blind, "The bidder calls any suit as trump.", f"Then {rest}everyone in turn {discards} six cards."
        ),
        "You must keep all your trumps, up to six. Discards lie face down and score nothing.",
    ]


def _first_lead(rules: Rules) -> str:
    if not rules.exchange.calls_trump:
        return ""
    if rules.first_lead != "natural":
        return says(rules, "first_lead")
    barred = ["a Joker"] * bool(rules.jokers) + [prize.spoken for prize in rules.prizes if prize.off]
    return f"The first lead may be any card{' but ' * bool(barred)}{listed(barred, 'or')}."


def _play(rules: Rules) -> _Blocks:
    held = parse_cards(
        f"KH {'RJ' if rules.jokers else '9H'} {'9D' if rules.jick == 'off' else 'JD'} AD QS TS"
    )
    following = "you must follow it" if rules.strict_suit else "you must follow it or play a trump"
    cases = {
        "AH": "When trump is led, you must play a trump if you have one.",
        "KS": f"When you hold the suit led, {following}. {says(rules, 'strict_suit')}",
        "QC": says(rules, "strict_trump"),
    }
    pictures = []
    for code, caption in cases.items():
        lead = parse_card(code)
        hand = Hand(0, Phase.PLAY, 0, (), 0, 0, (), trump=SAMPLE_TRUMP, trick=(Played(3, lead),))
        pictures.append(Following(caption, lead, held, legal_cards(rules, hand, held)))
    return [
        _joined(
            "The bidder leads first.",
            _first_lead(rules),
            "Each player in turn, to the left, adds one card. The highest trump takes the trick, or with no "
            "trump in it the highest card of the suit led. Whoever takes it leads any card to the next.",
        ),
        f"Here {SAMPLE_TRUMP.word} are trump, and the dimmed cards may not be played.",
        *pictures,
    ]


def _scoring(rules: Rules) -> _Blocks:
    smudge = f"A smudge that is made scores {rules.max_bid}. Every card that scores must have been played."
    ending = _said(rules, "hands" if rules.hands else "target")
    return [
        "If the bidders take at least as many points as they bid, they score all that they took. If not, "
        "they are set: they score none of them, and lose the amount of the bid. The defenders always score "
        "their points. A score can go below zero.",
        smudge if rules.smudge else "",
        _joined(ending, _said(rules, "win_on_bid"), _if_on(rules, "lose_at_minus")),
    ]
