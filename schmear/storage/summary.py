"""What the lists and the statistics know of a game without opening it."""

from typing import NamedTuple

from msgspec import Struct

from schmear.core.presets import rules_title
from schmear.core.record import Record
from schmear.core.seating import Scores, Seating
from schmear.core.standing import Standing
from schmear.core.words import listed
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import decoded
from schmear.storage.saved_game import KEY, Details, SavedGame, details_in, title_in
from schmear.storage.seat_statistics import SeatStatistics, tally_of
from schmear.storage.typed.record_reader import RECORD, opening_in


class Summary(NamedTuple):
    """A game played with real cards has only the fields without defaults."""

    id: str
    updated: float
    title: str  # empty unless the person named the game
    rules: str  # "Five-point, house rules"
    names: tuple[str, ...]
    scores: Scores
    winners: tuple[int, ...]  # teams
    deals: int
    players: tuple[str, ...] = ()
    practice: bool = False
    helped: tuple[int, ...] = ()  # seats
    tournament: str | None = None
    identity: tuple[float, int | str] = (0, 0)  # its time and players' seed, the same in every copy
    tallies: tuple[SeatStatistics, ...] = ()  # for each person, once it is finished
    conceded: tuple[int, ...] = ()  # teams
    team_names: tuple[str, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def seating(self) -> Seating:
        return Seating(range(len(self.names)), range(len(self.scores)))

    def team_of(self, seat: int) -> int:
        return self.seating.team_of(seat)

    def team_name(self, team: int) -> str:
        """Its own, or else its players'."""
        own = dict(enumerate(self.team_names)).get(team)
        return own or listed(self.names[seat] for seat in self.seating.seats_of(team))


class _Standing(Struct):
    scores: Scores
    over: bool


def summary_of(game: SavedGame) -> Summary:
    record, standing = game.record, game.standing
    tallies = tuple(tally_of(game.results, seat) for seat in game.people if standing.over)
    return _summary(game.id, game, record, standing, len(record.hands))._replace(tallies=tallies)


def summary_in_heading(content: bytes, key: str) -> Summary | None:
    """Of an unfinished game's file as the game wrote it, from what comes before the hands. Otherwise None."""
    head, _, hands = content.partition(b',\n  "hands": [')
    try:
        document = RECORD.read(head + b"}")
        record = opening_in(document)
        details = details_in(document, record.rules)
        standing = decoded(document[KEY].get("standing"), _Standing)
    except Unreadable:
        return None
    if standing.over or len(standing.scores) != len(record.scores) or not hands.endswith(b"]\n}\n"):
        return None
    found = _summary(key, details, record, Standing(standing.scores), hands.count(b'"cards": ['))
    return found._replace(title=title_in(document))


def _summary(key: str, game: Details, record: Record, standing: Standing, deals: int) -> Summary:
    about = key, game.updated, game.title, rules_title(record.rules, record.rules_name), record.names
    how = game.players, game.practice, game.helped, game.tournament, (game.created, game.players_seed)
    return Summary(*about, standing.scores, standing.winners, deals, *how, (), game.conceded, game.team_names)
