"""Scoring a kept game, by the table's own code, and changing its entries."""

from dataclasses import replace

from schmear.core.contract import Contract
from schmear.core.errors import SchmearError
from schmear.core.hand import Award
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.scoring import points_by_side, settle
from schmear.core.standing import standing_after
from schmear.scores.scorekeeper.possible import why_impossible
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import THROWN_IN
from schmear.storage.kept_game import HandEntry, KeptGame
from schmear.storage.shelf import new_key
from schmear.storage.text import clean_name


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
        if reason := why_impossible(game.rules, entry):
            raise Refused(f"These rules do not fit a hand that is already on the sheet. {reason}")
    return replace(game, names=names)


def kept_sheet(game: KeptGame, entries: int | None = None) -> Sheet:
    """Of the first so many entries, or all. Line n is entry n; those beyond the end of the game have none."""
    about = (game.rules, game.rules_name, game.names, game.title, game.updated or None)
    sheet = Sheet(*about, kept=True, first_dealer=game.dealer)
    for entry in game.entries[:entries]:
        if sheet.standing.over:
            break
        sheet = sheet.with_line(result_of(sheet, entry))
    return sheet


def result_of(before: Sheet, entry: HandEntry) -> DealResult:
    rules, dealer, standing = before.rules, before.next_dealer, before.standing
    if entry.bidder is None:
        return DealResult(dealer, standing)
    contract, sides = Contract(rules, entry.bidder, entry.bid), rules.seating.sides(entry.bidder)
    awards = tuple(
        Award(prize, entry.awards[prize.key]) for prize in rules.prizes if prize.key in entry.awards
    )
    score = settle(standing.scores, contract, sides, points_by_side(awards, sides), entry.swept, awards)
    after = standing_after(standing, contract, sides, score)
    return DealResult(dealer, after, contract, sides, score, entry.trump)


def set_aside(game: KeptGame) -> list[str]:
    """A few words on each entry that a correction has left beyond the end. Another may bring them back."""
    return [
        THROWN_IN.lower()
        if one.bidder is None
        else f"{game.names[one.bidder]} bid {Contract(game.rules, one.bidder, one.bid).word}"
        for one in game.entries[len(kept_sheet(game).lines) :]
    ]


def with_entry(game: KeptGame, place: int, entry: HandEntry) -> KeptGame:
    """Corrects the entry at this place, or at the place after the last adds one. Raises Refused."""
    if reason := why_impossible(game.rules, entry):
        raise Refused(reason)
    if kept_sheet(game, place).standing.over:
        raise Refused("The game is over, so no more hands can be scored.")
    return replace(game, entries=(*game.entries[:place], entry, *game.entries[place + 1 :]))


def without_entry(game: KeptGame, place: int) -> KeptGame:
    return replace(game, entries=(*game.entries[:place], *game.entries[place + 1 :]))
