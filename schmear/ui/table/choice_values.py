"""What the coach thinks every choice is worth."""

from collections.abc import Sequence

from schmear.coach.equivalent_choices import Group
from schmear.core.actions import Action, Bid, CallPartner, Discard, Play
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import listed
from schmear.play.hand_sorting import sorted_hand
from schmear.talk.narration import names_of
from schmear.talk.status_text import bid_label
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.controls import key_of
from schmear.ui.widgets import Column, Label, Panel, Row, Tag, Widget, note
from schmear.ui.widgets.cards import CardChip

_MOST_DISCARDS = 6
_FIGURE_WIDTH = 78
_TITLES = ("Points", "Bid made", "Game won")
_KEY = (
    "Points are your side's less the others' in this hand, averaged over the ways that the unseen cards "
    "may lie. Cards in one row come to the same. Between close choices the advice is the usual one."
)


class ChoiceValuesDialog(Dialog):
    title = "Every choice"
    width = 660

    def __init__(self, app: App, view: View, groups: Sequence[Group], played: Action | None = None) -> None:
        """The first group is the advice. A review gives what was `played`."""
        super().__init__(app)
        self.view, self.groups, self.played = view, groups, played

    def body(self) -> Widget:
        discarding = self.view.hand.phase is Phase.DISCARD
        titles = [note(title, "end") for title in _TITLES]
        rows: list[Widget] = [
            Panel(_row(note("Keep" if discarding else "Choice"), titles), fill=None, pad=(12, 0)).spoken_as(
                ""
            )
        ]
        for place, group in enumerate(self.groups):
            played = any(value.action == self.played for value in group)
            if played or place < _MOST_DISCARDS or not discarding:
                rows.append(self._line(group, place == 0, played))
        return Column(*rows, note(_KEY), gap=5)

    def _line(self, group: Group, advised: bool, played: bool) -> Widget:
        value = group[0]
        no_bid = self.view.hand.phase is Phase.BID and not isinstance(value.action, Bid)
        points = f"{round(value.points, 1) + 0.0:+.1f}".replace("-", "−")
        figures = (points, "–" if no_bid else f"{value.make_chance:.0%}", f"{value.win_chance:.0%}")
        tags = [("Best" if self.played else "Hint", theme.GOOD)] * advised + [("Yours", theme.GOLD)] * played
        shown = (widget for one in group for widget in self._shown(one.action))
        choice = Row(*shown, *(Tag(*tag) for tag in tags), gap=5)
        row = _row(choice, [Label(figure, theme.STRONG, align="end") for figure in figures])
        said = [listed((self._spoken(one.action) for one in group), "or"), *(word for word, _ in tags)]
        said += (f"{title} {figure}" for title, figure in zip(_TITLES, figures, strict=True) if figure != "–")
        return Panel(row, edge=theme.GOOD if advised else None, pad=(12, 6), radius=8).spoken_as(
            ", ".join(said)
        )

    def _spoken(self, action: Action) -> str:
        if isinstance(action, Discard):
            return (
                f"Keep {names_of(card for card in self.view.cards if card not in action.cards) or 'nothing'}"
            )
        return action.card.name if isinstance(action, Play | CallPartner) and action.card else key_of(action)

    def _shown(self, action: Action) -> list[Widget]:
        deck, view = Deck.chosen(self.app.preferences), self.view
        match action:
            case Play(card) | CallPartner(card) if card:
                return [CardChip(deck, card)]
            case Discard(cards):
                kept = sorted_hand((card for card in view.cards if card not in cards), view.ranking)
                return [CardChip(deck, card) for card in kept] or [Label("Nothing")]
            case Bid(amount):
                return [Label(bid_label(view, amount), theme.STRONG)]
        return [Label(key_of(action), theme.STRONG)]


def _row(choice: Widget, figures: list[Label]) -> Widget:
    return Row(choice.growing(), *(figure.at_least(_FIGURE_WIDTH) for figure in figures), gap=4)
