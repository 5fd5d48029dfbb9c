"""Rates the cards that a seat may play, from its own hand and what the whole table knows."""

from typing import Annotated

from schmear.players.kernel import features as f
from schmear.players.kernel.constants import (
    ALLIED_BIDDER,
    ALLY,
    CLUB,
    FELLOW,
    NOBODY,
    OPPONENT,
    OPPOSING_BIDDER,
    TRUMPS,
    UNKNOWN,
)
from schmear.players.kernel.dialect import Mask, native, struct
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import sum_over, within
from schmear.players.kernel.primitives import bit, highest, lowest, size
from schmear.players.kernel.ruleset import Ruleset
from schmear.players.kernel.stakes import Stakes
from schmear.players.kernel.table import Table

# Coarser scales for a lead in the count for Game, and for a trick's count.
LEAD_STEP: Annotated[list[int], 31] = [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4] + [5] * 4 + [6] * 6 + [7] * 9 + [8]
POT_STEP: Annotated[list[int], 21] = [0, 1, 1, 2, 2] + [3] * 5 + [4] * 10 + [5]


@native
def lead_step(lead: int) -> int:
    step = LEAD_STEP[min(abs(lead), 30)]
    return 8 + (step if lead > 0 else -step)


@struct
class CardPolicy:
    """The fields after the first three are what the seat to play knows. Nothing else is read of the hands."""

    rules: Ruleset
    table: Table
    stakes: Stakes
    hand: Mask
    unseen: Mask
    bidders: int  # the seats known to be on the bidder's side
    allies: int  # and on ours, with our own
    unknown: int  # those that may hold the called card
    attacking: int
    low: int  # the lowest trump that we have seen, played or not

    def __init__(self, table: Table, stakes: Stakes) -> None:
        self.rules, self.table, self.stakes = table.rules, table, stakes

    @native
    def rate(self, net: Network, legal: Mask, style: int) -> None:
        self.look()
        net.begin(f.FOLLOWING if self.table.trick else f.LEADING)
        self.describe_contract(net)
        self.describe_game(net)
        self.describe_score(net)
        self.describe_cards(net)
        self.describe_seats(net)
        if self.table.trick:
            self.describe_trick(net)
        if style >= CLUB:
            net.add_state(f.TEACHER, style - CLUB)
        net.run_layers()
        while legal:
            self.offer(net, lowest(legal))
            legal &= legal - 1

    @native
    def look(self) -> None:
        seat, bidder = self.table.turn, self.table.auction.bidder
        self.hand = self.table.hands[seat]
        self.unseen = self.table.unplayed & ~self.table.known[seat]
        self.bidders, self.allies, self.unknown = self.rules.mates[bidder], self.rules.mates[seat], 0
        if self.rules.calls_partner:
            self.bidders |= self.table.partner | (self.hand & self.table.called != 0) << seat
            self.unknown = self.table.suspects & ~(1 << seat) if self.unseen & self.table.called else 0
            defenders = self.rules.everyone & ~self.bidders & ~self.unknown
            self.allies = self.bidders if self.bidders >> seat & 1 else defenders
        self.attacking = self.bidders >> seat & 1

    @native
    def relation(self, seat: int) -> int:
        if self.allies >> seat & 1:
            return ALLIED_BIDDER if seat == self.table.auction.bidder else ALLY
        if self.unknown >> seat & 1:
            return UNKNOWN
        if seat == self.table.auction.bidder:
            return OPPOSING_BIDDER
        return OPPONENT if self.attacking or self.bidders >> seat & 1 else FELLOW

    @native
    def friend(self, seat: int) -> int:
        """An ally, an opponent, or something between."""
        return 0 if self.allies >> seat & 1 else 1 + (self.relation(seat) >= FELLOW)

    @native
    def higher_unseen(self, card: int) -> int:
        return size(self.unseen & self.rules.beaters[card] & self.rules.suits[self.rules.suit[card]])

    @native
    def opponents_to_play(self) -> int:
        out = self.table.voids[0] if self.rules.trumps_only else 0
        return size(self.table.waiting & ~self.allies & ~out)

    @native
    def describe_contract(self, net: Network) -> None:
        seat, bidder = self.table.turn, self.table.auction.bidder
        secret: int = self.hand & self.table.called != 0
        role = 3 if not self.attacking else 0 if seat == bidder else 1 + secret
        net.add_state(f.STAGE, self.table.tricks, role, min(self.opponents_to_play(), 3))
        net.add_state(f.CONTRACT, self.table.auction.amount_step(self.table.auction.bid), self.attacking)

        defenders = self.rules.everyone & ~self.bidders & ~self.unknown
        won: int = sum_over(self.table.prizes, self.bidders)
        lost: int = sum_over(self.table.prizes, defenders) + self.table.forfeited_by(self.bidders)
        if self.rules.has_two_sides:
            won += self.table.forfeited_by(defenders)
        else:
            lost += self.table.forfeited_by(defenders)
        seen: Mask = self.hand | self.rules.cards & ~self.table.unplayed & ~self.table.burnt_by(
            self.rules.everyone
        )
        if seen & self.rules.highs:
            high = highest(seen & self.rules.highs)
            high_seat = seat if self.hand >> high & 1 else self.table.high_seat
            higher = min(self.higher_unseen(high), 2)
            net.add_state(f.HIGH, 3 if self.hand >> high & 1 else self.friend(high_seat), higher)
            won += self.bidders >> high_seat & 1
            lost += (higher == 0) * (defenders >> high_seat & 1)
        self.low = lowest(seen & self.rules.lows) if seen & self.rules.lows else NOBODY
        if self.low != NOBODY:
            low_seat = seat if self.hand >> self.low & 1 else self.table.low_seat
            lower = min(size(self.unseen & self.rules.lows & (bit(self.low) - 1)), 4)
            on_table: int = self.table.trick >> self.low & 1
            net.add_state(f.LOW, 3 if self.hand >> self.low & 1 else self.friend(low_seat), lower, on_table)
            won += self.bidders >> low_seat & 1
            lost += (lower == 0) * (defenders >> low_seat & 1)
        needed = self.table.auction.needed()
        to_spare = self.rules.points - needed - lost
        if self.table.auction.needs_every_trick() and self.table.takers & defenders:
            to_spare = -1
        net.add_state(f.MARGINS, within(needed - won + 1, 8), within(to_spare + 1, 7), self.attacking)

    @native
    def describe_game(self, net: Network) -> None:
        if not self.rules.game_worth:
            return
        bidder = self.table.auction.bidder
        ours: int = sum_over(self.table.count, self.allies) + self.table.buried * (self.table.turn == bidder)
        theirs = self.best_count(self.rules.everyone & ~self.allies)
        net.add_state(f.GAME, lead_step(ours - theirs), self.table.tricks >> 1)
        if self.attacking or self.rules.has_two_sides:
            return
        # Game in the hands of any defender may set the bidder.
        fellows = self.rules.everyone & ~self.allies & ~self.bidders
        lead: int = self.best_count(fellows) - sum_over(self.table.count, self.bidders)
        need = self.rules.shortfall(self.stakes.scores, bidder % self.rules.teams)
        goes_out: bool = not self.rules.hands and need <= self.table.auction.needed()
        is_winning: int = self.table.trick != 0 and fellows >> self.table.winner & 1
        net.add_state(f.FELLOW_GAME, lead_step(lead), goes_out, is_winning)

    @native
    def describe_score(self, net: Network) -> None:
        team, bidder = self.table.turn % self.rules.teams, self.table.auction.bidder
        rival = self.stakes.rival[team] if self.attacking else bidder % self.rules.teams
        net.add_state(f.OUR_NEED, self.stakes.need[team], self.attacking)
        net.add_state(f.THEIR_NEED, self.stakes.need[rival], self.attacking)
        if self.stakes.hands_left == 1:
            net.add_state(f.LAST_HAND, self.stakes.lead[team], self.attacking)

    @native
    def best_count(self, others: int) -> int:
        """Of any side among these seats."""
        if self.rules.calls_partner:
            return sum_over(self.table.count, others if self.attacking else self.bidders)
        best: int = 0
        while others:
            side = self.rules.mates[lowest(others)]
            best = max(best, sum_over(self.table.count, side))
            others &= ~side
        return best

    @native
    def describe_cards(self, net: Network) -> None:
        trumps_out: Mask = self.unseen & TRUMPS
        net.add_state(f.TRUMP_COUNT, min(size(trumps_out), 13), size(self.hand & TRUMPS))
        side_tens: Mask = self.rules.tens & ~TRUMPS
        trump_ten: int = (trumps_out & self.rules.tens != 0) + 2 * (self.hand & TRUMPS & self.rules.tens != 0)
        held: Mask = self.hand & TRUMPS if self.rules.trumps_only else self.hand
        net.add_state(f.TENS, size(self.unseen & side_tens), size(held & side_tens), trump_ten)
        while held:
            net.add_state(f.HELD, self.rules.kind[lowest(held)], min(self.higher_unseen(lowest(held)), 3))
            held &= held - 1
        prizes: Mask = self.unseen & self.rules.catchable
        while prizes:
            card = lowest(prizes)
            net.add_state(f.PRIZE_UNSEEN, self.rules.kind[card], self.hand & self.rules.beaters[card] != 0)
            prizes &= prizes - 1
        if trumps_out:
            honours = size(trumps_out & (self.rules.aces | self.rules.courts))
            net.add_state(f.TOP_UNSEEN, self.rules.kind[highest(trumps_out)], min(honours, 3))
        if self.table.called:
            elsewhere: int = self.unknown | self.table.partner & ~(1 << self.table.turn)
            whereabouts = (
                0 if self.table.called & ~self.table.unplayed else 1 if elsewhere else 2 + self.attacking
            )
            net.add_state(f.CALLED, whereabouts, min(self.higher_unseen(lowest(self.table.called)), 2))

    @native
    def describe_seats(self, net: Network) -> None:
        for step in range(1, self.rules.seats):
            seat = self.rules.after(self.table.turn, step)
            place = 3 if step == self.rules.seats - 1 else min(step - 1, 2)
            relation = self.relation(seat)
            out: int = self.table.voids[0] >> seat & 1
            to_play: int = self.table.waiting >> seat & 1
            spent = self.table.spent[seat]
            net.add_state(f.SEAT, relation, place, 3 if out else min(spent, 2), to_play)
            if (
                to_play
                and self.table.trick
                and self.table.led
                and self.table.voids[self.table.led] >> seat & 1
            ):
                net.add_state(f.SEAT_VOID, relation, place, out)
            if relation == UNKNOWN and self.table.leaning[seat]:
                is_winning: bool = self.table.trick != 0 and seat == self.table.winner
                leaning = within(self.table.leaning[seat] + 2, 5)
                net.add_state(f.SUSPECT, leaning, place, self.attacking, is_winning)
            if out:
                continue
            if seat != self.table.auction.bidder:
                net.add_state(f.SEAT_BID, relation, place, self.table.auction.stance[seat])
            if spent:
                net.add_state(f.SEAT_SHOWED, self.table.showed[seat], place, self.friend(seat))
            if self.rules.dealer_takes_stock and seat == self.table.auction.dealer:
                net.add_state(f.SEAT_TOOK_STOCK, relation, place)
            if self.table.burnt[seat]:
                net.add_state(f.SEAT_BURNT, relation, place)
            if self.rules.draws:
                net.add_state(f.SEAT_KEPT, relation, place, within(self.table.kept[seat] - spent + 1, 6))

    @native
    def describe_trick(self, net: Network) -> None:
        best, led, winner = self.table.best, self.table.led, self.table.winner
        suits: int = (led != 0) + (self.rules.suit[best] != led)
        threats = min(self.higher_unseen(best), 3)
        net.add_state(f.WINNER, self.relation(winner), threats, suits, min(self.opponents_to_play(), 2))
        net.add_state(f.BEST, self.rules.kind[best], self.allies >> winner & 1)
        net.add_state(f.POT, POT_STEP[min(self.table.pot, 20)], min(self.table.prize, 5), self.friend(winner))
        if led:
            unseen: Mask = self.unseen & self.rules.suits[led]
            held = min(size(self.hand & self.rules.suits[led]), 2)
            net.add_state(f.LED_SUIT, min(size(unseen) // 2, 4), held, unseen & self.rules.tens != 0)

    @native
    def offer(self, net: Network, card: int) -> None:
        suit = self.rules.suit[card]
        trump: int = suit == 0
        below: Mask = bit(card) - 1
        unseen: Mask = self.unseen & self.rules.suits[suit]
        others: Mask = self.hand & self.rules.suits[suit] & ~bit(card)
        precious: Mask = self.rules.catchable | self.rules.tens
        # Following, a card is marked if it would win the trick; leading, if we hold its equal just above it.
        marked: int = self.rules.beaters[self.table.best] >> card & 1
        if not self.table.trick:
            higher: Mask = (others | unseen) & ~below
            marked = higher != 0 and others >> lowest(higher) & 1
        lower = size(unseen & below)
        net.open_option(self.rules.group[card], marked)
        net.add_to_option(f.CARD, self.rules.kind[card], marked)
        net.add_to_option(
            f.CARD_RANK, min(self.higher_unseen(card), 4), min((lower + 1) // 2, 3), trump, marked
        )
        # Alone, low or high of two, and low, high or middle of more.
        shape: int = (others & ~below != 0) + 2 * (others & below != 0) + 2 * (others & (others - 1) != 0)
        net.add_to_option(f.CARD_COMPANY, shape, others & precious != 0, unseen & precious != 0, trump)
        if card == self.low or self.rules.to_taker[card]:
            low = 1 + min(lower, 3) if card == self.low else 0
            net.add_to_option(f.CARD_WORTH, min(self.rules.to_taker[card], 5), low, marked)
        if not trump:
            void = self.table.voids[suit] & ~(1 << self.table.turn)
            gone = min((size(self.rules.suits[suit] & ~self.table.unplayed) + 1) // 2, 3)
            next_void: int = void >> self.rules.after(self.table.turn, 1) & 1
            net.add_to_option(
                f.CARD_SUIT, gone, min(size(void & ~self.allies), 2), void & self.allies != 0, next_void
            )
        if bit(card) == self.table.called:
            net.add_to_option(f.CARD_CALLED)
        net.score_option(card)
