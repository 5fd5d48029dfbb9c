"""The scorekeeper's questions about a hand: one at a time, each answered by one tap or key."""

from collections.abc import Callable, Sequence
from functools import partial

from schmear.scores.scorekeeper.draft import NOBODY, Ask, HandDraft
from schmear.scores.scorekeeper.keeping import result_of
from schmear.scores.scorekeeper.possible import needs_counting_out, why_impossible
from schmear.scores.sheet.wording import consequence
from schmear.storage.kept_game import HandEntry
from schmear.ui.draw import theme
from schmear.ui.scenes.sheets.details import DetailsScene
from schmear.ui.scenes.sheets.pick import Pick
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Panel, Row, Widget, note, spacer

COUNT_OUT = "More than one went out, so the points are counted in order. Say who got each."
_SMALL = theme.Style(theme.Face.SEMIBOLD, 15)
_NUMBER = theme.Style(theme.Face.BOLD, 24)


def small_button(
    label: str, action: Callable[[], object], emphasis: Emphasis = Emphasis.PLAIN, key: str = ""
) -> Button:
    return Button(label, action, emphasis, key=key, style=_SMALL, height=30)


class HandPanel:
    def __init__(self, scene: Scene, draft: HandDraft, save: Callable[[HandEntry], object]) -> None:
        self.scene, self.draft, self.save = scene, draft, save
        self._opened_as = (draft.known, draft.trump, dict(draft.takers))
        self._begun = ""  # a digit that may begin a longer number

    @property
    def changed(self) -> bool:
        return (self.draft.known, self.draft.trump, self.draft.takers) != self._opened_as

    @property
    def entry(self) -> HandEntry | None:
        """Once it is complete and possible."""
        entry = self.draft.entry()
        return entry if entry and not self._obstacle(entry) else None

    def _obstacle(self, entry: HandEntry) -> str | None:
        before = self.draft.before
        return why_impossible(before.rules, entry) or COUNT_OUT * needs_counting_out(result_of(before, entry))

    def widget(self, caption: str, tools: Sequence[Widget] = ()) -> Widget:
        """`caption` says which hand this is. `tools` are small buttons."""
        draft, ask = self.draft, self.draft.asking
        words, controls = (self._question(ask), self._choices(ask)) if ask else self._verdict()
        recap: list[Widget] = [
            small_button(
                f"{one.recap} {one.choices[answer]}".strip(),
                partial(self._ask_again, one),
                key=f"Change {one.key}",
            )
            for one, answer in draft.answered
        ]
        hint = Panel(note("Tap an answer, or press its number."), fill=None, pad=(0, 5.5))
        details = [small_button("Details", self._details)] if draft.sides else []
        below = Row(*(recap or [hint]), spacer(), *details, *tools, gap=6)
        roomy = self.scene.app.metrics.room >= 700
        top = Row(words.growing(), note(caption) if roomy or tools else None)
        return Panel(Column(top, controls, below, gap=6), fill=theme.PANEL, edge=theme.EDGE, pad=(12, 8))

    def _question(self, ask: Ask) -> Widget:
        sheet = self.draft.before
        dealer = f"{sheet.names[sheet.next_dealer]} deals. " * (ask.key == "bidder")
        return Label(dealer + ask.question, theme.HEADING, theme.GOLD, wrap=False)

    def _choices(self, ask: Ask) -> Widget:
        seating = self.draft.before.rules.seating
        picks: list[Widget] = []
        for answer, label in ask.choices.items():
            seated = ask.of_seats and answer >= 0
            colour = theme.TEAM_COLOURS[seating.team_of(answer)] if seated else theme.GOLD
            pick = Pick(f"{ask.key} {answer}", label, False, partial(self._answer, ask, answer), colour)
            pick.style = _NUMBER if label.isdigit() else theme.STRONG
            pick.shortcut = str(answer + 1) if ask.of_seats and answer >= NOBODY else ""
            # The focus lands on the first, which is when a screen reader should hear the question.
            picks.append(pick.spoken_as(label if picks else f"{ask.question} {label}"))
        return Grid(*picks, cell=72 if ask.of_seats else 34, gap=6, most=len(picks), even=True)

    def _verdict(self) -> tuple[Widget, Widget]:
        sheet, entry = self.draft.before, self.draft.entry()
        assert entry is not None
        if reason := self._obstacle(entry):
            mend = Pick("Mend", "Look at the details", False, self._details)
            return Label(reason, theme.STRONG, theme.WARNING), mend
        words = Label(consequence(sheet, result_of(sheet, entry)), theme.HEADING, wrap=False)
        return words, Pick("Save", "Save", True, partial(self.save, entry)).spoken_as(f"{words.words} Save")

    def focus(self) -> None:
        """Puts the keyboard on the first answer, or on Save."""
        self.scene.refresh()
        self.scene.make_current()
        form = self.scene.form
        form.set_focus(next((one for one in form.controls.values() if isinstance(one, Pick)), form.focus))

    def _answer(self, ask: Ask, answer: int) -> None:
        self.draft.answers[ask.key], self._begun = answer, ""
        self.focus()

    def _ask_again(self, ask: Ask) -> None:
        self.draft.ask_again(ask.key)
        self._begun = ""
        self.focus()

    def step_back(self) -> bool:
        """Takes back the last answer, if there is one."""
        if answered := self.draft.answered:
            self._ask_again(answered[-1][0])
        if len(answered) == 1:
            self.draft = HandDraft(self.draft.before)  # its details go with the last answer
        return bool(answered)

    def _details(self) -> None:
        if sides := self.draft.sides:
            self.scene.app.push(DetailsScene(self.scene.app, self.draft, sides))

    def typed(self, letter: str) -> None:
        """A number's digit, or a word's first letter."""
        ask = self.draft.asking
        if ask is None:
            return
        if not letter.isdigit():
            self._take(ask, [one for one, label in ask.choices.items() if label.lower()[0] == letter])
        elif ask.of_seats:
            self._take(ask, [one for one in ask.choices if one == int(letter) - 1])
        else:
            self._digit(ask, letter)

    def _digit(self, ask: Ask, digit: str) -> None:
        numbers = {label: one for one, label in ask.choices.items() if label.isdigit()}
        begun, self._begun = self._begun, ""
        if begun in numbers and begun + digit not in numbers:  # it was whole, so this is the next answer
            self._answer(ask, numbers[begun])
            self.typed(digit)
            return
        typed = begun + digit if begun + digit in numbers else digit
        fitting = [label for label in numbers if label.startswith(typed)]
        self._begun = typed if set(fitting) - {typed} else ""
        self._take(ask, [numbers[label] for label in fitting])

    def _take(self, ask: Ask, fitting: list[int]) -> None:
        """If several answers fit a key, the keyboard goes to the first, and Enter takes it."""
        if len(fitting) == 1 and not self._begun:
            self._answer(ask, fitting[0])
        elif fitting:
            self.scene.form.set_focus(self.scene.form.controls[f"{ask.key} {fitting[0]}"])
