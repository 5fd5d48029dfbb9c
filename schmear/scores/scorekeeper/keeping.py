"""Scoring a kept game, by the table's own code, and changing its entries."""

from dataclasses import replace

from schmear.core.contract import Contract
from schmear.core.errors import SchmearError
from schmear.core.hand import Award
from schmear.core.rules import Rules
from schmear.core.scoring import points_by_side, settle
from schmear.core.seats import TEAMS, seats_of
from schmear.scores.scorekeeper.possible import why_impossible
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import THROWN_IN, who_bid
from schmear.storage.kept_game import Entry, KeptGame
from schmear.storage.shelf import new_key
from schmear.storage.text import clean_name


class Refused(SchmearError):
    """An entry, a name or a change of rules that cannot be right."""


def new_game(rules: Rules, names: tuple[str, ...], dealer: int, rules_name: str = "") -> KeptGame:
    return KeptGame(new_key(), rules, _checked_names(names), dealer, rules_name=rules_name)


def kept_sheet(game: KeptGame) -> Sheet:
    """Line n is entry n. Entries beyond the end of the game have none."""
    sheet = Sheet(
        game.rules,
        game.names,
        _marks(game.names),
        game.title,
        game.updated or None,
        counts_game=False,
        next_dealer=game.dealer,
        rules_name=game.rules_name,
    )
    for entry in game.entries:
        if sheet.standing.over:
            break
        sheet = sheet_after(sheet, entry)
    return sheet


def sheet_before(game: KeptGame, place: int) -> Sheet:
    return kept_sheet(replace(game, entries=game.entries[:place]))


def sheet_after(sheet: Sheet, entry: Entry) -> Sheet:
    if entry.bidder is None:
        return sheet.with_thrown_in()
    rules, takers = sheet.rules, {str(point): team for point, team in entry.takers.items()}
    awards = tuple(Award(prize, takers[prize.key]) for prize in rules.prizes if prize.key in takers)
    contract, sides = Contract(rules, entry.bidder, entry.bid), rules.seating.sides(entry.bidder)
    points = points_by_side(awards, sides)
    score = settle(sheet.standing.scores, contract, sides, points, entry.swept, awards, (0, 0))
    return sheet.with_hand(entry.bidder, entry.bid, entry.trump, score)


def set_aside(game: KeptGame) -> list[str]:
    """A few words on each entry that a correction has left beyond the end. Another may bring them back."""
    return [
        THROWN_IN.lower() if one.bidder is None else who_bid(game.rules, game.names[one.bidder], one.bid)
        for one in game.entries[len(kept_sheet(game).lines) :]
    ]


def with_entry(game: KeptGame, place: int, entry: Entry) -> KeptGame:
    """Corrects the entry at this place, or at the place after the last adds one. Raises Refused."""
    if reason := why_impossible(game.rules, entry):
        raise Refused(reason)
    if sheet_before(game, place).standing.over:
        raise Refused("The game is over, so no more hands can be scored.")
    return replace(game, entries=(*game.entries[:place], entry, *game.entries[place + 1 :]))


def without_entry(game: KeptGame, place: int) -> KeptGame:
    return replace(game, entries=(*game.entries[:place], *game.entries[place + 1 :]))


def with_setup(
    game: KeptGame, rules: Rules, names: tuple[str, ...], dealer: int, rules_name: str = ""
) -> KeptGame:
    """Every hand is scored afresh. Raises Refused if one could not have happened by these rules."""
    for entry in game.entries:
        if reason := why_impossible(rules, entry):
            raise Refused(f"These rules do not fit a hand that is already on the sheet. {reason}")
    return replace(game, rules=rules, names=_checked_names(names), dealer=dealer, rules_name=rules_name)


def _checked_names(typed: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(map(clean_name, typed))
    if not all(names):
        raise Refused("Type a name for each of the four players.")
    folded = [name.casefold() for name in names]
    if twin := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise Refused(f"Two players are called {twin}. Add an initial, so that the sheet tells them apart.")
    return names


def _marks(names: tuple[str, ...]) -> tuple[str, str]:
    """Each team's initials, where those tell them apart: at a real table, neither team is "us"."""
    first, second = ([names[seat][0].upper() for seat in seats_of(team)] for team in TEAMS)
    if sorted(first) == sorted(second) or not "".join(first + second).isalpha():
        return "A", "B"
    return "+".join(first), "+".join(second)
