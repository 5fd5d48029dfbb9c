"""A season's roster: adding, renaming and removing."""

from functools import partial

from schmear.storage.files.text import clean_name
from schmear.tournament import wording
from schmear.tournament.season import roster as rosters
from schmear.tournament.season.model import Season
from schmear.tournament.season.roster import Roster
from schmear.ui.scenes.tournament.night.name_entry import Field, NameEntry
from schmear.ui.scenes.tournament.night.page import OrganiserPage
from schmear.ui.shell.dialog import NameDialog
from schmear.ui.widgets import Button, Column, Scroll, Widget, note


class RosterList:
    def __init__(self, page: OrganiserPage[Season]) -> None:
        self.page, self.roster = page, Roster(page.document, ())
        self.names = NameEntry(page, self._field, self._add)

    def _field(self) -> Field:
        season = self.page.document
        return Field(self.roster.names, season.people, rosters.room(season, self.roster))

    def build(self) -> Widget:
        size = len(self.roster.members)
        words = note(
            f"{wording.entrants_counted(self.page.document.first_night, size)}. Choose a name to change it."
        )
        tiles = self.names.tiles([""] * size, lambda member: self.page.app.push(_MemberDialog(self, member)))
        return Column(
            self.names.row(self.page.crowded), words if size else None, Scroll(tiles, "entrants"), gap=6
        )

    def _add(self, names: list[str]) -> None:
        if season := self.page.tried(partial(rosters.joined, roster=self.roster, names=names)):
            who = names[0] if len(names) == 1 else wording.entrants_counted(season.first_night, len(names))
            self.page.enter(f"adding {who}", season)


class _MemberDialog(NameDialog):
    def __init__(self, owner: RosterList, member: int) -> None:
        self._page, self._roster, self._member = owner.page, owner.roster, member
        self._was = owner.roster.names[member]
        super().__init__(owner.page.app, "On the roster", self._was, self._rename)

    def buttons(self) -> list[Widget]:
        remove = (
            [] if self._roster.has_come(self._member) else [Button("Remove", self._remove, destroys=True)]
        )
        return [*remove, *super().buttons()]

    def _rename(self, typed: str) -> None:
        page, name = self._page, clean_name(typed) or self._was
        season = page.tried(partial(rosters.renamed, roster=self._roster, member=self._member, name=name))
        if season and len(season.roster) < len(self._roster.members):
            news = [f"“{name}” is on the roster already. If “{self._was}” is the same, their nights add up."]
            page.ask("One and the same?", news, "The same", f"joining {self._was} to {name}", season)
        elif season and name != self._was:
            page.enter(f"renaming {self._was}", season)

    def _remove(self) -> None:
        self.app.pop()
        self._page.enter(
            f"removing {self._was}", rosters.removed(self._page.document, self._roster, self._member)
        )
