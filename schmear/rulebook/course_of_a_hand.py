"""The part of the "How to play" page that goes from the deal to the last trick."""

from schmear.core.cards import parse_card, parse_cards
from schmear.core.hand import Hand, Phase, Played
from schmear.core.rules import OPTIONS, Rules
from schmear.core.tricks import legal_cards
from schmear.core.words import counted, listed
from schmear.rulebook.blocks import Block, Following
from schmear.rulebook.summary import SAMPLE_TRUMP, has_moon
from schmear.rulebook.wording import joined, of_tricks, said_if_on, says


def bidding(rules: Rules) -> list[Block]:
    dealt = f"The deck has {len(rules.deck)} cards, and each player is dealt {rules.exchange.dealt}."
    blind = f"The Blind, or kitty, is {counted(rules.blind, 'more card')}, face down." if rules.blind else ""
    bids = f"from {rules.min_bid} to {rules.points}" if rules.min_bid < rules.points else str(rules.points)
    takers = "you" if rules.teams == "none" else of_tricks(rules, "your team")
    smudge = f"{says(rules, 'smudge')} It is called smudge, and counts as {rules.max_bid}."
    beaten = "smudge, and it too needs every trick" if rules.smudge else "any number"
    moon = f"{says(rules, 'moon')} It outbids {beaten}."
    thrown_in = (
        ", played or not" if rules.redeal == "next" and not OPTIONS["redeal"].why_no_effect(rules) else ""
    )
    sides = {
        "none": "All the others are defenders, each on their own.",
        "called": "The bidder and the called partner are the bidders, and the rest are the defenders.",
    }
    return [
        joined(
            said_if_on(rules, "lowest_rank"),
            dealt,
            blind,
            f"The deal moves to the left after every hand{thrown_in}.",
        ),
        joined(
            "Starting on the dealer's left, each player speaks once, to pass or to bid. A bid is how many "
            f"points you promise that {takers} will take: {bids}, and higher than any bid before it.",
            said_if_on(rules, "dealer_may_match"),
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
    barred = {rules.lowest_rank, *(prize.rank for prize in rules.prizes)}
    ranks = [f"{rank}s" for rank in range(3, 10) if rank > rules.lowest_rank and rank not in barred]
    return (
        f"If you are dealt nothing but {listed(ranks)}, you may show them at your turn to bid and have the "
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
    who = "each of the others" if exchange.bidder_last else "everyone"
    does = "discards to six or fewer, and draws back up to" if exchange.draws else "discards down to"
    steps = [f"Then {who} in turn {does} six cards."]
    if exchange.bidder_last:
        steps.append("Last, the bidder picks up the rest of the deck and keeps six.")
    elif exchange.takes_stock:
        steps.insert(0, "The bidder next picks up the rest of the deck.")
    return [
        joined(blind, "The bidder calls any suit as trump.", *steps),
        joined(
            "You must keep all your trumps, up to six. Discards lie face down and score nothing.",
            "You may draw only as many cards as the deck has left." if exchange.draws else "",
        ),
    ]


def calling_a_partner(rules: Rules) -> list[Block]:
    if rules.teams != "called":
        return []
    forced = "That holds whatever was led." if rules.partner_shows == "first_trick" else ""
    return [
        "After the last discard the bidder calls a trump that is not in their hand or their discards, or "
        "chooses to play alone. Whoever holds that card is the partner, and says nothing.",
        joined(says(rules, "partner_shows"), forced),
        "If nobody holds the card, the bidder is alone without knowing it.",
    ]


def _first_lead(rules: Rules) -> str:
    if not rules.exchange.calls_trump:
        return ""
    if rules.first_lead != "natural":
        return says(rules, "first_lead")
    barred = ["a Joker"] * bool(rules.jokers) + [prize.spoken for prize in rules.prizes if prize.off]
    return f"The first lead may be any card{' but ' * bool(barred)}{listed(barred, 'or')}."


def play(rules: Rules) -> list[Block]:
    if rules.trumps_only:
        told = (
            "The bidder leads a trump. Each player in turn, to the left, adds one, and the highest takes the "
            "trick and leads the next. A player with no trump left is out, and is skipped: you learn that "
            "only when their turn comes. If the player due to lead is out, the lead passes to the left. The "
            "hand ends when nobody holds a trump, so it may have fewer than six tricks."
        )
        cases = {"AH": "Your other cards are never played."}
    else:
        told = joined(
            "The bidder leads first.",
            _first_lead(rules),
            "Each player in turn, to the left, adds one card. The highest trump takes the trick, or with no "
            "trump in it the highest card of the suit led. Whoever takes it leads any card to the next.",
        )
        following = "you must follow it" if rules.strict_suit else "you must follow it or play a trump"
        cases = {
            "AH": "When trump is led, you must play a trump if you have one.",
            "KS": f"When you hold the suit led, {following}. {says(rules, 'strict_suit')}",
            "QC": says(rules, "strict_trump"),
        }
    pictures = (_following(rules, code, caption) for code, caption in cases.items())
    return [told, f"Here {SAMPLE_TRUMP.word} are trump, and the dimmed cards may not be played.", *pictures]


def _following(rules: Rules, lead_code: str, caption: str) -> Following:
    lead = parse_card(lead_code)
    held = parse_cards(
        f"KH {'RJ' if rules.jokers else '9H'} {'9D' if rules.jick == 'off' else 'JD'} AD QS TS"
    )
    hand = Hand(0, Phase.PLAY, 0, (), 0, 0, (), trump=SAMPLE_TRUMP, trick=(Played(1, lead),))
    return Following(caption, lead, held, legal_cards(rules, hand, held))
