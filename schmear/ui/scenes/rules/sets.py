"""Presets and named rule sets: choosing, saving, renaming and deleting them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from schmear.core.presets import PRESETS
from schmear.rulebook import summary
from schmear.rulebook.chosen import choosing, chosen_set, is_unsaved
from schmear.storage.book import game_named
from schmear.storage.files.text import clean_name
from schmear.storage.typed.rule_file import RuleSet
from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, NameDialog, Question
from schmear.ui.widgets import Column, Emphasis, Grid, Label, Row, Tile, Widget, note


def choose(app: App, rule_set: RuleSet) -> None:
    app.set_preferences(**choosing(app.store, rule_set))


def choose_with_care(app: App, rule_set: RuleSet, then: Callable[[], object] = lambda: None) -> None:
    def go_on() -> None:
        choose(app, rule_set)
        then()

    with_care(app, rule_set, go_on)


def with_care(app: App, rule_set: RuleSet, go_on: Callable[[], object]) -> None:
    """Asks first if the rules that this set is about to replace are saved nowhere."""
    present = chosen_set(app.store)
    if present.rules == rule_set.rules or not is_unsaved(app.store, present):
        go_on()
        return
    name = rule_set.name or game_named(rule_set.base).title
    words = f"The house rules that you set earlier are not saved. Choosing “{name}” replaces them."
    answers = [
        Answer("Replace them", go_on, Emphasis.DANGER),
        Answer("Cancel"),
        Answer("Save them first", partial(save_as, app, go_on), Emphasis.PRIMARY),
    ]
    app.push(Question(app, "Replace your changes?", words, answers))


def save_as(app: App, then: Callable[[], object] = lambda: None) -> None:
    """Asks for a name for the chosen rules."""
    _ask_name(app, chosen_set(app.store), then)


def _ask_name(app: App, rule_set: RuleSet, then: Callable[[], object]) -> None:
    name = rule_set.name or app.store.rule_sets.unused_name("Our rules")
    app.push(
        NameDialog(app, "Name these rules", name, partial(save_under, app, rule_set, then=then), _unusable)
    )


def save_under(app: App, rule_set: RuleSet, name: str, then: Callable[[], object]) -> None:
    """Saves and chooses it. It asks before replacing other rules, but for the set that it came from."""

    def save() -> None:
        saved = app.store.rule_sets.save(name, rule_set.rules, rule_set.base)
        choose(app, saved)
        app.tell(f"Saved as “{saved.name}”.")
        then()

    taken = app.store.rule_sets.get(name)
    if taken is None or taken.name == rule_set.name or taken.rules == rule_set.rules:
        save()
        return
    answers = [
        Answer("Replace", save, Emphasis.DANGER),
        Answer("Use another name", partial(_ask_name, app, rule_set, then)),
    ]
    app.push(Question(app, "That name is taken", f"Replace the rules saved as “{taken.name}”?", answers))


def _unusable(name: str) -> str | None:
    return None if clean_name(name) else "Type a name first."


def rename(app: App, rule_set: RuleSet) -> None:
    sets = app.store.rule_sets

    def fault(name: str) -> str | None:
        taken = sets.get(name)
        if taken and taken.name != rule_set.name:
            return f"There is already a rule set called “{taken.name}”."
        return _unusable(name)

    def accept(name: str) -> None:
        # Another copy of the game may have deleted it meanwhile.
        present = chosen_set(app.store)
        if sets.get(rule_set.name):
            renamed = sets.rename(rule_set.name, name)
        else:
            renamed = sets.save(name, rule_set.rules, rule_set.base)
        choose(app, replace(present, name=renamed.name) if present.name == rule_set.name else present)

    app.push(NameDialog(app, "Rename these rules", rule_set.name, accept, fault))


def delete(app: App, rule_set: RuleSet) -> None:
    def confirmed() -> None:
        app.store.rule_sets.delete(rule_set.name)
        choose(app, chosen_set(app.store))

    words = f"“{rule_set.name}” will be gone from your list. Games played by it are not affected."
    answers = [Answer("Delete", confirmed, Emphasis.DANGER), Answer("Keep")]
    app.push(Question(app, "Delete these rules?", words, answers))


def _tile(key: str, title: str, line: str, chosen: bool, action: Callable[[], object]) -> Tile:
    room_for_tick = Widget().at_least(12) if chosen else None
    name = Row(Label(title, theme.STRONG, wrap=False).growing(), room_for_tick, gap=4)
    unbroken = re.sub(r"to (?=\d)", "to\N{NO-BREAK SPACE}", line)
    return Tile(Column(name, note(unbroken), gap=0), action, key=key, chosen=chosen, pad=(10, 7))


def game_tiles(games: Iterable[RuleSet], present: RuleSet, pick: Callable[[RuleSet], object]) -> Widget:
    def tile(game: RuleSet) -> Tile:
        chosen = not present.name and (game.base, game.rules.players) == (present.base, present.rules.players)
        return _tile(
            game.base, PRESETS[game.base].title, PRESETS[game.base].line, chosen, partial(pick, game)
        )

    return Grid(*map(tile, games), cell=150, gap=8, most=6)


def saved_tile(saved: RuleSet, present: RuleSet, pick: Callable[[RuleSet], object]) -> Tile:
    line = summary.one_line(saved.rules)
    return _tile(f"set {saved.name}", saved.name, line, saved.name == present.name, partial(pick, saved))
