"""Duplicate: hand by hand, what the other tables made of the person's cards."""

from functools import partial

from schmear.core.cards import Cards
from schmear.core.words import counted
from schmear.play.hand_sorting import sorted_hand
from schmear.tournament.cup.comparison import Attempt, Compared, comparable_rounds, compare
from schmear.tournament.cup.director import Director
from schmear.tournament.cup.wording import deal_story, level_of, the_team
from schmear.tournament.model import OURS, Tournament
from schmear.tournament.wording import round_name, signed
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.tournament.game_boxes import pager
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, OUR_FILL, Emblem
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Column, Grid, Icon, Label, Panel, Row, Scroll, Tag, Tile, Widget, note
from schmear.ui.widgets.cards import CardChip, CardImage

_NUMBER_STYLE = theme.Style(theme.Face.BOLD, 22)
_FIXED = 0.001  # a column that "grows" by this keeps its least width, so figures stand in line


def _figure(number: float | None, caption: str, width: float) -> Widget:
    shown = "–" if number is None else signed(number, plus=True)
    lines = Label(shown, _NUMBER_STYLE, align="centre", wrap=False), note(caption, "centre")
    return Column(*lines, gap=0).growing(_FIXED, width)


def _verdict(deal: Compared) -> Widget:
    edge = deal.edge
    if edge is None or abs(edge) < 0.05:
        return Tag("Only you" if edge is None else "The same", theme.RAISED_HOVER, theme.CREAM)
    return Tag(
        f"{signed(abs(edge))} {'better' if edge > 0 else 'worse'}", theme.GOOD if edge > 0 else theme.WARNING
    )


def _our_story(tournament: Tournament, deal: Compared) -> str:
    seating, names = tournament.rules.seating, list(tournament.rules.seating.names)
    ours = "You", *(player.name for player in tournament.entrants[OURS].players[1:])
    for seat, name in zip(seating.seats_of(0), ours, strict=True):
        names[seat] = name
    return deal_story(deal.ours.outcome, names)


class ComparisonScene(Page):
    title = "Compare hands"

    def __init__(self, app: App, director: Director) -> None:
        super().__init__(app)
        self.director, self.tournament = director, director.tournament
        self.round = comparable_rounds(self.tournament)[-1]

    def update(self, seconds: float) -> None:
        if self.director.tournament is not self.tournament:
            self.tournament = self.director.tournament
            self.refresh()

    def tools(self) -> list[Widget]:
        name, rounds = round_name(self.tournament, self.round), comparable_rounds(self.tournament)
        return [pager(name, "round", rounds, self.round, self._turn_to)]

    def body(self) -> Widget:
        deals = compare(self.tournament, self.round)
        edges = [deal.edge for deal in deals if deal.edge is not None]
        total = round(sum(edges), 1)
        verdict = (
            f"{signed(abs(total))} point{'s' * (abs(total) != 1)} {'better' if total > 0 else 'worse'} than"
            if total
            else "as well as"
        )
        summary = Column(
            Label(f"With the same cards, you did {verdict} the others.", theme.HEADING, theme.GOLD),
            note("Each figure is points scored, less the opponents'. Choose a deal to see more."),
            gap=0,
        )
        rows = (self._row(deals, deal) for deal in deals)
        return Scroll(Column(summary, *rows, gap=6), key=f"round {self.round}")

    def _row(self, deals: list[Compared], deal: Compared) -> Widget:
        deck = Deck.chosen(self.app.preferences)
        about = Column(
            Label(f"Deal {deal.number + 1}. {_our_story(self.tournament, deal)}", theme.STRONG),
            Row(*(CardChip(deck, card) for card in sorted_hand(deal.cards[0], None)), gap=3),
            gap=3,
        )
        row = Row(
            about.growing(least=200),
            _figure(deal.ours.net, "You", 50),
            _figure(deal.average, "Others", 54),
            Column(_verdict(deal), align="centre").growing(_FIXED, 86),
            Icon("chevron-right", colour=theme.MUTED),
            justify="end",
        )
        show = partial(DealScene, self.app, self.tournament, deals, deal.number)
        return Tile(row, lambda: self.app.push(show()), key=f"Deal {deal.number + 1}", pad=(14, 8))

    def _turn_to(self, number: int) -> None:
        self.round = number
        self.refresh()


class DealScene(Page):
    title = "At every table"

    def __init__(self, app: App, tournament: Tournament, deals: list[Compared], number: int) -> None:
        super().__init__(app)
        self.tournament, self.deals, self.number = tournament, deals, number

    def tools(self) -> list[Widget]:
        count = len(self.deals)
        return [pager(f"Deal {self.number + 1} of {count}", "deal", range(count), self.number, self._turn_to)]

    def body(self) -> Widget:
        deal = self.deals[self.number]
        seating = self.tournament.rules.seating
        mine, *partners = (seating.names[seat] for seat in seating.seats_of(0))
        titles = (f"Your cards ({mine})", *(f"Your partner's ({seat})" for seat in partners))
        hands = Grid(*map(self._hand, titles, deal.cards), cell=250, most=2)
        attempts = sorted((deal.ours, *deal.others), key=lambda attempt: -attempt.net)
        ended = len(self.deals[0].others) - len(deal.others)
        missing = note(f"At {counted(ended, 'table')} the game was over before this deal.") if ended else None
        return Scroll(Column(hands, *(self._attempt(deal, one) for one in attempts), missing, gap=5))

    def _hand(self, title: str, cards: Cards) -> Widget:
        deck, held = Deck.chosen(self.app.preferences), sorted_hand(cards, None)
        if len(held) > 6:
            shown = Row(*(CardChip(deck, card) for card in held), gap=3)
        else:
            shown = Row(*(CardImage(deck, card, 78) for card in held), gap=3)
        return Column(Label(title, theme.CAPTION, theme.MUTED), shown, gap=3)

    def _attempt(self, deal: Compared, attempt: Attempt) -> Widget:
        tournament, ours = self.tournament, attempt is deal.ours
        team, against = attempt.table.entrants
        story = (
            _our_story(tournament, deal)
            if ours
            else deal_story(attempt.outcome, tournament.rules.seating.names)
        )
        who = tournament.entrants[team].name + ("" if ours else f" ({level_of(tournament, team)})")
        who += f" against {the_team(tournament, against)}"
        change = " to ".join(map(signed, attempt.change))
        words = Column(
            Label(who, theme.STRONG, wrap=False),
            Label(f"{story} Scored {change}.", theme.BODY, theme.MUTED),
            gap=0,
        )
        row = Row(
            Emblem(tournament, team, 34),
            words.growing(least=200),
            Label(signed(attempt.net, plus=True), _NUMBER_STYLE, align="end", wrap=False).growing(_FIXED, 44),
        )
        return Panel(
            row, fill=OUR_FILL if ours else theme.ROW, edge=OUR_COLOUR if ours else None, pad=(12, 4)
        )

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.refresh()
