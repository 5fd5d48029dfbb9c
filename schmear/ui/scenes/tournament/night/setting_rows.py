"""The settings that a card night shares with a season, its next night and a playoff."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from schmear.tournament import round_progress, wording
from schmear.tournament.model import ROUND_COUNTS, YEARS, Ranking, SecondChance, System, Tournament
from schmear.tournament.night import changes
from schmear.ui.scenes.tournament.night.page import Action
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.widgets import (
    Button,
    Emphasis,
    Row,
    Segmented,
    Stepper,
    TextField,
    Widget,
    setting,
)

FORMS = (System.SWISS, System.MIXER, System.PROGRESSIVE, System.ROUND_ROBIN, System.KNOCKOUT)
UNSAVED = "Your changes to the settings are not saved."
_RANKINGS = {Ranking.WINS: "Games won", Ranking.POINTS: "Points scored"}
_SECOND_CHANCES = {
    SecondChance.NONE: ("None", "Lose once, and you are out."),
    SecondChance.CONSOLATION: ("Consolation", "A second bracket, for all who lose their first game."),
    SecondChance.DOUBLE: ("Double", "Double elimination: out when you have lost twice."),
}
_DAY_STEPS = {
    "A week earlier": (-7, "chevrons-left"),
    "A day earlier": (-1, "chevron-left"),
    "A day later": (1, "chevron-right"),
    "A week later": (7, "chevrons-right"),
}


def way_on(save: Action, names: str, delete: Action | None, noun: str) -> list[Widget]:
    """The buttons of a new night or season or, if there is one to `delete`, of its settings."""
    if delete is None:
        return [Button(f"Next: {names}", save, Emphasis.PRIMARY, icon="users")]
    away = Button(f"Delete this {noun}", delete, Emphasis.QUIET, icon="trash-2", destroys=True)
    return [away, Button("Save", save, Emphasis.PRIMARY)]


def set_form(page: SetupPage[Tournament], system: System) -> None:
    page.plan = changes.in_form(page.plan, system)
    page.refresh()


def name_row(page: SetupPage[Tournament], usual: str) -> Widget:
    name = TextField("Title", page.plan.title, page.sets("title"), placeholder=usual)
    return setting("Its name", name.growing(2, least=200))


def form_row(page: SetupPage[Tournament]) -> Widget | None:
    """What the form leaves to be chosen, if anything."""
    plan = page.plan
    if plan.knockout:
        begun = any(table.second_bracket for table in round_progress.played(plan))
        return None if begun else second_chance_row(plan.second_chance, page.sets("second_chance"))
    counts = ROUND_COUNTS[max(len(plan.rounds), 1) - 1 :]
    rounds = Stepper("Rounds", plan.length, counts, lambda count: page.change(length=count, planned_length=0))
    if plan.system is System.LEAGUE:
        return setting("Games at a meeting", rounds, "Two teams meet each night, and every game counts.")
    words = "On the night you can stop sooner, or play on."
    return None if plan.system is System.ROUND_ROBIN else setting("Rounds", rounds, words)


def second_chance_row(chance: SecondChance, change: Callable[[SecondChance], object]) -> Widget:
    labels = {value: label for value, (label, _) in _SECOND_CHANCES.items()}
    return setting(
        "Second chance", Segmented("Second chance", labels, chance, change), _SECOND_CHANCES[chance][1]
    )


def ranking_row(page: SetupPage[Tournament]) -> Widget:
    ranking = Segmented("Placed by", _RANKINGS, page.plan.ranking, page.sets("ranking"))
    return setting("Placed by", ranking, "Points suit games of a set number of hands.")


def level_row(page: SetupPage[Tournament]) -> Widget:
    ways = {False: "Draw lots", True: "Share the place"}
    control = Segmented("Still level", ways, page.plan.shares_places, page.sets("shares_places"))
    return setting("Still level", control, "When no tie-break parts them.")


def day_row(label: str, day: date, change: Callable[[date], object]) -> Widget:
    buttons = [
        Button(key, partial(change, other), icon=icon, compact=True, enabled=other.year in YEARS)
        for key, (days, icon) in _DAY_STEPS.items()
        for other in [day + timedelta(days)]
    ]
    return setting(f"{label}: {wording.day_in_words(day)}", Row(*buttons, gap=4))
