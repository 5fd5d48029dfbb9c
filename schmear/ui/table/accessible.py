"""The table for a screen reader: the cards as a list, the rest as lines of text, and keys to ask for each."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from schmear.core.cards import Card
from schmear.core.hand import Phase
from schmear.core.words import capitalised
from schmear.talk import narration
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.shell.bindings import Binding, Bindings, HelpLine
from schmear.ui.table.board import Board
from schmear.ui.table.controls import HAND_KEY
from schmear.ui.table.turn import Turn
from schmear.ui.widgets.accessible import Accessible

_CARDS, _SCORE = ("C, T", "Your cards, the trick"), ("B, G", "The bid and trump, the score")
_QUESTIONS: dict[int, tuple[HelpLine, Callable[[Board], str]]] = {
    pygame.K_c: (_CARDS, lambda board: narration.cards_held(board.view, board.order)),
    pygame.K_t: (_CARDS, lambda board: narration.trick(board.table_names)),
    pygame.K_b: (_SCORE, lambda board: narration.contract(board.table_names)),
    pygame.K_g: (_SCORE, lambda board: narration.score(board.table_names)),
    pygame.K_w: (("W", "Who sits where"), lambda board: narration.seats(board.table_names)),
}


def _asking(key: int) -> Binding[Any]:
    line, answer = _QUESTIONS[key]
    return Binding(key, lambda it: (it.app.say if it.app.reader else it.app.tell)(answer(it.board)), line)


ASKING_BINDINGS: Bindings = tuple(map(_asking, _QUESTIONS))


def table_parts(
    board: Board, turn: Turn | None, widgets: list[Accessible], offer: Callable[[Card], None], awaited: bool
) -> list[Accessible]:
    """`awaited` is whether the table waits for the person. Otherwise events are told, and not the message."""
    stand_in = next((part for part in widgets if part.key == HAND_KEY), None)
    hand = Accessible("LIST_BOX", HAND_KEY, Rect())
    for card, place in zip(board.order, board.layout.hand, strict=False):  # none, behind the curtain
        rect = Rect(0, 0, place.height * ASPECT, place.height).move_to(center=(place.x, place.y))
        part = Accessible("LIST_BOX_OPTION", _card_words(board, turn, card), rect, key=card.name)
        if turn and stand_in:
            part.enabled, part.focused = card in turn.usable, stand_in.focused and card == turn.cursor
            part.chosen, part.press = part.focused, partial(offer, card)
            part.take_focus = partial(_point_at, turn, card, stand_in)
        hand.children.append(part)
        hand.rect = hand.rect.union(rect) if hand.rect else rect
    # Between turns the focus rests here, so that the reader has nothing new to say of it.
    hand.focused = not any(part.focused for whole in (hand, *widgets) for part in whole.walk())
    status = board.layout.status
    lines = [
        Accessible("HEADING", "The table", Rect()),
        Accessible("LABEL", "C, T, B, G and W tell how things stand.", Rect()),
        Accessible("LABEL", board.message, status, key="message", quiet=not awaited),
        Accessible("LABEL", board.remark, status, key="remark"),
        *(
            Accessible("LABEL", ask(board), status, key=chr(key), quiet=True)
            for key, (_, ask) in _QUESTIONS.items()
        ),
    ]
    others = [part for part in widgets if part is not stand_in]
    return [*(line for line in lines if line.label), hand, *others]


def _card_words(board: Board, turn: Turn | None, card: Card) -> str:
    words, marks = [capitalised(narration.card_played(board.view, card))], board.marks
    if turn and turn.prompt.phase is Phase.DISCARD:
        going = "not kept" if marks.keeping else "to discard"
        words.append(going if card in marks.chosen else "kept")
    if card in marks.advised:
        words.append("the hint")
    return ", ".join(words)


def _point_at(turn: Turn, card: Card, stand_in: Accessible) -> None:
    turn.cursor = card
    if stand_in.take_focus:
        stand_in.take_focus()
