"""An open card night or season: every entry is saved at once, and can be undone."""

import time
from dataclasses import replace
from typing import Generic

from schmear.core.errors import SchmearError
from schmear.storage.files.document_folder import DocumentFolder
from schmear.tournament.model import Refused
from schmear.tournament.undo import Doc, recorded, step_to, taken

_LOOK_EVERY = 0.5  # seconds
_CLASH = "Another window has just changed the same thing. Look at what it entered, then try again."


class Organiser(Generic[Doc]):
    def __init__(self, folder: DocumentFolder[Doc], document: Doc) -> None:
        self.document, self._folder, self._kind = document, folder, folder.kind
        self._since_look = 0.0

    def time_to_look(self, seconds: float) -> bool:
        """For what another window has entered, once so many more have passed."""
        looks, self._since_look = divmod(self._since_look + seconds, _LOOK_EVERY)
        return looks > 0

    def catch_up(self) -> bool:
        """Whether another window had changed it."""
        newer = self._folder.newer(self.document.id)
        self.document = newer or self.document
        return newer is not None

    def enter(self, entry: str, changed: Doc) -> None:
        """`entry` names it for Undo. Raises Refused."""
        base = self.document
        if changed == base:
            return
        ours: Doc | None = recorded(entry, base, changed, self._kind.to_json)
        if ours and self.catch_up():
            ours = self._kind.merge(base, ours, self.document)
        if ours is None:
            raise Refused(_CLASH)
        self._save(ours)

    def undo(self) -> str | None:
        """What was undone, if anything."""
        return self._step("undo", "redo")

    def redo(self) -> str | None:
        return self._step("redo", "undo")

    def _step(self, source: str, other: str) -> str | None:
        self.catch_up()
        steps, present = getattr(self.document, source), self._kind.to_json(self.document)
        if not steps:
            return None
        try:
            stepped = self._kind.from_json(taken(steps[-1], present), self.document.id)
        except SchmearError:  # a damaged step costs the history, and not the night
            self._save(replace(self.document, **{source: ()}))
            return None
        back = step_to(steps[-1].entry, present, self._kind.to_json(stepped))
        self._save(replace(stepped, **{source: steps[:-1], other: (*getattr(stepped, other), back)}))
        return back.entry

    def _save(self, document: Doc) -> None:
        self.document = replace(document, updated=time.time())
        self._folder.put(document.id, self.document)
