"""A season's list of nights, and a league's nights to come."""

from collections.abc import Callable
from functools import partial

from schmear.tournament import collection, wording
from schmear.tournament.model import Tournament
from schmear.tournament.season import league
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import Nights, with_night, without_night
from schmear.ui.draw import theme
from schmear.ui.scenes.choice_dialog import ChoiceDialog
from schmear.ui.scenes.tournament.listing import night_row, section
from schmear.ui.scenes.tournament.night.page import OrganiserPage
from schmear.ui.shell.dialog import show_message
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, Widget, note
from schmear.ui.widgets.message import message

_MEETINGS_SHOWN = 6
_NO_NIGHTS = "Start the first one, or put in a card night that has been played already."


class NightRows:
    def __init__(self, page: OrganiserPage[Season], open_night: Callable[[str], object]) -> None:
        self.page, self._open = page, open_night
        self._progress: dict[tuple[str, float], str] = {}  # of each night, which takes its standings

    def build(self, nights: Nights, playoffs: Nights) -> Widget:
        season = self.page.document
        to_come = [one for one in league.fixtures(season, nights) if not one.night] if season.league else []
        rows = [
            *map(self._row, [*nights, *playoffs][::-1]),
            *section("To come", [*map(self._coming, to_come)]),
        ]
        return Column(*rows, gap=6) if rows else message("calendar-days", "No nights yet", _NO_NIGHTS)

    def _row(self, night: Tournament) -> Widget:
        if (version := (night.id, night.updated)) not in self._progress:
            self._progress[version] = wording.progress(night)
        row = night_row(night, self._progress[version], partial(self._open, night.id))
        if self.page.document.league and not night.seeded:
            return row
        out = Button("Take out", partial(self._take_out, night), Emphasis.QUIET, key=f"Take out {night.id}")
        return Row(row.growing(), out.spoken_as(f"Take {night.title} out of the season"), gap=6)

    def _coming(self, fixture: league.Fixture) -> Widget:
        names = [member.name for member in self.page.document.roster]
        day = Label(f"Night {fixture.number + 1}: {wording.day_in_words(fixture.day)}", theme.STRONG)
        games = " · ".join(f"{names[a]} against {names[b]}" for a, b in fixture.meetings[:_MEETINGS_SHOWN])
        return Panel(Column(day, note(games + " …" * (len(fixture.meetings) > _MEETINGS_SHOWN)), gap=0))

    def _take_out(self, night: Tournament) -> None:
        news, season = ["It will no longer count, but stays among your card nights."], self.page.document
        entry = f"taking out {night.title}"
        self.page.ask(f"Take out {night.title}?", news, "Take it out", entry, without_night(season, night.id))

    def put_in(self) -> None:
        page, stored = self.page, collection.collection(self.page.app.store)
        loose = {one.id: one for one in (*stored.under_way, *stored.past_nights) if not one.cup}

        def chosen(key: str) -> None:
            if season := page.tried(partial(with_night, night=loose[key])):
                page.enter(f"putting in {loose[key].title}", season)

        if loose:
            options = {key: (one.title, wording.day_in_words(one.day)) for key, one in loose.items()}
            page.app.push(ChoiceDialog(page.app, "Which card night?", options, "", chosen))
        else:
            show_message(page.app, "Nothing to put in", "There is no card night outside a season.")
