"""Asking the computer players about the hand just played."""

from collections.abc import Sequence

from schmear.coach.review import wording
from schmear.coach.review.decisions import PastTurn
from schmear.coach.why.asking import Asking, FinishedHand
from schmear.coach.why.questions import question
from schmear.core.actions import Discard
from schmear.core.cards import Card
from schmear.core.exchange import TRICKS
from schmear.core.view import View
from schmear.play.hand_sorting import sorted_hand
from schmear.players.cast import Mood
from schmear.storage.saved_game import SavedGame
from schmear.talk.narration import names_of
from schmear.tournament.review_limits import why_no_review
from schmear.ui.draw import theme
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.game.speakers import seat_emblem
from schmear.ui.scenes.review.turn_grid import turn_grid, turn_key
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.page import Page
from schmear.ui.table.board import Board
from schmear.ui.widgets import Button, Column, Label, Panel, Row, Scroll, Widget, note
from schmear.ui.widgets.cards import CardChip
from schmear.ui.widgets.passage import Passage

_INVITATION = "Press any bid, call, discard or card of a computer player, and they will tell you why."
_MOST_CHIPS = 11  # that fit on one line with the largest text


def ask_why(app: App, game: SavedGame) -> None:
    if reason := why_no_review(app.store, game):
        show_message(app, "Not yet", reason)
        return

    def show(hand: FinishedHand) -> None:
        app.push(AskWhyScene(app, game, hand, Asking(game)))

    run_with_wait(app, len(game.record.hands), lambda: FinishedHand(game), show)


class _Strip(Row):
    """Its height never changes, so nothing moves from under the pointer when an answer comes."""

    def __init__(self, height: float, *children: Widget | None) -> None:
        super().__init__(*children, align="stretch")
        self.height = height

    def measure(self, width: int) -> tuple[int, int]:
        return width, self.metrics.control_px(self.height)


class AskWhyScene(Page):
    title = "Why did you do that?"
    width = 900.0

    def __init__(self, app: App, game: SavedGame, hand: FinishedHand, asking: Asking) -> None:
        super().__init__(app)
        self.game, self.hand, self.asking = game, hand, asking
        self.asked: PastTurn | None = None
        self.board = Board(app, hand.ending, game.record.names)
        self.board.players, self.board.people = game.players, game.people
        side = hand.ending.sides.with_seat(game.people[0])
        askable = sorted(filter(asking.may_ask, hand.turns), key=lambda turn: turn.view.seat not in side)
        self.first_focus = turn_key(askable[0]) if askable else ""

    def ask(self, turn: PastTurn) -> None:
        self.asked = turn
        self.asking.ask(turn)
        self.refresh()

    def tools(self) -> list[Widget]:
        return [Button("See the table", self._see_the_table, icon="search", enabled=self.asked is not None)]

    def _see_the_table(self) -> None:
        if self.asked:
            self.app.routes.review_moment(self.game, self.asked.hand, self.asked.actions)

    def body(self) -> Widget:
        grid = turn_grid(self.board, self.hand.turns, self.asked, self.asking.may_ask, self.ask)
        talk = Panel(self._conversation(), fill=theme.PANEL, edge=theme.EDGE, pad=(14, 8))
        return Column(talk, Scroll(grid).growing(), gap=8)

    def _conversation(self) -> Widget:
        board, turn = self.board, self.asked
        title, words, face = wording.outcome(board.view, board.names)[0], _INVITATION, None
        if turn:
            answer = self.asking.answer_to(turn)
            title, words = question(turn, board.names), answer.text if answer else "Let me think…"
            face = seat_emblem(board, turn.view.seat, 80, answer.mood if answer else Mood.THINKING)
        kind = theme.SizedFace(theme.Face.REGULAR, self.app.metrics.control_px(20))
        bubble = Panel(Passage(words, kind, theme.INK), fill=theme.PAPER, pad=(12, 4)).growing(least=100)
        title_line = Label(title, theme.STRONG, theme.GOLD, wrap=False)
        return Column(
            title_line, _Strip(92, face, bubble), _Strip(32, turn and self._cards_then(turn)), gap=6
        )

    def _cards_then(self, turn: PastTurn) -> Widget:
        view = turn.view
        if not isinstance(turn.chosen, Discard) or not turn.chosen.cards:
            return Row(self._cards("Held then", view.cards, view, _MOST_CHIPS)).growing()
        kept = [card for card in view.cards if card not in turn.chosen.cards]
        gone = self._cards("Put down", turn.chosen.cards, view, _MOST_CHIPS - len(kept) - 1)
        return Row(self._cards("Kept", kept, view, TRICKS), gone, gap=14).growing()

    def _cards(self, title: str, cards: Sequence[Card], view: View, most: int) -> Widget:
        """Trumps come first, so they are the last to be left out."""
        held = sorted_hand(cards, view.ranking)
        chips = (CardChip(self.board.deck, card) for card in held[:most])
        more = note(f"+{len(held) - most}") if len(held) > most else None
        return Row(note(title), *chips, more, gap=4).spoken_as(f"{title}: {names_of(held) or 'nothing'}.")

    def update(self, seconds: float) -> None:
        if self.asking.poll():
            self.refresh()

    def closed(self) -> None:
        self.asking.stop()
