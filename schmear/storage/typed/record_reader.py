"""Reading a game record, and checking all of it. Every fault is a BadRecord that names its place."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from schmear.core.actions import Action, parse_action
from schmear.core.cards import ALL_CARDS, Cards, parse_card, split_words
from schmear.core.deal import Deal, checked_deal
from schmear.core.errors import BadRecord, BadRules, Malformed, SchmearError, quoted
from schmear.core.presets import plain_key, rules_from
from schmear.core.record import HandRecord, Record, Replay, replay
from schmear.core.rules import OPTIONS, Rules
from schmear.core.seating import Scores, Seating
from schmear.storage.errors import Unreadable
from schmear.storage.files.formats import Format, list_of, wrong
from schmear.storage.files.text import Json, clean_name
from schmear.storage.first_scored import checksum_after, opening_checksum, score_from_json
from schmear.storage.typed.near_keys import with_keys_as_meant
from schmear.storage.typed.typed_json import read_typed_json

RECORD = Format("schmear-game", "game record")
MAX_DEALS = 2000
_ENOUGH_ACTIONS = 200  # no hand has so many, so the replay fails before any that follow
_LONGEST_SCORE = 100  # digits; Python refuses to print a number of thousands
_SHORT_ACTION = 12  # characters
_KEYS = ("format", "version", "rules", "rules_name", "dealer", "scores", "names", "hands", "title")
_HAND_KEYS = ("cards", "blind", "stock", "actions", "first_scored")

_remembered_action = lru_cache(maxsize=512)(parse_action)


class Checked(NamedTuple):
    """A record that is legal from end to end, with the replay that proved it."""

    record: Record
    replay: Replay

    def with_scores(self) -> Record:
        """The record, with every scored hand holding the score that it was given."""
        hands, done = self.record.hands, self.replay.finished
        scored = (replace(hand, first_scored=end.score) for hand, end in zip(hands, done, strict=False))
        return replace(self.record, hands=(*scored, *hands[len(done) :]))


def read_record(content: bytes | str) -> Checked:
    """The record in a file's bytes, or in pasted text."""
    return record_from_json(typed_record(content))


def typed_record(content: bytes | str) -> Json:
    """The document in a record that somebody may have typed, edited or mailed."""
    document = read_typed_json(content, RECORD.noun)
    if isinstance(document, dict):
        # First, since a newer format may have keys that are near misses of ours.
        RECORD.current(with_keys_as_meant(document, _KEYS[:2]))
        document = with_keys_as_meant(document, _KEYS)
        _refuse_stray_rules(document)
    return RECORD.current(document)


def _refuse_stray_rules(document: Json) -> None:
    for typed, value in document.items():
        key = plain_key(typed)
        if key == "preset" or (
            key in OPTIONS and key not in _KEYS and type(value) is type(OPTIONS[key].default)
        ):
            rules = document.get("rules")
            if not isinstance(rules, dict) or rules.get(key) != value:
                raise Unreadable(f'{quoted(typed)} is a rule, so it belongs inside "rules".')


def record_from_json(document: Json, *, any_length: bool = False) -> Checked:
    """The record in a document that `RECORD` has read. Of several faults, the first in the game is raised."""
    record = _opening(document)
    stored = document.get("hands")
    if not isinstance(stored, list):
        raise wrong(document, "hands", "a list of deals")
    if len(stored) > MAX_DEALS and not any_length:
        raise Unreadable(f"This record has {len(stored):,} deals, and the limit is {MAX_DEALS:,}.")

    hands, fault = _hands(record, stored)
    played = replay(replace(record, hands=tuple(hands)))
    if fault:
        raise fault
    if hands and (len(played.finished) < len(hands) or not played.finished[-1].score):
        hands[-1] = replace(hands[-1], first_scored=None)
    return Checked(replace(record, hands=tuple(hands)), played)


def _opening(document: Json) -> Record:
    """The record, without its hands."""
    rules = rules_in(document)
    dealer, seats = document.get("dealer"), rules.seating.seats
    if type(dealer) is not int or dealer not in seats:
        raise wrong(document, "dealer", f"a seat from 0 to {seats[-1]}")
    scores, names = _scores(document, len(rules.seating.teams)), names_in(document, rules.seating)
    return Record(rules, dealer, scores, names, rules_name=name_in(document, "rules_name"))


