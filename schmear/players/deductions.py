"""What a seat that watches the cards knows for certain, once trump is named."""

from functools import cached_property

from schmear.core.cards import SUITS, Card, Cards, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, Phase, Played
from schmear.core.ranking import Ranking, ranking
from schmear.core.rules import Rules
from schmear.core.tricks import legal_cards, shows_void, winning_play
from schmear.core.view import View


def could_draw(rules: Rules, hand: Hand) -> dict[int, int]:
    """For each seat that has had its draw, the most cards that it might have taken."""
    exchange, stock, most = rules.exchange, hand.stock + sum(hand.drawn), {}
    if exchange.draws and hand.bidder is not None:
        for seat in exchange.order(rules.seating, hand.bidder, hand.dealer):
            if hand.discards[seat] is not None and exchange.may_draw(seat, hand.bidder, hand.dealer):
                most[seat] = min(stock, exchange.draw_limit or TRICKS)
                stock -= hand.drawn[seat]
    return most


def trumps_shown(rules: Rules, hand: Hand) -> dict[int, int]:
    """The seats that are known to have kept nothing but trumps, and how many."""
    most = could_draw(rules, hand) if rules.exchange.must_draw else {}
    kept = {seat: TRICKS - hand.drawn[seat] for seat in most if hand.drawn[seat] < most[seat]}
    return kept | {seat: TRICKS for seat, _ in hand.burnt}


