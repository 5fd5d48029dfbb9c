"""Whether one of the scorekeeper's games is a table's at a card night."""

from contextlib import suppress

from schmear.storage.store import Store
from schmear.tournament.file_format import documents_in


def is_kept_by_a_night(store: Store, game_id: str) -> bool:
    """The files are only searched for its id: to decode every night of a season would hold up a frame."""
    nights = documents_in(store)
    if any(table.kept_game == game_id for night in nights.unsaved().values() for table in night.tables):
        return True
    for key in nights.all_keys():
        with suppress(OSError):
            if f'"{game_id}"'.encode() in nights.path_of(key).read_bytes():
                return True
    return False
