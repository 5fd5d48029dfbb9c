"""Handing a rule set to a relative, and taking one in."""

from dataclasses import replace
from functools import partial
from pathlib import PurePath

from schmear.core.errors import BadRules
from schmear.rulebook.chosen import keep_import, title_of
from schmear.storage.typed.rule_file import RULE_FILE_SUFFIX, RuleSet, read_rules, write_rules
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.rules import sets
from schmear.ui.scenes.rules.glance import glance
from schmear.ui.scenes.saved.copying import copy
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Dialog, Question, show_message
from schmear.ui.shell.exporting import export
from schmear.ui.widgets import Button, Column, Emphasis, Icon, Label, Panel, Row, Widget, clipboard, note

_PASTED = "The pasted text"


def share(app: App, rule_set: RuleSet) -> None:
    named = replace(rule_set, name=title_of(app.store, rule_set))
    text = write_rules(named)

    def to_file() -> None:
        advice = "Send this file to a relative. They drop it on their Schmear window to get these rules."
        export(app, named.name, RULE_FILE_SUFFIX, text, advice)

    words = f"Give “{named.name}” to a relative as a small file, or as text to paste into a message."
    answers = [
        Answer("Cancel"),
        Answer("Copy the text", partial(copy, app, text, "The rules are copied. Paste them into a message.")),
        Answer("Export a file", to_file, Emphasis.PRIMARY),
    ]
    app.push(Question(app, "Share these rules", words, answers))


def receive_rules(app: App, content: bytes, name: str) -> None:
    """Adds a dropped or pasted rule set to the saved ones. `name` is the file's, or says that it is text."""
    try:
        rule_set = read_rules(content)
    except BadRules as fault:
        show_message(
            app, "Those rules cannot be used", f"{fault}\n\n{name} was not imported, and nothing was changed."
        )
        return
    file = PurePath(name)
    kept = keep_import(app.store, rule_set, file.stem if file.suffix else "")
    if isinstance(app.scene, ImportDialog | ImportedDialog):
        app.pop()
    app.push(ImportedDialog(app, kept))
    for scene in app.scenes:
        scene.refresh()


class ImportDialog(Dialog):
    title = "Import rules"
    width = 520.0
    first_focus = "Paste"

    def body(self) -> Widget:
        ways = {
            "file-down": "If you were sent a file, drag it on to this window and let go.",
            "clipboard-paste": "If you were sent the rules as text, copy all of it and then press Paste.",
        }
        rows = (Row(Icon(icon, 28, theme.GOLD), Label(way).growing(), gap=14) for icon, way in ways.items())
        return Column(*map(Panel, rows))

    def buttons(self) -> list[Widget]:
        return [
            Button("Cancel", self.back),
            Button("Paste", self._paste, Emphasis.PRIMARY, icon="clipboard-paste"),
        ]

    def _paste(self) -> None:
        self.receive(clipboard.pasted().encode(errors="replace"), _PASTED)

    def receive(self, content: bytes, name: str) -> None:
        # Here even a game record is taken for its rules.
        if name == _PASTED and not content.strip():
            show_message(self.app, "Nothing to paste", "Copy the text of the rules first, then press Paste.")
        else:
            receive_rules(self.app, content, name)


class ImportedDialog(Dialog):
    width = 500.0
    first_focus = "Use these rules"

    def __init__(self, app: App, rule_set: RuleSet) -> None:
        super().__init__(app)
        self.rule_set = rule_set
        self._game_in_progress = app.store.games.to_continue() is not None

    def header(self) -> Widget:
        return Label(self.rule_set.name, theme.TITLE, wrap=False)

    def body(self) -> Widget:
        return Column(
            Label("Imported. You will find these among your games in House rules."),
            Panel(glance(Deck.chosen(self.app.preferences), self.rule_set)),
            note("The game in progress keeps the rules that it began with.")
            if self._game_in_progress
            else None,
        )

    def buttons(self) -> list[Widget]:
        return [Button("Not now", self.back), Button("Use these rules", self._use, Emphasis.PRIMARY)]

    def _use(self) -> None:
        app = self.app
        app.pop()
        sets.choose_with_care(
            app, self.rule_set, lambda: app.tell(f"Your next game will be “{self.rule_set.name}”.")
        )
