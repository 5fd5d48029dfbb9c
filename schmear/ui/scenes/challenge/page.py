"""One challenge: each hand beside what the Expert and the others made of it."""

from functools import partial

from schmear.challenge import comparing, wording
from schmear.challenge.expert import ExpertAtWork
from schmear.challenge.ledger import Ledger
from schmear.challenge.model import Challenge, Outcome
from schmear.challenge.playing import ChallengeMatch, as_game
from schmear.core.words import counted
from schmear.play.hand_sorting import sorted_hand
from schmear.players.cast import CAST
from schmear.rulebook.chosen import saved_name
from schmear.storage.errors import StorageError
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.scenes.challenge.people import send
from schmear.ui.scenes.challenge.table import ChallengeMode
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import (
    Button,
    Column,
    Columns,
    Emphasis,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    note,
)
from schmear.ui.widgets.cards import CardChip, CardImage
from schmear.ui.widgets.portrait import Portrait

_FIGURE = theme.Style(theme.Face.BOLD, 26)
_EXPERT = "The Expert"


def described(app: App, challenge: Challenge) -> str:
    """With the family's own name for its rules, if they have one."""
    return wording.about(challenge, saved_name(app.store, challenge.rules))


def captioned(name: str, caption: str, beside: Widget, style: theme.Style = theme.STRONG) -> Widget:
    return Row(Column(Label(name, style, wrap=False), note(caption), gap=0).growing(least=60), beside)


def _figure(name: str, net: int | None, caption: str, ours: bool = False) -> Widget:
    colour, fill = (theme.GOLD, theme.RAISED) if ours else (theme.CREAM, theme.ROW)
    number = Label("…" if net is None else wording.points(net), _FIGURE, colour, wrap=False)
    return Panel(captioned(name, caption, number), fill=fill, pad=(12, 5))


