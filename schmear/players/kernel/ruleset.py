"""The house rules, as the tables and flags that the kernel is driven by. encoding.py works them out."""

from typing import Annotated, Any

from schmear.players.kernel.constants import AWARDS, CARDS, RULE_ROWS, SEATS, SLOTS
from schmear.players.kernel.dialect import Mask, exported, native, padded, struct
from schmear.players.kernel.primitives import bit, lowest


@struct
class Ruleset:
    """Never changes once made, so threads may share one. A set of seats has a bit for each."""

    row_count: int
    rows: Annotated[list[int], RULE_ROWS]  # what the networks are told of the rules

    seats: int
    everyone: int
    teams: int
    mates: Annotated[list[int], SEATS]  # the seats of each one's team
    calls_partner: bool
    shows_early: bool  # the called card must be played to the first trick
    shows_at_call: bool  # and its holder says so before
    has_two_sides: bool

    # These three are by the core's numbers for cards. All other cards are slots.
    deck: Mask
    misdeal_cards: Mask
    slot: Annotated[list[int], 4 * CARDS]  # for each trump in turn
    cards: Mask
    suits: Annotated[list[Mask], 4]  # trump first
    natural: Mask  # may be a natural first lead
    highs: Mask  # can be High
    lows: Mask
    ends: Mask  # the Ace and the lowest printed trump
    prizes: Mask
    catchable: Mask  # the prizes that go to their taker
    callable: Mask
    last_leads: Mask  # may be led only when nothing else may
    free_leads: Mask  # need not be followed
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
    fixed_ends: bool  # only they can be High and Low
    discards_count: bool
    game_tie: int
    points: int
    award_slots: Annotated[list[int], AWARDS]  # in the order of counting out
    award_worths: Annotated[list[int], AWARDS]

    min_bid: int
    max_bid: int  # above the points, a smudge
    moon: bool
    top_bid: int
    rounds: bool
    stick: bool
    dealer_matches: bool  # a bid below the top one
    dealer_matches_top: bool
    anyone_matches_top: bool
    same_dealer: bool  # after a deal is thrown in

    dealt: int
    blind: int
    names_trump: bool  # otherwise the first lead does
    discarders: Annotated[list[int], SEATS * SEATS * SEATS]  # for each bidder and dealer, the seats in order
    bidder_takes_stock: bool  # on coming to discard
    dealer_takes_stock: bool
    draws: bool  # every seat but that one
    must_draw: bool
    most_drawn: int
    burns_blanks: bool

    trumps_only: bool
    strict_suit: bool
    strict_trump: bool
    first_lead: int

    scores_bid: bool  # and no more
    target: int
    hands: int
    win_on_bid: bool
    cap: int  # with it, where the others stop
    win_by: int
    sweep: int
    bidders_first: bool  # when several teams go out
    counts_out: bool
    sinks: bool  # a team at minus the target loses
    moon_loses: bool  # failing at it
    moon_wins: int
    moon_needs_tricks: bool

    def __init__(self, facts: Any) -> None:
        self.row_count, self.rows = len(facts.rows), padded(facts.rows, RULE_ROWS)
        self.seats, self.teams, self.everyone = len(facts.mates), facts.teams, bit(len(facts.mates)) - 1
        self.mates, self.calls_partner = padded(facts.mates, SEATS), facts.calls_partner
        self.shows_early, self.shows_at_call = facts.shows_early, facts.shows_at_call
        self.has_two_sides = facts.calls_partner or facts.teams == 2
        self._read_cards(facts)
        self._read_contract(facts)
        self._read_ending(facts)

    def _read_cards(self, facts: Any) -> None:
        self.deck, self.misdeal_cards, self.slot = facts.deck, facts.misdeal_cards, facts.slot
        self.cards, self.suits, self.natural = sum(facts.suits), facts.suits, facts.natural
        self.highs, self.lows, self.ends = facts.highs, facts.lows, facts.ends
        self.prizes, self.catchable, self.callable = facts.prizes, facts.catchable, facts.callable
        self.last_leads, self.free_leads = facts.last_leads, facts.free_leads
        self.aces, self.kings, self.courts, self.tens = facts.aces, facts.kings, facts.courts, facts.tens
        self.suit, self.kind, self.group, self.value = facts.suit, facts.kind, facts.group, facts.value
        self.to_taker, self.to_player, self.beaters = facts.to_taker, facts.to_player, facts.beaters
        self.high_worth, self.low_worth, self.game_worth = facts.high_worth, facts.low_worth, facts.game_worth
        self.low_is_taken, self.fixed_ends = facts.low_is_taken, facts.fixed_ends
        self.discards_count, self.game_tie, self.points = facts.discards_count, facts.game_tie, facts.points
        self.award_slots = padded(facts.award_slots, AWARDS)
        self.award_worths = padded(facts.award_worths, AWARDS)

    def _read_contract(self, facts: Any) -> None:
        self.min_bid, self.max_bid, self.moon = facts.min_bid, facts.max_bid, facts.moon
        self.top_bid, self.rounds, self.stick = facts.top_bid, facts.rounds, facts.stick
        self.dealer_matches, self.dealer_matches_top = facts.dealer_matches, facts.dealer_matches_top
        self.anyone_matches_top, self.same_dealer = facts.anyone_matches_top, facts.same_dealer
        self.dealt, self.blind, self.names_trump = facts.dealt, facts.blind, facts.names_trump
        self.discarders, self.burns_blanks = facts.discarders, facts.burns_blanks
        self.bidder_takes_stock, self.dealer_takes_stock = facts.bidder_takes_stock, facts.dealer_takes_stock
        self.draws, self.must_draw, self.most_drawn = facts.draws, facts.must_draw, facts.most_drawn
        self.trumps_only, self.first_lead = facts.trumps_only, facts.first_lead
        self.strict_suit, self.strict_trump = facts.strict_suit, facts.strict_trump

    def _read_ending(self, facts: Any) -> None:
        self.scores_bid, self.target, self.hands = facts.scores_bid, facts.target, facts.hands
        self.win_on_bid, self.cap, self.win_by = facts.win_on_bid, facts.cap, facts.win_by
        self.sweep, self.bidders_first, self.counts_out = facts.sweep, facts.bidders_first, facts.counts_out
        self.sinks, self.moon_loses = facts.sinks, facts.moon_loses
        self.moon_wins, self.moon_needs_tricks = facts.moon_wins, facts.moon_needs_tricks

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

    @native
    def shortfall(self, scores: list[int], team: int) -> int:
        """The points that the team lacks for the target, or for the lead that a winner needs."""
        goal: int = self.target
        for other in range(self.teams if self.win_by else 0):
            goal = goal if other == team else max(goal, scores[other] + self.win_by)
        return goal - scores[team]
