"""The answers to one question of the interview, as tiles with pictures of cards."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from schmear.core.cards import Card
from schmear.core.options import Value
from schmear.core.prizes import Prize
from schmear.core.rules import Rules
from schmear.core.words import capitalised, counted
from schmear.rulebook.interview import usual_numbers
from schmear.rulebook.questions import EXTRAS, SCORING, Answer, Question, RuleQuestion
from schmear.rulebook.summary import SAMPLE_TRUMP
from schmear.rulebook.wording import reworded
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.shell.app import App
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Label, Row, Stepper, Tile, Widget, note
from schmear.ui.widgets.cards import CardImage

_FEW = 4  # answers, which stand one above another
_TILES_FOR_ALL = 12  # numbers; of more, only the usual ones have tiles


class AnswerTiles:
    """`give` hears the answer. `rules` is the game so far."""

    def __init__(
        self,
        scene: Scene,
        question: Question,
        rules: Rules,
        give: Callable[[Answer], object],
        answers: Mapping[Answer, Value] | None = None,
    ) -> None:
        """Without `answers`, an earlier answer is being changed: all are offered, with that one ticked."""
        self.scene, self.question, self.rules, self.give = scene, question, rules, give
        self.present = question.answer_of(rules) if answers is None else None
        if answers is None:
            answers = question.answers(rules) if isinstance(question, RuleQuestion) else {}
        self.answers = answers
        self._ticked = self.present if isinstance(self.present, frozenset) else frozenset[str]()
        self._number: Value = getattr(rules, question.key, 0)

    def heading(self) -> Widget:
        asks = Label(self.question.asks, theme.HEADING, theme.GOLD)
        if not (cards := self.question.cards):
            return asks
        suited = any(card.suit for card in cards)
        trump = note(f"{capitalised(SAMPLE_TRUMP.word)} are trump", "centre") if suited else None
        picture = Column(_pictures(self.scene.app, cards, 72), trump, gap=2, align="centre")
        return Row(asks.growing(least=240), picture)

    def tiles(self) -> Widget:
        question = self.question
        if not isinstance(question, RuleQuestion):
            return self._scoring_cards()
        if question.option.numbers:
            return self._numbers(question)
        tiles = [self._sentence(question, answer, value) for answer, value in self.answers.items()]
        return Grid(*tiles, cell=300, gap=8, most=1 if len(tiles) <= _FEW else 2)

    def confirm(self, label: str) -> list[Widget]:
        """A button, where one click is not the whole answer."""
        ticks = self.question is SCORING
        return [Button(label, lambda: self.give(self._ticked), Emphasis.PRIMARY)] if ticks else []

    def _tile(self, inside: Widget, answer: Answer, value: Value, pad: tuple[int, int]) -> Tile:
        key, chosen = f"answer {str(value).lower()}", answer == self.present
        return Tile(inside, partial(self.give, answer), key=key, chosen=chosen, pad=pad)

    def _sentence(self, question: RuleQuestion, answer: Answer, value: Value) -> Tile:
        cards, few = question.cards_for(value), len(self.answers) <= _FEW
        picture = _pictures(self.scene.app, cards, 46).spoken_as("") if cards else None
        words = Label(
            reworded(self.rules, question.key, str(answer)), theme.BODY if few else theme.SMALL, theme.CREAM
        )
        row = Row(picture, words.growing(), Widget().at_least(8), gap=10)
        return self._tile(row, answer, value, (12, 14 if few else 7))

    def _numbers(self, question: RuleQuestion) -> Widget:
        option = question.option
        shown = usual_numbers(option.key) if len(option.numbers) > _TILES_FOR_ALL else option.numbers
        tiles = (
            self._tile(Label(str(value), theme.TITLE, align="centre"), answer, value, (6, 14))
            for answer, value in self.answers.items()
            if value in shown
        )
        grid = Grid(*tiles, cell=76, gap=8, even=True)
        if shown == option.numbers:
            return grid

        def change(number: int) -> None:
            self._number = number

        use = Button("Use it", lambda: self.give(option.sentence(self._number)))
        other = Stepper("Another number", int(self._number), option.numbers, change)
        return Column(grid, Row(Label("Another number:"), other, use), gap=14)

    def _scoring_cards(self) -> Widget:
        def tile(prize: Prize) -> Tile:
            card = prize.card(SAMPLE_TRUMP)
            assert card is not None
            words = Column(
                Label(capitalised(card.name), theme.SMALL), note(counted(prize.worth, "point")), gap=0
            )
            inside = Row(_pictures(self.scene.app, [card], 84).spoken_as(""), words.growing(), gap=8)
            tick, ticked = partial(self._tick, prize.key), prize.key in self._ticked
            return Tile(inside, tick, key=f"answer {prize.key}", chosen=ticked, pad=(8, 10))

        tiles = map(tile, EXTRAS)
        points = Rules().points + sum(prize.worth for prize in EXTRAS if prize.key in self._ticked)
        return Column(
            Label("High, Low, Jack and Game always score. Tick any others that do."),
            Grid(*tiles, cell=158, gap=8, even=True),
            Label(f"That makes {points} points in a hand.", theme.STRONG),
        )

    def _tick(self, key: str) -> None:
        self._ticked ^= {key}
        self.scene.refresh()


def _pictures(app: App, cards: Iterable[Card | None], height: int) -> Widget:
    """Faces side by side, and backs in a fan."""
    deck, cards = Deck.chosen(app.preferences)._replace(jumbo_index=True), list(cards)
    row = Row(*(CardImage(deck, card, height) for card in cards), gap=4 if all(cards) else -0.57 * height)
    return row if all(cards) else row.at_least(2.1 * height)
