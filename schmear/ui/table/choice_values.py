"""What the coach thinks every choice is worth."""

from schmear.coach.hints import Hint
from schmear.core.actions import Action, Bid, CallPartner, Discard, Play
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.play.sorting import sorted_hand
from schmear.play.status_text import bid_label
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.controls import key_of
from schmear.ui.widgets import Column, Label, Panel, Row, Tag, Widget, note
from schmear.ui.widgets.cards import CardChip

_MOST_DISCARDS = 6
_FIGURE_WIDTH = 72


class ChoiceValuesDialog(Dialog):
    title = "Every choice"
    width = 660

    def __init__(self, app: App, view: View, hint: Hint) -> None:
        super().__init__(app)
        self.view, self.hint = view, hint

    def body(self) -> Widget:
        phase = self.view.hand.phase
        values = self.hint.values[:_MOST_DISCARDS] if phase is Phase.DISCARD else self.hint.values
        titles = [note(title, "end") for title in ("Points", "Bid made", "We win")]
        rows = [
            Panel(_row(note("Keep" if phase is Phase.DISCARD else "Choice"), titles), fill=None, pad=(12, 0))
        ]
        for value in values:
            advised = value.action == self.hint.action
            made = (
                "–"
                if phase is Phase.BID and not isinstance(value.action, Bid)
                else f"{value.make_chance:.0%}"
            )
            figures = (f"{value.points:+.1f}".replace("-", "−"), made, f"{value.win_chance:.0%}")
            choice = Row(*self._shown(value.action), Tag("Hint", theme.GOOD) if advised else None, gap=5)
            row = _row(choice, [Label(figure, theme.STRONG, align="end") for figure in figures])
            rows.append(Panel(row, edge=theme.GOOD if advised else None, pad=(12, 6), radius=8))
        key = (
            "Points are ours less theirs in this hand, averaged over the ways that the unseen cards may lie. "
            "“We win” is the chance of winning the game. Between close choices the hint is the usual one."
        )
        return Column(*rows, note(key), gap=5)

    def _shown(self, action: Action) -> list[Widget]:
        deck, view = Deck.chosen(self.app.preferences), self.view
        match action:
            case Play(card):
                return [CardChip(deck, card)]
            case Discard(cards):
                kept = sorted_hand((card for card in view.cards if card not in cards), view.ranking)
                return [CardChip(deck, card) for card in kept] or [Label("Nothing")]
            case Bid(amount):
                return [Label(bid_label(view, amount), theme.STRONG)]
            case CallPartner(card) if card:
                return [Label("Call", theme.STRONG), CardChip(deck, card)]
        return [Label(key_of(action), theme.STRONG)]


def _row(choice: Widget, figures: list[Label]) -> Widget:
    return Row(choice.growing(), *(figure.at_least(_FIGURE_WIDTH) for figure in figures), gap=4)
