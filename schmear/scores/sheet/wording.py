"""The words that every form of a scoresheet uses."""

from datetime import date

from schmear.core.presets import rules_title
from schmear.core.ranking import Point
from schmear.core.rules import OPTIONS, Rules
from schmear.core.seats import TEAMS, other_team, team_of
from schmear.core.words import capitalised, counted, signed
from schmear.play.status_text import bid_words
from schmear.play.team_names import team_names
from schmear.scores.sheet.model import Line, Sheet

THROWN_IN = "Everyone passed"
_SCORING = ("joker_rank", "all_pass", "smudge", "win_on_bid", "both_out", "lose_at_minus")


def movement(change: int) -> str:
    return f"+{change}" if change >= 0 else signed(change)


def bid_label(rules: Rules, bid: int) -> str:
    return capitalised(bid_words(rules, bid))


def who_bid(rules: Rules, name: str, bid: int) -> str:
    return f"{name} bid {bid_words(rules, bid)}"


def point_label(point: Point) -> str:
    return point.label if point.worth == 1 else f"{point.label} ({point.worth} pts)"


def result_label(line: Line) -> str:
    return "Made" if line.made else "Set"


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
    standing = sheet.standing
    if not standing.over:
        return ""
    if standing.winner is None:
        return f"A draw, at {signed(standing.scores[0])} each"
    scores = f"{signed(standing.scores[standing.winner])} to {signed(standing.scores[1 - standing.winner])}"
    return f"{team_names(sheet.names, standing.winner)} won, {scores}"


def progress(sheet: Sheet) -> str:
    if sheet.rules.hands and not sheet.standing.over:
        return f"Hand {sheet.standing.hands_scored + 1} of {sheet.rules.hands}"
    return capitalised(length_of(sheet.rules))


def story(sheet: Sheet, line: Line) -> list[str]:
    """A row in words, for where its columns do not fit."""
    dealer = f"Dealer: {sheet.names[line.dealer]}"
    if line.bidder is None:
        return [THROWN_IN, dealer]
    bid = who_bid(sheet.rules, sheet.names[line.bidder], line.bid)
    trump = f" in {line.trump.word}" if line.trump else ""
    taken = [[point.label for point in sheet.points if line.takers.get(point) == team] for team in TEAMS]
    return [
        f"{bid}{trump}: {result_label(line).lower()}",
        *(f"{sheet.marks[team]}: {', '.join(taken[team])}" for team in TEAMS if taken[team]),
        dealer + " · Game count {}–{}".format(*line.count) * sheet.counts_game,
    ]


def consequence(sheet: Sheet) -> str:
    """What the last hand, which somebody bid, did to the score."""
    line = sheet.lines[-1]
    assert line.bidder is not None
    bidders = team_of(line.bidder)
    taken = sum(point.worth for point, team in line.takers.items() if team == bidders)
    scores = (
        f"{team_names(sheet.names, team)} {'go to' if line.change[team] else 'stay at'} "
        + signed(line.scores[team])
        for team in (bidders, other_team(bidders))
    )
    end = " That ends the game." * sheet.standing.over
    return f"{result_label(line)}, with {counted(taken, 'point')}. {'; '.join(scores)}.{end}"


def date_of(sheet: Sheet) -> str:
    if sheet.played is None:
        return ""
    day = date.fromtimestamp(sheet.played)
    return f"{day.day} {day:%B %Y}"


def file_stem(sheet: Sheet) -> str:
    if sheet.blank:
        return f"blank scoresheet {rules_title(sheet.rules, sheet.rules_name)}"
    return f"scoresheet {sheet.title or date_of(sheet)}"
