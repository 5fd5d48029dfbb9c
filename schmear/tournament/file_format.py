"""A tournament's file."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from schmear.core.actions import parse_action
from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.deal import first_dealer
from schmear.core.hand import HandScore
from schmear.core.presets import rules_from
from schmear.core.result import DealResult, dealer_after
from schmear.core.standing import Standing, standing_after
from schmear.play.lineup import SeatedPlayer
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Time, decoded, encoded
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.text import Json, clean_name
from schmear.storage.store import Store
from schmear.tournament import merging, upgrade_v1, upgrade_v2
from schmear.tournament.allowed_rules import why_no_tournament
from schmear.tournament.file_checks import faults
from schmear.tournament.model import (
    ROUND_COUNTS,
    Cup,
    Entrant,
    Feed,
    GameResult,
    Ranking,
    SecondChance,
    Side,
    System,
    Table,
    Tournament,
)
from schmear.tournament.round_clock import RoundClock
from schmear.tournament.table_game import deal_seed
from schmear.tournament.undo import Step

TOURNAMENT = Format("schmear-tournament", "tournament", (upgrade_v1.upgraded, upgrade_v2.upgraded))

_Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
_Round = Annotated[int, Meta(ge=0, le=2 * ROUND_COUNTS[-1])]
_Deal = tuple[_Number, _Number, Suit | None, bool, tuple[_Number, ...]] | None  # None if thrown in


class _Result(Struct, omit_defaults=True):
    scores: tuple[_Number, _Number]
    winner: Literal[0, 1] | None
    forfeit: bool = False
    extra_hands: _Number = 0
    stopped: bool = False
    conceded: bool = False
    deals: tuple[_Deal, ...] = ()


class _Table(Struct, omit_defaults=True):
    round: _Round
    number: Annotated[int, Meta(ge=-1)]
    sides: tuple[Side, Side]
    result: _Result | None = None
    kept_game: Annotated[str, Meta(pattern=r"^[\w-]*\Z")] = ""
    feeds: tuple[Feed | None, Feed | None] = (None, None)
    waiting: bool = False
    second_bracket: bool = False
    hall_number: Annotated[int, Meta(ge=-1, lt=1000)] | None = None
    postponed: bool = False


class _Entrant(Struct, omit_defaults=True):
    name: str
    players: tuple[SeatedPlayer, ...] = ()
    present: bool = True
    forfeits: bool = False
    substitute: str = ""
    fixed_table: int | None = None
    roster_name: str = ""


class _Moves(Struct):
    actions: list[str]


class _Cup(Struct):
    players_seed: int
    duplicate: bool
    moves: list[_Moves]
    celebrated: bool


class _File(Struct, kw_only=True):
    title: str
    seed: str
    system: System
    rules: dict[str, Any]
    rules_name: str = ""
    length: _Round = 0
    planned_length: _Round = 0
    ranking: Ranking
    second_chance: SecondChance = SecondChance.NONE
    seeded: bool = False
    shares_places: bool = False
    breaks_ties_by_totals: bool = False
    day: date
    clock: RoundClock = RoundClock()
    updated: Time
    entrants: list[_Entrant]
    tables: list[_Table]
    plan: tuple[tuple[Side, ...], ...] = ()
    tally_cards: tuple[int, ...] = ()
    struck_out: list[_Table] = []
    cup: _Cup | None
    undo: tuple[Step, ...] = ()
    redo: tuple[Step, ...] = ()


def documents_in(store: Store) -> DocumentFolder[Tournament]:
    merge = partial(merging.merged, merging.by_table, to_json)
    kind = DocumentKind(TOURNAMENT, "tournament", from_json, to_json, merge=merge)
    return store.documents("tournaments", kind)


def to_json(tournament: Tournament) -> Json:
    document = {name: getattr(tournament, name) for name in _File.__struct_fields__}
    document |= {name: list(map(_stored_table, document[name])) for name in ("tables", "struck_out")}
    document["rules"] = tournament.rules.values()
    document["entrants"] = [_Entrant(**vars(entrant)) for entrant in tournament.entrants]
    if cup := tournament.cup:
        document["cup"] = vars(cup) | {"moves": [_Moves(list(map(str, actions))) for actions in cup.moves]}
    return dict(encoded(document))


def _stored_table(table: Table) -> _Table:
    fields = dict(vars(table))
    if table.result:
        result: dict[str, Any] = {**vars(table.result), "deals": tuple(map(_row, table.result.deals))}
        fields["result"] = _Result(**result)
    return _Table(**fields)


def _row(deal: DealResult) -> _Deal:
    contract, score = deal.contract, deal.score
    return (
        (contract.bidder, contract.amount, deal.trump, score.made, score.change)
        if contract and score
        else None
    )


def from_json(document: Json, key: str) -> Tournament:
    file = decoded(document, _File)
    read: dict[str, Any] = {name: clean_name(getattr(file, name)) for name in ("title", "rules_name")}
    read |= {"rules": rules_from(file.rules), "entrants": tuple(map(_tidied, file.entrants)), "tables": ()}
    if file.cup:
        moves = tuple(tuple(map(parse_action, deal.actions)) for deal in file.cup.moves)
        read["cup"] = Cup(file.cup.players_seed, file.cup.duplicate, moves, file.cup.celebrated)
    tournament = Tournament(key, **structs.asdict(file) | read)
    if reason := why_no_tournament(tournament.rules, tournament.system):
        raise Unreadable(reason)
    tables, struck_out = (
        tuple(_table(tournament, one) for one in some) for some in (file.tables, file.struck_out)
    )
    tournament = replace(tournament, tables=tables, struck_out=struck_out)
    for fault in faults(tournament):
        raise Unreadable(fault)
    return tournament


def _tidied(stored: _Entrant) -> Entrant:
    fields = structs.asdict(stored)
    fields |= {key: clean_name(fields[key]) for key in ("name", "substitute", "roster_name") if fields[key]}
    fields["players"] = tuple(player._replace(name=clean_name(player.name)) for player in stored.players)
    return Entrant(**fields)


def _table(tournament: Tournament, stored: _Table) -> Table:
    fields = structs.asdict(stored)
    if result := stored.result:
        deals = (
            tuple(_deals(tournament, Table(stored.round, stored.number), result.deals))
            if tournament.cup
            else ()
        )
        fields["result"] = GameResult(**dict[str, Any](structs.asdict(result), deals=deals))
    return Table(**fields)


def _deals(tournament: Tournament, table: Table, rows: tuple[_Deal, ...]) -> Iterator[DealResult]:
    """The file does not say who took which points."""
    rules, seating = tournament.rules, tournament.rules.seating
    dealer, standing = first_dealer(rules, deal_seed(tournament, table)), Standing((0, 0))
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
