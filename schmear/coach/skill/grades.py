"""What the coach found in each finished game, as it is stored. It can always be worked out again."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from schmear.coach.themes import Theme
from schmear.storage.files.decoding import decoded, encoded
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.people import YOU, People
from schmear.storage.store import Store
from schmear.storage.summary import Summary

_RECENT_GAMES = 60

_Count = Annotated[int, Meta(ge=0, le=100_000)]


class Loss(Struct, frozen=True, array_like=True):
    """A choice that gave something up."""

    seat: _Count
    hand: _Count  # from 0
    actions: _Count  # so `record.cut(hand, actions)` is its position
    theme: Theme
    cost: Annotated[float, Meta(ge=0, le=10_000)]  # expected net points
    fault: bool  # the coach calls it a mistake or a blunder


class GameGrades(Struct, frozen=True):
    played: float  # the game's `updated`, which tells if it has been played on since
    points: Annotated[int, Meta(ge=1, le=100)]  # in a hand, by its rules
    hands: _Count  # that were not thrown in
    losses: tuple[Loss, ...]


class Slip(NamedTuple):
    game: str  # a saved game's id
    loss: Loss


_KIND = DocumentKind[GameGrades](
    Format("schmear-grades", "file of grades"),
    "file of grades",
    lambda document, key: decoded(document, GameGrades),
    encoded,
)


def stored_grades(store: Store) -> DocumentFolder[GameGrades]:
    """By the id of the game."""
    return store.documents("grades", _KIND)


def seats_played(store: Store, listed: Sequence[Summary], person: str) -> list[tuple[Summary, int]]:
    """In the person's finished games, the latest first. A game that is stored twice comes once."""
    people = People(listed, store.preferences.name)
    games = {game.identity: game for game in sorted(listed, key=lambda game: -game.updated) if game.tallies}
    return [
        (game, one.seat)
        for game in games.values()
        for one in game.tallies
        if not game.practice and people.called(game.names[one.seat]) == person
    ]


def grades_of(store: Store, game: Summary) -> GameGrades | None:
    """None until it is graded as it now stands."""
    grades = stored_grades(store).peek(game.id)
    return grades if grades and grades.played == game.updated else None


def recent_slips(store: Store, listed: Sequence[Summary], person: str = YOU) -> list[Slip]:
    """The person's faults in those of their latest games that are graded, the latest game first."""
    return [
        Slip(game.id, loss)
        for game, seat in seats_played(store, listed, person)[:_RECENT_GAMES]
        if (grades := grades_of(store, game))
        for loss in grades.losses
        if loss.seat == seat and loss.fault
    ]
