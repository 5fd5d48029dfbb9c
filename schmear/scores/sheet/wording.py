"""The words that every form of a scoresheet uses."""

from collections.abc import Sequence
from datetime import date

from schmear.core.hand import HandScore
from schmear.core.presets import rules_title
from schmear.core.prizes import Prize, WonBy
from schmear.core.result import DealResult
from schmear.core.rules import OPTIONS, Rules
from schmear.core.standing import Ending
from schmear.core.words import capitalised, counted, listed, signed
from schmear.scores.sheet.model import Remark, Sheet, SheetLine

# The rules that a printed sheet recalls, where they are not the usual ones.
_SCORING = (
    "game_point", "high_low", "joker_rank", "jokers_score", "discards_count", "burn", "all_pass", "redeal",
    "smudge", "moon", "moon_wins", "moon_needs", "sweep", "bidder_scores", "win_on_bid", "cap", "both_out",
    "lose_at_minus",
)  # fmt: skip
_HOW_WON = {
    Ending.MOON: " by shooting the moon",
    Ending.SWEEP: " with a sweep",
    Ending.BIDDERS_FIRST: " as the bidders",
    Ending.COUNTED_OUT: " by counting out",
    Ending.FAILED_MOON: " on a failed moon",
}
_CALLED = (
    "A called partner gains or loses as the bidder does. Each defender scores all the defenders' points."
)


def movement(change: int) -> str:
    return f"+{change}" if change >= 0 else signed(change)


def prize_heading(prize: Prize) -> str:
    """On at most two lines."""
    if prize.worth == 1:
        return prize.label.replace(" ", "\n", 1)
    return f"{f'Off {prize.rank}' if prize.off else prize.label}\n({prize.worth}\xa0pts)"


def result_label(score: HandScore) -> str:
    return "Made" if score.made else "Set"


def thrown_in(sheet: Sheet, misdeal: int | None) -> str:
    return "Everyone passed" if misdeal is None else f"Misdeal, shown by {sheet.names[misdeal]}"


def partner_name(sheet: Sheet, line: DealResult) -> str:
    """Of a called partner; empty if the bidder had none."""
    bidder = line.contract and line.contract.bidder
    partners = [seat for seat in line.sides[0] if seat != bidder and sheet.rules.seating.calls_partner]
    return listed(sheet.names[seat] for seat in partners)


def tally(sheet: Sheet, team: int) -> str:
    """The games that it has won in a run of them, this one too, and its sets in this one."""
    sets, winners = [counted(sheet.sets[team], "set")] * bool(sheet.sets[team]), sheet.standing.winners
    if not sheet.won_before:
        return "".join(sets)
    won = sheet.won_before[team] + (team in winners and len(winners) < len(sheet.teams))
    return " · ".join([counted(won, "win"), *sets])


def counts_game(rules: Rules) -> bool:
    return any(prize.won_by is WonBy.COUNT for prize in rules.prizes)


def game_count(sheet: Sheet, score: HandScore) -> str:
    """Each side's; among many sides, the two highest."""
    count = score.count if len(score.count) == 2 else sorted(score.count, reverse=True)[:2]
    return "–".join(map(str, count)) * counts_game(sheet.rules)


def length_of(rules: Rules) -> str:
    lead = f", win by {rules.win_by}" * bool(rules.win_by)
    return counted(rules.hands, "hand") if rules.hands else f"game to {rules.target}{lead}"


def rules_line(rules: Rules, name: str = "") -> str:
    """ "Five-point, game to 21"."""
    return f"{rules_title(rules, name)}, {length_of(rules)}"


