"""A puzzle set out to be solved, perhaps with its suits changed."""

from collections.abc import Mapping
from dataclasses import replace
from threading import Event

from schmear.coach.puzzles.puzzle import Puzzle
from schmear.coach.reasons.move import Move
from schmear.coach.verdicts import Verdict, verdict_from
from schmear.core.actions import Action, CallPartner, CallTrump, Discard, Play, parse_action
from schmear.core.cards import SUITS, Card, Cards, Suit
from schmear.core.deal import Deal
from schmear.core.errors import BadRecord
from schmear.core.record import HandRecord, Record, replay
from schmear.core.view import View, view_to_act
from schmear.play.live import LiveMatch, SeenEvent
from schmear.players.cancel import Cancelled
from schmear.players.cast import CAST
from schmear.players.learned.expert import ChoiceValue
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.storage.typed.record_reader import RECORD, record_from_json

SuitChange = Mapping[Suit, Suit]

# Each moves every suit and keeps those of a colour together, so that the Jick is still the Jick.
_CHANGES = [dict(zip(map(Suit, "SCHD"), map(Suit, to), strict=True)) for to in ("HDSC", "CSDH", "DHCS")]


class PuzzlePosition:
    """The solver has seat 0. Raises SchmearError if the stored puzzle cannot be played."""

    def __init__(self, puzzle: Puzzle, tries: int = 0) -> None:
        """The suits are changed after the first try, and at each later one in another way."""
        suits = _CHANGES[(tries - 1) % len(_CHANGES)] if tries else {suit: suit for suit in SUITS}
        stored = record_from_json(RECORD.current(puzzle.record))
        self.record = _reseated(_record_in(suits, stored.record), stored.replay.state.turn or 0)
        self.values = [
            ChoiceValue(
                _action_in(suits, parse_action(one.action)), *one.figures, one.suit and suits[one.suit]
            )
            for one in puzzle.choices
        ]
        view, actions = view_to_act(replay(self.record).state), [value.action for value in self.values]
        if view is None or view.prompt is None or set(view.prompt.actions) != set(actions):
            raise BadRecord("Its choices are not those of its position.")
        self.view: View = view
        self.best, self.answers = actions[0], actions[: puzzle.answers]

    def verdict(self, action: Action) -> Verdict:
        return verdict_from(self.view, action, action if action in self.answers else self.best, self.values)

    @property
    def solution(self) -> str:
        return (
            f"My choice is {Move(self.view, self.best, self.values).doing()}. {self.verdict(self.best).why}"
        )


class PuzzleMatch(LiveMatch):
    """Nobody else ever moves, and nothing is saved."""

    def __init__(self, posed: PuzzlePosition, name: str) -> None:
        """`name` is the person's. Whoever else has a character's name has its portrait."""
        characters, others = {one.name: key for key, one in CAST.items()}, posed.record.names[1:]
        players = (PERSON, *(characters.get(other, "regular") for other in others))
        record = replace(posed.record, names=(name, *others))
        super().__init__(SavedGame.new(record, players=players, practice=True), lambda game: None)

    def poll(self) -> list[SeenEvent]:
        return []

    def computer_action(self, view: View, seed: int, cancel: Event) -> Action:
        raise Cancelled


def _reseated(record: Record, first: int) -> Record:
    """The same table, with its seats numbered from this one."""
    seating = record.rules.seating
    seats = seating.clockwise_from(first)

    def moved(hand: HandRecord) -> HandRecord:
        return replace(hand, deal=replace(hand.deal, cards=tuple(hand.deal.cards[seat] for seat in seats)))

    return replace(
        record,
        dealer=seats.index(record.dealer),
        scores=tuple(record.scores[seating.team_of(seats[team])] for team in seating.teams),
        names=tuple(record.names[seat] for seat in seats),
        hands=tuple(map(moved, record.hands)),
    )


def _record_in(suits: SuitChange, record: Record) -> Record:
    def changed(hand: HandRecord) -> HandRecord:
        *cards, blind, stock = (
            _cards_in(suits, pile) for pile in (*hand.deal.cards, hand.deal.blind, hand.deal.stock)
        )
        return HandRecord(
            Deal(tuple(cards), blind, stock), tuple(_action_in(suits, one) for one in hand.actions)
        )

    return replace(record, hands=tuple(map(changed, record.hands)))


def _cards_in(suits: SuitChange, cards: Cards) -> Cards:
    return tuple(Card.of(card.rank, suits[card.suit]) if card.suit else card for card in cards)


def _action_in(suits: SuitChange, action: Action) -> Action:
    match action:
        case Play(card) | CallPartner(card) if card:
            return replace(action, card=_cards_in(suits, (card,))[0])
        case Discard(cards):
            return Discard(_cards_in(suits, cards))
        case CallTrump(suit):
            return CallTrump(suits[suit])
    return action
