"""The blocks of the "How to play" page, as widgets."""

from schmear.core.cards import Card
from schmear.core.hand import Trick
from schmear.core.seats import team_of
from schmear.core.words import counted
from schmear.play.rulebook.blocks import Block, Following, PointLine, Points, Reading, Tricks, TrumpOrder
from schmear.ui import theme
from schmear.ui.draw.card_art import ASPECT, Deck
from schmear.ui.widgets import Centred, Column, Grid, Icon, Label, Panel, Row, Tag, Widget, note
from schmear.ui.widgets.cards import CardImage

_CARD = 74  # high


def block_widget(deck: Deck, block: Block) -> Widget:
    # The cards are small, so they need the large index whatever the person has chosen for the table.
    deck = deck._replace(jumbo_index=True)
    match block:
        case TrumpOrder(caption, cards, prizes):
            images = (CardImage(deck, card, _CARD, ringed=card in prizes) for card in cards)
            return Panel(Column(Row(*images, gap=8), note(caption)), pad=12)
        case Following():
            return _following(deck, block)
        case Points(lines):
            return Grid(*(_point(deck, line) for line in lines), cell=260, gap=8, most=2)
        case Tricks(tricks, names):
            shown = (_trick(deck, number, trick, names) for number, trick in enumerate(tricks, 1))
            return Grid(*shown, cell=230, gap=8, most=3)
        case Reading(question, answer):
            return Panel(Column(Label(question, theme.STRONG), Label(answer, colour=theme.MUTED), gap=0))
    return Label(block)


def _following(deck: Deck, block: Following) -> Widget:
    lead = Column(CardImage(deck, block.lead, _CARD), note("Led"), gap=2, align="centre")
    cards = Row(*(CardImage(deck, card, _CARD, dimmed=card not in block.legal) for card in block.held), gap=6)
    held = Column(cards, note("Your hand"), gap=2, align="centre")
    return Panel(
        Column(Label(block.caption), Row(lead, Icon("arrow-right", 24, theme.GOLD), held, gap=16)), pad=12
    )


def _picture(deck: Deck, card: Card | None) -> Widget:
    if card:
        return CardImage(deck, card, _CARD)
    return Panel(Icon("calculator", 30, theme.GOLD), fill=None, pad=((_CARD * ASPECT - 30) / 2, 0))


def _point(deck: Deck, line: PointLine) -> Widget:
    if line.team is None:
        tag = Tag(counted(line.worth, "point"))
    else:
        tag = Tag(f"{theme.TEAM_WORDS[line.team]} +{line.worth}", theme.TEAM_COLOURS[line.team])
    words = Column(Row(Label(line.name, theme.STRONG).growing(), tag), note(line.sentence), gap=2)
    return Panel(Row(_picture(deck, line.card), words.growing(), gap=12, align="start"), pad=10)


def _trick(deck: Deck, number: int, trick: Trick, names: tuple[str, ...]) -> Widget:
    plays = (
        Column(
            CardImage(deck, card, _CARD, ringed=seat == trick.taker),
            Label(names[seat], theme.CAPTION, theme.TEAM_COLOURS[team_of(seat)], wrap=False),
            gap=3,
            align="centre",
        )
        for seat, card in trick.plays
    )
    return Panel(Column(note(f"Trick {number}", "centre"), Centred(Row(*plays, gap=7)), gap=4), pad=(4, 8))
