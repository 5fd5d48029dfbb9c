"""The blocks of the "How to play" page, as widgets."""

from schmear.core.cards import Card, Cards
from schmear.core.hand import Trick
from schmear.core.seating import Seating
from schmear.core.words import counted, listed
from schmear.rulebook.blocks import Block, Following, PointLine, Points, Ruling, Tricks, TrumpOrder
from schmear.storage.preferences import Preferences
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import ASPECT, Deck
from schmear.ui.widgets import Centred, Column, Grid, Icon, Label, Panel, Row, Tag, Widget, note
from schmear.ui.widgets.cards import CardImage

_CARD_HEIGHT = 74


def _names(cards: Cards, last: str = "and") -> str:
    return listed((f"the {card.name}" for card in cards), last)


class Illustrator:
    def __init__(self, preferences: Preferences, seating: Seating) -> None:
        # The cards are small, so they need the large index whatever the person has chosen for the table.
        self._deck = Deck.chosen(preferences)._replace(jumbo_index=True)
        self._height = _CARD_HEIGHT * (100 + preferences.text_size) / 200
        # A grid's cells grow with the text, and a trick must fit in one.
        self._trick_width = (len(seating.seats) * self._height * ASPECT + 36) * 100 / preferences.text_size

    def widget(self, block: Block) -> Widget:
        match block:
            case TrumpOrder(caption, cards, prizes):
                images = (self._card(card, ringed=card in prizes) for card in cards)
                return Panel(Column(Row(*images, gap=8), note(caption)), pad=12)
            case Following():
                return self._following(block)
            case Points(lines):
                return Grid(*map(self._point, lines), cell=260, gap=8, most=3, even=True)
            case Tricks(tricks):
                shown = (self._trick(number, trick, block) for number, trick in enumerate(tricks, 1))
                return Grid(*shown, cell=self._trick_width, gap=8, most=3)
            case Ruling(question, answer):
                return Panel(Column(Label(question, theme.STRONG), Label(answer, colour=theme.MUTED), gap=0))
        return Label(block)

    def _card(self, card: Card, *, ringed: bool = False, dimmed: bool = False) -> Widget:
        return CardImage(self._deck, card, self._height, ringed=ringed, dimmed=dimmed)

    def _following(self, block: Following) -> Widget:
        lead = Column(self._card(block.lead), note("Led"), gap=2, align="centre")
        cards = Row(*(self._card(card, dimmed=card not in block.legal) for card in block.held), gap=6)
        held = Column(cards, note("Your hand"), gap=2, align="centre")
        picture = Row(lead, Icon("arrow-right", 24, theme.GOLD), held, gap=16)
        holding, legal = _names(block.held), _names(block.legal, "or")
        picture.spoken = f"The {block.lead.name} is led. You hold {holding}. You may play {legal}."
        return Panel(Row(Label(block.caption).growing(least=300), picture), pad=12)

    def _point(self, line: PointLine) -> Widget:
        picture = (
            self._card(line.card) if line.card else Icon("calculator", _CARD_HEIGHT * ASPECT, theme.MUTED)
        )
        if line.side is None:
            tag = Tag(counted(line.worth, "point"))
        else:
            tag = Tag(f"{line.winners}: {line.worth}", theme.TEAM_COLOURS[line.side])
        words = Column(Row(Label(line.name, theme.STRONG).growing(least=60), tag), note(line.sentence), gap=2)
        return Panel(Row(picture, words.growing(), gap=12, align="start"), pad=10)

    def _trick(self, number: int, trick: Trick, block: Tricks) -> Widget:
        names = block.names
        plays = (
            Column(
                self._card(card, ringed=seat == trick.taker),
                Label(names[seat], theme.CAPTION, theme.TEAM_COLOURS[block.sides.of(seat)], wrap=False),
                gap=3,
                align="centre",
            )
            for seat, card in trick.plays
        )
        title = note(f"Trick {number}: {names[trick.taker]} took it", "centre")
        return Panel(Column(title, Centred(Row(*plays, gap=7)), gap=4), pad=(4, 8))
