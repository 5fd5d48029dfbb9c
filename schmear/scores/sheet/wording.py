"""The words that every form of a scoresheet uses."""

from datetime import date

from schmear.core.hand import HandScore
from schmear.core.presets import rules_title
from schmear.core.prizes import Prize
from schmear.core.result import DealResult
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import capitalised, counted, listed, signed
from schmear.scores.sheet.model import Sheet

THROWN_IN = "Everyone passed"
BROUGHT_FORWARD = "Brought forward"
_SCORING = ("joker_rank", "all_pass", "smudge", "win_on_bid", "both_out", "lose_at_minus")


def movement(change: int) -> str:
    return f"+{change}" if change >= 0 else signed(change)


def prize_label(prize: Prize) -> str:
    return prize.label if prize.worth == 1 else f"{prize.label} ({prize.worth}\xa0pts)"


def result_label(score: HandScore) -> str:
    return "Made" if score.made else "Set"


def length_of(rules: Rules) -> str:
    return counted(rules.hands, "hand") if rules.hands else f"game to {rules.target}"


def rules_line(rules: Rules, name: str = "") -> str:
    """ "Five-point, game to 21"."""
    return f"{rules_title(rules, name)}, {length_of(rules)}"


def reminders(rules: Rules) -> list[str]:
    """What whoever holds the pencil needs to know."""
    joker = f", Joker {rules.joker_game_value}" if rules.jokers and rules.joker_game_value else ""
    keys = ["low", "game_tie", *(key for key in _SCORING if getattr(rules, key) != OPTIONS[key].default)]
    return [
        f"Bids run from {rules.min_bid} to {rules.points}. Bidders who fall short are set, and lose the bid.",
        f"Count for Game: Ace 4, King 3, Queen 2, Jack 1, Ten 10{joker}.",
        *(OPTIONS[key].sentence(getattr(rules, key)) for key in keys if not OPTIONS[key].idle(rules)),
    ]


def ending(sheet: Sheet) -> str:
    """Who won, once the game is over."""
    winners, scores = sheet.standing.winners, sheet.standing.scores
    if not winners:
        return ""
    best = signed(scores[winners[0]])
    if len(winners) == len(scores):
        return f"A draw, at {best} each"
    second = max(score for team, score in enumerate(scores) if team not in winners)
    return f"{listed(map(sheet.team_name, winners))} won, {best} to {signed(second)}"


def progress(sheet: Sheet) -> str:
    if sheet.rules.hands and not sheet.standing.over:
        return f"Hand {sheet.standing.hands_scored + 1} of {sheet.rules.hands}"
    return capitalised(length_of(sheet.rules))


def story(sheet: Sheet, line: DealResult) -> list[str]:
    """A row in words, for where its columns do not fit."""
    contract, score, dealer = line.contract, line.score, f"Dealer: {sheet.names[line.dealer]}"
    if contract is None or score is None:
        return [THROWN_IN, dealer]
    trump = f" in {line.trump.word}" if line.trump else ""
    taken = [[one.prize.label for one in score.awards if one.side == side] for side in range(len(line.sides))]
    return [
        f"{sheet.names[contract.bidder]} bid {contract.word}{trump}: {result_label(score).lower()}",
        *(f"{sheet.marks[side]}: {', '.join(labels)}" for side, labels in enumerate(taken) if labels),
        dealer + f" · Game count {'–'.join(map(str, score.count))}" * bool(score.count),
    ]


def consequence(sheet: Sheet, line: DealResult) -> str:
    """What a hand that somebody bid does to the score."""
    assert line.contract and line.score
    score, bidders = line.score, sheet.rules.seating.team_of(line.contract.bidder)
    moves = (
        f"{sheet.team_name(team)} {'go to' if score.change[team] else 'stay at'} "
        + signed(line.standing.scores[team])
        for team in sorted(sheet.teams, key=lambda team: team != bidders)
    )
    taken = counted(score.points[line.sides.of(line.contract.bidder)], "point")
    return (
        f"{result_label(score)}, with {taken}. {'; '.join(moves)}."
        + " That ends the game." * line.standing.over
    )


def date_of(sheet: Sheet) -> str:
    if sheet.played is None:
        return ""
    day = date.fromtimestamp(sheet.played)
    return f"{day.day} {day:%B %Y}"


def file_stem(sheet: Sheet) -> str:
    if sheet.blank:
        return f"blank scoresheet {rules_title(sheet.rules, sheet.rules_name)}"
    return f"scoresheet {sheet.title or date_of(sheet)}"
