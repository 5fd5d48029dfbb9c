"""A season's nights: reading them, and starting the next."""

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from schmear.storage.files.directory import new_key
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.text import clean_name
from schmear.tournament.model import Entrant, Refused, Tournament
from schmear.tournament.night import changes
from schmear.tournament.season.model import Season

Nights = Sequence[Tournament]  # by date


class NightReader:
    """It reads a file again only when that has changed."""

    def __init__(self, folder: DocumentFolder[Tournament]) -> None:
        self._folder = folder
        self._read: dict[str, tuple[object, Tournament | None]] = {}

    def unread(self, keys: Iterable[str]) -> set[str]:
        return set(keys) - self._read.keys() - self._folder.unsaved().keys()

    def read(self, keys: Iterable[str]) -> list[Tournament]:
        """By date, and without any that has been deleted."""
        unsaved, stamps, found = self._folder.unsaved(), self._folder.stamps(), []
        for key in keys:
            if key in stamps and key not in unsaved and self._read.get(key, [None])[0] != stamps[key]:
                self._read[key] = stamps[key], self._folder.peek(key)
            found.append(unsaved.get(key) or (self._read[key][1] if key in stamps else None))
        return sorted(filter(None, found), key=lambda night: night.day)


def new_season(first_night: Tournament) -> Season:
    return Season(
        first_night.id, replace(first_night, title=f"Season of {first_night.day.year}"), updated=time.time()
    )


def next_day(season: Season, nights: Nights) -> date:
    return nights[-1].day + timedelta(season.days_apart) if nights else season.first_night.day


def following(season: Season, nights: Nights, number: int, day: date, names: Sequence[str]) -> Tournament:
    """Night `number` from 0, in the form and with the rules of the last. Not drawn. Raises Refused."""
    last = nights[-1] if nights else season.first_night
    night = Tournament(
        new_key(),
        clean_name(f"{season.title}, night {number + 1}"),
        os.urandom(16).hex(),
        last.system,
        last.rules,
        last.rules_name,
        length=season.first_night.length if season.league else last.planned_length or last.length,
        ranking=last.ranking,
        second_chance=last.second_chance,
        shares_places=season.first_night.shares_places,
        day=day,
        clock=last.clock.reset(),
        updated=time.time(),
    )
    night = changes.added(changes.in_form(night, night.system), names)
    return replace(night, entrants=tuple(Entrant(name, roster_name=name) for name in names))


def with_night(season: Season, night: Tournament) -> Season:
    """Raises Refused."""
    if night.seeded:
        return replace(season, playoffs=(*season.playoffs, night.id))
    if night.mixer != season.people:
        kinds = ("teams", "people who change partners")
        raise Refused(f"This season is for {kinds[season.people]}, and that night for {kinds[night.mixer]}.")
    return replace(season, nights=(*season.nights, night.id))


def without_night(season: Season, key: str) -> Season:
    """The night is not deleted."""
    nights, playoffs = (tuple(one for one in keys if one != key) for keys in (season.nights, season.playoffs))
    return replace(season, nights=nights, playoffs=playoffs)
