"""The ways in which input can be wrong. Every message is a sentence for a player."""


class SchmearError(Exception):
    """Something that a person gave us cannot be used."""


class Malformed(SchmearError):
    """Text that is not a card, a suit or an action."""


class BadRules(SchmearError):
    """An unknown rule or value, or rules that clash."""


class BadDeal(SchmearError):
    """Cards that these rules could not have dealt."""


class IllegalAction(SchmearError):
    """An action that the rules forbid now. `reason` completes a sentence that starts with the player."""

    def __init__(self, seat: int | None, reason: str, name: str = "") -> None:
        super().__init__(seat, reason, name)
        self.seat = seat
        self.reason = reason
        self.name = name

    def told_of(self, name: str) -> str:
        """The sentence with a name, or "You", as its subject."""
        return self.reason if self.seat is None else f"{name} {self.reason}"

    def __str__(self) -> str:
        return self.told_of(self.name)


class BadRecord(SchmearError):
    """A record that cannot be read or replayed. `hand` and `action` count from 1."""

    def __init__(self, message: str, hand: int | None = None, action: int | None = None) -> None:
        super().__init__(message, hand, action)
        self.message = message
        self.hand = hand
        self.action = action

    def __str__(self) -> str:
        if self.hand is None:
            return self.message
        action = "" if self.action is None else f", action {self.action}"
        return f"Hand {self.hand}{action}: {self.message}"


def quoted(value: object, longest: int = 40) -> str:
    """Somebody's input, cut short and made printable, for use in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:longest])
    shown += "…" if len(text) > longest else ""
    return f'"{shown}"' if isinstance(value, str) else shown