class Deductions:
    def __init__(self, view: View, trump: Suit | None = None) -> None:
        """`trump` is the suit that the seat means to name, if nobody has named one yet."""
        trump = view.hand.trump or trump
        assert trump is not None
        self.view, self.rules, self.hand = view, view.rules, view.hand
        self.order: Ranking = ranking(view.rules, trump)
        self.others = view.rules.seating.clockwise_from(view.seat)[1:]
        self.trumps = self.order.trumps_in(view.cards)

    @cached_property
    def suspects(self) -> tuple[int, ...]:
        """The other seats that may yet turn out to be the bidder's called partner."""
        if self.view.knows_sides:
            return ()
        hand = self.hand
        called_suit = self.order.suit_of(hand.called) if hand.called else self.order.trump
        cleared = {seat for seat, suit in self.voids if suit is called_suit}
        if self.rules.shows_partner_early:
            cleared |= {play.seat for play in hand.trick}
        return tuple(seat for seat in self.others if seat != hand.bidder and seat not in cleared)

    @cached_property
    def side(self) -> tuple[int, ...]:
        """This seat, and those that are certainly with it."""
        view, hand = self.view, self.hand
        if view.knows_sides or hand.phase is not Phase.PLAY or view.seat == hand.bidder:
            return view.sides.with_seat(view.seat)
        return tuple(seat for seat in self.rules.seating.seats if seat not in (hand.bidder, *self.suspects))

    @cached_property
    def opponents(self) -> tuple[int, ...]:
        """Every seat that may be against us."""
        return tuple(seat for seat in self.others if seat not in self.side)

    def is_ours(self, seat: int | None) -> bool:
        return seat in self.side

    def is_theirs(self, seat: int | None) -> bool:
        """Whether the seat is certainly against us."""
        return seat in self.opponents and seat not in self.suspects

    @cached_property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.view.cards)

    @cached_property
    def unseen(self) -> Cards:
        """Less a called card that nobody can hold."""
        unheld = None if self.suspects or self.hand.partner is not None else self.hand.called
        return tuple([card for card in self.view.unseen if card != unheld])

    @cached_property
    def unseen_trumps(self) -> Cards:
        """Highest first."""
        unseen = set(self.unseen)
        return tuple([card for card in self.order.trumps if card in unseen])

    @cached_property
    def voids(self) -> frozenset[tuple[int, Suit]]:
        """Each seat and suit that the draw or the play has proved it to be out of."""
        order, rules = self.order, self.rules
        found = {(seat, order.trump) for seat in self.hand.out}
        for plays in filter(None, [*(trick.plays for trick in self.hand.tricks), self.hand.trick]):
            led = order.suit_of(plays[0].card)
            for seat, card in plays[1:]:
                if order.suit_of(card) is led or not shows_void(rules, self.hand, plays[0].card, card):
                    continue
                if rules.strict_suit or not order.is_trump(card):
                    found.add((seat, led))
                if rules.strict_trump and not order.is_trump(card):
                    found.add((seat, order.trump))
        opening = self.hand.plays[:1]
        if opening and rules.first_lead == "trump" and not order.is_trump(opening[0].card):
            found.add((opening[0].seat, order.trump))
        full = (seat for seat in self.others if self.least_trumps[seat] >= max(1, self.hand.held[seat]))
        return frozenset(found | {(seat, suit) for seat in full for suit in SUITS if suit is not order.trump})

    @cached_property
    def least_trumps(self) -> dict[int, int]:
        """How many each of the other seats is sure to hold still, by what it burnt, drew or led."""
        hand, kept = self.hand, trumps_shown(self.rules, self.hand)
        least = {seat: kept.get(seat, 0) for seat in self.others}
        for seat, card in hand.plays if kept else ():
            if seat in least and self.order.is_trump(card):
                least[seat] = max(0, least[seat] - 1)
        if self.rules.joker_lead == "last" and not self.rules.trumps_only:
            leads = (*(trick.plays[0] for trick in hand.tricks), *hand.trick[:1])[1:]
            least |= {seat: hand.held[seat] for seat, card in leads if card.is_joker and seat in least}
        return least

    def may_hold(self, seat: int, suit: Suit) -> bool:
        return (seat, suit) not in self.voids and bool(self.order.in_suit(self.unseen, suit))

    @property
    def opponents_may_trump(self) -> bool:
        return any(self.may_hold(seat, self.order.trump) for seat in self.opponents)

    @property
    def winning(self) -> Played | None:
        """The best card so far in the trick on the table."""
        return winning_play(self.order, self.hand.trick) if self.hand.trick else None

    @cached_property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats that play to this trick after ours, or may yet prove to be out."""
        trick = self.hand.trick
        later = self.others[: self.others.index(trick[0].seat)] if trick else self.others
        return tuple(seat for seat in later if seat not in self.hand.out)

    def winning_after(self, card: Card) -> Played:
        return winning_play(self.order, (*self.hand.trick, Played(self.view.seat, card)))

    def higher_unseen(self, card: Card) -> Cards:
        """The unseen cards of its own suit that would beat it."""
        order = self.order
        suit = order.in_suit(self.unseen, order.suit_of(card))
        return tuple([other for other in suit if other != card and order.beats(other, card)])

    def could_beat(self, seat: int, card: Card) -> bool:
        """Whether the seat may yet hold something that beats this card, other than the card we called."""
        order, hand = self.order, self.hand
        is_elsewhere = hand.partner not in (None, seat)
        friendly = hand.called if self.view.seat == hand.bidder or is_elsewhere else None
        if self.may_hold(seat, order.suit_of(card)) and set(self.higher_unseen(card)) - {friendly}:
            return True
        return not order.is_trump(card) and self.may_hold(seat, order.trump)

    def partner_could_beat(self, card: Card) -> bool:
        """Whether one of our side who is still to play to this trick may."""
        return any(self.is_ours(seat) and self.could_beat(seat, card) for seat in self.still_to_play)

    def at_risk(self, card: Card) -> bool:
        """Whether an opponent may be able to beat this card if it is kept for a later trick."""
        return not self.order.is_trump(card) or any(self.could_beat(seat, card) for seat in self.opponents)

    def is_sure(self, best: Played) -> bool:
        """Whether our side takes this trick for certain, with this as its best card after our turn."""
        threats = (seat for seat in self.still_to_play if not self.is_ours(seat))
        return self.is_ours(best.seat) and not any(self.could_beat(seat, best.card) for seat in threats)
