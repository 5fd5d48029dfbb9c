"""A tournament's file."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from schmear.core.actions import parse_action
from schmear.core.cards import Suit
from schmear.core.seats import SEATS, TEAMS, Pair
from schmear.scores.tournament.model import SIZES, Outcome, Result, System, Team, Tournament
from schmear.scores.tournament.schedule import current_pairings, our_next, with_result
from schmear.scores.tournament.sitting import Sitting
from schmear.storage.codec import rules_in
from schmear.storage.errors import Unreadable
from schmear.storage.formats import Format, list_of, wrong
from schmear.storage.saved_game import LAST_TIME, LEVELS
from schmear.storage.shelf import Shelf
from schmear.storage.store import Store
from schmear.storage.stored_file import Kind
from schmear.storage.text import Json, clean_name

TOURNAMENT = Format("schmear-tournament", "tournament")

_LARGEST = 1_000_000  # no game gets near it
_NUMBERS = range(-_LARGEST, _LARGEST)


def shelf_in(store: Store) -> Shelf[Tournament]:
    return store.shelf("tournaments", Kind(TOURNAMENT, "tournament", from_json, to_json))


def to_json(tournament: Tournament) -> Json:
    return {
        "title": tournament.title,
        "seed": tournament.seed,
        "players_seed": tournament.players_seed,
        "system": tournament.system.value,
        "rules": tournament.rules.values(),
        "rules_name": tournament.rules_name,
        "duplicate": tournament.duplicate,
        "names": list(tournament.names),
        "teams": [team._asdict() for team in tournament.teams],
        "updated": tournament.updated,
        "celebrated": tournament.celebrated,
        "results": [_result_to_json(*place, result) for place, result in sorted(tournament.results.items())],
        "moves": [{"actions": list(map(str, actions))} for actions in tournament.moves],
    }


@lru_cache(maxsize=128)  # the file is written after every card
def _result_to_json(number: int, table: int, result: Result) -> Json:
    deals = [None if deal.bidder is None else [*deal[:-1], list(deal.change)] for deal in result.deals]
    return {"round": number, "table": table, **result._asdict(), "scores": [*result.scores], "deals": deals}


def from_json(document: Json, key: str) -> Tournament:
    if not list_of(document.get("names"), str, 2):
        raise wrong(document, "names", "two names")
    if len(document["teams"]) not in SIZES:
        raise wrong(document, "teams", "4, 8 or 16 teams")
    if not 0 <= _typed(document, "updated", float, int) < LAST_TIME:
        raise wrong(document, "updated", "a time")
    _typed(document, "rules", dict)
    tournament = Tournament(
        id=key,
        title=_name(document, "title"),
        seed=_name(document, "seed"),
        players_seed=_typed(document, "players_seed", int),
        system=System(document["system"]),
        rules=rules_in(document),
        duplicate=_typed(document, "duplicate", bool),
        names=(clean_name(document["names"][0]), clean_name(document["names"][1])),
        teams=tuple(Team(_name(team, "name"), _one_of(team, "level", LEVELS)) for team in document["teams"]),
        updated=document["updated"],
        celebrated=_typed(document, "celebrated", bool),
        rules_name=clean_name(_typed({"rules_name": ""} | document, "rules_name", str)),
    )
    for stored in _typed(document, "results", list):
        tournament = _with_stored_result(tournament, stored)
    return _with_moves(tournament, _typed(document, "moves", list))


def _with_stored_result(tournament: Tournament, stored: Json) -> Tournament:
    place = _typed(stored, "round", int), _typed(stored, "table", int)
    due = [one for one in current_pairings(tournament) if (one.round, one.table) == place and not one.result]
    if not due:
        raise Unreadable("It has a result for a game that was not due.")
    result = Result(
        _pair(stored, "scores"),
        _one_of(stored, "winner", TEAMS if tournament.knockout else (*TEAMS, None)),
        _one_of(stored, "extra_hands", range(_LARGEST)),
        _typed(stored, "stopped", bool),
        tuple(map(_outcome, _typed(stored, "deals", list))),
    )
    return with_result(tournament, due[0], result)


def _outcome(stored: Any) -> Outcome:
    if stored is None:
        return Outcome()
    deal = dict(zip(Outcome._fields, stored, strict=True))
    bidder, bid = _one_of(deal, "bidder", SEATS), _one_of(deal, "bid", range(_LARGEST))
    return Outcome(bidder, bid, Suit(deal["trump"]), _typed(deal, "made", bool), _pair(deal, "change"))


def _with_moves(tournament: Tournament, stored: list[Json]) -> Tournament:
    moves = tuple(tuple(map(parse_action, _typed(deal, "actions", list))) for deal in stored)
    pairing = our_next(tournament)
    if moves and (pairing is None or Sitting(tournament, pairing, moves).state.standing.over):
        raise Unreadable("It has moves for a game that is not being played.")
    return replace(tournament, moves=moves)


def _typed(stored: Json, key: str, *types: type) -> Any:
    if type(stored.get(key)) not in types:
        raise wrong(stored, key, "as the game wrote it")
    return stored[key]


def _one_of(stored: Json, key: str, allowed: Any) -> Any:
    # In Python True and 1.0 both equal 1, so the type is checked first.
    if _typed(stored, key, type(allowed[0]), type(allowed[-1])) not in allowed:
        raise wrong(stored, key, "as the game wrote it")
    return stored[key]


def _name(stored: Json, key: str) -> str:
    name = clean_name(_typed(stored, key, str))
    if not name:
        raise wrong(stored, key, "some text")
    return name


def _pair(stored: Json, key: str) -> Pair:
    pair = stored[key]
    if not list_of(pair, int, len(TEAMS)) or not all(number in _NUMBERS for number in pair):
        raise wrong(stored, key, "two whole numbers, one for each side")
    return pair[0], pair[1]
