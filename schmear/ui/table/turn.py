"""The person's turn: which card has the keyboard, and which are chosen to go."""

from typing import TYPE_CHECKING

from schmear.core.actions import Discard, Play
from schmear.core.cards import Card
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.view import Prompt
from schmear.talk import status_text
from schmear.ui.table.board import Board
from schmear.ui.table.marks import Marks

if TYPE_CHECKING:  # the coach is loaded at the first hint
    from schmear.coach.hints import Hint


class Turn:
    def __init__(self, board: Board, prompt: Prompt) -> None:
        self.board, self.prompt = board, prompt
        self.hint: Hint | None = None
        self.chosen_at_first: frozenset[Card] = frozenset()  # to discard
        self.seconds = 0.0  # since it began
        cards, marks = frozenset(board.view.cards), board.marks
        if choice := prompt.discard:
            self.usable = frozenset(choice.may_go)
            marks.locked, marks.keeping = cards - self.usable, status_text.chooses_what_stays(board.view)
            going = choice.may_go if marks.keeping and not choice.burns else choice.must_go
            marks.chosen = set(going if choice.forced is None else choice.forced)
            self.chosen_at_first = frozenset(marks.chosen)
        else:
            self.usable = frozenset(action.card for action in prompt.actions if isinstance(action, Play))
            marks.dimmed = cards - self.usable if prompt.phase is Phase.PLAY else frozenset()
        marks.asking = prompt.phase is not Phase.PLAY
        self.cursor = next((card for card in board.order if card in self.usable), None)

    @property
    def with_cards(self) -> bool:
        return self.prompt.phase in (Phase.PLAY, Phase.DISCARD)

    @property
    def discard(self) -> Discard:
        return Discard(tuple(self.board.marks.chosen))

    @property
    def discard_complete(self) -> bool:
        choice = self.prompt.discard
        return choice is not None and choice.least <= len(self.board.marks.chosen) <= choice.most

    def instruction(self, by_keyboard: bool) -> str:
        marks = self.board.marks
        staying = len(self.board.order) - len(marks.chosen)
        if marks.keeping and staying == TRICKS and marks.chosen != self.chosen_at_first:
            return status_text.ready_to_discard(by_keyboard)
        return status_text.instruction(self.board.view, by_keyboard)

    def step(self, way: int) -> None:
        """Moves the cursor to the next card that can be used, going round at the ends."""
        cards = [card for card in self.board.order if card in self.usable]
        if self.cursor in cards:
            self.cursor = cards[(cards.index(self.cursor) + way) % len(cards)]

    def toggle(self, card: Card) -> None:
        self.board.marks.chosen ^= {card}
        self.cursor = card

    def end(self) -> None:
        marks = self.board.marks
        self.board.marks = Marks(hovered=marks.hovered, dragged=marks.dragged)
