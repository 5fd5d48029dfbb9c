"""Telling what was dropped on the window, or pasted."""

import re
from typing import Literal

from schmear.core.rules import OPTIONS
from schmear.storage.typed.challenge_text import holds_challenge
from schmear.storage.typed.record_reader import RECORD
from schmear.storage.typed.rule_file import RULE_SET

_RULE_KEYS = "|".join(key.replace("_", "[ _-]") for key in (*OPTIONS, "preset"))
_ENOUGH = 100_000  # bytes


def content_kind(content: bytes | str) -> Literal["record", "rules", "challenge"] | None:
    """What it is meant to be, even if it is faulty, so that the right reader can say what is wrong."""
    # The words that tell are ASCII, and so can be made out in any encoding.
    start = content[:_ENOUGH] if isinstance(content, bytes) else content[:_ENOUGH].encode(errors="replace")
    text = re.sub(rb"[^\t\n\r -~]", b"", start).decode()
    if not text.strip():
        return "record"  # whose reader names the cause
    if holds_challenge(text):
        return "challenge"
    if re.search(rf"{RECORD.name}|\b(dealer|cards|actions)[\"']?\s*:\s*[\[0-9]", text, re.IGNORECASE):
        return "record"
    if RULE_SET.name in text or re.search(rf"""\b({_RULE_KEYS})["']?[ ]*[=:\t]""", text, re.IGNORECASE):
        return "rules"
    if text.lstrip().startswith(("{", "[")):
        return "record"
    # A line or two with every key misspelt.
    return "rules" if re.match(r"\s*[A-Za-z][\w -]{0,30}=[ \w-]{1,20}\s*(\n|$)", text) else None