def reminders(rules: Rules) -> list[str]:
    """What whoever holds the pencil needs to know."""
    joker = f", Joker {rules.joker_game_value}" if rules.jokers and rules.joker_game_value else ""
    keys = ["low", "game_tie", *(key for key in _SCORING if getattr(rules, key) != OPTIONS[key].default)]
    return [
        f"Bids run from {rules.min_bid} to {rules.points}. Bidders who fall short are set, and lose the bid.",
        *[_CALLED] * rules.seating.calls_partner,
        *[f"Count for Game: Ace 4, King 3, Queen 2, Jack 1, Ten 10{joker}."] * counts_game(rules),
        *(
            OPTIONS[key].sentence(getattr(rules, key))
            for key in keys
            if not OPTIONS[key].why_no_effect(rules)
        ),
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
    names = list(map(sheet.team_name, winners))
    who = listed(names) if len(scores) == len(sheet.names) else ", with ".join(names)
    how = " by concession" if sheet.conceded else _HOW_WON.get(sheet.standing.ending or Ending.TARGET, "")
    return f"{who}{' won' if len(names) == 1 else ' shared the win'}{how}, {best} to {signed(second)}"


def progress(sheet: Sheet) -> str:
    if sheet.rules.hands and not sheet.standing.over:
        return f"Hand {sheet.standing.hands_scored + 1} of {sheet.rules.hands}"
    return capitalised(length_of(sheet.rules))


def story(sheet: Sheet, line: DealResult, teams: Sequence[str] = ()) -> list[str]:
    """A row in words, for where its columns do not fit. Teams go by their marks, or by these names."""
    contract, score, dealer = line.contract, line.score, f"Dealer: {sheet.names[line.dealer]}"
    if contract is None or score is None:
        return [thrown_in(sheet, line.misdeal), dealer]
    trump, partner = f" in {line.trump.word}" if line.trump else "", partner_name(sheet, line)
    joined = (f", with {partner}" if partner else ", alone") * sheet.rules.seating.calls_partner
    sides = ("Bidders", "Others") if sheet.rules.seating.calls_partner else teams or sheet.marks
    taken = []
    for side, points in enumerate(score.points):
        prizes = [one.prize for one in score.awards if one.side == side]
        unnamed = points - sum(prize.worth for prize in prizes)
        rest = [f"{unnamed} more" if prizes else counted(unnamed, "point")] * bool(unnamed)
        taken += [f"{sides[side]}: {', '.join([*(prize.label for prize in prizes), *rest])}"] * bool(points)
    count = game_count(sheet, score)
    return [
        f"{sheet.names[contract.bidder]} bid {contract.word}{trump}{joined}: {result_label(score).lower()}",
        *(taken if score.awards and len(taken) < 3 else [" · ".join(taken)] * bool(taken)),
        dealer + f" · Game count {count}" * bool(count),
    ]


def read_aloud(sheet: Sheet, line: SheetLine) -> str:
    """A whole row, for a screen reader."""
    teams = list(map(sheet.team_name, sheet.teams))
    totals = ", ".join(
        f"{name} {signed(score)}" for name, score in zip(teams, line.standing.scores, strict=True)
    )
    if isinstance(line, Remark):
        return f"{line.words}." + f" Totals: {totals}." * bool(line.change)
    told = ". ".join(story(sheet, line, teams)).replace(" · ", ". ")
    return f"Hand {line.standing.hands_scored}: {told}. Totals: {totals}." if line.score else f"{told}."


def consequence(sheet: Sheet, line: DealResult) -> str:
    """What a hand that is about to be entered comes to."""
    if line.contract is None or line.score is None:
        return f"{thrown_in(sheet, line.misdeal)}, so nothing is scored."
    score, bidder = line.score, line.contract.bidder
    taken, unplayed = score.points[line.sides.of(bidder)], sheet.rules.points - sum(score.points)
    ends = " A sweep ends the game." if line.standing.ending is Ending.SWEEP else " That ends the game."
    return (
        f"{sheet.names[bidder]} {'made it' if score.made else 'is set'}, with {counted(taken, 'point')}."
        + f" {counted(unplayed, 'point')} went to nobody." * bool(unplayed)
        + ends * line.standing.over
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
