"""The rules of one game, with nothing in them about any other."""

from schmear.core.cards import TEN, Card, Suit
from schmear.core.prizes import Prize, WonBy
from schmear.core.rules import Rules
from schmear.core.words import NUMBERS, capitalised, listed
from schmear.rulebook import course_of_a_hand, summary
from schmear.rulebook.blocks import Block, PointLine, Points, Section, TrumpOrder
from schmear.rulebook.example import example
from schmear.rulebook.playing_a_trick import play
from schmear.rulebook.rulings import rulings
from schmear.rulebook.summary import SAMPLE_TRUMP, sample_ranking
from schmear.rulebook.wording import joined, of_scores, of_tricks, said, said_if_on, says


def how_to_play(rules: Rules) -> tuple[Section, ...]:
    settled = rulings(rules)
    parts: dict[str, list[Block]] = {
        "In brief": _in_brief(rules),
        "The points": _points(rules),
        "Trumps": _trumps(rules),
        "Dealing and bidding": course_of_a_hand.bidding(rules),
        "Naming trump": course_of_a_hand.naming_trump(rules),
        "Calling a partner": course_of_a_hand.calling_a_partner(rules),
        "Playing a trick": play(rules),
        "Scoring": _scoring(rules),
        "An example": example(rules),
        "Fine points": ["Published rules leave these open. This is how we settle them.", *settled]
        if settled
        else [],
    }
    return tuple(Section(title, tuple(filter(None, blocks))) for title, blocks in parts.items() if blocks)


def _company(rules: Rules) -> str:
    players, teams = rules.players, len(rules.seating.teams)
    if rules.teams == "called":
        return (
            f"{NUMBERS[players]} play, each with a score of their own. In each hand the bidder calls a "
            "partner, and those two are a side against the rest."
        )
    if teams == players:
        return (
            "you play against one other."
            if players == 2
            else f"{NUMBERS[players]} play, and nobody has a partner."
        )
    if players == 2 * teams:
        others = "two" if teams == 2 else f"{NUMBERS[teams - 1]} pairs"
        return f"you and your partner, who sits opposite, play against the other {others}."
    return f"two teams of {NUMBERS[players // 2]} play, sitting alternately."


def _in_brief(rules: Rules) -> list[Block]:
    play = "only trumps are played" if rules.trumps_only else "everyone plays six tricks"
    return [
        f"{capitalised(_company(rules))} You bid for the right to name trump, and then {play}.",
        f"Tricks themselves score nothing. You play for {rules.points} points: {summary.point_names(rules)}. "
        + of_tricks(rules, "A team that takes fewer points than it bid loses that many. ")
        + said(rules, "hands" if rules.hands else "target"),
    ]


def _point_line(rules: Rules, prize: Prize) -> PointLine:
    natural = [card for card in sample_ranking(rules).trumps if not card.is_joker]
    shown = {WonBy.HIGHEST: natural[0], WonBy.LOWEST: natural[-1], WonBy.COUNT: Card.of(TEN, Suit.SPADES)}
    sentence = of_tricks(rules, f"It goes to the team that {summary.how_won(prize)}.")
    if prize.won_by is WonBy.COUNT:
        counts = ["Ten 10", "Ace 4", "King 3", "Queen 2", "Jack 1"]
        counts += [f"Joker {rules.joker_game_value}"] if rules.jokers else []
        values = ", ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)
        sentence = joined(f"{sentence[:-1]}, in any suit: {values}.", said_if_on(rules, "discards_count"))
    elif prize.won_by in shown and (fixed := sample_ranking(rules).card_of(prize)):
        deed = f"{'plays' if prize.to_player else 'takes'} the {fixed.rank_word} of trump"
        sentence = of_tricks(rules, f"It goes to the team that {deed}. No other card will do.")
    elif prize.rule and not prize.joker:
        sentence = says(rules, prize.rule)
    return PointLine(prize.label, prize.worth, shown.get(prize.won_by) or prize.card(SAMPLE_TRUMP), sentence)


def _points(rules: Rules) -> list[Block]:
    return [
        f"There are {rules.points} points in this game. In the pictures, {SAMPLE_TRUMP.word} are trump.",
        Points(tuple(_point_line(rules, prize) for prize in rules.prizes)),
        joined(
            "A card that is never played scores nothing, so some hands have fewer points.",
            "One card can earn several: if the Jack is the only trump played, it is High, Low and Jack."
            * (rules.high_low == "played"),
            said(rules, "jokers_score") if rules.jokers_score == "nobody" else "",
        ),
    ]


def _off_card(card: Card, prize: Prize) -> str:
    suit = SAMPLE_TRUMP.same_colour.word
    return f"With {SAMPLE_TRUMP.word} as trump, {prize.spoken} is the {card.name}. " + (
        f"It is a trump in every way, and does not count as one of the {suit}."
        if prize.joins_trump
        else f"It scores, but it is played as one of the {suit}."
    )


def _trumps(rules: Rules) -> list[Block]:
    order = sample_ranking(rules)
    caption = f"With {SAMPLE_TRUMP.word} as trump, from highest to lowest. A ringed card scores."
    kept = f", and then the {rules.bottom_rank}" * (rules.bottom_rank < rules.lowest_rank)
    others = f"Other suits rank from the Ace down to the {rules.lowest_rank}{kept}."
    return [
        "" if rules.trumps_only else f"Any trump beats any card of another suit. {others}",
        TrumpOrder(caption, order.trumps, tuple(order.prizes)),
        *(_off_card(card, prize) for card, prize in order.prizes.items() if prize.off),
        joined("A Joker is always a trump." if rules.jokers else "", said(rules, "joker_rank", "joker_tie")),
    ]


def _scoring(rules: Rules) -> list[Block]:
    made = "all that they took" if rules.bidder_scores == "points" else "what they bid, and no more"
    each = (
        "Each player scores as their side does: the partner gains or loses as much as the bidder, and every "
        "defender scores all the defenders' points."
    )
    smudge = f"A smudge that is made scores {rules.max_bid}. Every card that scores must have been played."
    return [
        f"Bidders who take at least as many points as they bid score {made}. If they fall short they are "
        "set: they score nothing, and lose the amount of the bid. The defenders always score their points. "
        "A score can go below zero.",
        each if rules.teams == "called" else "",
        smudge if rules.smudge else "",
        joined(
            said(rules, "hands" if rules.hands else "target", "win_on_bid", "cap"),
            said_if_on(rules, "sweep"),
            _lead_needed(rules),
            said_if_on(rules, "lose_at_minus"),
            _after_a_loss(rules),
        ),
    ]


def _lead_needed(rules: Rules) -> str:
    moon = summary.has_moon(rules) and rules.moon_wins != "target"
    outright = ["a made moon"] * moon + ["a win by taking all the points"] * (rules.sweep != "off")
    lead = said_if_on(rules, "win_by")
    return joined(lead, f"No lead is needed for {listed(outright, 'or')}." if lead and outright else "")


def _after_a_loss(rules: Rules) -> str:
    several = rules.lose_at_minus and not rules.hands and len(rules.seating.teams) > 2
    return of_scores(rules, "That ends the game, and the highest team left wins.") if several else ""
