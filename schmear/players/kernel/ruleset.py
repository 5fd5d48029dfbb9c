"""The house rules, as the tables and flags that the kernel is driven by. encoding.py works them out."""

from typing import Annotated, Any

from schmear.players.kernel.constants import CARDS, RULE_ROWS, SEATS, SLOTS
from schmear.players.kernel.dialect import Mask, exported, native, padded, struct
from schmear.players.kernel.primitives import bit, lowest


@struct
class Ruleset:
    """Never changes once made, so threads may share one. A set of seats has a bit for each."""

    rows: Annotated[list[int], RULE_ROWS]  # what the networks are told of the rules

    seats: int
    everyone: int
    teams: int
    mates: Annotated[list[int], SEATS]  # the seats of each one's team
    calls_partner: bool
    shows_at_once: bool  # the called card must be played to the first trick

    # These three are by the core's numbers for cards. All other cards are slots.
    deck: Mask
    misdeal_cards: Mask
    slot: Annotated[list[int], 4 * CARDS]  # for each trump in turn
    cards: Mask
    suits: Annotated[list[Mask], 4]  # trump first
    natural: Mask  # may be a natural first lead
    ranked: Mask  # can be High or Low
    prizes: Mask
    aces: Mask
    kings: Mask
    courts: Mask
    tens: Mask
    suit: Annotated[list[int], SLOTS]
    kind: Annotated[list[int], SLOTS]
    group: Annotated[list[int], SLOTS]
    value: Annotated[list[int], SLOTS]  # in the count for Game
    to_taker: Annotated[list[int], SLOTS]  # in points
    to_player: Annotated[list[int], SLOTS]
    beaters: Annotated[list[Mask], SLOTS]  # the cards that beat it when played after it
    high_worth: int
    low_worth: int
    game_worth: int  # of the higher count
    low_is_taken: bool
    game_tie: int
    points: int

    min_bid: int
    max_bid: int  # above the points, a smudge
    moon: bool
    stick: bool
    may_match: bool
    same_dealer: bool  # after a deal is thrown in

    dealt: int
    blind: int
    names_trump: bool  # otherwise the first lead does
    takes_stock: bool  # the bidder, on coming to discard
    bidder_draws: bool
    others_draw: bool
    bidder_last: bool  # to discard

    trumps_only: bool
    strict_suit: bool
    strict_trump: bool
    first_lead: int

    scores_bid: bool  # and no more
    target: int
    hands: int
    win_on_bid: bool
    bidders_first: bool  # when several teams go out
    sinks: bool  # a team at minus the target loses
    moon_loses: bool  # failing at it

    def __init__(self, facts: Any) -> None:
        self.rows, self.mates, self.slot = facts.rows, padded(facts.mates, SEATS), facts.slot
        self.seats, self.teams, self.everyone = len(facts.mates), facts.teams, bit(len(facts.mates)) - 1
        self.calls_partner, self.shows_at_once = facts.calls_partner, facts.shows_at_once
        self.deck, self.misdeal_cards, self.cards = facts.deck, facts.misdeal_cards, sum(facts.suits)
        self.suits, self.natural, self.ranked, self.prizes = (
            facts.suits,
            facts.natural,
            facts.ranked,
            facts.prizes,
        )
        self.aces, self.kings, self.courts, self.tens = facts.aces, facts.kings, facts.courts, facts.tens
        self.suit, self.kind, self.group, self.value = facts.suit, facts.kind, facts.group, facts.value
        self.to_taker, self.to_player, self.beaters = facts.to_taker, facts.to_player, facts.beaters
        self.high_worth, self.low_worth, self.game_worth = facts.high_worth, facts.low_worth, facts.game_worth
        self.low_is_taken, self.game_tie, self.points = facts.low_is_taken, facts.game_tie, facts.points
        self.min_bid, self.max_bid, self.moon = facts.min_bid, facts.max_bid, facts.moon
        self.stick, self.may_match, self.same_dealer = facts.stick, facts.may_match, facts.same_dealer
        self.dealt, self.blind, self.names_trump = facts.dealt, facts.blind, facts.names_trump
        self.takes_stock, self.bidder_last = facts.takes_stock, facts.bidder_last
        self.bidder_draws, self.others_draw = facts.bidder_draws, facts.others_draw
        self.trumps_only, self.first_lead = facts.trumps_only, facts.first_lead
        self.strict_suit, self.strict_trump = facts.strict_suit, facts.strict_trump
        self.scores_bid, self.target, self.hands = facts.scores_bid, facts.target, facts.hands
        self.win_on_bid, self.bidders_first = facts.win_on_bid, facts.bidders_first
        self.sinks, self.moon_loses = facts.sinks, facts.moon_loses

    @exported
    def relative(self, cards: Mask, trump: int) -> Mask:
        """The slots of these cards, with this suit for trump."""
        slots: Mask = 0
        while cards:
            slots |= bit(self.slot[trump * CARDS + lowest(cards)])
            cards &= cards - 1
        return slots

    @native
    def after(self, seat: int, steps: int) -> int:
        """The seat so many places to the left, up to once round."""
        return seat + steps - self.seats * (seat + steps >= self.seats)

    @native
    def worth(self, card: int) -> int:
        return self.to_taker[card] + self.to_player[card]
