"""Which of the people who share the computer sat where, in the stored games."""

from collections.abc import Iterable

from schmear.storage.summary import Summary

YOU = "You"  # whoever the computer belongs to


class People:
    """Those who have shared a table are known by name. A game played alone under any other name is yours."""

    def __init__(self, listed: Iterable[Summary], own_name: str = YOU) -> None:
        shared = (game for game in listed if len(game.tallies) > 1 and not game.practice)
        named = (game.names[one.seat] for game in shared for one in game.tallies)
        self._known = {name.casefold(): name for name in named}
        self._known |= dict.fromkeys((own_name.casefold(), YOU.casefold()), YOU)

    def called(self, name: str) -> str:
        """The person who plays under this name."""
        return self._known.get(name.casefold(), YOU)
