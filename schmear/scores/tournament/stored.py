"""A tournament's file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from schmear.core.actions import parse_action
from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.deal import first_dealer
from schmear.core.hand import HandScore
from schmear.core.presets import rules_from
from schmear.core.result import DealResult, dealer_after
from schmear.core.standing import Standing, standing_after
from schmear.scores.tournament.model import SIZES, GameResult, System, Team, Tournament
from schmear.scores.tournament.schedule import Pairing, current_pairings, our_next, with_result
from schmear.scores.tournament.sitting import Sitting, deal_seed
from schmear.scores.tournament.two_teams import why_no_tournament
from schmear.storage.decoding import Level, Time, decoded, encoded
from schmear.storage.errors import Unreadable
from schmear.storage.formats import Format
from schmear.storage.shelf import Shelf
from schmear.storage.store import Store
from schmear.storage.stored_file import DocumentKind
from schmear.storage.text import Json, clean_name

TOURNAMENT = Format("schmear-tournament", "tournament")

_Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
_Deal = tuple[_Number, _Number, Suit | None, bool, tuple[_Number, ...]] | None  # None if thrown in


class _Team(Struct):
    name: str
    level: Level


class _Result(Struct):
    round: int
    table: int
    scores: tuple[_Number, _Number]
    winner: Literal[0, 1] | None
    extra_hands: _Number
    stopped: bool
    deals: list[_Deal]


class _Moves(Struct):
    actions: list[str]


class _File(Struct):
    title: str
    seed: str
    players_seed: int
    system: System
    rules: dict[str, Any]
    duplicate: bool
    names: list[str]
    teams: list[_Team]
    updated: Time
    celebrated: bool
    results: list[_Result]
    moves: list[_Moves]
    rules_name: str = ""


def shelf_in(store: Store) -> Shelf[Tournament]:
    return store.shelf("tournaments", DocumentKind(TOURNAMENT, "tournament", from_json, to_json))


def to_json(tournament: Tournament) -> Json:
    results = [
        {"round": number, "table": table, **result._asdict(), "deals": list(map(_row, result.deals))}
        for (number, table), result in sorted(tournament.results.items())
    ]
    document = {name: getattr(tournament, name) for name in _File.__struct_fields__} | {
        "rules": tournament.rules.values(),
        "teams": [team._asdict() for team in tournament.teams],
        "results": results,
        "moves": [_Moves(list(map(str, actions))) for actions in tournament.moves],
    }
    return dict(encoded(document))


def _row(deal: DealResult) -> _Deal:
    contract, score = deal.contract, deal.score
    return (
        (contract.bidder, contract.amount, deal.trump, score.made, score.change)
        if contract and score
        else None
    )


def from_json(document: Json, key: str) -> Tournament:
    file = decoded(document, _File)
    if len(file.teams) not in SIZES:
        raise Unreadable("It must have 4, 8 or 16 teams.")
    tournament = Tournament(
        id=key,
        title=clean_name(file.title),
        seed=file.seed,
        players_seed=file.players_seed,
        system=file.system,
        rules=rules_from(file.rules),
        duplicate=file.duplicate,
        names=tuple(map(clean_name, file.names)),
        teams=tuple(Team(clean_name(team.name), team.level) for team in file.teams),
        updated=file.updated,
        celebrated=file.celebrated,
        rules_name=clean_name(file.rules_name),
    )
    if why_no_tournament(tournament.rules) or len(file.names) != len(tournament.rules.seating.seats_of(0)):
        raise Unreadable("Its rules do not seat its two teams.")
    for stored in file.results:
        tournament = _with_stored_result(tournament, stored)
    moves = tuple(tuple(map(parse_action, deal.actions)) for deal in file.moves)
    pairing = our_next(tournament)
    if moves and (pairing is None or Sitting.at(tournament, pairing, moves).game.state.standing.over):
        raise Unreadable("It has moves for a game that is not being played.")
    return replace(tournament, moves=moves)


def _with_stored_result(tournament: Tournament, stored: _Result) -> Tournament:
    due = {(one.round, one.table): one for one in current_pairings(tournament) if not one.result}
    pairing = due.get((stored.round, stored.table))
    if pairing is None or (tournament.knockout and stored.winner is None):
        raise Unreadable("It has a result that cannot be.")
    deals = tuple(_deals(tournament, pairing, stored.deals))
    result = GameResult(stored.scores, stored.winner, stored.extra_hands, stored.stopped, deals)
    return with_result(tournament, pairing, result)


def _deals(tournament: Tournament, pairing: Pairing, rows: list[_Deal]) -> Iterator[DealResult]:
    """The file does not say who took which points."""
    rules, seating = tournament.rules, tournament.rules.seating
    dealer, standing = first_dealer(rules, deal_seed(tournament, pairing)), Standing((0, 0))
    for row in rows:
        if row is None:
            yield DealResult(dealer, standing)
        else:
            bidder, bid, trump, made, change = row
            if bidder not in seating.seats or len(change) != len(seating.teams):
                raise Unreadable("It has a deal that cannot be.")
            deal = Contract(rules, bidder, bid), seating.sides(bidder), HandScore((), (), (), made, change)
            standing = standing_after(standing, *deal)
            yield DealResult(dealer, standing, *deal, trump)
        dealer = dealer_after(rules, dealer, thrown_in=row is None)
