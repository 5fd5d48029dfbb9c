"""A night's entrants: adding them, late arrivals and early leavers."""

from collections.abc import Callable
from functools import partial

from schmear.tournament import draw, wording
from schmear.tournament.model import Entrant, System, Tournament
from schmear.tournament.night import changes, consequences, reseating
from schmear.tournament.season.roster import Roster
from schmear.ui.scenes.tournament.night.entrant_dialog import EntrantDialog
from schmear.ui.scenes.tournament.night.name_entry import Field, NameEntry, name_grid
from schmear.ui.scenes.tournament.night.page import News, NightPage
from schmear.ui.shell.dialog import Answer
from schmear.ui.widgets import Button, Column, Emphasis, Scroll, Widget, note


class EntrantList:
    def __init__(self, page: NightPage, roster: Roster | None) -> None:
        self.page, self.app, self._roster = page, page.app, roster
        self.names = NameEntry(page, self._field, self._add)

    def _field(self) -> Field:
        night = self.page.document
        room = draw.allowed_counts(night)[-1] - len(night.entrants)
        return Field(
            [one.name for one in night.entrants], night.mixer, room * (night.system is not System.LEAGUE)
        )

    def build(self) -> Widget:
        night = self.page.document
        top = None if night.system is System.LEAGUE else self.names.row(self.page.crowded, bool(night.tables))
        count = wording.entrants_counted(night, len(night.present))
        going = "if they leave early" if night.tables else "to remove it"
        words = note(f"{count}. Choose a name to correct it, for a substitute, or {going}.")
        tags = [_tag(one) or f"Seed {n}" * night.seeded for n, one in enumerate(night.entrants, 1)]
        here = self.names.tiles(tags, self._open, night.seeded)
        listing = Scroll(Column(here, *absent, gap=6) if (absent := self._absent()) else here, "entrants")
        return Column(top, words if night.entrants else None, listing, gap=6)

    def _absent(self) -> list[Widget]:
        """In a season, so that a regular who comes after all need not be typed, perhaps another way."""
        names = self._roster.not_at(self.page.document) if self._roster else []
        buttons = (Button(name, partial(self._add, [name]), icon="plus", key=f"add {name}") for name in names)
        return [note("Not here tonight. Choose any who come."), name_grid(buttons, names)] if names else []

    def _add(self, names: list[str]) -> None:
        who = names[0] if len(names) == 1 else wording.entrants_counted(self.page.document, len(names))
        self._arrive(who, f"adding {who}", partial(changes.added, names=names))

    def _arrive(self, who: str, entry: str, change: Callable[[Tournament], Tournament]) -> None:
        page, before = self.page, self.page.document
        later = page.tried(change)
        if later is None:
            return
        now = reseating.seated_at_once(later)
        news = consequences.of_seating(before, now)
        if now != later:
            answers = [
                Answer("From the next round", partial(page.enter, entry, later)),
                Answer("Play now", partial(page.enter, entry, now), Emphasis.PRIMARY),
            ]
            words = "\n".join(["There are enough for another table.", *news])
            self.app.push(News(self.app, "Play in this round?", words, answers))
        elif news:
            page.ask(f"Bring in {who}?", news, "Bring them in", entry, later)
        else:
            page.enter(entry, later)
            if before.tables and not before.knockout:
                self.app.tell(f"{who} will be in the draw from the next round.")

    def _open(self, number: int) -> None:
        night = self.page.document
        name = night.entrants[number].name
        if not changes.has_been_drawn(night, number):
            other = Answer(
                "Remove", partial(self.page.enter, f"removing {name}", changes.removed(night, number))
            )
        elif night.entrants[number].present:
            other = Answer("Leaving early", partial(self._leave, number))
        else:
            change = partial(changes.come_back, entrant=number)
            other = Answer("Back again", partial(self._arrive, name, f"the return of {name}", change))
        self.app.push(EntrantDialog(self.page, number, other))

    def _leave(self, number: int) -> None:
        before = self.page.document
        forfeits, name = before.system in (System.ROUND_ROBIN, System.LEAGUE), before.entrants[number].name
        after, enter = changes.left(before, number, forfeits), partial(self.page.enter, f"{name} leaving")
        rest = "they forfeit the rest of their games" if forfeits else "they will play no more games"
        news = [f"Their results stand, and {rest}.", *consequences.of_seating(before, after)]
        answers = [Answer("Cancel"), Answer("They have left", partial(enter, after), Emphasis.PRIMARY)]
        if cards := consequences.cards_to_reprint(after):
            whose = "everybody's" if len(cards) == len(after.present) else wording.names_of(after, cards)
            news.append(f"Tally cards to print again, under Print: {whose}.")
        if before.system is System.ROUND_ROBIN:
            news.append("Or draw the rounds to come without them, so that nobody wins by forfeit.")
            answers.insert(1, Answer("Draw without them", partial(enter, changes.left(before, number))))
        self.app.push(News(self.app, f"{name}: leaving early?", "\n".join(news), answers))


def _tag(entrant: Entrant) -> str:
    fixed = "" if entrant.fixed_table is None else f"Table {entrant.fixed_table + 1}"
    return "Left" if not entrant.present else "Sub" if entrant.substitute else fixed
