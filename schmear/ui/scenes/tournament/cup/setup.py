"""Setting up a tournament against computers."""

from schmear.core.words import counted, listed
from schmear.play.lineup import lineup
from schmear.players.cast import level_of
from schmear.players.levels import LEVELS
from schmear.rulebook.chosen import chosen_name
from schmear.tournament.collection import begin
from schmear.tournament.cup.computer_teams import STRENGTHS, Plan, our_side
from schmear.tournament.model import TEAM_COUNTS, System
from schmear.ui.scenes.rules.expert_note import weak_expert_note
from schmear.ui.scenes.tournament.cup.hall import HallScene
from schmear.ui.scenes.tournament.setup_page import SetupPage
from schmear.ui.shell.app import App
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Scroll,
    Segmented,
    Stepper,
    Toggle,
    Widget,
    note,
    setting,
)

_ROUNDS = range(1, 21)


class CupSetupScene(SetupPage[Plan]):
    title = "New tournament against the computer"

    def __init__(self, app: App) -> None:
        chosen = app.preferences
        seated = lineup(chosen, chosen.rules)
        usual = (level_of(seated[seat].player) for seat in chosen.rules.seating.seats_of(0)[1:])
        partner = next((level for level in usual if level in LEVELS), "expert")
        super().__init__(app, Plan(chosen.rules, partner, rules_name=chosen_name(app.store)))

    def body(self) -> Widget:
        plan = self.plan
        games = {
            System.KNOCKOUT: f"up to {(plan.size - 1).bit_length()} games",
            System.ROUND_ROBIN: f"{plan.size - 1} games",
            System.SWISS: counted(plan.length, "round"),
        }
        size = f"Counting yours. You play {games[plan.system]}."
        field = listed(
            f"{plan.levels.count(key)} {level.title}" for key, level in LEVELS.items() if key in plan.levels
        )
        strengths = {key: strength.title for key, strength in STRENGTHS.items()}
        duplicate = "Every table gets the same deals. Afterwards, see what the others made of your cards."
        rounds = setting("Rounds", Stepper("Rounds", plan.length, _ROUNDS, self.sets("length")))
        rows = [
            setting("Teams", Stepper("Teams", plan.size, TEAM_COUNTS, self.sets("size")), size),
            rounds if plan.system is System.SWISS else None,
            setting("Duplicate", Toggle("Duplicate", plan.duplicate, self.sets("duplicate")), duplicate),
            self.rules_row(),
            self.length_row(),
            setting(
                "The other teams",
                Segmented("Field", strengths, plan.strength, self.sets("strength")),
                f"{field}.",
            ),
            self._partners(),
            weak_expert_note(small=True),
        ]
        return Scroll(Column(self.system_row(games, 3, self.sets("system")), Columns(*rows), gap=8))

    def _partners(self) -> Widget | None:
        plan = self.plan
        names = [one.name for one in our_side(self.app.preferences, plan)[1:]]
        levels = {key: level.title for key, level in LEVELS.items() if level.offered}
        control = Segmented("Partner", levels, plan.partner, self.sets("partner"))
        return (
            setting(f"Your partner{'s' * (len(names) > 1)}", control, f"{listed(names)}.") if names else None
        )

    def buttons(self) -> list[Widget]:
        reminder = note("There are no hints or undo. It is saved as you play.").growing(least=150)
        return self.refusal() or [
            reminder,
            Button("Make the draw", self._begin, Emphasis.PRIMARY, icon="trophy"),
        ]

    def _begin(self) -> None:
        self.app.replace(HallScene(self.app, begin(self.app.store, self.plan)))
