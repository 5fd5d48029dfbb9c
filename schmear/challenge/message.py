"""The message that carries a challenge, or the answer to one."""

import re
from itertools import islice
from typing import NamedTuple

from schmear.challenge.code import BadCode, DecodedChallenge, players_mark, read_code, write_code
from schmear.challenge.digits import is_sound
from schmear.challenge.model import Challenge, Result
from schmear.challenge.wording import about, points, title
from schmear.storage.files.text import LONGEST_PLAYER_NAME, clean_name
from schmear.storage.typed.challenge_text import PREFIX, sightings

_MOST_CODES = 50  # in one thread of replies
_WRAPPING = re.compile(r"\s*\n[\s>|]*|\s+")
_SENDER = re.compile(r"Schmear (?:challenge|answer) from ([^:]{1,60}):", re.IGNORECASE)


class Message(NamedTuple):
    sender: str  # empty if it cannot be made out
    coded: DecodedChallenge


def write_message(challenge: Challenge, name: str, result: Result | None, answering: bool = False) -> str:
    """It gives only the total, for one hand's result would hint at its cards."""
    scored = f" I scored {points(result.total)}{', with help' * result.helped}." if result else ""
    purpose = "compare" if answering else "play the same cards"
    return (
        f"A Schmear {'answer' if answering else 'challenge'} from {name.replace(':', ' ')}:\n"
        f"{title(challenge)} ({about(challenge)}).{scored}\n"
        f"To {purpose}, copy this message and paste it into Schmear.\n"
        f"{write_code(DecodedChallenge(challenge, result.players if result else players_mark(), result))}\n"
    )


def read_messages(text: str) -> list[Message]:
    """The first is the newest, and any others were quoted under it. Raises BadCode if the first is faulty."""
    messages, words_begin = [], 0
    for start, end, readings in islice(sightings(text), _MOST_CODES):
        senders = _SENDER.findall(_WRAPPING.sub(" ", text[max(words_begin, start - 1000) : start]))
        sender, words_begin = clean_name(senders[-1])[:LONGEST_PLAYER_NAME] if senders else "", end
        try:
            messages.append(Message(sender, _coded(readings)))
        except BadCode:
            if not messages:
                raise
    if not messages:
        raise BadCode(f"There is no challenge in this. A challenge's code begins with {PREFIX}-.")
    return messages


def code_fault(text: str) -> str | None:
    try:
        read_messages(text)
    except BadCode as fault:
        return str(fault)
    return None


def _coded(readings: list[str]) -> DecodedChallenge:
    for reading in filter(is_sound, readings):
        return read_code(reading)
    raise BadCode(
        "This challenge's code is mistyped or cut short. Check it, or copy the whole message again."
    )
