"""Scoring a kept game, by the table's own code, and changing its entries."""

from dataclasses import replace

from schmear.core.contract import Contract
from schmear.core.errors import SchmearError
from schmear.core.hand import Award
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.scoring import points_by_side, settle
from schmear.core.seating import Scores
from schmear.core.standing import Standing, standing_after
from schmear.scores.scorekeeper.possible import why_impossible
from schmear.scores.sheet.model import Remark, Sheet, SheetLine
from schmear.scores.sheet.wording import movement, thrown_in
from schmear.storage.files.directory import new_key
from schmear.storage.files.text import clean_name
from schmear.storage.kept_game import Adjustment, Entry, HandEntry, KeptGame, NewDealer

_LONGEST_TALLY = 99  # games


class Refused(SchmearError):
    """An entry, a name or a change of rules that cannot be right."""


def new_game(rules: Rules, names: tuple[str, ...], dealer: int, rules_name: str = "") -> KeptGame:
    return checked(KeptGame(new_key(), rules, names, dealer, rules_name))


def checked(game: KeptGame) -> KeptGame:
    """With its names tidied. Raises Refused if they will not do, or a hand does not fit its rules."""
    names = tuple(map(clean_name, game.names))
    if not all(names):
        raise Refused("Type a name for each player.")
    folded = [name.casefold() for name in names]
    if twin := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise Refused(f"Two players are called {twin}. Add an initial, so that the sheet tells them apart.")
    for entry in game.entries:
        if isinstance(entry, HandEntry) and (reason := why_impossible(game.rules, entry)):
            raise Refused(f"These rules do not fit a hand that is already on the sheet. {reason}")
    return replace(game, names=names)


def kept_sheet(game: KeptGame, entries: int | None = None) -> Sheet:
    """Of the first so many entries, or all. Line n is entry n; those beyond the end of the game have none."""
    about = (game.rules, game.rules_name, game.names, game.title, game.updated or None)
    sheet = Sheet(*about, kept=True, first_dealer=game.dealer)
    for entry in game.entries[:entries]:
        if sheet.standing.over:
            break
        sheet = sheet.with_line(line_of(sheet, entry))
    return sheet


def line_of(before: Sheet, entry: Entry) -> SheetLine:
    if isinstance(entry, HandEntry):
        return result_of(before, entry)
    if isinstance(entry, NewDealer):
        return Remark(_described(before, entry), before.standing, entry.seat)
    scores, cap = before.standing.scores, before.rules.score_cap
    gain = entry.change if cap is None else min(entry.change, max(cap - scores[entry.team], 0))
    change = tuple(gain * (team == entry.team) for team in before.teams)
    scores = tuple(map(sum, zip(scores, change, strict=True)))
    after = Standing(scores, before.standing.hands_scored, _winners_by_adjustment(before.rules, scores))
    return Remark(_described(before, entry), after, before.next_dealer, change)


def _winners_by_adjustment(rules: Rules, scores: Scores) -> tuple[int, ...]:
    *_, second, best = sorted(scores)
    out = not rules.win_on_bid and best >= rules.target and best - second >= rules.win_by
    sunk = rules.lose_at_minus and min(scores) <= -rules.target
    ends = (out or sunk) and not rules.hands
    return tuple(team for team, score in enumerate(scores) if score == best and ends)


def result_of(before: Sheet, entry: HandEntry) -> DealResult:
    rules, dealer, standing = before.rules, before.next_dealer, before.standing
    if entry.bidder is None:
        return DealResult(dealer, standing, misdeal=entry.misdeal)
    contract, sides = (
        Contract(rules, entry.bidder, entry.bid),
        rules.seating.sides(entry.bidder, entry.partner),
    )
    awards = tuple(
        Award(prize, entry.awards[prize.key]) for prize in rules.prizes if prize.key in entry.awards
    )
    points = entry.points or points_by_side(awards, sides)
    score = settle(standing.scores, contract, sides, points, entry.swept, awards)
    after = standing_after(standing, contract, sides, score)
    return DealResult(dealer, after, contract, sides, score, entry.trump)


def _described(sheet: Sheet, entry: Entry) -> str:
    """In a few words."""
    if isinstance(entry, NewDealer):
        return f"The deal passes to {sheet.names[entry.seat]}"
    if isinstance(entry, Adjustment):
        return f"{entry.reason}: {movement(entry.change)} to {sheet.team_name(entry.team)}"
    if entry.bidder is None:
        return thrown_in(sheet, entry.misdeal)
    return f"{sheet.names[entry.bidder]} bid {Contract(sheet.rules, entry.bidder, entry.bid).word}"


def set_aside(game: KeptGame) -> list[str]:
    """The entries that a correction has left beyond the end. Another may bring them back."""
    sheet = kept_sheet(game)
    return [_described(sheet, entry) for entry in game.entries[len(sheet.lines) :]]


def with_entry(game: KeptGame, place: int, entry: Entry, inserted: bool = False) -> KeptGame:
    """In place of the entry there, or `inserted` before it, or after the last. Raises Refused."""
    if isinstance(entry, HandEntry) and (reason := why_impossible(game.rules, entry)):
        raise Refused(reason)
    if kept_sheet(game, place).standing.over:
        raise Refused("The game is over, so no more hands can be scored.")
    return replace(game, entries=(*game.entries[:place], entry, *game.entries[place + (not inserted) :]))


def next_game(game: KeptGame) -> KeptGame:
    """For the same people, with the deal going on round."""
    fresh = new_game(game.rules, game.names, kept_sheet(game).next_dealer, game.rules_name)
    return replace(fresh, earlier=(*game.earlier, game.id)[-_LONGEST_TALLY:])


def with_setup(game: KeptGame, wanted: KeptGame) -> KeptGame:
    """With other names, rules or first dealer. Raises Refused."""
    if game.entries and wanted.rules.seating != game.rules.seating:
        raise Refused("These rules are for other seats or teams than this game began with. Start a new game.")
    return checked(wanted)


def without_entry(game: KeptGame, place: int) -> KeptGame:
    return replace(game, entries=(*game.entries[:place], *game.entries[place + 1 :]))
