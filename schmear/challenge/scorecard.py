"""All that is stored of one challenge: each person's try at it, and the results that others have sent."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from schmear.challenge.code import DecodedChallenge, players_mark, write_code
from schmear.challenge.message import read_messages
from schmear.challenge.model import Challenge, Outcome, Result
from schmear.core.actions import parse_action
from schmear.core.record import HandRecord, Record, replay
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import Time, decoded, encoded
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.text import Json, clean_name

OWNER = ""  # among the people: whoever the computer belongs to, under whatever name

_action = lru_cache(maxsize=512)(parse_action)


class ExpertsHand(Struct, frozen=True):
    """What the Expert made of the same cards."""

    outcome: Outcome
    parted: Annotated[int, Meta(ge=0)] | None = None  # the actions before one that it would not have chosen
    instead: str = ""  # its own choice there


class Played(Struct, frozen=True, omit_defaults=True):
    actions: tuple[str, ...] = ()
    outcome: Outcome | None = None  # until the hand is over
    expert: ExpertsHand | None = None  # until it has been worked out


class Try(Struct, frozen=True):
    """A person's only one. It grows and is never cut back, so no card can be played twice."""

    begun: Time
    players: int  # their mark
    hands: tuple[Played, ...] = ()  # only the last may be unfinished
    helped: bool = False
    own_rules: bool = True  # or else somebody else's daily deal, which is not for the calendar
    sent: bool = False  # once it was finished

    @property
    def moves(self) -> list[tuple[int, str]]:
        return [(deal, action) for deal, hand in enumerate(self.hands) for action in hand.actions]

    def continues(self, earlier: "Try") -> bool:
        return self.moves[: len(earlier.moves)] == earlier.moves


class Rival(NamedTuple):
    name: str
    result: Result


@dataclass(frozen=True)
class Scorecard:
    challenge: Challenge
    updated: float = 0.0
    tries: dict[str, Try] = field(default_factory=dict)  # by person, at this computer
    received: dict[str, Result] = field(default_factory=dict)  # by sender
    other_players: bool = False  # it came from a release whose computer players differ

    def hands(self, person: str) -> tuple[Played, ...]:
        return self.tries[person].hands if person in self.tries else ()

    def outcomes(self, person: str) -> tuple[Outcome, ...]:
        return tuple(hand.outcome for hand in self.hands(person) if hand.outcome)

    def result(self, person: str) -> Result | None:
        """Once they have finished."""
        if len(self.outcomes(person)) < self.challenge.hands:
            return None
        return Result(self.outcomes(person), self.tries[person].players, self.tries[person].helped)

    def owes_answer(self, person: str) -> bool:
        """Whether somebody far away has sent a result, and this person has yet to send theirs."""
        return bool(self.received and self.result(person)) and not self.tries[person].sent

    def experts_total(self, person: str) -> int | None:
        """Over the hands that the person has finished, once the Expert has too."""
        experts = [hand.expert for hand in self.hands(person) if hand.outcome]
        return sum(one.outcome.net for one in experts if one) if all(experts) else None

    def rivals(self, person: str, owner_name: str) -> list[Rival]:
        """All others who have finished, here or far away."""
        here = {one or owner_name: self.result(one) for one in self.tries if one != person}
        return [Rival(name, result) for name, result in (*self.received.items(), *here.items()) if result]

    def record(self, person: str, deal: int) -> Record:
        """That deal (from 0), as far as the person has played it."""
        opening, hands = self.challenge.opening(deal), self.hands(person)
        actions = tuple(map(_action, hands[deal].actions)) if deal < len(hands) else ()
        return replace(opening, hands=(HandRecord(opening.hands[0].deal, actions),))


class _Stored(Struct):
    code: str  # which shows no card to whoever looks in the file
    updated: Time
    tries: dict[str, Try]
    received: dict[str, Result]
    other_players: bool


def _to_json(card: Scorecard) -> Json:
    code = write_code(DecodedChallenge(card.challenge, players_mark()))
    return dict(encoded(_Stored(code, card.updated, card.tries, card.received, card.other_players)))


def _from_json(document: Json, key: str) -> Scorecard:
    stored = decoded(document, _Stored)
    challenge = read_messages(stored.code)[0].coded.challenge
    card = Scorecard(challenge, stored.updated, stored.tries, stored.received, stored.other_players)
    outcomes = [outcome for result in card.received.values() for outcome in result.outcomes]
    fits = all(len(result.outcomes) == challenge.hands for result in card.received.values())
    for person, one in card.tries.items():
        done = card.outcomes(person)
        outcomes += [*done, *(hand.expert.outcome for hand in one.hands if hand.expert)]
        fits &= len(one.hands) <= challenge.hands and all(hand.outcome for hand in one.hands[:-1])
        fits &= all(map(_is_well_written, one.hands))
        # Finished hands are replayed only when looked at, or a year of them would take seconds to open.
        if fits and len(done) < len(one.hands):
            fits = replay(card.record(person, len(done))).state.turn is not None
    seats, bids = challenge.rules.seating.seats, challenge.rules.bids
    fits &= all(one.bidder is None or (one.bidder in seats and one.bid in bids) for one in outcomes)
    if not fits or any(name != clean_name(name) for name in (*card.tries, *card.received)):
        raise Unreadable("Its results do not fit its challenge.")
    return card


def _is_well_written(hand: Played) -> bool:
    """Raises Malformed for what is no action."""
    parted = hand.expert.parted if hand.expert else None
    instead = [hand.expert.instead] if hand.expert and parted is not None else []
    return all(map(_action, (*hand.actions, *instead))) and (parted is None or parted < len(hand.actions))


def _merged(base: Scorecard | None, ours: Scorecard, theirs: Scorecard) -> Scorecard:
    """Where two windows have played the same hand differently, the first to be stored stands."""
    kept = {who: one for who, one in theirs.tries.items() if not ours.tries.get(who, one).continues(one)}
    return replace(ours, tries=theirs.tries | ours.tries | kept, received=ours.received | theirs.received)


SCORECARD = Format("schmear-challenge", "challenge")
KIND = DocumentKind(SCORECARD, "challenge", _from_json, _to_json, _merged)