def rules_in(document: Json) -> Rules:
    values = document.get("rules", {})
    if not isinstance(values, dict):
        raise wrong(document, "rules", 'an object such as {"preset": "five-point"}')
    try:
        return rules_from(values)
    except BadRules as error:
        raise Unreadable(str(error)) from None


def names_in(document: Json, seating: Seating) -> tuple[str, ...]:
    names = document.get("names", list(seating.names))
    if not list_of(names, str, len(seating.seats)):
        raise wrong(document, "names", f"a list of {len(seating.seats)} names, one for each seat")
    return tuple(clean_name(name) or unnamed for name, unnamed in zip(names, seating.names, strict=True))


def name_in(document: Json, key: str) -> str:
    name = document.get(key)
    return clean_name(name) if isinstance(name, str) else ""


def _scores(document: Json, teams: int) -> Scores:
    scores = document.get("scores", [0] * teams)
    if not list_of(scores, int, teams):
        raise wrong(document, "scores", f"{teams} whole numbers, one for each team")
    if max(map(abs, scores)) >= 10**_LONGEST_SCORE:
        raise wrong(document, "scores", f"numbers of at most {_LONGEST_SCORE} digits")
    return tuple(scores)


def _hands(opening: Record, stored: list[object]) -> tuple[list[HandRecord], BadRecord | None]:
    """All that can be read before the first fault of form, and that fault."""
    hands: list[HandRecord] = []
    checksum = opening_checksum(opening)
    for number, hand in enumerate(stored, 1):
        deal, place = None, None
        actions: list[Action] = []
        try:
            if not isinstance(hand, dict):
                raise Malformed(f'A deal must be an object with "cards", not {quoted(hand)}.')
            hand = with_keys_as_meant(hand, _HAND_KEYS)
            deal = _deal(hand, opening.rules)
            for text in _listed_actions(hand):
                place = len(actions) + 1
                actions.append(_action(text))
            place = None
            checksum = checksum_after(checksum, actions)
            hands.append(HandRecord(deal, tuple(actions), score_from_json(hand, opening.rules, checksum)))
        except SchmearError as error:
            if deal:
                hands.append(HandRecord(deal, tuple(actions)))
            return hands, BadRecord(str(error), number, place)
    return hands, None


def _deal(hand: Json, rules: Rules) -> Deal:
    seats, names = hand.get("cards"), rules.seating.names
    if not isinstance(seats, list) or len(seats) != len(names):
        raise wrong(hand, "cards", f"a list of {len(names)} hands, one for each seat")
    cards = [_pile(pile, f"{name}'s hand") for name, pile in zip(names, seats, strict=True)]
    stock = _pile(hand["stock"], "the stock") if "stock" in hand else None
    return checked_deal(rules, cards, _pile(hand.get("blind", ""), "the Blind"), stock)


def _pile(pile: object, place: str) -> Cards:
    words = split_words(pile) if isinstance(pile, str) else pile
    if not isinstance(words, list):
        raise Malformed(f'Write {place} as cards, such as "AS KS 2S", not {quoted(pile)}.')
    if len(words) > len(ALL_CARDS):
        raise Malformed(f"There are {len(words):,} cards in {place}, which is more than a whole deck.")
    try:
        return tuple([parse_card(word if isinstance(word, str) else quoted(word)) for word in words])
    except Malformed as error:
        raise Malformed(f"In {place}, {error}") from None


def _listed_actions(hand: Json) -> list[object]:
    actions = hand.get("actions", [])
    if not isinstance(actions, list):
        raise wrong(hand, "actions", 'a list such as ["bid 3", "pass"]')
    return actions[:_ENOUGH_ACTIONS]


def _action(text: object) -> Action:
    if not isinstance(text, str):
        raise Malformed(f'An action must be text, such as "pass" or "play AS", not {quoted(text)}.')
    if len(text) <= _SHORT_ACTION:
        return _remembered_action(text)
    if len(split_words(text)) > len(ALL_CARDS):
        raise Malformed(f"{quoted(text)} is too long to be an action.")
    return parse_action(text)
