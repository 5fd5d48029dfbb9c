"""Small pieces of English."""

from collections.abc import Iterable

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """ "a, b and c"."""
    words = [str(item) for item in items]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capitalised(text: str) -> str:
    """Unlike str.capitalize, this leaves "the Jack" its capital."""
    return text[:1].upper() + text[1:]


def signed(number: float) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")
