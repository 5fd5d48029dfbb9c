"""Asking the computer players about the hand just played."""

from schmear.coach.review import wording
from schmear.coach.review.decisions import PastTurn
from schmear.coach.why.asking import Asking, FinishedHand
from schmear.coach.why.questions import question
from schmear.core.cards import Cards
from schmear.play.hand_sorting import sorted_hand
from schmear.players.cast import Mood
from schmear.storage.saved_game import SavedGame
from schmear.talk.narration import names_of
from schmear.tournament.access import why_no_review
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
_MOST_CHIPS = 12  # of a bigger hand, only the trumps are shown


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
        face, known = None, None
        if turn is None:
            title, words = " ".join(wording.outcome(board.view, board.names)[1:]), _INVITATION
        else:
            seat, answer = turn.view.seat, self.asking.answer_to(turn)
            title, words = (
                f"{board.names[seat]}: {question(turn)}",
                answer.text if answer else "Let me think…",
            )
            face = seat_emblem(board, seat, 76, answer.mood if answer else Mood.THINKING)
            known = self._cards_held(turn)
        kind = theme.SizedFace(theme.Face.REGULAR, self.app.metrics.control_px(19))
        passage = Passage(words, kind, theme.INK)
        bubble = Panel(passage, fill=theme.PAPER, pad=(12, 4), radius=12).growing(least=100)
        title_line = Label(title, theme.STRONG, theme.GOLD, wrap=False)
        return Column(title_line, _Strip(86, face, bubble), _Strip(32, known), gap=6)

    def _cards_held(self, turn: PastTurn) -> Widget:
        view, order = turn.view, turn.view.ranking
        cards: Cards = tuple(sorted_hand(view.cards, order))
        words = "Held then"
        if order and len(cards) > _MOST_CHIPS:
            words, cards = "Trumps held", order.trumps_in(cards)
        chips = (CardChip(self.board.deck, card) for card in cards[:_MOST_CHIPS])
        row = Row(note(words), *chips, note("…") if len(cards) > _MOST_CHIPS else None, gap=4)
        return row.spoken_as(f"{words}: {names_of(cards) or 'none'}.").growing()

    def update(self, seconds: float) -> None:
        if self.asking.poll():
            self.refresh()

    def closed(self) -> None:
        self.asking.stop()
