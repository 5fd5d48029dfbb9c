"""The part of the "How to play" page on what may be played."""

from schmear.core.cards import parse_card, parse_cards
from schmear.core.hand import Hand, Phase, Played
from schmear.core.rules import Rules
from schmear.core.tricks import legal_cards
from schmear.core.words import listed
from schmear.rulebook.blocks import Block, Following
from schmear.rulebook.summary import SAMPLE_TRUMP
from schmear.rulebook.wording import joined, said_if_on, says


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
    frees = rules.joker_lead == "free" and rules.trumps_only  # which has no effect
    told = joined(told, "" if frees else said_if_on(rules, "joker_lead"))
    return [told, f"Here {SAMPLE_TRUMP.word} are trump, and the dimmed cards may not be played.", *pictures]


def _following(rules: Rules, lead_code: str, caption: str) -> Following:
    lead = parse_card(lead_code)
    low = "9" if 9 in rules.ranks else "Q"
    second, third = "RJ" if rules.jokers else f"{low}H", f"{low}D" if rules.jick == "off" else "JD"
    held = parse_cards(f"KH {second} {third} AD QS TS")
    hand = Hand(0, Phase.PLAY, 0, (), 0, 0, (), trump=SAMPLE_TRUMP, trick=(Played(1, lead),))
    return Following(caption, lead, held, legal_cards(rules, hand, held))
