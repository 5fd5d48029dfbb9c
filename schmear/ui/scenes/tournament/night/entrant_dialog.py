"""One entrant: their name, a substitute for them, and a seat that they keep."""

from functools import partial

from schmear.storage.files.text import clean_name
from schmear.tournament.model import TABLE_NUMBERS, Refused, System
from schmear.tournament.night import changes
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.night.page import NightPage
from schmear.ui.shell.dialog import Answer, Dialog
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Row,
    Stepper,
    TextField,
    Toggle,
    Widget,
    setting,
)

_SHOWN_TABLES = range(1, len(TABLE_NUMBERS) + 1)


class EntrantDialog(Dialog):
    first_focus = "Name"
    width = 600.0

    def __init__(self, page: NightPage, number: int, other: Answer) -> None:
        """`other` is what else can be done with them."""
        super().__init__(page.app)
        self.page, self.number, self._other = page, number, other
        self.title = "This person" if page.document.mixer else "This team"
        self._entrant = entrant = page.document.entrants[number]
        self._typed = {"Name": entrant.name, "Substitute": entrant.substitute}
        self._table, self._refusal = entrant.fixed_table, ""

    def body(self) -> Widget:
        name, substitute = (
            TextField(key, text, partial(self._typed.__setitem__, key), submit=self._save, placeholder=hint)
            for (key, text), hint in zip(self._typed.items(), ("", "Nobody"), strict=True)
        )
        return Column(
            name,
            Label(self._refusal, colour=theme.WARNING) if self._refusal else None,
            setting(
                "Substitute",
                substitute.growing(least=180),
                "Plays for them tonight. The results stay theirs.",
            ),
            None if self.page.document.system in (System.KNOCKOUT, System.LEAGUE) else self._fixed_seat(),
            gap=8,
        )

    def _fixed_seat(self) -> Widget:
        night = self.page.document
        free = changes.free_table(night, self.number)
        controls: list[Widget] = [
            Toggle("Fixed seat", self._table is not None, lambda on: self._fix(free if on else None))
        ]
        if self._table is not None:
            table = Stepper("At table", self._table + 1, _SHOWN_TABLES, lambda shown: self._fix(shown - 1))
            controls[:0] = [Label("Table"), table]
        words = "For one who cannot move" + ", from the next draw" * bool(night.tables) + "."
        return setting("Fixed seat", Row(*controls), words)

    def _fix(self, table: int | None) -> None:
        self._table = table
        self.refresh()

    def buttons(self) -> list[Widget]:
        other = Button(self._other.label, self._do_other, destroys=self._entrant.present)
        return [other, Button("Cancel", self.back), Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        name, substitute = map(clean_name, self._typed.values())
        try:
            changed = changes.described(self.page.document, self.number, name, substitute, self._table)
        except Refused as refusal:
            self._refusal = str(refusal)
            self.refresh()
        else:
            self.app.pop()
            self.page.enter(f"the change to {self._entrant.name}", changed)

    def _do_other(self) -> None:
        self.app.pop()
        self._other.action()
