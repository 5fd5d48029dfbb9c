"""Giving a cup and its teams names of one's own."""

from dataclasses import replace
from functools import partial

from schmear.storage.files.text import clean_name
from schmear.tournament.cup.director import Director
from schmear.tournament.lists.names import same_name
from schmear.ui.draw import theme
from schmear.ui.scenes.form_page import FormPage
from schmear.ui.scenes.tournament.teams import Emblem
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Row, Scroll, TextField, Widget, heading


class NamesScene(FormPage):
    title = "Names"

    def __init__(self, app: App, director: Director) -> None:
        super().__init__(app)
        self.director, self.tournament, self._refusal = director, director.tournament, ""
        self._before = [self.tournament.title, *(team.name for team in self.tournament.entrants)]
        self._typed = list(self._before)

    def unsaved(self) -> str:
        return "The names that you typed are not saved." * (self._typed != self._before)

    def body(self) -> Widget:
        teams = (
            Row(Emblem(self.tournament, team, 36), self._field(f"Team {team + 1}", team + 1).growing())
            for team in range(len(self.tournament.entrants))
        )
        cup = self._field("The cup's name", 0)
        return Scroll(
            Column(heading("The cup"), cup, heading("The teams"), Grid(*teams, cell=300, gap=8), gap=8)
        )

    def _field(self, key: str, place: int) -> Widget:
        return TextField(
            key, self._typed[place], partial(self._typed.__setitem__, place), placeholder=self._before[place]
        )

    def buttons(self) -> list[Widget]:
        refusal = Label(self._refusal, colour=theme.WARNING).growing(least=150)
        return [refusal, Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        title, *names = (
            clean_name(typed) or old for typed, old in zip(self._typed, self._before, strict=True)
        )
        alike = list(map(same_name, names))
        if twin := next((name for name in names if alike.count(same_name(name)) > 1), None):
            self._refusal = f"Two teams are called “{twin}”."
            self.refresh()
            return
        teams = zip(self.tournament.entrants, names, strict=True)
        self.director.rename(title, tuple(replace(team, name=name) for team, name in teams))
        self.app.pop()
