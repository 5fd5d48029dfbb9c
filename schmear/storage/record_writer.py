"""Writing a game record."""

import re
from dataclasses import replace
from typing import NamedTuple

from schmear.core.cards import write_cards
from schmear.core.record import HandRecord, Record
from schmear.storage import first_scored
from schmear.storage.files.text import Json, json_text
from schmear.storage.typed.record_reader import RECORD

_MAIL_WIDTH = 66
_ITEM = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^",])+,?')  # up to a comma that is not within quotes


class _Written(NamedTuple):
    hand: HandRecord
    checksum: int
    json: Json


class RecordWriter:
    """Remembers the hands that it last wrote, so that a long game is saved as quickly as a short one."""

    def __init__(self) -> None:
        self._opening: Record | None = None
        self._written: list[_Written] = []

    def to_json(self, record: Record, **extras: object) -> Json:
        opening = replace(record, hands=())
        if opening != self._opening:
            self._opening, self._written = opening, []
        written = self._written
        checksum = first_scored.opening_checksum(record)
        for number, hand in enumerate(record.hands):
            if number == len(written) or written[number].hand is not hand:
                after = first_scored.checksum_after(checksum, hand.actions)
                written[number:] = [_Written(hand, after, _hand_to_json(hand, after))]
            checksum = written[number].checksum
        return RECORD.stamped(
            {
                **extras,
                **({"rules_name": record.rules_name} if record.rules_name else {}),
                "rules": record.rules.values(),
                "dealer": record.dealer,
                "scores": list(record.scores),
                "names": list(record.names),
                "hands": [one.json for one in written[: len(record.hands)]],
            }
        )


def record_to_json(record: Record, **extras: object) -> Json:
    return RecordWriter().to_json(record, **extras)


def write_record(record: Record, **extras: object) -> str:
    """The text of a record file. `extras` become top-level keys, which other readers ignore."""
    return _narrow(json_text(record_to_json(record, **extras)))


def _narrow(text: str) -> str:
    """In lines that mail has no need to wrap, even under reply marks. Only a long string outruns one."""
    lines = []
    for line in text.rstrip().split("\n"):
        indent = " " * (len(line) - len(line.lstrip()) + 2)
        first, *items = _ITEM.findall(line)
        lines.append(first)
        for item in items:
            if len(lines[-1]) + len(item) <= _MAIL_WIDTH:
                lines[-1] += item
            else:
                lines.append(indent + item.lstrip())
    return "\n".join(lines) + "\n"


def _hand_to_json(hand: HandRecord, checksum: int) -> Json:
    stored: Json = {"cards": [write_cards(cards) for cards in hand.deal.cards]}
    if hand.deal.blind:
        stored["blind"] = write_cards(hand.deal.blind)
    stored["stock"] = write_cards(hand.deal.stock)
    stored["actions"] = [str(action) for action in hand.actions]
    if hand.first_scored:
        stored[first_scored.KEY] = first_scored.score_to_json(hand.first_scored, checksum)
    return stored