class ChallengeScene(Page):
    first_focus = "Onward"

    def __init__(self, app: App, ledger: Ledger, challenge: Challenge) -> None:
        super().__init__(app)
        self.ledger, self.challenge, self.title = ledger, challenge, wording.title(challenge)
        self.card, self._expert = ledger.card(challenge), ExpertAtWork(ledger, challenge)

    def tools(self) -> list[Widget]:
        return [Button("Rules", partial(self.app.routes.how_to_play, self.challenge.rules), icon="book-open")]

    def body(self) -> Widget:
        challenge, ours = self.challenge, self.card.outcomes(self.ledger.person)
        about = f"{described(self.app, challenge)}. A figure is your side's points less the opponents'."
        hands = [self._hand(deal, outcome) for deal, outcome in enumerate(ours)]
        return Scroll(
            Column(
                Label(comparing.verdict(self.ledger, self.card), theme.HEADING, theme.GOLD),
                note(about),
                Label(wording.OTHER_PLAYERS, theme.SMALL, theme.WARNING) if self.card.other_players else None,
                None if challenge.hands == len(ours) == 1 else self._totals(),
                Columns(*hands, least=520),
                self._still_to_play(challenge.hands - len(ours)),
                gap=6,
            )
        )

    def buttons(self) -> list[Widget]:
        done = len(self.card.outcomes(self.ledger.person))
        sending = partial(send, self.app, self.ledger, self.challenge)
        if done == self.challenge.hands:
            label = (
                "Send your result back" if self.card.owes_answer(self.ledger.person) else "Challenge somebody"
            )
            return [Button(label, sending, Emphasis.PRIMARY, icon="send", key="Onward")]
        play = f"{'Play on: hand' if self.ledger.person in self.card.tries else 'Play hand'} {done + 1}"
        decline = Button("Decline", self._decline, icon="trash-2", destroys=True)
        return [
            *[decline] * bool(self.card.updated and not self.card.tries),
            Widget().growing(),
            Button("Send it unplayed", sending, icon="send"),
            Button(play, self.play, Emphasis.PRIMARY, icon="play", key="Onward"),
        ]

    def _totals(self) -> Widget:
        person, hands = self.ledger.person, self.challenge.hands
        ours, experts = self.card.outcomes(person), self.card.experts_total(person)
        played = f"after {len(ours)} of {hands}" if len(ours) < hands else "in all"
        figures = [
            _figure(self.ledger.name_of(person), sum(one.net for one in ours), played, ours=True),
            _figure(_EXPERT, experts, "is playing" if experts is None else played),
        ] * bool(ours)
        for name, result in self.ledger.rivals(self.card):
            figures.append(_figure(name, result.total, "in all" + ", with help" * result.helped))
        return Grid(*figures, cell=170, gap=6, most=max(len(figures), 3))

    def _still_to_play(self, hands: int) -> Widget | None:
        challenge, deck = self.challenge, Deck.chosen(self.app.preferences)
        seating, names = challenge.rules.seating, wording.seat_names(challenge, "")
        company = (
            Column(
                Portrait(player, 72) if player in CAST else None,
                Label(names[seat], theme.STRONG, wrap=False),
                note("Opponent" if seating.team_of(seat) else "Partner"),
                align="centre",
                gap=0,
            )
            for seat, player in enumerate(challenge.players)
            if seat
        )
        column = Column(
            Row(*(CardImage(deck, None, 96) for _ in range(min(hands, 8))), gap=6, justify="centre"),
            Label(f"{counted(hands, 'hand')} to play, with no hints, no undo and one try.", align="centre"),
            Row(*company, gap=20, justify="centre"),
        )
        return Panel(column, fill=theme.PANEL, pad=14) if hands else None

    def _hand(self, deal: int, outcome: Outcome) -> Widget:
        def cell(name: str, one: Outcome, ours: bool = False) -> Widget:
            return _figure(name, one.net, wording.story(one, wording.seat_names(self.challenge, "")), ours)

        person, deck = self.ledger.person, Deck.chosen(self.app.preferences)
        expert = self.card.hands(person)[deal].expert
        cards = sorted_hand(self.challenge.opening(deal).hands[0].deal.cards[0], None)
        cells = [
            cell(self.ledger.name_of(person), outcome, ours=True),
            cell(_EXPERT, expert.outcome) if expert else _figure(_EXPERT, None, "is playing"),
            *(cell(name, result.outcomes[deal]) for name, result in self.ledger.rivals(self.card)),
        ]
        label = "Where you parted" if expert and expert.parted is not None else "Review"
        show = partial(self._review, deal, (expert.parted if expert else None) or 0)
        review = Button(label, show, icon="search", key=f"Review {deal + 1}", height=34)
        chips = Row(*(CardChip(deck, card) for card in cards), gap=3).growing(least=200)
        top = Row(Label(f"Hand {deal + 1}", theme.HEADING, wrap=False), chips)
        parting = note(comparing.parting(self.card, person, deal) if expert else "").growing(least=200)
        figures = Grid(*cells, cell=170, gap=6, most=len(cells))
        return Panel(
            Column(top, figures, Row(parting, review, justify="end"), gap=6), fill=theme.PANEL, pad=(12, 8)
        )

    def _review(self, deal: int, actions: int) -> None:
        self.app.routes.review_moment(as_game(self.ledger, self.card, deal), 0, actions)

    def play(self) -> None:
        self.resumed()
        if self.card.result(self.ledger.person) is None:
            match = ChallengeMatch(self.ledger, self.challenge)
            mode = partial(ChallengeMode, match, partial(self.app.pop_to, self), self.play)
            self.app.push(TableScene(self.app, match, mode))

    def _decline(self) -> None:
        try:
            self.ledger.decline(self.challenge)
        except StorageError as error:
            self.app.tell(str(error))
        else:
            self.app.pop()
            self.app.tell("The challenge is put away. Paste its message again to play it after all.")

    def update(self, seconds: float) -> None:
        if self._expert.poll():
            self.resumed()

    def resumed(self) -> None:
        self._expert.poll()
        self.card = self.ledger.card(self.challenge)
        self._expert.begin(self.card)
        super().resumed()

    def closed(self) -> None:
        self._expert.stop()
