"""Telling a name from the other things in a list, and one name from another."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from schmear.storage.files.text import LONGEST_NAME
from schmear.tournament.lists.model import Row

EMAIL = re.compile(r"(?:mailto:)?[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
CONTACT = re.compile(rf"{EMAIL.pattern}|\+?\(?\b\d(?:[ ().–-]{{0,2}}\d){{6,}}\b")
PAIR = re.compile(r"\S\s*[&/+]\s*\S|\sand\s", re.IGNORECASE)
_WITH_CONTACT = re.compile(
    rf"(?:\s+[-–—]|[,;:])?\s*[(<\[]?(?:\b(?i:tel|ph|phone|cell|e-?mail)[.:]*\s*)?(?:{CONTACT.pattern})[)>\]]*"
    r"|(?i:(?:\s[-–—] ?|\s?\(|, )(?:(?:un|not )?paid|pd|owes|\$\d+)[ $\d.]*\)?|\s?[✓✔✅☑]\ufe0f?)$"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    rf"\b(?:{_MONTH}[ -]\d\d?(?:st|nd|rd|th)?|\d\d?[ -]{_MONTH}|\d\d?/\d\d?|\d\d?[.-]\d\d?[.-]\d+|20\d\d)\b",
    re.I,
)
_GAP = re.compile(
    r"(?i)[!-/:-@_ –—…]*|\(.*\)|n/?a|none|null|tb[ad]|open|vacant|#\S+[!?]"
    r"|no (phone|e-?mail|partner)|needs? (one|a partner)"
)
_FIGURES = re.compile(
    r"(?i)[\d\W]*\d[\d\W]*([ap]\.?m\.?( [A-Z]{3}\S*)?|T[\d:.+Z-]+|kr|usd|eur)?"  # a number, a time, a sum
    r"|[ynx✓✔☑☐✅]|yes|no|true|false|maybe|(un|not )?paid|cash|check|owes.*"
    rf"|{DATE.pattern}[\d\W]*|https?://\S+|\d+ .* (st|street|ave|avenue|rd|road|dr|ln)\b.*"
)


def is_gap(cell: str) -> bool:
    """Whether it is empty, or stands for nothing: "n/a", "____", "(optional)"."""
    return bool(_GAP.fullmatch(cell))


def without_contact(cell: str) -> str:
    """Less any telephone number, mail address, tick or note of payment beside the name."""
    rest = _WITH_CONTACT.sub("", cell).strip(" ,;:")
    if rest == cell.strip(" ,;:"):
        return cell
    if not rest:
        return cell.strip("<>")
    return rest[1:-1] if rest[0] + rest[-1] in ('""', "''", "()") else rest


def could_be_name(cell: str) -> bool:
    """Not a number, a date, an address or a tick."""
    plain = without_contact(cell)
    return not (is_gap(plain) or CONTACT.fullmatch(plain) or _FIGURES.fullmatch(plain))


def all_pairs(rows: Sequence[Row]) -> bool:
    """Whether there are several, and each is like "Ann & Bob"."""
    return len(rows) > 2 and all(PAIR.search(row.words) for row in rows)


def same_name(name: str) -> str:
    """Equal for names that nobody could tell apart when they are called out."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def told_apart(name: str, taken: Iterable[str]) -> str:
    used = set(map(same_name, taken))
    numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in range(2, len(used) + 3))
    return next(one for one in (name, *numbered) if same_name(one) not in used)
