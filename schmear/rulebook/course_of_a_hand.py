"""The part of the "How to play" page that goes from the deal to the first lead."""

from schmear.core.bidding import why_not_misdeal
from schmear.core.cards import Card
from schmear.core.exchange import Taker
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import counted, listed
from schmear.rulebook.blocks import Block
from schmear.rulebook.summary import SAMPLE_TRUMP, card_words, has_moon, sample_ranking
from schmear.rulebook.wording import joined, of_tricks, said, said_if_on, says


def bidding(rules: Rules) -> list[Block]:
    dealt = f"The deck has {len(rules.deck)} cards, and each player is dealt {rules.exchange.dealt}."
    blind = f"The Blind, or kitty, is {counted(rules.blind, 'more card')}, face down." if rules.blind else ""
    bids = f"from {rules.min_bid} to {rules.points}" if rules.min_bid < rules.points else str(rules.points)
    takers = "you" if rules.teams == "none" else of_tricks(rules, "your team")
    smudge = f"{says(rules, 'smudge')} It is called smudge, and counts as {rules.max_bid}."
    beaten = "smudge, and it too needs every trick" if rules.smudge else "any number"
    moon = joined(says(rules, "moon"), f"It outbids {beaten}.", said(rules, "moon_needs", "moon_wins"))
    turns = "each player speaks once" if rules.bidding == "once" else "players take turns"
    thrown_in = (
        ", played or not" if rules.redeal == "next" and not OPTIONS["redeal"].why_no_effect(rules) else ""
    )
    may_match = rules.dealer_may_match or rules.top_bid_match in ("dealer", "anyone")
    sides = {
        "none": "All the others are defenders, each on their own.",
        "called": "The bidder and the called partner are the bidders, and the rest are the defenders.",
    }
    return [
        joined(
            said_if_on(rules, "lowest_rank"),
            says(rules, "kept_rank") if rules.bottom_rank < rules.lowest_rank else "",
            dealt,
            blind,
            f"The deal moves to the left after every hand{thrown_in}.",
        ),
        joined(
            f"Starting on the dealer's left, {turns}, to pass or to bid. A bid is how many "
            f"points you promise that {takers} will take: {bids}, and higher than any bid before it.",
            said_if_on(rules, "bidding", "dealer_may_match", "top_bid_match"),
            "Nobody may make the same bid twice." if rules.bidding == "rounds" and may_match else "",
        ),
        joined(says(rules, "all_pass"), _misdeal(rules), said_if_on(rules, "redeal")),
        smudge if rules.smudge else "",
        moon if has_moon(rules) else "",
        "Whoever bid last is the bidder. "
        + sides.get(rules.teams, "That team are the bidders, and everyone else is a defender."),
    ]


def _misdeal(rules: Rules) -> str:
    if not rules.misdeal:
        return ""
    ranks = [f"{rank}s" for rank in rules.ranks if not why_not_misdeal(rules, (Card.of(rank, SAMPLE_TRUMP),))]
    turn = "turn" if rules.bidding == "once" else "first turn"
    return (
        f"If you are dealt nothing but {listed(ranks)}, you may show them at your {turn} to bid and have the "
        "deal thrown in: that is a misdeal."
        if ranks
        else "With this deck no hand is poor enough for a misdeal."
    )


def naming_trump(rules: Rules) -> list[Block]:
    exchange = rules.exchange
    blind = "The bidder picks up the Blind, without showing it." if rules.blind else ""
    if not exchange.calls_trump:
        off = [prize.spoken for prize in rules.prizes if prize.off]
        return [
            f"{blind} The bidder then discards any cards, face down, to keep six." if blind else "",
            joined(
                "Trump is not called: it is the suit of the bidder's first lead.",
                "That lead cannot be a Joker, which has no suit." if rules.jokers else "",
                f"The card led is of its printed suit, so it is never {listed(off, 'or')}." if off else "",
            ),
        ]
    if not exchange.bidder_discards:
        return [
            "The bidder calls any suit as trump, aloud, before leading. Everyone plays the six cards dealt."
        ]
    counts = rules.discards_count and rules.game_point == "count"
    return [
        joined(blind, "The bidder calls any suit as trump.", _discarding(rules)),
        joined(
            "You must keep all your trumps, up to six.",
            "Discards lie face down."
            if counts or _burns(rules)
            else "Discards lie face down and score nothing.",
            "You may draw only as many cards as the deck has left." if exchange.draws else "",
            said_if_on(rules, "draw_limit", "must_draw"),
        ),
        _burning(rules) if _burns(rules) else "",
    ]


def _discarding(rules: Rules) -> str:
    exchange, taker = rules.exchange, rules.exchange.stock_to
    if not exchange.all_discard:
        return "Then the bidder discards down to six cards. Nobody else discards."
    but = f", except the {taker}," if exchange.draws and taker is not Taker.NOBODY else ""
    start = "on the bidder's left" if exchange.from_left else "with the bidder"
    turns = f"Then, starting {start}, each player in turn{but}"
    rest = "" if taker is Taker.NOBODY else f"the {taker} picks up the rest of the deck"
    if exchange.draws:
        last = rest and f"Last, {rest} and keeps six."
        return joined(f"{turns} discards to six or fewer, and draws back up to six cards.", last)
    return joined(f"{turns} discards down to six cards.", rest and f"Just before discarding, {rest}.")


def _burns(rules: Rules) -> bool:
    return rules.exchange.burns_blanks and rules.exchange.overfills


def _burning(rules: Rules) -> str:
    order = sample_ranking(rules)
    scoring = [
        card_words(prize)
        for card, prize in order.prizes.items()
        if order.is_trump(card) and card not in order.ends
    ]
    return (
        f"{says(rules, 'burn')} Only when no other is left may you burn {listed(scoring, 'or')}. "
        f"The Ace and the {rules.bottom_rank} of trump are never burnt, and a burnt card is never High "
        "or Low."
    )


def calling_a_partner(rules: Rules) -> list[Block]:
    if rules.teams != "called":
        return []
    discards, at_once = rules.exchange.bidder_discards, rules.partner_shows == "at_once"
    any_card = rules.callable == "any" and not rules.trumps_only
    card = (
        "a card of any suit"
        if any_card
        else "a trump" + ", other than the 3," * (rules.callable == "not_three")
    )
    put_down = " or their discards" * discards
    when = "the last discard" if discards else "calling trump"
    alone = "alone, and everyone knows it" if at_once else "alone without knowing it"
    return [
        f"After {when} the bidder calls {card} that is not in their hand{put_down}, "
        "or chooses to play alone. "
        f"Whoever holds that card is the partner{', and says nothing' * (not at_once)}.",
        joined(says(rules, "partner_shows"), "That holds whatever was led." * rules.shows_partner_early),
        f"If nobody holds the card, the bidder is {alone}.",
    ]
